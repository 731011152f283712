package engine

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"ficheall/rules"
)

// analystEntries take up one megabyte.
const analystEntries = 1 << 16

// searches are shared, so that memory grows with the searches under way and not with the learners.
var searches = sync.Pool{New: func() any { return &search{table: make([]entry, analystEntries), lines: &lineTable{}} }}

// Analyst gives scores and lines for one position. Each answer builds on the ones before
// it, so the same questions in the same order get the same answers. It is not safe for
// concurrent use.
type Analyst struct {
	search *search
	root   rules.Position
}

// NewAnalyst takes up the position that a game has reached. Close it when it is done.
func NewAnalyst(ctx context.Context, g *rules.Game) *Analyst {
	s := searches.Get().(*search)
	clear(s.table)
	*s = search{budget: budget{ctx: ctx}, maxDepth: maxPly / 2, table: s.table, lines: s.lines, path: drawingPath(g)}
	return &Analyst{search: s, root: *g.Position()}
}

// drawingPath lists the positions that a game can still come back to. One that has stood
// only once is left blank, since to reach it again is no draw yet.
func drawingPath(g *rules.Game) []uint64 {
	path := reversiblePath(g)
	times := map[uint64]int{}
	for _, hash := range path {
		times[hash]++
	}
	for i, hash := range path {
		if times[hash] == 1 {
			path[i] = 0
		}
	}
	return path
}

// Close gives the analyst's memory back.
func (a *Analyst) Close() {
	a.search.ctx = nil
	searches.Put(a.search)
	a.search = nil
}

// Best returns the best line that so many nodes find, leaving out some first moves.
func (a *Analyst) Best(nodes int, except ...rules.Move) Line {
	moves := slices.DeleteFunc(a.root.Moves(), func(m rules.Move) bool { return slices.Contains(except, m) })
	return a.search.deepen(&a.root, moves, nodes)
}

// After returns the line that starts with a legal move.
func (a *Analyst) After(m rules.Move, nodes int) Line { return a.Along([]rules.Move{m}, nodes) }

// Along returns the line that starts with one or more legal moves, by each side in turn.
func (a *Analyst) Along(moves []rules.Move, nodes int) Line {
	s, p, last := a.search, a.root, len(moves)-1
	known := len(s.path)
	for _, m := range moves[:last] {
		p = Advance(&p, m)
		s.path = append(s.path, p.Hash())
	}
	line := s.deepen(&p, moves[last:], nodes)
	s.path = s.path[:known]
	line.Score = Score(nearer(int(line.Score), -last))
	if last%2 == 1 {
		line.Score = -line.Score
	}
	line.Moves = slices.Concat(moves[:last], line.Moves)
	return line
}

// Advance plays a move of a [Line], which may be a pass.
func Advance(p *rules.Position, m rules.Move) rules.Position {
	if m == rules.NoMove {
		return p.Pass()
	}
	return p.Play(m)
}

// deepen searches some first moves a ply deeper each round, until the nodes are spent.
func (s *search) deepen(p *rules.Position, moves []rules.Move, nodes int) (best Line) {
	s.budget = budget{ctx: s.ctx, most: max(nodes, firstPlyNodes)}
	choices := make([]choice, len(moves))
	for i, m := range moves {
		choices[i].move = m
	}
	s.order(p, choices)
	for depth := 1; depth <= s.maxDepth && len(choices) > 0; depth++ {
		round := s.round(p, choices, depth)
		switch {
		case !s.stopped:
			best = round
		case depth > 1 && round.Moves != nil:
			// The last best move is searched first, so an unfinished round is no worse.
			best.Score, best.Moves = round.Score, round.Moves
		}
		mate, forced := best.Score.MateIn()
		// The next round would cost as much as all before it.
		if s.stopped || 2*s.nodes > nodes || forced && depth >= 2*abs(mate)-1 {
			break
		}
		s.most = nodes
	}
	return best
}

// round searches each choice to a depth, and brings the best to the front.
func (s *search) round(p *rules.Position, choices []choice, depth int) Line {
	best := Line{Score: -unbounded, Depth: depth}
	for i, c := range choices {
		next, floor := p.Play(c.move), int(best.Score)
		deeper := depth - 1
		if next.InCheck() {
			deeper++
		}
		if i > 0 && -s.negamax(&next, deeper, 1, -floor-1, -floor) <= floor {
			continue
		}
		value := -s.negamax(&next, deeper, 1, -unbounded, -floor)
		if s.stopped {
			break
		}
		if value > floor {
			s.lines.extend(0, c.move)
			best.Score, best.Moves = Score(value), s.lines.whole()
			copy(choices[1:i+1], choices[:i])
			choices[0] = c
		}
	}
	return best
}

// order puts first the moves that look best without a search.
func (s *search) order(p *rules.Position, choices []choice) {
	for i, c := range choices {
		next := p.Play(c.move)
		choices[i].rank = 100*(Exchange(p, c.move)-Spoils(p, c.move)) - s.evaluate(&next) + c.bias
		if next.IsCheckmate() {
			choices[i].rank += unbounded // it is played even if the first ply is never finished
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(b.rank, a.rank) })
}
