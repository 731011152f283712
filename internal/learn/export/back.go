package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/rules"
)

// ValueError is a field that holds what no Ficheall could have written.
type ValueError struct {
	// Field is a path into the JSON, such as "attempts[3].stars".
	Field string
}

func (e *ValueError) Error() string { return e.Field + " has an impossible value" }

// check is whether one field is sound.
type check struct {
	field   string
	isSound bool
}

func firstUnsound(checks ...check) *ValueError {
	for _, c := range checks {
		if !c.isSound {
			return &ValueError{c.field}
		}
	}
	return nil
}

func (e *ValueError) within(list string, index int) *ValueError {
	return &ValueError{fmt.Sprintf("%s[%d].%s", list, index, e.Field)}
}

const (
	// longestText is in bytes, and far beyond any id, key or wording.
	longestText = 1 << 16
	// greatestCount is far beyond any count of steps, mistakes or days, and any difficulty.
	greatestCount = math.MaxInt32
)

func isCount(n int) bool { return 0 <= n && n <= greatestCount }

func isShort(texts ...string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return len(text) > longestText })
}

// asStored rounds a time as a store does, and puts it in this computer's zone.
func asStored(t time.Time) time.Time {
	if t.IsZero() {
		return t
	}
	return time.UnixMilli(t.UnixMilli())
}

// Owner is the id that the learner has in what [Export.Kept] returns.
const Owner profile.ID = 1

// Kept is the opposite of [Of] for the learner's own work, and leaves out what belongs to
// their class. An export of an earlier release gives no keys and no orders. The error is a [*ValueError].
func (e *Export) Kept() (*Kept, error) {
	kept := &Kept{Inputs: map[int64][]progress.Input{}, Tally: e.Tally}
	var bad *ValueError
	kept.Profile, bad = e.profile()
	if bad != nil {
		return nil, bad
	}
	for measure, most := range e.Tally {
		if !isCount(most) || !isShort(string(measure)) {
			return nil, &ValueError{"tally"}
		}
	}
	for i := range e.Lessons {
		place, bad := e.Lessons[i].place()
		if bad != nil {
			return nil, bad.within("lessons", i)
		}
		kept.Record.Places = append(kept.Record.Places, place)
	}
	for i := range e.Attempts {
		a, inputs, bad := e.Attempts[i].attempt()
		if bad != nil {
			return nil, bad.within("attempts", i)
		}
		a.ID = int64(i + 1)
		kept.Record.Attempts, kept.Inputs[a.ID] = append(kept.Record.Attempts, a), inputs
	}
	kept.Games, bad = e.games()
	if bad != nil {
		return nil, bad
	}
	return kept, nil
}

var (
	languages   = []string{"", "ga", "en"}
	boardStyles = []profile.BoardStyle{
		"", profile.BoardSymbols, profile.BoardBlocks, profile.BoardPictures, profile.BoardASCII, profile.BoardInWords,
	}
	occasions = []progress.Occasion{
		progress.InLesson, progress.InDaily, progress.InPractice, progress.InGame, progress.InReview, progress.InDrill,
	}
	outcomes = []exercise.Kind{
		exercise.Illegal, exercise.Wrong, exercise.Warned, exercise.Played, exercise.Replied, exercise.Right,
		exercise.Noted, exercise.Hinted, exercise.Revealed, exercise.Lost, exercise.Solved,
	}
)

func (e *Export) profile() (profile.Profile, *ValueError) {
	name, err := profile.CleanName(e.Name)
	preferences := profile.Preferences{Language: e.Language, Letters: e.Letters, BoardStyle: e.BoardStyle}
	return profile.Profile{ID: Owner, Name: name, Preferences: preferences}, firstUnsound(
		check{"name", err == nil || e.Name == ""},
		check{"language", slices.Contains(languages, e.Language)},
		check{"letters", slices.Contains(languages, e.Letters)},
		check{"board_style", slices.Contains(boardStyles, e.BoardStyle)},
	)
}

// place gives a place whose key is not known the key [NoKey], since an empty one means the lesson's end.
func (p *exportPlace) place() (progress.Place, *ValueError) {
	place := progress.Place{
		Lesson: p.ID, Updated: asStored(p.Updated), Order: p.Order, Began: p.Began, Asked: p.Asked,
		Ended: asStored(p.Ended), EndOrder: p.EndOrder, Done: p.Done,
	}
	if p.Step > 0 {
		place.Step = progress.Step{Key: cmp.Or(p.Key, NoKey), Index: p.Step - 1}
	}
	return place, firstUnsound(
		check{"id", p.ID != "" && isShort(p.ID)},
		check{"step", isCount(p.Step)},
		check{"key", isShort(p.Key)},
		check{"order", min(p.Order, p.EndOrder, p.Began) >= 0},
	)
}

// NoKey stands for the key of a step, in a place that was exported without one.
const NoKey = "?"

func (written *exportAttempt) attempt() (progress.Attempt, []progress.Input, *ValueError) {
	day, dayErr := time.Parse(time.DateOnly, written.Day)
	a := progress.Attempt{
		Occasion: written.Activity, Item: written.Item, Step: progress.Step{Key: written.Key, Index: written.Index},
		Wording: written.Wording, Difficulty: written.Difficulty, Started: asStored(written.Started), Updated: asStored(written.Updated),
		Order: written.Order, Day: progress.DayOf(day), Mistakes: written.Mistakes, Hints: written.Hints, Revealed: written.Revealed,
		Stars: written.Stars, Inputs: len(written.Inputs),
	}
	isInLesson := a.Occasion == progress.InLesson
	if isInLesson {
		a.Step.Index = written.Step - 1
	}
	bad := firstUnsound(
		check{"activity", slices.Contains(occasions, a.Occasion)},
		check{"item", isShort(a.Item) && (a.Item != "" || !isInLesson)},
		check{"step", isCount(a.Step.Index)},
		check{"key", isShort(a.Step.Key)},
		check{"wording", isShort(string(a.Wording))},
		check{"day", dayErr == nil},
		check{"stars", 0 <= a.Stars && a.Stars <= progress.MostStars},
		check{"mistakes", isCount(a.Mistakes)},
		check{"hints", isCount(a.Hints)},
		check{"difficulty", isCount(a.Difficulty)},
		check{"order", a.Order >= 0},
		check{"inputs", a.Inputs > 0 || !a.Solved()},
	)
	if bad != nil {
		return a, nil, bad
	}
	inputs := make([]progress.Input, len(written.Inputs))
	for i := range inputs {
		inputs[i], bad = written.Inputs[i].input()
		if bad != nil {
			return a, nil, bad.within("inputs", i)
		}
	}
	if a.Updated.IsZero() {
		a.Started, a.Updated = spanOf(inputs, day)
	}
	return a.WithStumbles(nil, inputs, 0), inputs, nil
}

// spanOf dates an attempt by its inputs or, if it has none, at noon on its day.
func spanOf(inputs []progress.Input, day time.Time) (started, updated time.Time) {
	if len(inputs) > 0 {
		return inputs[0].At, inputs[len(inputs)-1].At
	}
	const hour = 12
	noon := time.Date(day.Year(), day.Month(), day.Day(), hour, 0, 0, 0, time.Local)
	return noon, noon
}

func (written *exportInput) input() (progress.Input, *ValueError) {
	in := progress.Input{At: asStored(written.At), Order: written.Order, Outcome: exercise.Kind(written.Outcome)}
	in.Code, in.Reason = exercise.Code(written.Code), rules.Reason(written.Reason)
	in.SetWords(progress.InputWords{Action: written.Action, Value: written.Value, Letters: written.Letters, Piece: written.Piece})
	words := in.Words()
	return in, firstUnsound(
		check{"at", !in.At.IsZero()},
		// An action that had no name was stored as "".
		check{"action", words.Action == written.Action || written.Action == ""},
		check{"letters", words.Letters == written.Letters},
		check{"piece", words.Piece == written.Piece},
		check{"outcome", slices.Contains(outcomes, in.Outcome)},
		check{"code", isShort(written.Code, written.Reason)},
		check{"order", in.Order >= 0},
	)
}
