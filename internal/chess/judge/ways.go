package judge

import (
	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/motif"
	"ficheall/rules"
)

// Each method here tests whether a course bears a way out, and if so fills the gain in.

// fitsCapture asks that the taking on the first square is all that the winner needs.
func (g *Gain) fitsCapture(c course) bool {
	start, square := &c.positions[0], c.positions[0].Captured(c.moves[0])
	if square == rules.NoSquare {
		return false
	}
	plies := 1
	for c.retakes(plies) {
		plies++
	}
	if c.net(start.Turn(), plies) < c.net(start.Turn(), len(c.moves)) {
		return false
	}
	g.Way, g.Prize = ByCapture, on(start, square)
	g.Attacker = on(&c.positions[1], c.moves[0].To())
	g.Free = len(c.moves) == 1 && g.Paid == 0 && !canTake(&c.positions[1], c.moves[0].To())
	return true
}

func canTake(p *rules.Position, s rules.Square) bool {
	for _, m := range p.AppendCaptures(nil) {
		if p.Captured(m) == s {
			return true
		}
	}
	return false
}

// fitsPromotion asks that the new piece lives, or that taking it costs the prize.
func (g *Gain) fitsPromotion(c course) bool {
	start := &c.positions[0]
	for s := range start.Pieces(start.Turn(), rules.Pawn).All() {
		pawn := c.fateOf(s)
		if pawn.isPromoted() && (!pawn.isTaken() || c.takerOf(pawn) == g.Prize) {
			g.Way, g.Attacker, g.Targets[0] = ByPromotion, pawn.start, pawn.last
			g.PromotionIsTaken = pawn.isTaken()
			return true
		}
	}
	return false
}

// takerOf returns the piece that takes another, as it stands at the start.
func (c course) takerOf(victim fate) Placed {
	if !victim.isTaken() {
		return Placed{}
	}
	earlier := c.upTo(victim.takenAt)
	for s := range c.positions[0].Side(victim.start.Piece.Color().Other()).All() {
		if f := earlier.fateOf(s); !f.isTaken() && f.last.Square == c.moves[victim.takenAt].From() {
			return f.start
		}
	}
	return Placed{}
}

// fallsTo reports whether the piece on one square is lost to the piece on another: it is
// taken by it, or it has to take it and is then taken.
func (c course) fallsTo(victim, attacker rules.Square) bool {
	prey := c.fateOf(victim)
	if !prey.isTaken() {
		return false
	}
	taker, avenger := c.takerOf(prey), c.takerOf(c.fateOf(attacker))
	return taker == on(&c.positions[0], attacker) || avenger == prey.start
}

// standingPrize returns the prize's square if it is still there after the first move.
func (g *Gain) standingPrize(c course) (rules.Square, bool) {
	return g.Prize.Square, g.Prize.Piece != rules.NoPiece && c.positions[1].At(g.Prize.Square) == g.Prize.Piece
}

func (g *Gain) set(way Way, p *rules.Position, attacker rules.Square, targets ...rules.Square) bool {
	g.Way, g.Attacker = way, on(p, attacker)
	for i, s := range targets {
		g.Targets[i] = on(p, s)
	}
	return true
}

func (g *Gain) fitsFork(c course) bool {
	rest, forker := c.from(1), c.moves[0].To()
	after := &rest.positions[0]
	forked := motif.Fork(after, forker)
	prize, stands := g.standingPrize(c)
	if !stands || !forked.Has(prize) || !rest.fallsTo(prize, forker) {
		return false
	}
	other := mostImportant(after, forked&^prize.Bitboard())
	// A threat to a pawn holds nobody up for long, so it is not what wins a long line.
	if after.At(other).Kind() == rules.Pawn && g.isLong() {
		return false
	}
	return g.set(ByFork, after, forker, other, prize)
}

func mostImportant(p *rules.Position, squares rules.Bitboard) rules.Square {
	most := squares.First()
	for s := range squares.All() {
		if motif.Importance(p.At(s)) > motif.Importance(p.At(most)) {
			most = s
		}
	}
	return most
}

func (g *Gain) fitsSkewer(c course) bool {
	rest := c.from(1)
	after := &rest.positions[0]
	prize, stands := g.standingPrize(c)
	for _, skewer := range motif.Skewers(after, c.moves[0].To()) {
		isPressing := after.At(skewer.Front).Kind() != rules.Pawn
		if stands && isPressing && skewer.Behind == prize && rest.fallsTo(prize, skewer.Attacker) {
			return g.set(BySkewer, after, skewer.Attacker, skewer.Front, skewer.Behind)
		}
	}
	return false
}

func (g *Gain) fitsPin(c course) bool {
	rest, landed := c.from(1), c.moves[0].To()
	after := &rest.positions[0]
	prize, stands := g.standingPrize(c)
	if !stands {
		return false
	}
	for _, pin := range motif.Pins(after, landed) {
		heldThere := pin.Front == prize && rest.fateOf(prize).last.Square == prize
		if heldThere || (pin.Front == prize || pin.Behind == prize) && rest.fallsTo(prize, landed) {
			return g.set(ByPin, after, landed, pin.Front, pin.Behind)
		}
	}
	for s := range (after.Side(after.Turn().Other()) &^ landed.Bitboard()).All() {
		for _, pin := range motif.Pins(after, s) {
			hit := motif.Victims(after, landed).Has(pin.Front)
			if hit && (pin.Front == prize && rest.fateOf(prize).last.Square == prize || pin.Behind == prize && rest.fallsTo(prize, s)) {
				return g.set(ByPinnedHit, after, s, pin.Front, pin.Behind)
			}
		}
	}
	return false
}

// fitsDiscovery asks that the uncovered piece wins the prize, or else that its threat
// gives the piece that moved the time to.
func (g *Gain) fitsDiscovery(c course) bool {
	rest, landed := c.from(1), c.moves[0].To()
	after := &rest.positions[0]
	prize, stands := g.standingPrize(c)
	if !stands {
		return false
	}
	for _, attack := range motif.Discovery(&c.positions[0], c.moves[0]) {
		direct := attack.To == prize && rest.fallsTo(prize, attack.From)
		pressing := motif.Threatened(after, attack.From).Has(attack.To) && motif.Importance(after.At(attack.To)) >= engine.Value(g.Prize.Piece.Kind())
		if direct || pressing && rest.fallsTo(prize, landed) {
			return g.set(ByDiscovery, after, attack.From, attack.To)
		}
	}
	return false
}

func (g *Gain) fitsTrap(c course) bool {
	after := &c.positions[1]
	prize, stands := g.standingPrize(c)
	if !stands || !motif.Trap(after, prize) {
		return false
	}
	return g.set(ByTrap, after, after.Attackers(after.Turn().Other(), prize).First(), prize)
}
