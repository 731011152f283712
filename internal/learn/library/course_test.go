package library_test

import (
	"slices"
	"strings"
	"testing"

	"ficheall/content"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

var presenters = []present.Presenter{
	{Catalogue: locales.For(locales.Irish), Letters: rules.IrishLetters},
	{Catalogue: locales.For(locales.English), Letters: rules.EnglishLetters},
}

func TestBuiltInFilesAreWellFormed(t *testing.T) {
	for _, fault := range library.ReadPack(content.FS).Faults {
		t.Error(presenters[1].Fault(fault))
	}
}

func TestTheCourseIsWhole(t *testing.T) {
	var exercises, onBoard int
	units := map[int]bool{}
	all := library.New().Lessons()
	for _, lesson := range all {
		units[lesson.Unit] = true
		for _, step := range lesson.Steps {
			if step.Kind != lessons.Reading && step.Position != nil {
				onBoard++
			}
		}
		exercises += lesson.Exercises()
	}
	t.Logf("%d lessons, %d exercises, %d on a board", len(all), exercises, onBoard)
	if len(units) != 11 || len(all) < 32 || exercises < 280 || onBoard < 220 {
		t.Errorf("only %d units, %d lessons, %d exercises, %d on a board", len(units), len(all), exercises, onBoard)
	}
}

func TestEveryTextIsInBothLanguages(t *testing.T) {
	for _, lesson := range library.New().Lessons() {
		need := func(line int, what string, text lessons.Text, required bool) {
			if (required || text != lessons.Text{}) && (text.GA == "" || text.EN == "") {
				t.Errorf("%s:%d: %s is not in both languages", lesson.File, line, what)
			}
		}
		need(1, "the title", lesson.Title, true)
		need(1, "the aim", lesson.Notes.Aim, true)
		need(1, "the activity", lesson.Notes.Activity, true)
		if len(lesson.Notes.Words) == 0 {
			t.Errorf("%s lists no new words", lesson.File)
		}
		for _, step := range lesson.Steps {
			need(step.FileLine, "the text", step.Text, true)
			need(step.FileLine, "the hint", step.Hint, step.Kind != lessons.Reading)
			need(step.FileLine, "done", step.Done, false)
			for _, answer := range step.Answers {
				for _, text := range []lessons.Text{answer.Why, answer.Then, answer.Hint} {
					need(answer.FileLine, "an answer's text", text, false)
				}
			}
			for _, option := range step.Options {
				need(step.FileLine, "an option", option.Text, true)
				need(step.FileLine, "an option's why", option.Why, !option.Right)
			}
		}
	}
}

// player plays one step, and fails on anything that cannot be put into words.
type player struct {
	*testing.T
	*exercise.Exercise
	where string
}

func (p player) worded(events []exercise.Event) []exercise.Event {
	for _, presenter := range presenters {
		screen := presenter.Screen(new(p.State()), events)
		texts := append([]string{screen.Question}, screen.Facts...)
		for _, remark := range screen.Remarks {
			texts = append(texts, remark.Text)
		}
		for _, option := range screen.Options {
			texts = append(texts, option.Text)
		}
		if all := strings.Join(texts, " "); strings.Contains(all, "!(") {
			p.Errorf("%s: %s", p.where, all)
		}
	}
	return events
}

func isRefusal(ev exercise.Event) bool {
	return ev.Kind == exercise.Wrong || ev.Kind == exercise.Illegal
}

// refusesSomething tries every candidate, or in an exercise that may accept them
// all, a piece that goes nowhere.
func (p player) refusesSomething() bool {
	var inputs []exercise.Input
	if p.Step().Kind != lessons.Play && p.Step().Kind != lessons.Tree {
		inputs = p.Candidates()
	}
	for _, answer := range p.Step().Answers {
		if len(answer.After) == 0 {
			inputs = append(inputs, exercise.Moved(answer.Move))
		}
	}
	state := p.State()
	if slices.Contains([]lessons.Kind{lessons.Stars, lessons.Capture, lessons.Play, lessons.Tree}, p.Step().Kind) ||
		slices.Contains(p.Step().Goals, lessons.Escape) || slices.Contains(p.Step().Goals, lessons.AnyMove) {
		from := state.Position.Side(state.Position.Turn()).First()
		inputs = append(inputs, exercise.Moved(rules.NewMove(from, from^0o45, rules.NoKind)))
	}
	refused := false
	for _, in := range inputs {
		refused = slices.ContainsFunc(p.worded(p.Try(p.Context(), in)), isRefusal) || refused
	}
	return refused
}

func (p player) playToTheEnd() {
	for range 3 {
		if events := p.worded(p.Do(p.Context(), exercise.Input{Action: exercise.Hint})); events[0].Kind != exercise.Hinted {
			p.Errorf("%s: a hint gave %s", p.where, events[0].Code)
		}
	}
	for range 100 {
		in, err := p.Answer(p.Context())
		if err != nil {
			break
		}
		if events := p.worded(p.Do(p.Context(), in)); slices.ContainsFunc(events, isRefusal) || p.State().Solved {
			break
		}
	}
	if !p.State().Solved {
		p.Errorf("%s: its own answers do not solve it", p.where)
	}
}

func TestEveryExerciseCanBeSolvedAndFailed(t *testing.T) {
	for _, lesson := range library.New().Lessons() {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			for i := range lesson.Steps {
				step := &lesson.Steps[i]
				p := player{t, exercise.New(step, presenters[0].Notation()), presenters[1].Say("fault.at-line",
					locales.Args{File: lesson.File, Number: step.FileLine, Cause: string(step.Kind)})}
				p.worded(nil)
				if step.Kind == lessons.Reading {
					continue
				}
				if !p.refusesSomething() {
					t.Errorf("%s: no answer is refused", p.where)
				}
				if step.Kind != lessons.Play {
					p.worded(p.Try(t.Context(), exercise.Input{Action: exercise.Reveal}))
				}
				p.playToTheEnd()
			}
		})
	}
}
