package tactic

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/motif"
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

func worth(k rules.Kind) int { return motif.Importance(rules.NewPiece(rules.White, k)) }

func slides(k rules.Kind) bool { return k == rules.Bishop || k == rules.Rook || k == rules.Queen }

// isLoose reports whether nothing guards a piece, even from behind a piece that attacks it.
func isLoose(p *rules.Position, square rules.Square) bool {
	owner := p.At(square).Color()
	if motif.Guards(p, square) != 0 {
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
	for attacker := range p.Attackers(owner.Other(), square).All() {
		if slices.Contains(motif.Pins(p, attacker), motif.Lineup{Attacker: attacker, Front: square, Behind: p.King(owner)}) {
			return attacker
		}
	}
	return rules.NoSquare
}
