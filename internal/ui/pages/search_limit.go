package pages

import (
	"context"
	"runtime"
	"sync"
)

// searchLimit has the computer and the coach think for a few games at a time, in turn. Thirty
// searches at once would each be slow, and would hold up every move that needs none.
type searchLimit struct {
	once   sync.Once
	places chan struct{}
}

// search runs work that may search. Its time limit starts when its turn comes.
func (v *visit) search(work func(context.Context)) {
	limit := &v.site.searches
	limit.once.Do(func() { limit.places = make(chan struct{}, runtime.GOMAXPROCS(0)) })
	limit.places <- struct{}{}
	defer func() { <-limit.places }()
	ctx, cancel := context.WithTimeout(v.ctx, v.site.SearchTime)
	defer cancel()
	work(ctx)
}
