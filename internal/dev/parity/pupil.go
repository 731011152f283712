package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/locales"
	"ficheall/rules"
)

// mostAnswers cuts short a step that is a whole mini-game.
const mostAnswers = 6

// pupil answers by lot, and writes down all that comes of it.
type pupil struct {
	present.Presenter
	library    *library.Library
	learner    *study.Learner
	random     *rand.Rand
	transcript strings.Builder
}

func newPupil(seed uint64) *pupil {
	lib := library.New()
	stoppedClock := func() time.Time { return time.Date(2026, time.March, 17, 10, 0, 0, 0, time.UTC) }
	return &pupil{
		Presenter: present.Presenter{Catalogue: lib.Catalogue(locales.Irish), Letters: rules.IrishLetters},
		library:   lib,
		learner:   study.NewLearner(&memory.Store{}, profile.Profile{Name: "Aoife"}, lib, stoppedClock),
		random:    rand.New(rand.NewPCG(seed, 0)),
	}
}

func (p *pupil) write(format string, args ...any) { fmt.Fprintf(&p.transcript, format+"\n", args...) }

// work makes a wild try and a fair guess, asks for a hint, and then gives the right answers.
func (p *pupil) work(run study.Run) {
	p.write("# %s", run.Screen(p.Presenter).Title)
	p.tell(run)
	for _, guess := range []func(*exercise.State) exercise.Input{p.wildTry, p.fairGuess} {
		if state := run.State(); !state.Solved {
			p.give(run, guess(&state))
		}
	}
	if state := run.State(); state.Solved {
		return
	} else if state.Moves > 0 {
		p.give(run, exercise.Input{Action: exercise.Reset})
	}
	p.give(run, exercise.Input{Action: exercise.Hint})
	for given := 0; given < mostAnswers && !run.State().Solved; given++ {
		answer, err := run.Exercise().Answer(context.Background())
		if err != nil {
			p.write("no answer: %v", err)
			return
		}
		p.give(run, answer)
	}
}

// wildTry is nearly always illegal, where a move is wanted.
func (p *pupil) wildTry(state *exercise.State) exercise.Input {
	if state.Expects != exercise.AMove {
		return p.fairGuess(state)
	}
	from := oneOf(p.random, state.Position.Moves()).From()
	return exercise.Typed(from.String() + p.anySquare().String())
}

func (p *pupil) fairGuess(state *exercise.State) exercise.Input {
	switch {
	case state.Expects == exercise.AMove:
		return exercise.Moved(oneOf(p.random, state.Position.Moves()))
	case len(state.Options) > 0:
		return exercise.Chose(p.random.IntN(len(state.Options)))
	}
	return exercise.Typed(p.anySquare().String())
}

func (p *pupil) anySquare() rules.Square { return rules.Square(p.random.IntN(int(rules.NoSquare))) }

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (p *pupil) give(activity study.Activity, in exercise.Input) {
	activity.Do(context.Background(), in)
	p.write("> %+v", in)
	for _, event := range activity.Events() {
		p.write("%s: %s %v", event.Kind, event.Code, event.Line)
		if j := event.Judgement; j != nil {
			p.write("judged %v for %v: %d, not %d; %v, not %v", j.Verdict, j.Cause, j.Score, j.Best, j.Line, j.BetterLine)
		}
	}
	p.tell(activity)
}

// tell writes the words of a screen, and a sum of its marked board.
func (p *pupil) tell(activity study.Activity) {
	screen := activity.Screen(p.Presenter)
	for _, remark := range screen.Remarks {
		p.write("  %q", remark.Text)
	}
	for _, term := range screen.Terms {
		p.write("  %s means %s", term.Written, term.English)
	}
	p.write("  %q %q %q, %d stars", screen.Text, screen.Question, screen.Facts, screen.Stars)
	if board := screen.Board; board != nil {
		p.write("  board %08x", crc32.ChecksumIEEE(fmt.Append(nil, activity.State().Board, board.Marks)))
	}
}
