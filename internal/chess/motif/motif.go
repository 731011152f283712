// Package motif finds the shapes of tactics on a board: forks, pins, skewers, uncovered
// attacks and traps. It does not search, so it does not say whether they win anything.
package motif

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Importance is a piece's points, with the king above all.
func Importance(piece rules.Piece) int {
	if piece.Kind() == rules.King {
		return engine.MateGain
	}
	return engine.Value(piece.Kind())
}

// Victims returns the enemy pieces that the piece on s attacks.
func Victims(p *rules.Position, s rules.Square) rules.Bitboard {
	piece := p.At(s)
	return rules.Attacks(piece, s, p.Occupied()) & p.Side(piece.Color().Other())
}

// Guards returns the pieces that guard the piece on s.
func Guards(p *rules.Position, s rules.Square) rules.Bitboard { return p.Attackers(p.At(s).Color(), s) }

// Threatened returns those victims of the piece on s that have something to fear: the
// king, a dearer piece, and one that is attacked more often than it is guarded.
func Threatened(p *rules.Position, s rules.Square) (threatened rules.Bitboard) {
	attacker := p.At(s)
	for victim := range Victims(p, s).All() {
		outnumbered := p.Attackers(attacker.Color(), victim).Count() > Guards(p, victim).Count()
		if outnumbered || Importance(p.At(victim)) > Importance(attacker) {
			threatened |= victim.Bitboard()
		}
	}
	return threatened
}

// Fork returns the pieces that the piece on s forks, or none.
func Fork(p *rules.Position, s rules.Square) rules.Bitboard {
	if threatened := Threatened(p, s); threatened.Count() > 1 {
		return threatened
	}
	return 0
}

// Lineup is a bishop, rook or queen that attacks one enemy piece with another right behind it.
type Lineup struct{ Attacker, Front, Behind rules.Square }

// Pins returns the lineups of the piece on s in which the piece behind matters more.
func Pins(p *rules.Position, s rules.Square) []Lineup {
	return lineups(p, s, func(front, behind int) bool { return behind > front })
}

// Skewers returns the lineups of the piece on s in which the piece in front matters at least as much.
func Skewers(p *rules.Position, s rules.Square) []Lineup {
	return lineups(p, s, func(front, behind int) bool { return front >= behind })
}

func lineups(p *rules.Position, s rules.Square, wanted func(front, behind int) bool) (found []Lineup) {
	attacker, victims := p.At(s), Victims(p, s)
	for front := range victims.All() {
		through := rules.Attacks(attacker, s, p.Occupied()&^front.Bitboard())
		behind := (through & p.Side(attacker.Color().Other()) &^ victims).First()
		if behind != rules.NoSquare && wanted(Importance(p.At(front)), Importance(p.At(behind))) {
			found = append(found, Lineup{s, front, behind})
		}
	}
	return found
}

// Attack is one piece attacking another.
type Attack struct{ From, To rules.Square }

// Discovery returns the attacks that a legal move uncovers, by pieces that stay still.
func Discovery(before *rules.Position, m rules.Move) (uncovered []Attack) {
	after, us := before.Play(m), before.At(m.From()).Color()
	for s := range (before.Side(us) & after.Side(us)).All() {
		for victim := range (Victims(&after, s) &^ Victims(before, s)).All() {
			uncovered = append(uncovered, Attack{s, victim})
		}
	}
	return uncovered
}

// EnPrise reports whether the side to move profits by taking the piece on s.
func EnPrise(p *rules.Position, s rules.Square) bool {
	for _, m := range p.AppendCaptures(nil) {
		if p.Captured(m) == s && engine.Exchange(p, m) > 0 {
			return true
		}
	}
	return false
}

// Trap reports whether a knight, bishop, rook or queen of the side to move is lost if it
// stays on s, and also wherever it goes. A check or a pin to the king is no trap.
func Trap(p *rules.Position, s rules.Square) bool {
	piece, passed := p.At(s), p.Pass()
	if piece.Kind() == rules.Pawn || piece.Kind() == rules.King || p.InCheck() || !EnPrise(&passed, s) {
		return false
	}
	reach := rules.Attacks(piece, s, p.Occupied()) &^ p.Side(piece.Color())
	if reach != p.Targets(s) {
		return false
	}
	for to := range reach.All() {
		m := rules.NewMove(s, to, rules.NoKind)
		if after := p.Play(m); engine.Exchange(p, m) >= 0 || !EnPrise(&after, to) {
			return false
		}
	}
	return true
}
