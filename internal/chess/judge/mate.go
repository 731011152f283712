package judge

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

const (
	// longestMate is the longest that is spoken of.
	longestMate = 8
	// findableMate is the longest that a child is expected to prefer to a winning lead, in centipawns.
	findableMate, winning = 3, 300
	// overwhelming is the lead, in centipawns, with which a mate is probably there but out of
	// sight. A move is then not blamed for making it longer or shorter, unless it is a mate in one.
	overwhelming = 1_400
)

// mateAlong returns a line's course if the search proved a mate within some moves, and the line ends in it.
func mateAlong(start *rules.Position, line engine.Line, within int) (c course, moves int, found bool) {
	moves, forced := line.Score.MateIn()
	c = follow(start, line.Moves)
	return c, moves, forced && max(moves, -moves) <= within && c.last().IsCheckmate()
}

// mateSquares hold the piece that starts a mate, and the king that is mated.
func mateSquares(start *rules.Position, first rules.Move) rules.Bitboard {
	return first.From().Bitboard() | start.King(start.Turn().Other()).Bitboard()
}

func (h *hearing) allowsMateWithin(within int) func(*Judgement) bool {
	return func(j *Judgement) bool {
		c, moves, found := mateAlong(h.before, h.played, within)
		if !found || moves >= 0 || moves < -1 && h.best.Score < -overwhelming {
			return false
		}
		j.Cause, j.Line, j.MateIn = AllowsMate, c.moves[1:], len(c.moves)/2
		j.Squares = mateSquares(&c.positions[1], c.moves[1])
		return true
	}
}

func (h *hearing) missesMateWithin(within int) func(*Judgement) bool {
	return func(j *Judgement) bool {
		c, moves, found := mateAlong(h.before, h.best, within)
		if !found || moves <= 0 || moves > 1 && h.played.Score > overwhelming {
			return false
		}
		if moves > findableMate && h.played.Score >= winning {
			return false
		}
		h.miss(j, MissesMate, c.moves)
		j.MateIn, j.Squares = moves, mateSquares(h.before, c.moves[0])
		return true
	}
}

// MissedMate faults a legal move that is not mate when another is. [Move] calls such a move
// good if it still forces mate, but someone who is coaching wants to speak up anyway.
func MissedMate(p *rules.Position, m rules.Move) (Judgement, bool) {
	if after := p.Play(m); after.IsCheckmate() {
		return Judgement{}, false
	}
	for _, check := range p.AppendChecks(nil) {
		if after := p.Play(check); after.IsCheckmate() {
			return Judgement{
				Verdict: Mistake, Before: *p, Move: m, Cause: MissesMate, MateIn: 1,
				Better: check, BetterLine: []rules.Move{check}, Squares: mateSquares(p, check),
			}, true
		}
	}
	return Judgement{}, false
}
