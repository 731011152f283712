package generate

import "ficheall/rules"

// Most positions hold no mate, and proving that is dear. The tests in this file
// are cheap guesses at which positions to show the prover.

// checkingMate returns a first move that mates within n moves by checks alone.
func checkingMate(p *rules.Position, n int) rules.Move {
	var buffer [32]rules.Move
	for _, m := range p.AppendChecks(buffer[:0]) {
		if next := p.Play(m); cannotOutrun(&next, n-1) {
			return m
		}
	}
	return rules.NoMove
}

// cannotOutrun reports whether a side in check is mated now or by n more checks.
func cannotOutrun(p *rules.Position, n int) bool {
	if n == 0 {
		return !p.HasMove()
	}
	var buffer [32]rules.Move
	for _, m := range p.AppendMoves(buffer[:0]) {
		if next := p.Play(m); checkingMate(&next, n) == rules.NoMove {
			return false
		}
	}
	return true
}

// cornered reports whether the waiting king is so short of room that a quiet move
// might close the net.
func cornered(p *rules.Position) bool {
	us, them := p.Turn(), p.Turn().Other()
	flights, guarded := 0, 0
	for s := range rules.Attacks(rules.NewPiece(them, rules.King), p.King(them), 0).All() {
		if p.Attackers(us, s) != 0 {
			guarded++
		} else if !p.Side(them).Has(s) {
			flights++
		}
	}
	return guarded >= 2 && flights <= 1
}
