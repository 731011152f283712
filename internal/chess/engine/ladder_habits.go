package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"ficheall/rules"
)

const (
	// whim is the most by which a move is overrated for variety's sake, in centipawns.
	whim = 24
	// thoughtWhim is the same, for a player who stops to think.
	thoughtWhim = 8
	// idlePlies without a capture or a pawn's move show that checks are leading nowhere.
	idlePlies = 8
	// glanceNodes is far more than a glance costs, unless the board is full of captures.
	glanceNodes = 100_000
)

// habits are how an opponent thinks. It plays the best of the moves that it notices,
// against the replies that it notices.
type habits struct {
	// plies is how far it glances ahead before it follows only captures.
	plies int
	// oversight is the odds of overlooking a short forward move, in ten-thousandths.
	oversight int
	// greed is what a capture or a check is worth to it for its own sake, in centipawns.
	greed int
	// nodes, if it is set, is how long it thinks on when its glance has not misled it.
	nodes int
}

func (h habits) move(ctx context.Context, g *rules.Game, seed uint64) rules.Move {
	if h.nodes == 0 || h.isMisled(ctx, g, seed) {
		return h.glance(ctx, g, seed)
	}
	return Player{Nodes: h.nodes, Noise: thoughtWhim, Seed: seed}.Move(ctx, g)
}

// isMisled reports whether what is overlooked changes the move that a glance chooses.
func (h habits) isMisled(ctx context.Context, g *rules.Game, seed uint64) bool {
	watchful := h
	watchful.oversight = 0
	return h.oversight > 0 && h.glance(ctx, g, seed) != watchful.glance(ctx, g, seed)
}

// glance chooses a move by a short search of what is noticed.
func (h habits) glance(ctx context.Context, g *rules.Game, seed uint64) rules.Move {
	p := g.Position()
	if !p.HasMove() {
		return rules.NoMove
	}
	turnSeed := rand.NewPCG(seed, fingerprint(p)).Uint64()
	look := glancer{sight: newSight(g, h.oversight, turnSeed), budget: budget{ctx: ctx, most: glanceNodes}}
	moves, past := look.candidates(p), repeatable(g)
	best, bestValue := moves[0], -unbounded
	for _, m := range moves {
		next := p.Play(m)
		liking := int(look.draw(p, m) >> 32 % (whim + 1))
		if Spoils(p, m) > 0 || next.InCheck() && p.HalfMoveClock() < idlePlies {
			liking += h.greed
		}
		value := 0
		if !slices.Contains(past, next.Hash()) {
			value = liking - look.search(&next, h.plies-1, after(p, m, 1), -unbounded, liking-bestValue)
		}
		if look.stopped {
			break
		}
		if value > bestValue {
			best, bestValue = m, value
		}
	}
	return best
}

// repeatable returns the hashes of the earlier positions that could come again.
func repeatable(g *rules.Game) (hashes []uint64) {
	past := g.Clone()
	for len(hashes) < g.Position().HalfMoveClock() && past.Undo() {
		hashes = append(hashes, past.Position().Hash())
	}
	return hashes
}

// after is the moment that follows a move.
func after(p *rules.Position, m rules.Move, ply int) moment {
	return moment{ply: ply, taken: p.Captured(m)}
}

// glancer is a search that leaves out the moves that are overlooked.
type glancer struct {
	*sight
	budget
}

// candidates returns the player's own moves that it notices, captures first. A player who
// notices none looks on until it finds the plainest.
func (l *glancer) candidates(p *rules.Position) []rules.Move {
	now := moment{taken: rules.NoSquare}
	moves := p.Moves()
	plainest := slices.MaxFunc(moves, func(a, b rules.Move) int { return cmp.Compare(l.clarity(p, a, now), l.clarity(p, b, now)) })
	moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return m != plainest && !l.notices(p, m, now) })
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return cmp.Compare(captureRank(p, b), captureRank(p, a)) })
	return moves
}

// search returns what a position seems to be worth to the side to move.
func (l *glancer) search(p *rules.Position, plies int, at moment, alpha, beta int) int {
	switch {
	case p.IsCheckmate():
		return at.ply - win
	case l.spend() || !p.HasMove() || p.IsDead():
		return 0
	}
	var buffer [64]rules.Move
	var moves []rules.Move
	best := -unbounded
	if plies > 0 || p.InCheck() && at.ply < maxPly {
		moves = p.AppendMoves(buffer[:0])
	} else {
		best = evaluate(p)
		moves = p.AppendCaptures(buffer[:0])
	}
	moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return !l.notices(p, m, at) })
	if len(moves) == 0 {
		return evaluate(p)
	}
	ranks := make([]int, 0, len(buffer))
	for _, m := range moves {
		ranks = append(ranks, captureRank(p, m))
	}
	var next rules.Position // declared in the loop, it would go on the heap
	for i := 0; i < len(moves) && best < beta; i++ {
		bringBest(moves, ranks, i)
		next = p.Play(moves[i])
		best = max(best, -l.search(&next, plies-1, after(p, moves[i], at.ply+1), -beta, -max(alpha, best)))
	}
	return best
}
