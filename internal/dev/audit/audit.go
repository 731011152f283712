package main

import (
	"context"
	"fmt"
	"io"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/rules"
)

type auditor struct {
	out       io.Writer
	stockfish referee
	// speaker, unless it is nil, words every verdict.
	speaker *present.Presenter

	steps, turns, accepted, refused int
	// kingless counts the moves that were refereed by counting, and games the steps left out.
	kingless, games int
	// hurried counts the refused moves that were only told to win the points now.
	hurried  int
	findings int
}

// judgedKinds are the steps in which a legal move can be good or poor.
var judgedKinds = []lessons.Kind{lessons.Move, lessons.Mate, lessons.Play, lessons.Tree}

// poorOnPurpose are the steps whose point is a poor move.
var poorOnPurpose = map[string]string{"beasa 3": "it teaches that a piece which was touched must be taken, though a better move is there"}

// letsPoorMovesStand reports whether a play step is a mini-game with rules of its own, or a whole game.
// Neither gives a verdict on a move: the learner finds out by playing on.
func letsPoorMovesStand(step *lessons.Step) bool {
	start := rules.Start()
	isWholeGame := step.Position.FEN() == start.FEN()
	return isWholeGame || step.Position.IsTeaching() || step.Goals[0] == lessons.StarRace
}

func (a *auditor) auditLesson(ctx context.Context, lesson *lessons.Lesson) error {
	for i := range lesson.Steps {
		step := &lesson.Steps[i]
		if !slices.Contains(judgedKinds, step.Kind) {
			continue
		}
		if step.Kind == lessons.Play && letsPoorMovesStand(step) {
			a.games++
			continue
		}
		name := fmt.Sprint(lesson.ID, " ", i+1)
		if why := poorOnPurpose[name]; why != "" {
			_, _ = fmt.Fprintf(a.out, "%s is left out: %s\n", name, why)
			continue
		}
		a.steps++
		for _, t := range turnsOf(ctx, step) {
			if err := a.auditTurn(name, &t); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *auditor) auditTurn(name string, t *turn) error {
	a.turns++
	for _, v := range t.verdicts {
		if a.speaker != nil {
			_, _ = fmt.Fprintf(a.out, "%s\t%s\t%s\t%s\n", name, t.position.FEN(), v.move, a.speaker.Aside(v.events).Text)
		}
		if v.accepted {
			a.accepted++
		} else {
			a.refused++
		}
		if v.code == exercise.WinItNow {
			a.hurried++
		}
	}
	ref := a.stockfish
	if t.position.IsTeaching() {
		ref = counting{}
		a.kingless += len(t.verdicts)
	}
	lines, err := ref.lookAtAll(&t.position)
	if err != nil {
		return err
	}
	isSound := func(v verdict) bool { return t.objection(v, lines) == "" }
	doubted := slices.DeleteFunc(slices.Clone(t.verdicts), isSound)
	if len(doubted) == 0 {
		return nil
	}
	for _, v := range append(slices.Clone(doubted), t.bestVerdict(lines)) {
		if lines[v.move], err = ref.lookClosely(&t.position, v.move); err != nil {
			return err
		}
	}
	doubted = slices.DeleteFunc(doubted, isSound)
	for _, v := range doubted {
		a.findings++
		_, _ = fmt.Fprintf(a.out, "%s: %v %s %s (%s; %+d, against %+d) in %s\n", name, t.played,
			t.position.SAN(v.move, rules.EnglishLetters), t.objection(v, lines), v.code, lines[v.move].Score, t.standard(lines), t.position.FEN())
	}
	return nil
}

func (a *auditor) printTotals() {
	_, _ = fmt.Fprintf(a.out, "%d steps, %d positions, %d moves accepted and %d refused\n", a.steps, a.turns, a.accepted, a.refused)
	_, _ = fmt.Fprintf(a.out, "%d of the refused moves only put off the capture, and count as no mistake\n", a.hurried)
	_, _ = fmt.Fprintf(a.out, "%d of the moves are on boards that lack a king, and were refereed by counting\n", a.kingless)
	_, _ = fmt.Fprintf(a.out, "%d mini-games and whole games were left out\n", a.games)
	_, _ = fmt.Fprintf(a.out, "%d findings\n", a.findings)
}
