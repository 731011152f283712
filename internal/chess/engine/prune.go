package engine

import "ficheall/rules"

const (
	// shallow is the most plies at which an Analyst trusts a position's look.
	shallow = 2
	// swingPerPly is the most centipawns that a quiet ply is taken to change a score by.
	swingPerPly = 130
	// piecesForAPass keeps passing out of endings, where having to move can be what loses.
	piecesForAPass = 3
)

func (s *search) analysing() bool { return s.lines != nil }

// outlook returns the most that a quiet move can be worth, and whether the side to move
// is so far above beta that no move needs to be tried.
func (s *search) outlook(p *rules.Position, depth, ply, alpha, beta int) (hope int, settled bool) {
	switch {
	case s.analysing() && alpha+1 < beta, s.aim != ToMate, abs(beta) > decided:
		return unbounded, false
	case depth > shallow:
		return unbounded, s.tooGood(p, depth, ply, beta)
	case !s.analysing() || p.InCheck() || p.Side(p.Turn()).Count() == 1:
		return unbounded, false
	}
	standing := s.evaluate(p)
	return standing + swingPerPly*depth, standing-swingPerPly*depth >= beta
}

// tooGood reports whether the side to move stays above beta even by passing.
func (s *search) tooGood(p *rules.Position, depth, ply, beta int) bool {
	pieces := p.Side(p.Turn()) &^ p.Pieces(p.Turn(), rules.Pawn)
	if pieces.Count() < piecesForAPass || p.InCheck() || evaluate(p) < beta {
		return false
	}
	passed := p.Pass()
	return -s.negamax(&passed, depth-3, ply+1, -beta, 1-beta) >= beta
}

// reduction is the plies that are left out of the first look at a move that comes late in the order.
func (s *search) reduction(depth, place int) int {
	switch {
	case s.analysing() && depth >= 5 && place >= 10:
		return 2
	case depth >= 3 && place >= 4:
		return 1
	}
	return 0
}

// isQuiet reports whether a move takes nothing and brings no pawn near to promoting.
func isQuiet(p *rules.Position, m rules.Move) bool {
	const sixthRank = 5
	return Spoils(p, m) == 0 && (p.At(m.From()).Kind() != rules.Pawn || fromSide(p.Turn(), m.To()).Rank() < sixthRank)
}
