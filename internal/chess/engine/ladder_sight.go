package engine

import (
	"math/rand/v2"

	"ficheall/rules"
)

// evenOdds is the oversight at which a plain move is overlooked half the time.
const evenOdds = 10_000

// crowdedBoard is the number of pieces below which less is overlooked, the fewer there are.
const crowdedBoard = 20

// These are in squares.
const (
	longMove     = 3
	veryLongMove = 5
)

// sight is what a player notices during one turn. A move that is overlooked stays so in
// every line in which it is as well hidden, so the player makes plans that count on it.
type sight struct {
	// oversight is the odds of overlooking a short forward move, in ten-thousandths.
	oversight int
	seed      uint64
	// fresh holds, for each of the other side's pieces, what it has attacked only since their last move.
	fresh [64]rules.Bitboard
}

func newSight(g *rules.Game, oversight int, seed uint64) *sight {
	now, past := g.Position(), g.Clone()
	crowd := min(now.Occupied().Count(), crowdedBoard)
	s := &sight{oversight: oversight * crowd / crowdedBoard, seed: seed}
	if !past.Undo() {
		return s
	}
	before := past.Position()
	for from := range now.Side(now.Turn().Other()).All() {
		s.fresh[from] = rules.Attacks(now.At(from), from, now.Occupied())
		if before.At(from) == now.At(from) {
			s.fresh[from] &^= rules.Attacks(now.At(from), from, before.Occupied())
		}
	}
	return s
}

// moment is where a move comes in the player's thinking.
type moment struct {
	// ply is 0 for the player's own move, and 1 for the reply.
	ply int
	// taken is the square on which the move before took a piece, or NoSquare.
	taken rules.Square
}

// obscurity is how many times harder than a short forward move a move is to notice.
// Each thing that hides it doubles that.
func (s *sight) obscurity(p *rules.Position, m rules.Move, at moment) int {
	from, to := m.From(), m.To()
	isLong, isVeryLong := from.Distance(to) >= longMove, from.Distance(to) >= veryLongMove
	isRetreat := fromSide(p.Turn(), to).Rank() < fromSide(p.Turn(), from).Rank()
	isLeap := p.At(from).Kind() == rules.Knight
	isNewThreat := at.ply == 1 && s.fresh[from].Has(to)
	isRetake := at.ply == 1 && to == at.taken
	isAfterReply := at.ply > 1
	times := 1
	for _, hides := range [...]bool{isLong, isVeryLong, isRetreat, isLeap, isNewThreat, isRetake, isAfterReply} {
		if hides {
			times *= 2
		}
	}
	return times
}

// clarity is positive for a move that is noticed, and the lower the further it is from that.
func (s *sight) clarity(p *rules.Position, m rules.Move, at moment) int {
	const certain = 1 << 20
	odds := int64(s.oversight * s.obscurity(p, m, at))
	luck := s.draw(p, m) % certain
	return int(certain*evenOdds/(evenOdds+odds)) - int(luck)
}

func (s *sight) notices(p *rules.Position, m rules.Move, at moment) bool {
	return s.oversight == 0 || s.clarity(p, m, at) > 0
}

// draw is a random number that a piece's move keeps for the whole turn.
func (s *sight) draw(p *rules.Position, m rules.Move) uint64 {
	const odd = 0x9e3779b97f4a7c15
	path := uint64(p.At(m.From()))<<12 | uint64(m.From())<<6 | uint64(m.To())
	return rand.NewPCG(s.seed, path*odd).Uint64()
}
