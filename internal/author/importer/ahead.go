package importer

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

const (
	// aheadPositions bounds all the searches of one line.
	aheadPositions = 3_000_000
	// defencePlies is how far every defence to a line's first move is searched.
	defencePlies = 5
)

// endPlies are how far the end of a line is searched. Most lines fail the quick search.
var endPlies = []int{2, 4, 6}

// needsSearch reports whether a line stops on the second side's move, as a solution
// seldom does, with no mark to show that it is the first side's.
func (l *annotated) needsSearch() bool {
	opening := &l.plies[0]
	first := opening.mover()
	isPraised := opening.hasAny(goodMoveNAGs) || l.praises(first) && !l.praises(first.Other())
	return l.endsWithMoveOf(first.Other()) && !isPraised
}

// firstComesOutAhead reports whether the side that moves first plainly wins material
// in a line that stops after the other's move.
func (l *annotated) firstComesOutAhead(ctx context.Context) bool {
	first, rest := l.start().Turn(), l.from(1)
	leadBefore := engine.Balance(l.start(), first)
	takenAtOnce := engine.Balance(rest.start(), first) - leadBefore
	// A side that gives check may have given up material for an attack.
	underAttack := l.hasCheckBy(first.Other())
	counter, needed, isRout := engine.NewCounter(ctx, aheadPositions), clearGain, true
	for _, plies := range endPlies {
		gain := l.gain(first) + counter.Gain(&l.end, plies)
		isRout = isRout && gain-takenAtOnce >= engine.Value(rules.Rook)
		// Many a blunder takes something. So a line that wins only what its first move
		// takes must win a piece, and not just take one back.
		if gain-takenAtOnce < clearGain {
			needed = engine.Value(rules.Knight) + max(-leadBefore, 0)
		}
		if gain < needed || underAttack && !isRout {
			return false
		}
	}
	isAhead := isRout || takenAtOnce-counter.Gain(rest.start(), defencePlies) >= needed
	return isAhead && !counter.GaveUp()
}

// recoveryPlies is how far a line is searched past the solver's last move, as after a fork.
const recoveryPlies = 4

// firstRecovers reports whether the side that moves first and last wins back what it has given up.
func (l *annotated) firstRecovers(ctx context.Context) bool {
	counter := engine.NewCounter(ctx, aheadPositions)
	gain := l.gain(l.start().Turn()) - counter.Gain(&l.end, recoveryPlies)
	return gain > -clearGain && !counter.GaveUp()
}

// checkSolver doubts a line whose solver only a search can tell, unless that bears it out.
func (s *solution) checkSolver(ctx context.Context) {
	if s.doubt != nil || s.unsigned == nil {
		return
	}
	solver := s.position.Turn()
	switch endsOnOwnMove := s.unsigned.endsWithMoveOf(solver); {
	case endsOnOwnMove && !s.unsigned.firstRecovers(ctx):
		s.doubt = &Problem{Code: LosingSide, Side: solver}
	case !endsOnOwnMove && !s.unsigned.firstComesOutAhead(ctx):
		s.doubt = &Problem{Code: NoSolver, Side: solver}
	}
}
