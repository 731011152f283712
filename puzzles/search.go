package puzzles

import (
	"context"
	"math"
	"slices"

	"ficheall/internal/deadline"
	"ficheall/rules"
)

const (
	// maxDepth is the longest mate that a table entry can hold.
	maxDepth = math.MaxUint8
	// pollEvery is the number of nodes between looks at the context.
	pollEvery = 1 << 10
)

// search is a depth-first proof search. The attacker needs one move that works
// and the defender one that escapes; no move is left out, save that the last must
// be a check. Once stopped is set, results mean nothing and none is stored.
type search struct {
	ctx       context.Context
	nodesLeft int
	stopped   bool
	table     table
	ranked    []rankedMove // a stack of the move lists being searched
	// The rest only orders moves, by what worked last with as many moves left.
	lastAttack  [maxDepth + 1]rules.Move
	lastDefence [maxDepth + 1]rules.Move
}

func (s *search) start(ctx context.Context, nodes int) {
	s.ctx, s.nodesLeft, s.stopped = ctx, nodes, deadline.Err(ctx) != nil
}

// spend counts a node and reports whether the search may go on.
func (s *search) spend() bool {
	s.nodesLeft--
	if s.nodesLeft&(pollEvery-1) == 0 && (s.nodesLeft <= 0 || deadline.Err(s.ctx) != nil) {
		s.stopped = true
	}
	return !s.stopped
}

// shortest returns the length of the shortest mate up to limit, or 0.
func (s *search) shortest(p *rules.Position, limit int) int {
	for n := 1; n <= limit && !s.stopped; n++ {
		if s.wins(p, n) {
			return n
		}
	}
	return 0
}

// wins reports whether the side to move forces mate within n moves.
func (s *search) wins(p *rules.Position, n int) bool {
	if n > maxDepth {
		s.stopped = true
	}
	if n < 1 || !s.spend() {
		return false
	}
	if n == 1 {
		return s.matesAtOnce(p)
	}
	key := fingerprintOf(p)
	known := s.table.load(key)
	if n <= int(known.noMateIn) {
		return false
	}
	if known.mateIn != 0 && n >= int(known.mateIn) {
		return true
	}
	// A shorter mate is far cheaper to find.
	won := int(known.noMateIn) < n-1 && s.wins(p, n-1)
	if won {
		return true
	}
	won = s.attack(p, n)
	if s.stopped {
		return false
	}
	if won {
		known = bounds{noMateIn: uint8(n - 1), mateIn: uint8(n)}
	} else {
		known.noMateIn = uint8(n)
	}
	s.table.store(key, known)
	return won
}

func (s *search) matesAtOnce(p *rules.Position) bool {
	var buffer [32]rules.Move
	for _, m := range p.AppendChecks(buffer[:0]) {
		if next := p.Play(m); !next.HasMove() {
			return true
		}
	}
	return false
}

// matesInTwo does not rank the moves: that would cost as much as trying them.
func (s *search) matesInTwo(p *rules.Position) bool {
	var buffer [96]rules.Move
	moves := p.AppendMoves(buffer[:0])
	if i := slices.Index(moves, s.lastAttack[2]); i > 0 {
		moves[0], moves[i] = moves[i], moves[0]
	}
	for _, m := range moves {
		if next := p.Play(m); s.loses(&next, 1) {
			s.lastAttack[2] = m
			return true
		}
	}
	return false
}

func (s *search) attack(p *rules.Position, n int) (won bool) {
	if n == 2 {
		return s.matesInTwo(p)
	}
	base := len(s.ranked)
	for moves := s.rankAttacks(p, n); len(moves) > 0 && !won && !s.stopped; moves = moves[1:] {
		m := takeBest(moves)
		next := p.Play(m)
		won = s.loses(&next, n-1)
		if won {
			s.lastAttack[n] = m
		}
	}
	s.ranked = s.ranked[:base]
	return won
}

// loses reports whether the side to move is mated now or within n more moves of
// the attacker's, whatever it does.
func (s *search) loses(p *rules.Position, n int) bool {
	if n == 0 {
		return p.IsCheckmate()
	}
	if n == 1 && s.escapesAsBefore(p) {
		return false
	}
	base := len(s.ranked)
	moves := s.rankDefences(p, n)
	if len(moves) == 0 {
		if p.InCheck() || !p.IsTeaching() {
			return p.InCheck()
		}
		next := p.Pass()
		return s.wins(&next, n)
	}
	lost := true
	for ; len(moves) > 0 && lost; moves = moves[1:] {
		m := takeBest(moves)
		next := p.Play(m)
		// A way out of one check is seldom an answer to the next move.
		lost = s.wins(&next, n)
		if !lost && !p.InCheck() {
			s.lastDefence[n] = m
		}
	}
	s.ranked = s.ranked[:base]
	return lost
}

// escapesAsBefore tries the reply that last stopped a mate in one. It usually does
// so again, and then the other replies need not be listed.
func (s *search) escapesAsBefore(p *rules.Position) bool {
	m := s.lastDefence[1]
	promotes := p.At(m.From()).Kind() == rules.Pawn && (m.To().Rank() == 0 || m.To().Rank() == 7)
	if promotes != (m.Promotion() != rules.NoKind) || !p.Targets(m.From()).Has(m.To()) {
		return false
	}
	next := p.Play(m)
	return !s.wins(&next, 1)
}
