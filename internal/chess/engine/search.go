package engine

import (
	"context"
	"math/bits"
	"slices"

	"ficheall/rules"
)

const (
	win     = 30_000
	decided = win - 2*maxPly // scores beyond this are forced results
)

// search is one Player thinking about one move, or an Analyst at work.
type search struct {
	budget
	// lines is set for an Analyst, whose search also prunes more and knows the pawn's table.
	// A Player's must not change, or a seed would no longer give the same game.
	lines    *lineTable
	aim      Aim
	maxDepth int
	allowed  int      // the Player's own bound on nodes, which holds once there is a move to play
	path     []uint64 // the positions before this one, in the game and the search
	table    []entry
	killers  [maxPly]rules.Move
	history  [16][64]int32 // by piece and target
}

// choice is a first move, with the noise that it keeps at every depth.
type choice struct {
	move       rules.Move
	bias, rank int
}

func newSearch(ctx context.Context, pl Player, g *rules.Game) *search {
	s := &search{aim: pl.Aim, maxDepth: maxPly / 2, allowed: defaultNodes}
	if pl.Depth > 0 {
		s.maxDepth = min(pl.Depth, s.maxDepth)
	}
	if pl.Nodes > 0 {
		s.allowed = pl.Nodes
	}
	s.budget = budget{ctx: ctx, most: max(s.allowed, firstPlyNodes)}
	s.table = make([]entry, 1<<min(bits.Len(uint(s.allowed/4)), 18))
	s.path = reversiblePath(g)
	return s
}

// reversiblePath lists a game's positions since the last capture or pawn move, the latest last.
func reversiblePath(g *rules.Game) []uint64 {
	path := []uint64{g.Position().Hash()}
	if reversible := g.Position().HalfMoveClock(); reversible > 0 {
		for past := g.Clone(); len(path) <= reversible && past.Undo(); {
			path = append(path, past.Position().Hash())
		}
	}
	slices.Reverse(path)
	return path
}

// choose deepens until the budget is spent. The last best move is searched
// first, so that an unfinished round can still improve on it.
func (s *search) choose(p *rules.Position, choices []choice) rules.Move {
	s.order(p, choices)
	for depth := 1; depth <= s.maxDepth; depth++ {
		best := -unbounded
		for i, c := range choices {
			value := s.rate(p, c, depth, best)
			if s.stopped {
				return choices[0].move
			}
			if value > best {
				best = value
				copy(choices[1:i+1], choices[:i])
				choices[0] = c
			}
		}
		if abs(best) > decided {
			break
		}
		s.most = s.allowed
	}
	return choices[0].move
}

// rate adds a move's noise to its value, unless the result is forced: dithering
// between mates would never end the game.
func (s *search) rate(p *rules.Position, c choice, depth, best int) int {
	if s.promotes(c.move) {
		return win + int(c.move.Promotion())
	}
	floor := best
	if abs(best) <= decided {
		floor -= c.bias
	}
	next := p.Play(c.move)
	value := -s.negamax(&next, depth-1, 1, -unbounded, -floor)
	if abs(value) > decided || value <= floor {
		return value
	}
	return value + c.bias
}

func (s *search) promotes(m rules.Move) bool {
	return s.aim == ToPromote && m.Promotion() != rules.NoKind
}

func (s *search) evaluate(p *rules.Position) int {
	if s.aim == ToPromote {
		return evaluateRace(p)
	}
	if s.analysing() {
		return evaluateKnowingly(p)
	}
	return evaluate(p)
}

// drawn takes the first repetition for a draw, since whoever allowed it can do so
// again. On a teaching board that keeps the Player from marking time.
func (s *search) drawn(p *rules.Position, hash uint64) bool {
	if s.analysing() && p.IsTeaching() {
		return false
	}
	clock := p.HalfMoveClock()
	if slices.Contains(s.path[max(len(s.path)-clock, 0):], hash) {
		return true
	}
	return s.aim == ToMate && (p.IsDead() || clock >= 100 && !p.IsTeaching() && !p.IsCheckmate())
}

func (s *search) negamax(p *rules.Position, depth, ply, alpha, beta int) int {
	s.lines.clear(ply)
	hash := p.Hash()
	if s.drawn(p, hash) {
		return 0
	}
	if depth <= 0 || ply >= maxPly {
		return s.quiesce(p, ply, alpha, beta)
	}
	if s.spend() {
		return 0
	}
	slot := &s.table[hash&uint64(len(s.table)-1)]
	hint := rules.NoMove
	if slot.hash == hash {
		// A value from the table comes with no line.
		if value, ok := slot.settles(depth, ply, alpha, beta); ok && (!s.analysing() || alpha+1 == beta) {
			return value
		}
		hint = slot.move
	}
	if !p.HasMove() {
		return s.withoutMove(p, depth, ply, alpha, beta)
	}
	hope, settled := s.outlook(p, depth, ply, alpha, beta)
	if settled {
		return beta
	}
	s.path = append(s.path, hash)
	value, move := s.tryMoves(p, hint, hope, depth, ply, alpha, beta)
	s.path = s.path[:len(s.path)-1]
	if !s.stopped {
		*slot = newEntry(hash, move, value, depth, ply, alpha, beta)
	}
	return value
}

// tryMoves takes it that no quiet move is worth more than hope.
func (s *search) tryMoves(p *rules.Position, hint rules.Move, hope, depth, ply, alpha, beta int) (int, rules.Move) {
	var buffer [64]rules.Move
	moves, ranks := p.AppendMoves(buffer[:0]), make([]int, 0, len(buffer))
	for _, m := range moves {
		if s.promotes(m) {
			return win - ply - 1, m
		}
		ranks = append(ranks, s.rank(p, m, hint, ply))
	}
	best, bestMove := -unbounded, rules.NoMove
	var next rules.Position // declared in the loop, it would go on the heap
	for i := range moves {
		bringBest(moves, ranks, i)
		m, floor := moves[i], max(alpha, best)
		next = p.Play(m)
		deeper, scout := depth-1, depth-1
		switch {
		case next.InCheck() && ply < s.maxDepth:
			deeper, scout = depth, depth
		case hope <= floor && isQuiet(p, m):
			best = max(best, hope)
			continue
		case ranks[i] < killerRank:
			scout -= s.reduction(depth, i)
		}
		if i > 0 && (scout < deeper || floor+1 < beta) {
			if value := -s.negamax(&next, scout, ply+1, -floor-1, -floor); value <= floor {
				best = max(best, value)
				continue
			}
		}
		if value := -s.negamax(&next, deeper, ply+1, -beta, -floor); value > best {
			best, bestMove = value, m
			s.lines.extend(ply, m)
		}
		if best >= beta {
			s.remember(p, m, depth, ply)
			break
		}
	}
	return best, bestMove
}

func (s *search) withoutMove(p *rules.Position, depth, ply, alpha, beta int) int {
	if p.InCheck() || s.aim == ToPromote && p.Side(p.Turn()) == 0 {
		return ply - win
	}
	if passed := p.Pass(); p.IsTeaching() && passed.HasMove() {
		value := -s.negamax(&passed, depth-1, ply+1, -beta, -alpha)
		s.lines.extend(ply, rules.NoMove)
		return value
	}
	if p.IsTeaching() && s.aim == ToMate {
		return evaluate(p)
	}
	return 0
}

func (s *search) quiesce(p *rules.Position, ply, alpha, beta int) int {
	s.lines.clear(ply)
	if s.spend() || ply >= maxPly {
		return s.evaluate(p)
	}
	if !p.HasMove() {
		return s.withoutMove(p, 0, ply, alpha, beta)
	}
	var buffer [64]rules.Move
	var moves []rules.Move
	best, inCheck := -unbounded, p.InCheck()
	if inCheck {
		moves = p.AppendMoves(buffer[:0])
	} else {
		best = s.evaluate(p)
		if best < beta {
			moves = p.AppendCaptures(buffer[:0])
		}
	}
	ranks := make([]int, 0, len(buffer))
	for _, m := range moves {
		if s.promotes(m) {
			return win - ply - 1
		}
		ranks = append(ranks, captureRank(p, m))
	}
	standing := best
	var next rules.Position // declared in the loop, it would go on the heap
	for i := 0; i < len(moves) && best < beta; i++ {
		bringBest(moves, ranks, i)
		m := moves[i]
		if !inCheck && s.aim == ToMate && (standing+100*Spoils(p, m)+200 < alpha || Exchange(p, m) < 0) {
			continue
		}
		next = p.Play(m)
		if value := -s.quiesce(&next, ply+1, -beta, -max(alpha, best)); value > best {
			best = value
			s.lines.extend(ply, m)
		}
	}
	return best
}
