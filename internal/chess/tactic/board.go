package tactic

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Takings returns the most points that the side to move wins by one exchange or promotion.
func Takings(p *rules.Position) (most int) {
	var buffer [32]rules.Move
	for _, m := range p.AppendCaptures(buffer[:0]) {
		if engine.Spoils(p, m) > most {
			most = max(most, engine.Exchange(p, m))
		}
	}
	return most
}

// HasMateInOne reports whether the side to move can give mate at once.
func HasMateInOne(p *rules.Position) bool {
	var buffer [32]rules.Move
	for _, m := range p.AppendChecks(buffer[:0]) {
		if next := p.Play(m); !next.HasMove() {
			return true
		}
	}
	return false
}

// kingsWorth puts the king above every other piece.
const kingsWorth = 100

func worth(k rules.Kind) int {
	if k == rules.King {
		return kingsWorth
	}
	return engine.Value(k)
}

func slides(k rules.Kind) bool { return k == rules.Bishop || k == rules.Rook || k == rules.Queen }

// attacks returns the squares that the piece on a square attacks.
func attacks(p *rules.Position, from rules.Square) rules.Bitboard {
	return rules.Attacks(p.At(from), from, p.Occupied())
}

// isLoose reports whether nothing guards a piece, even from behind a piece that attacks it.
func isLoose(p *rules.Position, square rules.Square) bool {
	owner := p.At(square).Color()
	if p.Attackers(owner, square) != 0 {
		return false
	}
	for attacker := range p.Attackers(owner.Other(), square).All() {
		if !slides(p.At(attacker).Kind()) {
			continue
		}
		for guard := range p.Attackers(owner, attacker).All() {
			if rules.Attacks(p.At(guard), guard, p.Occupied()&^attacker.Bitboard()).Has(square) {
				return false
			}
		}
	}
	return true
}

// inDanger reports whether a piece is attacked while loose, or by a cheaper piece.
func inDanger(p *rules.Position, square rules.Square) bool {
	piece := p.At(square)
	attackers := p.Attackers(piece.Color().Other(), square)
	for attacker := range attackers.All() {
		if worth(p.At(attacker).Kind()) < worth(piece.Kind()) {
			return true
		}
	}
	return attackers != 0 && isLoose(p, square)
}

// pinner returns the piece that pins another to its king, or NoSquare.
func pinner(p *rules.Position, square rules.Square) rules.Square {
	owner := p.At(square).Color()
	king := p.King(owner)
	for attacker := range p.Attackers(owner.Other(), square).All() {
		seesThrough := rules.Attacks(p.At(attacker), attacker, p.Occupied()&^square.Bitboard()).Has(king)
		if king != rules.NoSquare && seesThrough && rules.Between(attacker, king).Has(square) {
			return attacker
		}
	}
	return rules.NoSquare
}

// isTrapped reports whether a piece of the side to move is in danger, and would be wherever it went.
func isTrapped(p *rules.Position, square rules.Square) bool {
	if p.InCheck() || pinner(p, square) != rules.NoSquare || !inDanger(p, square) {
		return false
	}
	for to := range p.Targets(square).All() {
		next := p.Play(rules.NewMove(square, to, rules.NoKind))
		if worth(p.At(to).Kind()) >= worth(p.At(square).Kind()) || !inDanger(&next, to) {
			return false
		}
	}
	return true
}
