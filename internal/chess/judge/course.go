package judge

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// course is a line as it is played out on the board.
type course struct {
	moves []rules.Move
	// positions has one more than moves: positions[i] is before moves[i].
	positions []rules.Position
}

// follow plays a line out. It stops at a pass, so that the sides always take turns.
func follow(start *rules.Position, moves []rules.Move) course {
	if pass := slices.Index(moves, rules.NoMove); pass >= 0 {
		moves = moves[:pass]
	}
	c := course{moves: moves, positions: []rules.Position{*start}}
	for i, m := range moves {
		c.positions = append(c.positions, c.positions[i].Play(m))
	}
	return c
}

func (c course) upTo(plies int) course { return course{c.moves[:plies], c.positions[:plies+1]} }

func (c course) from(ply int) course { return course{c.moves[ply:], c.positions[ply:]} }

func (c course) last() *rules.Position { return &c.positions[len(c.moves)] }

// net is the points that a side has gained after some plies.
func (c course) net(side rules.Color, plies int) int {
	return engine.Balance(&c.positions[plies], side) - engine.Balance(&c.positions[0], side)
}

func (c course) changesMaterial(ply int) bool {
	return engine.Spoils(&c.positions[ply], c.moves[ply]) > 0
}

// retakes reports whether the move at a ply takes the piece that has just moved.
func (c course) retakes(ply int) bool {
	return ply < len(c.moves) && c.positions[ply].Captured(c.moves[ply]) == c.moves[ply-1].To()
}

// retakable is the most that can be won, at the end, by taking the piece that has just moved.
func (c course) retakable() (points int, by rules.Move) {
	end, landed := c.last(), c.moves[len(c.moves)-1].To()
	for _, m := range end.AppendCaptures(nil) {
		if m.To() != landed {
			continue
		}
		profit := engine.Exchange(end, m)
		if profit > points {
			points, by = profit, m
		}
	}
	return points, by
}

// isAtRest reports whether nothing is in the air after some plies, so that points can be counted.
func (c course) isAtRest(plies int) bool {
	if plies == len(c.moves) {
		return true
	}
	return !c.changesMaterial(plies) && !c.positions[plies].InCheck() && !c.positions[plies+1].InCheck()
}

// kept is the least that a side has gained whenever the board is at rest, from some plies on.
func (c course) kept(side rules.Color, plies int) int {
	least := c.net(side, len(c.moves))
	if end := c.last(); end.IsCheckmate() && end.Turn() != side {
		least = engine.MateGain
	}
	for later := plies; later < len(c.moves); later++ {
		if c.isAtRest(later) {
			least = min(least, c.net(side, later))
		}
	}
	return least
}

// fate is what becomes of one piece along a course.
type fate struct {
	start Placed
	// last is the piece as it stands at the end, or as it was taken.
	last Placed
	// takenAt is the ply at which it was taken, or notTaken.
	takenAt int
}

const notTaken = -1

func (f fate) isTaken() bool { return f.takenAt != notTaken }

func (f fate) isPromoted() bool { return f.last.Piece != f.start.Piece }

// fateOf follows the piece that starts on a square.
func (c course) fateOf(s rules.Square) fate {
	f := fate{start: on(&c.positions[0], s), takenAt: notTaken}
	f.last = f.start
	for ply, m := range c.moves {
		before, after := &c.positions[ply], &c.positions[ply+1]
		switch at := f.last.Square; {
		case before.Captured(m) == at:
			f.takenAt = ply
			return f
		case m.From() == at:
			f.last = on(after, m.To())
		case after.At(at) == rules.NoPiece:
			f.last = on(after, (m.From()+m.To())/2) // the rook, in castling
		}
	}
	return f
}

// pointsOf is what a side takes, and gains by promotion. A pawn that is promoted and
// then taken counts as a pawn.
func (c course) pointsOf(side rules.Color) (points int) {
	for s := range c.positions[0].Occupied().All() {
		switch f := c.fateOf(s); {
		case f.start.Piece.Color() != side && f.isTaken():
			points += engine.Value(f.start.Piece.Kind())
		case f.start.Piece.Color() == side && !f.isTaken():
			points += engine.Value(f.last.Piece.Kind()) - engine.Value(f.start.Piece.Kind())
		}
	}
	return points
}

// dearestLoss is the fate of the dearest piece that a side loses, and of equals the last to go.
func (c course) dearestLoss(side rules.Color) (dearest fate, found bool) {
	worth := func(f fate) int { return engine.Value(f.start.Piece.Kind())*len(c.moves) + f.takenAt }
	for s := range c.positions[0].Side(side).All() {
		if f := c.fateOf(s); f.isTaken() && (!found || worth(f) > worth(dearest)) {
			dearest, found = f, true
		}
	}
	return dearest, found
}
