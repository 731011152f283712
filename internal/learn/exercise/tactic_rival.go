package exercise

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/internal/deadline"
	"ficheall/rules"
)

// rivalNodes bounds each search that compares a move with the recorded one.
const rivalNodes = 30_000

// closeNodes bounds each search of the second look at a move that is about to be accepted.
const closeNodes = 250_000

// These are in centipawns.
const (
	// asGoodLoss is the most that a move may give up and still be as good as another.
	asGoodLoss = 100
	// farWorseLoss is about what the smallest tactic wins.
	farWorseLoss = 200
	// crushing is a lead beyond which more makes no difference.
	crushing = 1000
)

// mostRivals is how many moves may be as good as one that wins nothing that a search can see.
// If more are, its point is beyond the search, and so is the worth of the others.
const mostRivals = 2

func shortBy(score, model engine.Score) int { return int(min(model, crushing) - min(score, crushing)) }

func isFarWorse(score, model engine.Score) bool { return shortBy(score, model) >= farWorseLoss }

// judgeRival decides on a move that is not the recorded one, and in which the judge finds no
// fault. That alone does not make it right, since the judge also passes what it cannot see
// through, and a hard puzzle could then be solved by any quiet move.
func judgeRival(ctx context.Context, at *track, j *judge.Judgement, recorded []rules.Move) []Event {
	analyst := engine.NewAnalyst(ctx, at.now.game)
	defer analyst.Close()
	worth := j.Best
	if line := judge.Worth(ctx, at.now.game, recorded, rivalNodes); line.Depth > 0 {
		worth = max(worth, line.Score)
	}
	isAsGood := shortBy(j.Score, worth) <= asGoodLoss && isPointSeen(analyst, at.position(), worth)
	isAsGood = isAsGood && holdsCloseUp(analyst, j.Move, recorded[0])
	switch {
	case deadline.Err(ctx) != nil:
		return only(Noted, Undecided)
	case isAsGood:
		return at.finish(at.play(j.Move), NewEvent(Right, JustAsGood), NewEvent(Solved, WellDone))
	case isFarWorse(j.Score, worth):
		return []Event{moveEvent(Wrong, NotBest, at.position(), j.Move)}
	}
	return []Event{moveEvent(Noted, NotInLine, at.position(), j.Move)}
}

func holdsCloseUp(analyst *engine.Analyst, m, recorded rules.Move) bool {
	return shortBy(analyst.After(m, closeNodes).Score, analyst.After(recorded, closeNodes).Score) <= asGoodLoss
}

// isPointSeen reports whether a search can tell why a move of some worth is the answer: it
// wins something, or few other moves do as well.
func isPointSeen(analyst *engine.Analyst, p *rules.Position, worth engine.Score) bool {
	const pawn = 100
	if isFarWorse(engine.Score(pawn*engine.Balance(p, p.Turn())), worth) {
		return true
	}
	var asGood []rules.Move
	for range 1 + mostRivals + 1 {
		line := analyst.Best(rivalNodes, asGood...)
		if line.Depth == 0 || isFarWorse(line.Score, worth) {
			return true
		}
		asGood = append(asGood, line.Moves[0])
	}
	return false
}
