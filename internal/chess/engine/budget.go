package engine

import (
	"context"

	"ficheall/internal/deadline"
)

// pollEvery is the number of nodes between looks at the context.
const pollEvery = 1 << 10

// budget stops a search after so many nodes, which is the same place on every
// machine, or sooner if its context ends.
type budget struct {
	ctx         context.Context
	nodes, most int
	stopped     bool
}

// spend counts a node and reports whether the search must stop.
func (b *budget) spend() bool {
	b.nodes++
	if b.nodes > b.most || b.nodes%pollEvery == 0 && deadline.Err(b.ctx) != nil {
		b.stopped = true
	}
	return b.stopped
}
