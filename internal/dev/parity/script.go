package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/skill"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

// These keep the script to a few seconds in WebAssembly.
const (
	puzzlesOfAKind = 4
	movesInAGame   = 8
)

const gameWithBlunders = "e2e4 e7e5 g1f3 d8h4 f1c4 h4e4 e1f1 e4c4 d2d3 c4c2 d1c2 b8c6 c2b3 c6a5 f3e5 a7a6 b3f7 e8d8 f7f8"

var puzzleKinds = []puzzlekind.Kind{puzzlekind.MateIn(1), puzzlekind.MateIn(2), puzzlekind.MateIn(3), puzzlekind.MateIn(4), puzzlekind.Tactic}

// play returns the transcript of the script.
func play(seed uint64) (string, error) {
	p := newPupil(seed)
	for _, part := range []func() error{p.takeSteps, p.solvePuzzles, p.doDrills, p.meetOpponents, p.playAndReview} {
		if err := part(); err != nil {
			return "", err
		}
	}
	home := p.learner.Home()
	p.write("# %d stars; %s", home.TotalStars(), home.Collection().Count(p.Presenter))
	return p.transcript.String(), nil
}

// sample is one step of the course.
type sample struct {
	lesson *lessons.Lesson
	index  int
}

func (s sample) step() *lessons.Step { return &s.lesson.Steps[s.index] }

// sampleSteps picks by lot a step of each kind, and for each goal that the kind has in the course.
func (p *pupil) sampleSteps() (picked []sample) {
	var all []sample
	for _, lesson := range p.library.Lessons() {
		for index := range lesson.Steps {
			all = append(all, sample{lesson, index})
		}
	}
	p.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	met := map[string]bool{}
	for _, s := range all {
		before := len(met)
		met[string(s.step().Kind)] = true
		for _, goal := range s.step().Goals {
			met[fmt.Sprint(s.step().Kind, " ", goal)] = true
		}
		if len(met) > before {
			picked = append(picked, s)
		}
	}
	return picked
}

func (p *pupil) takeSteps() error {
	for _, s := range p.sampleSteps() {
		p.write("step: %s %v", s.step().Kind, s.step().Goals)
		p.work(p.learner.LessonAt(s.lesson, strconv.Itoa(s.index+1), p.Notation()))
	}
	return nil
}

// solvePuzzles also has practice choose one of each kind, by the rating that the others have earned.
func (p *pupil) solvePuzzles() error {
	for _, kind := range puzzleKinds {
		filter := library.Filter{Kind: kind}
		bank := p.library.Puzzles(filter)
		for range puzzlesOfAKind {
			p.write("puzzle: %s", kind.Series())
			p.work(p.learner.Puzzles([]*puzzles.Puzzle{oneOf(p.random, bank)}, p.Notation()))
		}
		practice, err := p.learner.Practice(filter, p.Notation())
		if err != nil {
			return err
		}
		p.write("practice: %s", practice.Bookmark())
	}
	for level := range library.DailyLevels + 1 {
		daily, err := p.learner.Daily(level, p.learner.Now(), p.Notation())
		if err != nil {
			return err
		}
		p.work(daily)
	}
	return nil
}

func (p *pupil) doDrills() error {
	for _, lesson := range p.library.Lessons() {
		if _, hasDrill := skill.DrilledIn(lesson); !hasDrill {
			continue
		}
		drill, err := p.learner.Drill(lesson.ID, study.DrillOptions{Seed: new(p.random.Uint64())}, p.Notation())
		if err != nil {
			return err
		}
		p.write("drill: %s", lesson.ID)
		p.work(drill)
	}
	return nil
}

func (p *pupil) newGame(opponent engine.Opponent, hasCoach bool) *study.Game {
	p.write("game: %s", opponent.ID())
	setup := study.Setup{Start: rules.Start(), Opponent: game.Player{Computer: opponent}, Coach: hasCoach, Seed: p.random.Uint64()}
	return p.learner.Play(context.Background(), setup, p.Notation())
}

func (p *pupil) moveByLot(g *study.Game, moves int) {
	for range moves {
		if state := g.State(); !state.Solved {
			p.give(g, p.fairGuess(&state))
		}
	}
}

func (p *pupil) meetOpponents() error {
	for _, opponent := range engine.Ladder() {
		p.moveByLot(p.newGame(opponent, false), 2)
	}
	return nil
}

func (p *pupil) playAndReview() error {
	coached := p.newGame(oneOf(p.random, engine.Ladder()), true)
	p.moveByLot(coached, movesInAGame)
	p.give(coached, exercise.Input{Action: exercise.Hint})

	p.write("game: between friends")
	unaided := p.learner.Play(context.Background(), study.Setup{Start: rules.Start()}, p.Notation())
	for move := range strings.FieldsSeq(gameWithBlunders) {
		p.give(unaided, exercise.Typed(move))
	}
	review, err := unaided.Review(context.Background())
	if err != nil {
		return err
	}
	p.write("review: %q", review.Summary(p.Presenter))
	for _, choice := range review.Choices() {
		p.write("  %q", choice.Label(p.Presenter))
		if choice.To == study.ToMoments {
			p.write("moment:")
			p.work(choice.Start(context.Background(), p.Notation()).(study.Run))
		}
	}
	return nil
}
