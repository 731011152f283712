package pairing

import "slices"

// place is where a blossom stands in the tree. Inner and outer alternate, and the root is outer.
type place uint8

const (
	outside place = iota
	outer
	inner
)

// blossom is one vertex, or an odd ring of blossoms that is treated as one.
type blossom struct {
	vertices []int
	// base is the one vertex that has no mate inside. It is in the first blossom of the ring.
	base int
	// links[i] goes from ring[i] to the next. Those at odd indexes are matched.
	ring      []*blossom
	links     []edge
	potential cost

	place place
	// entry is the edge by which the tree reached an inner blossom.
	entry edge
}

// evenIndexOf finds the part of the ring that holds a vertex, and turns the ring over if its index is odd.
func (b *blossom) evenIndexOf(v int) int {
	at := slices.IndexFunc(b.ring, func(part *blossom) bool { return slices.Contains(part.vertices, v) })
	if at%2 == 0 {
		return at
	}
	slices.Reverse(b.ring[1:])
	slices.Reverse(b.links)
	for i, link := range b.links {
		b.links[i] = link.reversed()
	}
	return len(b.ring) - at
}

// rebase matches a blossom's vertices afresh, so that one of them is free to be its base.
func (m *matching) rebase(b *blossom, base int) {
	if len(b.ring) == 0 {
		return
	}
	at := b.evenIndexOf(base)
	m.rebase(b.ring[at], base)
	for i := 0; i < at; i += 2 {
		m.join(b.links[i], b.ring[i], b.ring[i+1])
	}
	b.base = base
	b.ring = slices.Concat(b.ring[at:], b.ring[:at])
	b.links = slices.Concat(b.links[at:], b.links[:at])
}

// upward is the edge from a blossom in the tree to the one above it. The root's leads to nobody.
func (m *matching) upward(b *blossom) edge {
	if b.place == inner {
		return b.entry.reversed()
	}
	return edge{b.base, m.mate[b.base]}
}

func (m *matching) pathToRoot(v int) (path []*blossom) {
	for ; v != nobody; v = m.upward(m.top[v]).to {
		path = append(path, m.top[v])
	}
	return path
}

// ringClosedBy returns the blossom that an edge between two outer vertices makes with the tree.
func (m *matching) ringClosedBy(e edge) *blossom {
	down, up := m.pathToRoot(e.from), m.pathToRoot(e.to)
	forkAt := slices.IndexFunc(down, func(part *blossom) bool { return slices.Contains(up, part) })
	fork := down[forkAt]
	b := &blossom{base: fork.base, ring: []*blossom{fork}, place: outer}
	for _, part := range slices.Backward(down[:forkAt]) {
		b.ring = append(b.ring, part)
		b.links = append(b.links, m.upward(part).reversed())
	}
	b.links = append(b.links, e)
	for _, part := range up[:slices.Index(up, fork)] {
		b.ring = append(b.ring, part)
		b.links = append(b.links, m.upward(part))
	}
	for _, part := range b.ring {
		b.vertices = append(b.vertices, part.vertices...)
	}
	return b
}

// shrink treats the ring that an edge closes as one outer blossom.
func (m *matching) shrink(e edge) {
	b := m.ringClosedBy(e)
	m.makeTop(b)
	for _, part := range b.ring {
		if part.place == inner {
			m.makeOuter(part)
		}
	}
	for _, v := range b.vertices {
		if known := m.nearest[v]; known != nobody && m.top[known] == b {
			m.findNearest(v)
		}
	}
}

func (m *matching) findNearest(v int) {
	m.nearest[v] = nobody
	for from := range m.top {
		m.considerNearest(edge{from, v})
	}
}

// expand opens an inner blossom that has no potential left. The parts between its entry and its base stay in the tree.
func (m *matching) expand(b *blossom) {
	at := b.evenIndexOf(b.entry.to)
	for _, part := range b.ring {
		part.place = outside
		m.makeTop(part)
	}
	b.ring[at].place, b.ring[at].entry = inner, b.entry
	for i := 0; i < at; i += 2 {
		b.ring[i].place, b.ring[i].entry = inner, b.links[i].reversed()
		m.makeOuter(b.ring[i+1])
	}
}

func (m *matching) makeTop(b *blossom) {
	for _, v := range b.vertices {
		m.top[v] = b
	}
}
