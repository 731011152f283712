package pairing

// This file and blossom.go are Edmonds's blossom algorithm for a perfect matching of least cost.
// Each vertex has a potential, and an edge's slack is its cost less the potentials of its ends.
// No slack is ever negative and a matched edge has none, which proves that the matching is the cheapest.

// nobody stands for no vertex.
const nobody = -1

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

type matching struct {
	// costs are doubled, so that half of a slack is always whole.
	costs [][]cost
	mate  []int
	// potential includes that of each blossom round the vertex.
	potential []cost
	// top is the outermost blossom round each vertex.
	top []*blossom
	// nearest is the outer vertex, in another blossom, to which each vertex has the least slack.
	nearest []int
}

// cheapestMatching returns the mate of each of an even number of vertices. No cost may be negative.
func cheapestMatching(vertices int, costOf func(a, b int) cost) []int {
	m := &matching{potential: make([]cost, vertices), nearest: make([]int, vertices)}
	for v := range vertices {
		m.costs = append(m.costs, make([]cost, vertices))
		for w := range v {
			c := costOf(w, v)
			m.costs[v][w] = c.plus(c)
			m.costs[w][v] = m.costs[v][w]
		}
		m.mate = append(m.mate, nobody)
		m.top = append(m.top, &blossom{base: v, vertices: []int{v}})
	}
	for v := range vertices {
		if m.mate[v] == nobody {
			m.findMateFor(v)
		}
	}
	return m.mate
}

// findMateFor grows a tree of edges without slack from a vertex, until it reaches another that has no mate.
func (m *matching) findMateFor(root int) {
	for v := range m.top {
		m.top[v].place, m.nearest[v] = outside, nobody
	}
	m.makeOuter(m.top[root])
	for m.mate[root] == nobody {
		v, room := m.tightest()
		m.shiftPotentials(room)
		reached, by := m.top[v], edge{m.nearest[v], v}
		switch {
		case reached.place == inner:
			m.expand(reached)
		case reached.place == outer:
			m.shrink(by)
		case m.mate[reached.base] == nobody:
			m.augment(by)
		default:
			reached.place, reached.entry = inner, by
			m.makeOuter(m.top[m.mate[reached.base]])
		}
	}
}

func (m *matching) slack(a, b int) cost {
	return m.costs[a][b].minus(m.potential[a]).minus(m.potential[b])
}

func (m *matching) makeOuter(b *blossom) {
	b.place = outer
	for _, from := range b.vertices {
		for v := range m.top {
			m.considerNearest(edge{from, v})
		}
	}
}

func (m *matching) considerNearest(e edge) {
	if m.top[e.from].place != outer || m.top[e.from] == m.top[e.to] {
		return
	}
	if known := m.nearest[e.to]; known == nobody || m.slack(e.from, e.to).isBelow(m.slack(known, e.to)) {
		m.nearest[e.to] = e.from
	}
}

// tightest returns the vertex that leaves the least room to shift the potentials.
func (m *matching) tightest() (vertex int, least cost) {
	vertex = nobody
	for v := range m.top {
		if room, isLimited := m.roomAt(v); isLimited && (vertex == nobody || room.isBelow(least)) {
			vertex, least = v, room
		}
	}
	return vertex, least
}

func (m *matching) roomAt(v int) (room cost, isLimited bool) {
	switch b := m.top[v]; {
	case b.place == inner:
		return b.potential, len(b.ring) > 0
	case m.nearest[v] == nobody:
		return room, false
	case b.place == outer:
		return m.slack(m.nearest[v], v).halved(), true // both ends will rise
	}
	return m.slack(m.nearest[v], v), true
}

// shiftPotentials raises the outer ones and lowers the inner, which leaves the tree's own edges without slack.
func (m *matching) shiftPotentials(by cost) {
	shifts := [...]cost{outer: by, inner: cost{}.minus(by)}
	for v, b := range m.top {
		m.potential[v] = m.potential[v].plus(shifts[b.place])
		if v == b.base {
			b.potential = b.potential.plus(shifts[b.place])
		}
	}
}

// augment matches an edge that leaves the tree, and swaps matched and unmatched edges from there to the root.
func (m *matching) augment(e edge) {
	for {
		above := m.mate[m.top[e.from].base]
		m.join(e, m.top[e.from], m.top[e.to])
		if above == nobody {
			return
		}
		e = m.top[above].entry
	}
}

// join matches an edge between two blossoms.
func (m *matching) join(e edge, from, to *blossom) {
	m.rebase(from, e.from)
	m.rebase(to, e.to)
	m.mate[e.from], m.mate[e.to] = e.to, e.from
}
