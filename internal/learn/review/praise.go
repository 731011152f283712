package review

import (
	"cmp"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/rules"
)

// Merit is what is praised.
type Merit uint8

// The merits, the least first.
const (
	NoMerit    Merit = iota
	SoundMoves       // no one move stands out, but some were good
	Developed        // as SoundMoves, and one of them did what the lesson on openings teaches
	Castled
	WonMaterial
	Promoted
	GaveMate
)

// Praise is the best thing that a side did. It is only ever of a move that the judge found good.
type Praise struct {
	Merit Merit
	// Ply is the move, or the first of those that have the merit.
	Ply Ply
	// Sound is how many of the side's Moves were good.
	Sound, Moves int

	gain int
}

// mostLossPraised is in centipawns. The judge lets a move pass when it finds no cause to
// name, but that is not enough to call the move good.
const mostLossPraised = 100

func praiseOf(plies []Ply, own []Moment) (best Praise) {
	sound := 0
	for i := range own {
		if own[i].Verdict != judge.Good || own[i].Loss() > mostLossPraised {
			continue
		}
		sound++
		this := praiseFor(plies, own[i].Index)
		if cmp.Or(cmp.Compare(this.Merit, best.Merit), this.gain-best.gain) > 0 {
			best = this
		}
	}
	best.Sound, best.Moves = sound, len(own)
	return best
}

func praiseFor(plies []Ply, index int) Praise {
	ply := plies[index]
	after, gain := ply.After(), gainOf(plies, index)
	switch {
	case after.IsCheckmate():
		return Praise{Merit: GaveMate, Ply: ply}
	case ply.Move.Promotion() != rules.NoKind && engine.Exchange(&ply.Before, ply.Move) > 0:
		return Praise{Merit: Promoted, Ply: ply}
	case gain > 0:
		return Praise{Merit: WonMaterial, Ply: ply, gain: gain}
	case ply.Before.IsCastling(ply.Move):
		return Praise{Merit: Castled, Ply: ply}
	case develops(&ply):
		return Praise{Merit: Developed, Ply: ply}
	}
	return Praise{Merit: SoundMoves, Ply: ply}
}

// develops is true of a pawn that takes the centre, and of a knight or bishop that leaves the edge.
// Any other quiet move may be sound and still be no example: f3 loses nothing at once.
func develops(ply *Ply) bool {
	from, to := ply.Move.From(), ply.Move.To()
	switch ply.Before.At(from).Kind() {
	case rules.Pawn:
		return fromEdge(to) == centre
	case rules.Knight, rules.Bishop:
		return fromEdge(from) == 0 && fromEdge(to) > 1
	}
	return false
}

// centre is how far the four middle squares are from the edge.
const centre = 3

func fromEdge(square rules.Square) int {
	const last = 7
	return min(square.File(), square.Rank(), last-square.File(), last-square.Rank())
}

// gainOf is what a capture wins, less what has just been lost: taking back is not winning.
func gainOf(plies []Ply, index int) int {
	ply := &plies[index]
	if ply.Move == rules.NoMove || ply.Before.Captured(ply.Move) == rules.NoSquare {
		return 0
	}
	side, justLost := ply.Before.Turn(), 0
	if index > 0 {
		justLost = engine.Balance(&plies[index-1].Before, side) - engine.Balance(&ply.Before, side)
	}
	return engine.Exchange(&ply.Before, ply.Move) - justLost
}
