package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

const (
	matesOfALength = 30
	tacticsTried   = 60
	movesCoached   = 30
)

// pagePlan is what the child does on one page, as offline.js takes it.
type pagePlan struct {
	Path string `json:"path"`
	// Seed is set for a game.
	Seed    string       `json:"seed,omitempty"`
	Answers []pageAnswer `json:"answers"`
}

type pageAnswer struct {
	Field  string `json:"field"`
	Value  string `json:"value"`
	Solves bool   `json:"solves"`
	// Says is what the page must say after a move in a game.
	Says string `json:"says,omitempty"`
	// rows are those of the table in which its time counts.
	rows []answerRow
}

type answerRow string

const (
	inLessons      answerRow = "answers in lessons"
	inMates        answerRow = "answers in mates in up to three"
	judgedInLesson answerRow = "judged moves in lessons"
	judgedInTactic answerRow = "judged moves in tactics"
	judgedByCoach  answerRow = "moves with the coach, and the reply"
)

// offlinePlans covers the whole course, and samples the bank and the opponents.
func offlinePlans() (plans []pagePlan) {
	lib, random := library.New(), rand.New(rand.NewPCG(1, 2))
	p := present.Presenter{Catalogue: lib.Catalogue(locales.Irish), Letters: rules.IrishLetters}
	for _, lesson := range lib.Lessons() {
		for i := range lesson.Steps {
			if e := exercise.New(&lesson.Steps[i], p.Notation()); !e.IsReading() {
				plan := onPage(exercisePlan{stepPath(lesson, i), planAnswers(e, random)}, inLessons)
				if isForTheJudge(&lesson.Steps[i]) {
					plan.countGuessIn(inLessons, judgedInLesson)
				}
				plans = append(plans, plan)
			}
		}
	}
	for length := 1; length <= library.DailyLevels; length++ {
		next := dealPuzzles(lib.Puzzles(library.Filter{Kind: puzzlekind.MateIn(length)}), p.Notation(), random)
		for range matesOfALength {
			plans = append(plans, onPage(next(), inMates))
		}
	}
	next := dealPuzzles(lib.Puzzles(library.Filter{Kind: puzzlekind.Tactic}), p.Notation(), random)
	for range tacticsTried {
		plan := onPage(next())
		plan.countGuessIn(judgedInTactic)
		plans = append(plans, plan)
	}
	ladder := engine.Ladder()
	for _, opponent := range []engine.Opponent{ladder[0], ladder[len(ladder)/2], ladder[len(ladder)-1]} {
		plans = append(plans, planCoachedGame(lib, p, opponent, random.Uint64()))
	}
	return plans
}

func isForTheJudge(step *lessons.Step) bool {
	weighed := []lessons.Goal{lessons.LoseNothing, lessons.WinMaterial, lessons.StopMate, lessons.Best, lessons.HoldDraw}
	return step.Kind == lessons.Tree || slices.ContainsFunc(step.Goals, func(goal lessons.Goal) bool { return slices.Contains(weighed, goal) })
}

func onPage(planned exercisePlan, rows ...answerRow) pagePlan {
	plan := pagePlan{Path: planned.path}
	for _, answer := range planned.answers {
		plan.Answers = append(plan.Answers, pageAnswer{Field: answer.field, Value: answer.value, Solves: answer.solves, rows: rows})
	}
	return plan
}

// countGuessIn is for the first move, which is drawn by lot. The right ones that follow seldom need the judge.
func (p *pagePlan) countGuessIn(rows ...answerRow) { p.Answers[0].rows = rows }

// planCoachedGame has a child who plays like a middling opponent, and who insists on a move after a warning.
func planCoachedGame(lib *library.Library, p present.Presenter, opponent engine.Opponent, seed uint64) pagePlan {
	const seedBase = 36
	ctx, child := context.Background(), engine.Ladder()[len(engine.Ladder())/2]
	setup := study.Setup{Start: rules.Start(), Opponent: game.Player{Computer: opponent}, Coach: true, Seed: seed}
	g := study.NewLearner(&memory.Store{}, profile.Profile{Name: "Aoife"}, lib, time.Now).Play(ctx, setup, p.Notation())
	plan := pagePlan{Path: fmt.Sprintf("/games/start?with=%s&side=white&coach=true", url.QueryEscape(opponent.ID())), Seed: strconv.FormatUint(seed, seedBase)}
	for len(plan.Answers) < movesCoached && !g.State().Solved {
		move := child.Move(ctx, g.Played().Board(), seed)
		g.Do(ctx, exercise.Moved(move))
		remarks := g.Screen(p).Remarks
		plan.Answers = append(plan.Answers, pageAnswer{Field: "move", Value: move.String(), Says: remarks[len(remarks)-1].Text, rows: []answerRow{judgedByCoach}})
	}
	return plan
}
