package engine

import (
	"context"

	"ficheall/rules"
)

// MateGain is the least that [Counter.Gain] gives for a mate. Nearer mates give a
// little more.
const MateGain = 1000

const (
	maxPly    = 64
	unbounded = 1 << 20
)

// Counter works out the material that is won and lost. Its search prunes only by
// alpha-beta, so it is exact, and on a board full of captures it may never finish.
// All the questions put to one Counter therefore share a budget.
type Counter struct {
	budget
	killers [maxPly]rules.Move
}

// NewCounter returns a Counter that may search so many positions in all.
func NewCounter(ctx context.Context, nodes int) *Counter {
	return &Counter{budget: budget{ctx: ctx, most: nodes}}
}

// GaveUp reports whether the budget has run out. If so, the answer during which it
// did, and every later one, means nothing.
func (c *Counter) GaveUp() bool { return c.stopped }

// Gain returns the points that the side to move gains, or loses if negative, with
// best play for the given plies and then captures, promotions and answers to check
// until the board is quiet. A mate is at least MateGain in size, and a stalemate
// levels the balance.
func (c *Counter) Gain(p *rules.Position, plies int) int {
	return gainOf(p, c.search(p, plies, 0, -unbounded, unbounded))
}

// Material is [Counter.Gain] with the plainest line that gives it. The line stops after
// the last move that matters, but has a first move if plies is positive and anyone
// can move. It leaves out passes on a teaching board, as [rules.Game.Play] does.
func (c *Counter) Material(p *rules.Position, plies int) (gain int, line []rules.Move) {
	value := c.search(p, plies, 0, -unbounded, unbounded)
	return gainOf(p, value), c.line(*p, plies, value)
}

func gainOf(p *rules.Position, value int) int {
	if abs(value) >= MateGain {
		return value
	}
	return value - Balance(p, p.Turn())
}

// search gives its scores as balances.
func (c *Counter) search(p *rules.Position, plies, ply, alpha, beta int) int {
	if c.spend() || ply >= maxPly {
		return Balance(p, p.Turn())
	}
	if !p.HasMove() {
		return c.withoutMove(p, plies, ply, alpha, beta)
	}
	var buffer [64]rules.Move
	var moves []rules.Move
	best := -unbounded
	if plies > 0 || p.InCheck() {
		moves = p.AppendMoves(buffer[:0])
	} else {
		best = Balance(p, p.Turn())
		if best < beta {
			moves = p.AppendCaptures(buffer[:0])
		}
	}
	ranks := make([]int, 0, len(buffer))
	for _, m := range moves {
		rank := captureRank(p, m)
		if rank > 0 && Exchange(p, m) < 0 {
			rank = -1
		} else if rank == 0 && m == c.killers[ply] {
			rank = 1
		}
		ranks = append(ranks, rank)
	}
	var next rules.Position // declared in the loop, it would go on the heap
	for i := range moves {
		bringBest(moves, ranks, i)
		next = p.Play(moves[i])
		best = max(best, -c.search(&next, plies-1, ply+1, -beta, -max(alpha, best)))
		if best >= beta {
			if ranks[i] == 0 {
				c.killers[ply] = moves[i]
			}
			break
		}
	}
	return best
}

func (c *Counter) withoutMove(p *rules.Position, plies, ply, alpha, beta int) int {
	switch passed := p.Pass(); {
	case p.InCheck():
		return -(MateGain + maxPly - ply)
	case !p.IsTeaching():
		return 0
	case passed.HasMove():
		return -c.search(&passed, plies-1, ply+1, -beta, -alpha)
	}
	return Balance(p, p.Turn())
}

// line walks down from p by moves that keep its value.
func (c *Counter) line(p rules.Position, plies, value int) []rules.Move {
	var line []rules.Move
	needed := 0
	contested := rules.NoSquare
	for ply := 0; ply < maxPly; ply, plies, value = ply+1, plies-1, -value {
		if !p.HasMove() {
			if p.InCheck() || !p.IsTeaching() {
				return line
			}
			p = p.Pass()
			continue
		}
		if plies <= 0 && !p.InCheck() && Balance(&p, p.Turn()) == value {
			break
		}
		m := c.plainest(&p, plies, ply, value, contested)
		if c.stopped {
			return nil
		}
		line = append(line, m)
		contested = rules.NoSquare
		if Spoils(&p, m) > 0 {
			needed, contested = len(line), m.To()
		} else if len(line) == 1 && plies > 0 {
			needed = 1
		}
		p = p.Play(m)
	}
	return line[:needed]
}

// plainest returns the most natural of the moves that keep the value.
func (c *Counter) plainest(p *rules.Position, plies, ply, value int, contested rules.Square) rules.Move {
	moves := p.Moves()
	if plies <= 0 && !p.InCheck() {
		moves = p.AppendCaptures(moves[:0])
	}
	ranks := make([]int, len(moves))
	for i, m := range moves {
		ranks[i] = naturalness(p, m, contested)
	}
	keeps := func(m rules.Move, plies int) bool {
		next := p.Play(m)
		return -c.search(&next, plies-1, ply+1, -value, 1-value) >= value
	}
	gaining := value > Balance(p, p.Turn())
	fallback := rules.NoMove
	for i := range moves {
		bringBest(moves, ranks, i)
		if !keeps(moves[i], plies) {
			continue
		}
		// Take now what could also be taken later.
		if !gaining || plies <= 2 || keeps(moves[i], 1) {
			return moves[i]
		}
		if fallback == rules.NoMove {
			fallback = moves[i]
		}
	}
	return fallback
}

// naturalness ranks recaptures, then winning captures, then quiet moves that
// leave least hanging, then needless trades and checks, and giveaways last.
func naturalness(p *rules.Position, m rules.Move, contested rules.Square) int {
	profit, next := Exchange(p, m), p.Play(m)
	switch {
	case m.To() == contested && profit >= 0:
		return 9000 + captureRank(p, m)
	case profit > 0:
		return 1000 + 100*profit + captureRank(p, m)
	case profit < 0:
		return -9000 + profit
	case Spoils(p, m) > 0 || next.InCheck():
		return -5000 + captureRank(p, m)
	}
	return -100*hanging(&next) - evaluate(&next)/20
}

func abs(n int) int { return max(n, -n) }
