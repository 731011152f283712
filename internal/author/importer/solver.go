package importer

import "ficheall/rules"

// witness is something in a file, apart from its moves, that says whose puzzle it is.
type witness struct {
	side rules.Color
	// text quotes it, for a report.
	text string
	// namesWinner means that it says who wins, and not just who is to solve.
	namesWinner bool
}

// casting is the answer to who solves a line.
type casting struct {
	// skipFirst means that the first move is the opponent's, and only sets the scene.
	skipFirst bool
	// inferred means that only the marks on the moves say so.
	inferred bool
	// unsigned means that nothing says who solves, and the line may well be the other side's.
	unsigned bool
	// doubt is what conflicts. Only a proved mate is imported in spite of it.
	doubt *Problem
}

func conflict(w witness) *Problem { return &Problem{Code: Conflict, Text: w.text, Side: w.side} }

func (e *entry) witnessFor(side rules.Color) (w witness, found bool) {
	for _, w := range e.witnesses {
		if w.side == side {
			return w, true
		}
	}
	return w, false
}

// cast decides whether the learner plays the side that moves first. It never
// gives them the other side on a tag's word alone: the moves must bear that out.
func (e *entry) cast(line *annotated) casting {
	first := line.start().Turn()
	other := first.Other()
	forFirst, firstIsNamed := e.witnessFor(first)
	forOther, otherIsNamed := e.witnessFor(other)
	switch {
	case len(line.plies) == 0 || line.start().IsTeaching():
		return casting{skipFirst: e.opponentFirst && len(line.plies) > 0}
	case line.isMateBy(other) && firstIsNamed:
		return casting{skipFirst: true, doubt: conflict(forFirst)}
	case line.isMateBy(other):
		return casting{skipFirst: true}
	case e.opponentFirst:
		return e.castRow(line)
	case otherIsNamed && (firstIsNamed || line.favours(first) || !line.couldBeWonBy(other)):
		return casting{doubt: conflict(forOther)}
	case otherIsNamed:
		return casting{skipFirst: true}
	case line.isMateBy(first):
		return casting{}
	case firstIsNamed && line.plies[0].isMistake():
		return casting{}
	}
	isLost := !e.drawn && line.looksLostBy(first)
	switch {
	case !firstIsNamed:
		return castByMarks(line, isLost)
	case line.favours(other), isLost && !forFirst.namesWinner, isLost && line.driftsIntoLoss(first):
		return casting{doubt: conflict(forFirst)}
	}
	return casting{}
}

// castByMarks goes by the line alone.
func castByMarks(line *annotated, isLost bool) casting {
	opening := &line.plies[0]
	first := opening.mover()
	other := first.Other()
	praised, winning := opening.solutions()
	isPunished := opening.hasAny(blunderNAGs) || line.praises(other) || line.favours(other) || line.from(1).winsMaterialFor(other)
	switch {
	case opening.isMistake() && len(praised)+len(winning) > 0 && !line.praises(other):
		return casting{}
	case opening.isMistake():
		return casting{skipFirst: line.couldBeWonBy(other) && !line.favours(first) && isPunished, inferred: true}
	case line.favours(first), line.isFaultedFor(first):
		return casting{}
	case line.favours(other) && line.couldBeWonBy(other),
		line.praises(other) && !line.praises(first) && line.winsMaterialFor(other):
		return casting{skipFirst: true, inferred: true}
	case line.favours(other), isLost:
		return casting{doubt: &Problem{Code: LosingSide, Side: first}}
	}
	return casting{unsigned: line.needsSearch() || line.endsBehind(first)}
}

// defensiveMove is Lichess's theme for a puzzle whose solver only saves the game.
const defensiveMove = "defensiveMove"

// castRow trusts Lichess's order, unless the moves show that a row is not in it.
func (e *entry) castRow(line *annotated) casting {
	first := line.start().Turn()
	if line.isMateBy(first) {
		return casting{}
	}
	if len(line.plies) > 1 && line.startsWithSolver(hasTheme(e.themes, defensiveMove)) {
		return casting{skipFirst: true, doubt: &Problem{Code: SolverFirst}}
	}
	return casting{skipFirst: true}
}

// startsWithSolver reports whether the side that moves first has the better of a line.
func (l *annotated) startsWithSolver(isDefence bool) bool {
	opening, rest := &l.plies[0], l.from(1)
	first := opening.mover()
	switch {
	case opening.isMistake(), rest.winsMaterialFor(first.Other()):
		return false
	case opening.hasAny(goodMoveNAGs), l.endsWithMoveOf(first):
		return true
	}
	return !isDefence && l.onlyRunsFromCheck(first.Other())
}

// onlyRunsFromCheck reports whether the side that replies is checked at once, never
// strikes back, and either stops there or loses material.
func (l *annotated) onlyRunsFromCheck(other rules.Color) bool {
	first, rest := other.Other(), l.from(1)
	tookNothing := l.end.Side(first).Count() == l.start().Side(first).Count()
	if !rest.start().InCheck() || !tookNothing || l.hasCheckBy(other) {
		return false
	}
	return len(rest.plies) == 1 || rest.winsMaterialFor(first)
}

// couldBeWonBy reports whether the line, after its first move, could be the
// solution for the side that replies.
func (l *annotated) couldBeWonBy(other rules.Color) bool {
	first, opening, rest := other.Other(), &l.plies[0], l.from(1)
	switch {
	case len(rest.plies) == 0, l.isMateBy(first), opening.hasAny(goodMoveNAGs):
		return false
	case !opening.isMistake() && rest.isFaultedFor(first): // the game turned later
		return false
	case l.winsMaterialFor(first) && !rest.praises(other):
		return false
	case l.endsWithMoveOf(other):
		return opening.isMistake() || !l.onlyRunsFromCheck(other)
	case opening.isMistake():
		return rest.winsMaterialFor(other) || rest.praises(other)
	}
	return rest.winsMaterialFor(other) && !l.hasCheckBy(first)
}

// looksLostBy reports whether the side that moves first comes out of a line the
// worse, with nothing to show that it made a sacrifice.
func (l *annotated) looksLostBy(first rules.Color) bool {
	other := first.Other()
	switch {
	case l.praises(first), l.favours(first), l.end.IsStalemate(), l.winsMaterialFor(first), l.isFaultedFor(first):
		return false
	case l.endsWithMoveOf(other):
		// A solution does not stop at the opponent's blow, unless it has won something by then.
		endsOnBlow := l.end.InCheck() || l.from(len(l.plies)-1).gain(other) > 0
		hasInitiative := l.hasCheckBy(other) && !l.hasCheckBy(first)
		return hasInitiative || l.gain(first) <= 0 && (endsOnBlow || l.from(1).winsMaterialFor(other))
	}
	return l.driftsIntoLoss(first)
}

// endsBehind reports whether the side that moves first and last has lost material, with
// no mark, stalemate or attack to show for it.
func (l *annotated) endsBehind(first rules.Color) bool {
	if !l.endsWithMoveOf(first) || !l.winsMaterialFor(first.Other()) || l.praises(first) || l.end.IsStalemate() {
		return false
	}
	return !l.hasCheckBy(first) || l.hasCheckBy(first.Other())
}

// driftsIntoLoss reports whether the side that moves first loses material with no
// blow of its own: it gives no check, and its first move neither takes nor is taken.
func (l *annotated) driftsIntoLoss(first rules.Color) bool {
	if len(l.plies) < 3 || !l.winsMaterialFor(first.Other()) || l.praises(first) || l.hasCheckBy(first) {
		return false
	}
	return l.from(2).start().Occupied().Count() == l.start().Occupied().Count()
}
