package browser

import (
	"time"

	"ficheall/internal/learn/progress"
)

// millis is a time as it is stored. The zero time is 0.
type millis int64

func millisOf(t time.Time) millis {
	if t.IsZero() {
		return 0
	}
	return millis(t.UnixMilli())
}

func (m millis) time() time.Time {
	if m == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(m))
}

type storedAttempt struct {
	Activity   progress.Occasion `json:"activity"`
	Item       string            `json:"item"`
	StepKey    string            `json:"step_key,omitempty"`
	StepIndex  int               `json:"step_index,omitempty"`
	Wording    progress.Wording  `json:"wording,omitempty"`
	Difficulty int               `json:"difficulty,omitempty"`
	Started    millis            `json:"started"`
	Updated    millis            `json:"updated"`
	Order      progress.Order    `json:"order"`
	Day        progress.Day      `json:"day"`
	Mistakes   int               `json:"mistakes,omitempty"`
	Hints      int               `json:"hints,omitempty"`
	Revealed   bool              `json:"revealed,omitempty"`
	Stars      int               `json:"stars,omitempty"`
	Inputs     int               `json:"inputs"`
	// Stumbles spare a record the reading of any inputs.
	Stumbles []storedStumble `json:"stumbles,omitempty"`
}

type storedStumble struct {
	Number int `json:"number"`
	storedVerdict
}

// storedVerdict is when an input was made, and what came of it.
type storedVerdict struct {
	At      millis         `json:"at"`
	Order   progress.Order `json:"order"`
	Outcome string         `json:"outcome"`
	Code    string         `json:"code,omitempty"`
	Reason  string         `json:"reason,omitempty"`
	Piece   string         `json:"piece,omitempty"`
}

type storedInput struct {
	Action  string `json:"action"`
	Value   string `json:"value,omitempty"`
	Letters string `json:"letters"`
	storedVerdict
}

type storedPlace struct {
	Lesson    string         `json:"lesson"`
	StepKey   string         `json:"step_key,omitempty"`
	StepIndex int            `json:"step_index,omitempty"`
	Updated   millis         `json:"updated"`
	Order     progress.Order `json:"order"`
	Began     progress.Order `json:"began,omitempty"`
	Asked     bool           `json:"asked,omitempty"`
	Ended     millis         `json:"ended,omitempty"`
	EndOrder  progress.Order `json:"end_order,omitempty"`
	Done      bool           `json:"done,omitempty"`
}

func storeAttempt(a *progress.Attempt) *storedAttempt {
	stored := &storedAttempt{
		Activity: a.Occasion, Item: a.Item, StepKey: a.Step.Key, StepIndex: a.Step.Index, Wording: a.Wording, Difficulty: a.Difficulty,
		Started: millisOf(a.Started), Updated: millisOf(a.Updated), Order: a.Order, Day: a.Day,
		Mistakes: a.Mistakes, Hints: a.Hints, Revealed: a.Revealed, Stars: a.Stars, Inputs: a.Inputs,
	}
	for _, s := range a.Stumbles {
		in := storeInput(&progress.Input{At: s.At, Order: s.Order, Outcome: s.Outcome, Fault: s.Fault})
		stored.Stumbles = append(stored.Stumbles, storedStumble{s.Number, in.storedVerdict})
	}
	return stored
}

func (s *storedAttempt) attempt(id int64) progress.Attempt {
	a := progress.Attempt{
		ID: id, Occasion: s.Activity, Item: s.Item, Step: progress.Step{Key: s.StepKey, Index: s.StepIndex}, Wording: s.Wording,
		Difficulty: s.Difficulty, Started: s.Started.time(), Updated: s.Updated.time(), Order: s.Order, Day: s.Day,
		Mistakes: s.Mistakes, Hints: s.Hints, Revealed: s.Revealed, Stars: s.Stars, Inputs: s.Inputs,
	}
	for _, stumble := range s.Stumbles {
		in := (&storedInput{storedVerdict: stumble.storedVerdict}).input()
		a.Stumbles = append(a.Stumbles, progress.Stumble{Number: stumble.Number, At: in.At, Order: in.Order, Outcome: in.Outcome, Fault: in.Fault})
	}
	return a
}

func storeInputs(inputs []progress.Input) []storedInput {
	stored := make([]storedInput, len(inputs))
	for i := range inputs {
		stored[i] = storeInput(&inputs[i])
	}
	return stored
}

func storeInput(in *progress.Input) storedInput {
	words := in.Words()
	verdict := storedVerdict{millisOf(in.At), in.Order, string(in.Outcome), string(in.Code), string(in.Reason), words.Piece}
	return storedInput{words.Action, words.Value, words.Letters, verdict}
}

func (s *storedInput) input() progress.Input {
	in := progress.Input{At: s.At.time(), Order: s.Order}
	in.SetWords(progress.InputWords{Action: s.Action, Value: s.Value, Letters: s.Letters, Piece: s.Piece})
	setWord(&in.Outcome, s.Outcome)
	setWord(&in.Code, s.Code)
	setWord(&in.Reason, s.Reason)
	return in
}

// setWord fills a field whose type is in a package that a store does not import.
func setWord[Word ~string](field *Word, word string) { *field = Word(word) }

func storePlace(p *progress.Place) storedPlace {
	return storedPlace{
		Lesson: p.Lesson, StepKey: p.Step.Key, StepIndex: p.Step.Index, Updated: millisOf(p.Updated), Order: p.Order,
		Began: p.Began, Asked: p.Asked, Ended: millisOf(p.Ended), EndOrder: p.EndOrder, Done: p.Done,
	}
}

func (s *storedPlace) place() progress.Place {
	return progress.Place{
		Lesson: s.Lesson, Step: progress.Step{Key: s.StepKey, Index: s.StepIndex}, Updated: s.Updated.time(), Order: s.Order,
		Began: s.Began, Asked: s.Asked, Ended: s.Ended.time(), EndOrder: s.EndOrder, Done: s.Done,
	}
}
