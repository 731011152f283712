package game

import (
	"cmp"

	"ficheall/rules"
)

// offer is how the talk about a draw stands.
//
// At one screen, the side to move offers, and play waits for the answer. When the players
// are apart, either may offer at any time and play goes on, so that nobody can hold up the
// game or use up the other's time. A move is then an answer of no (Article 9.1.2.1).
type offer struct {
	stands bool
	by     rules.Color
	// made is set for a side that has offered since its last move.
	made [2]bool
}

// DrawIsOffered reports whether an offer of a draw has yet to be answered.
func (g *Game) DrawIsOffered() bool { return g.now.offer.stands && !g.now.result.IsOver() }

// OfferedBy returns the side whose offer of a draw has yet to be answered, if there is one.
func (g *Game) OfferedBy() (side rules.Color, isOffered bool) {
	return g.now.offer.by, g.DrawIsOffered()
}

// CanOfferDraw reports whether a side may offer a draw now.
func (g *Game) CanOfferDraw(side rules.Color) bool {
	return g.Check(Input{By: side, Action: OfferDraw}) == nil
}

func (g *Game) waitsForAnswer() bool { return g.now.offer.stands && !g.match.Apart }

func (g *Game) checkOffer(by rules.Color) error {
	waiting := unless(!g.now.offer.stands, ErrOfferWaiting)
	if g.match.Apart {
		return cmp.Or(waiting, unless(!g.now.offer.made[by], ErrOfferRepeated))
	}
	return cmp.Or(unless(by == g.Turn(), ErrNotYourTurn), waiting)
}

func (o *offer) make(by rules.Color) { o.stands, o.by, o.made[by] = true, by, true }

func (o *offer) followMove(by rules.Color) {
	o.made[by] = false
	o.stands = o.stands && o.by == by
}
