package main

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/dev/stockfish"
	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
	"ficheall/rules"
)

// objection is what a referee has against a verdict, or "" for nothing.
type objection string

const (
	throwsWin   objection = "is accepted, but throws the win away"
	isBad       objection = "is accepted, but is a bad move"
	doesNotMate objection = "is accepted, but does not mate in time"
	isGood      objection = "is refused, but is as good as the answer"
	matesInTime objection = "is refused, but mates in time"
	isSpared    objection = "is called no mistake, but is a bad move"
	isUndecided objection = "is neither accepted nor refused"
)

// Scores and losses, in centipawns.
const (
	winning    = 200
	notWinning = 100
	badLoss    = 300
	fineLoss   = 40
)

// badChanceLoss is the points of winning chance that a bad move loses as well.
const badChanceLoss = 20

// provingPlies is how soon a refused move must have won the step's points.
const provingPlies = 7

// aboutWorth are the refusals that say that a move is poor. Any other says that it is not
// what the step asks for, such as a check or a fork, which is no matter for a referee.
var aboutWorth = []exercise.Code{
	exercise.PoorMove, exercise.NotBest, exercise.BadTrade, exercise.EvenTrade, exercise.WinsNothing, exercise.WinsLess, exercise.WinsLessTaken,
	exercise.Defended, exercise.WouldBeTaken, exercise.WouldBeMated, exercise.IsStalemate, exercise.Authored,
}

// drawingGoals ask for a draw, whether or not there is a win.
var drawingGoals = []lessons.Goal{lessons.Stalemate, lessons.Draw, lessons.HoldDraw}

func (t *turn) objection(v verdict, lines map[rules.Move]stockfish.Line) objection {
	line, standard := lines[v.move], t.standard(lines)
	switch {
	case v.code == exercise.Undecided:
		return isUndecided
	case t.step.Kind == lessons.Mate:
		return t.objectionToMate(v, line.Score)
	case v.accepted && standard >= winning && line.Score < notWinning:
		return throwsWin
	case v.accepted && isBadLoss(standard, line.Score):
		return isBad
	case v.code == exercise.NoMistake && isBadLoss(standard, line.Score):
		return isSpared
	case !v.accepted && slices.Contains(aboutWorth, v.code) && standard-line.Score <= fineLoss && t.winsThePoints(line):
		return isGood
	}
	return ""
}

func isBadLoss(standard, score int) bool {
	return standard-score >= badLoss && engine.Score(standard).Chance()-engine.Score(score).Chance() >= badChanceLoss
}

func (t *turn) objectionToMate(v verdict, score int) objection {
	inTime := score >= stockfish.Mate-(t.step.Moves-t.made)
	switch {
	case v.accepted && !inTime:
		return doesNotMate
	case !v.accepted && inTime:
		return matesInTime
	}
	return ""
}

// bestVerdict is that on the referee's best move, or on its best accepted one in a step that asks for a draw.
func (t *turn) bestVerdict(lines map[rules.Move]stockfish.Line) verdict {
	rivals := slices.Clone(t.verdicts)
	if slices.ContainsFunc(t.step.Goals, func(goal lessons.Goal) bool { return slices.Contains(drawingGoals, goal) }) {
		rivals = slices.DeleteFunc(rivals, func(v verdict) bool { return !v.accepted })
	}
	if len(rivals) == 0 {
		return t.verdicts[0]
	}
	return slices.MaxFunc(rivals, func(a, b verdict) int { return lines[a.move].Score - lines[b.move].Score })
}

// standard is the score that a move is held to. A board that lacks a king has no game to be
// won, so unless its step asks for points a move need only keep those that it has.
func (t *turn) standard(lines map[rules.Move]stockfish.Line) int {
	best := lines[t.bestVerdict(lines).move].Score
	if t.position.IsTeaching() && t.step.Gain == 0 {
		return min(best, lead(&t.position, t.position.Turn()))
	}
	return best
}

// winsThePoints reports whether a referee's line mates, or wins what the step asks for,
// which in a step that asks only for safety is nothing.
func (t *turn) winsThePoints(line stockfish.Line) bool {
	side := t.position.Turn()
	wanted := lead(t.step.Game().Position(), side) + t.step.Gain*pawn
	if t.position.IsTeaching() {
		return line.Score >= wanted
	}
	p := t.position
	for _, m := range line.Moves[:min(len(line.Moves), provingPlies)] {
		p = p.Play(m)
	}
	settled := count(&p, 0, -stockfish.Mate, stockfish.Mate)
	if p.Turn() != side {
		settled = -settled
	}
	return settled >= wanted
}
