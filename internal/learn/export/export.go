// Package export writes out everything that is kept about one learner, as JSON or CSV, and takes the JSON back.
package export

import (
	"encoding/json"
	"io"
	"strconv"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
)

// Format goes up only if a field changes its meaning, which is promised never to happen.
const Format = 1

// Kept is what a store holds of one learner.
type Kept struct {
	Profile profile.Profile
	// Class is the name of the learner's class, or "".
	Class  string
	Record progress.Record
	// Inputs are by the id of their attempt.
	Inputs map[int64][]progress.Input
	// Games are in the order in which they were last played.
	Games []game.Record
	// Opened is what a pupil last opened. It may be empty.
	Opened progress.Whereabouts
	// Work is what has been set for a pupil.
	Work []assignment.Assignment
	// Tally is what badges and personal bests were earned by.
	Tally progress.Tally
	// Tournaments are in the order in which they were made.
	Tournaments []Tournament
	// HandedIn is when a pupil's homework was last collected, or the zero time.
	HandedIn time.Time
}

// Of arranges a learner's data for writing out.
func Of(kept *Kept) *Export {
	who := kept.Profile
	e := &Export{
		Format: Format, ID: who.ID, Name: who.Name, Language: who.Language, Letters: who.Letters, BoardStyle: who.BoardStyle,
		Lessons: []exportPlace{}, Attempts: []exportAttempt{}, Class: kept.Class, Tally: kept.Tally, Tournaments: kept.Tournaments,
	}
	e.HandedIn = kept.HandedIn
	e.Opened = exportOpened{kept.Opened.Occasion, kept.Opened.Item, kept.Opened.At}
	for _, p := range kept.Record.Places {
		place := exportPlace{
			ID: p.Lesson, Done: p.Done, Updated: p.Updated, Ended: p.Ended,
			Key: p.Step.Key, Order: p.Order, EndOrder: p.EndOrder, Began: p.Began, Asked: p.Asked,
		}
		if p.Step.Key != "" {
			place.Step = p.Step.Index + 1
		}
		e.Lessons = append(e.Lessons, place)
	}
	for _, a := range kept.Record.Attempts {
		e.Attempts = append(e.Attempts, newExportAttempt(&a, kept.Inputs[a.ID]))
	}
	for _, a := range kept.Work {
		e.Work = append(e.Work, newExportWork(&a))
	}
	latestAtOneScreen := -1
	for i := range kept.Games {
		if !kept.Games[i].Apart {
			latestAtOneScreen = i
		}
	}
	for i, record := range kept.Games {
		g := newExportGame(record, who.ID)
		if i == latestAtOneScreen && !record.Result.IsOver() {
			e.Game = &g
		} else {
			e.Games = append(e.Games, g)
		}
	}
	return e
}

// Export is everything that is kept about one learner. Its JSON is promised to users.
type Export struct {
	Format     int                `json:"format"`
	ID         profile.ID         `json:"id"`
	Name       string             `json:"name"`
	Language   string             `json:"language"`
	Letters    string             `json:"letters"`
	BoardStyle profile.BoardStyle `json:"board_style"`
	Lessons    []exportPlace      `json:"lessons"`
	Attempts   []exportAttempt    `json:"attempts"`
	Game       *exportGame        `json:"game,omitempty"`
	Class      string             `json:"class,omitempty"`
	// Games are all but Game, which is the one to carry on with.
	Games  []exportGame   `json:"games,omitempty"`
	Opened exportOpened   `json:"opened,omitzero"`
	Work   []exportWork   `json:"work,omitempty"`
	Tally  progress.Tally `json:"tally,omitempty"`

	Tournaments []Tournament `json:"tournaments,omitempty"`
	HandedIn    time.Time    `json:"handed_in,omitzero"`
}

type exportOpened struct {
	Activity progress.Occasion `json:"activity"`
	Item     string            `json:"item"`
	At       time.Time         `json:"at"`
}

type exportPlace struct {
	ID      string    `json:"id"`
	Step    int       `json:"step,omitempty"`
	Done    bool      `json:"done"`
	Updated time.Time `json:"updated"`
	Ended   time.Time `json:"ended,omitzero"`

	Key      string         `json:"key,omitempty"`
	Order    progress.Order `json:"order,omitempty"`
	EndOrder progress.Order `json:"end_order,omitempty"`
	Began    progress.Order `json:"began,omitempty"`
	Asked    bool           `json:"asked,omitempty"`
}

type exportAttempt struct {
	Activity progress.Occasion `json:"activity"`
	Item     string            `json:"item"`
	Step     int               `json:"step,omitempty"`
	Day      string            `json:"day"`
	Stars    int               `json:"stars"`
	Mistakes int               `json:"mistakes"`
	Hints    int               `json:"hints"`
	Revealed bool              `json:"revealed"`
	Inputs   []exportInput     `json:"inputs"`

	Key string `json:"key,omitempty"`
	// Index is that of a position in a drill. A lesson's is in Step.
	Index      int              `json:"index,omitempty"`
	Wording    progress.Wording `json:"wording,omitempty"`
	Difficulty int              `json:"difficulty,omitempty"`
	Started    time.Time        `json:"started,omitzero"`
	Updated    time.Time        `json:"updated,omitzero"`
	Order      progress.Order   `json:"order,omitempty"`
}

type exportInput struct {
	At      time.Time `json:"at"`
	Action  string    `json:"action"`
	Value   string    `json:"value,omitempty"`
	Letters string    `json:"letters"`
	Outcome string    `json:"outcome"`
	Code    string    `json:"code"`
	Reason  string    `json:"reason,omitempty"`
	Piece   string    `json:"piece,omitempty"`

	Order progress.Order `json:"order,omitempty"`
}

func newExportAttempt(a *progress.Attempt, inputs []progress.Input) exportAttempt {
	out := exportAttempt{
		Activity: a.Occasion, Item: a.Item, Day: a.Day.String(), Stars: a.Stars, Mistakes: a.Mistakes, Hints: a.Hints, Revealed: a.Revealed,
		Inputs: []exportInput{}, Key: a.Step.Key, Wording: a.Wording, Difficulty: a.Difficulty, Started: a.Started, Updated: a.Updated, Order: a.Order,
	}
	if a.Occasion == progress.InLesson {
		out.Step = a.Step.Index + 1
	} else {
		out.Index = a.Step.Index
	}
	for _, in := range inputs {
		words := in.Words()
		out.Inputs = append(out.Inputs, exportInput{
			in.At, words.Action, words.Value, words.Letters, string(in.Outcome), string(in.Code), string(in.Reason), words.Piece, in.Order,
		})
	}
	return out
}

// WriteJSON writes everything as one object on one line.
func (e *Export) WriteJSON(w io.Writer) error { return json.NewEncoder(w).Encode(e) }

// WriteCSV writes a row for each input, for a spreadsheet.
func (e *Export) WriteCSV(w io.Writer) error {
	rows := [][]string{{
		"name", "attempt", "activity", "item", "step", "stars", "time", "action", "value", "outcome", "code", "reason", "piece",
	}}
	for n, a := range e.Attempts {
		step := ""
		if a.Step > 0 {
			step = strconv.Itoa(a.Step)
		}
		for _, in := range a.Inputs {
			rows = append(rows, []string{
				e.Name, strconv.Itoa(n + 1), string(a.Activity), a.Item, step, strconv.Itoa(a.Stars),
				in.At.Format(time.DateTime), in.Action, in.Value, in.Outcome, in.Code, in.Reason, in.Piece,
			})
		}
	}
	return textfile.WriteSheet(w, rows)
}
