package generate

import (
	"math/bits"

	"ficheall/rules"
)

// outline is where each kind of piece stands, seen from the solver's side: first
// the solver's kinds, then the defender's.
type outline [12]uint64

func outlineOf(p *rules.Position) (o outline) {
	for i := range o {
		o[i] = uint64(p.Pieces(p.Turn()^rules.Color(i/6), rules.Pawn+rules.Kind(i%6)))
		if p.Turn() == rules.Black {
			o[i] = bits.ReverseBytes64(o[i])
		}
	}
	return o
}

// mirrored swaps the wings.
func (o outline) mirrored() outline {
	for i := range o {
		o[i] = bits.ReverseBytes64(bits.Reverse64(o[i]))
	}
	return o
}

// resembles reports whether three quarters of the pieces on the fuller board stand
// on the same squares in the other.
func (o *outline) resembles(other *outline) bool {
	shared, ours, theirs := 0, 0, 0
	for i := range o {
		shared += bits.OnesCount64(o[i] & other[i])
		ours += bits.OnesCount64(o[i])
		theirs += bits.OnesCount64(other[i])
	}
	return 4*shared >= 3*max(ours, theirs)
}

// picture is the idea of a key move, whichever the colour and the wing.
type picture struct {
	piece    rules.Kind
	to, king rules.Square
}

func (c *Candidate) picture() picture {
	p, key := &c.Position, c.Line[0]
	king, turn := p.King(p.Turn().Other()), 56*rules.Square(p.Turn())
	if king.File() < 4 {
		turn |= 7
	}
	return picture{p.At(key.From()).Kind(), key.To() ^ turn, king ^ turn}
}
