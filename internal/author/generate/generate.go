// Package generate makes mate puzzles. It plays games between imperfect players,
// proves the mates that their slips allow, and keeps a varied choice of the most
// natural. See docs/developers/puzzle-bank.md.
package generate

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"ficheall/puzzles"
)

// The errors of [Run] for bad Options.
var (
	ErrMate  = fmt.Errorf("the mate must be from 1 to %d moves", puzzles.MaxMate)
	ErrCount = errors.New("the count must be at least 1")
)

// Options says what to make.
type Options struct {
	Mate, Count int
	Seed        uint64
	// Progress, if set, is called after each game, on the goroutine that called Run.
	Progress func(found, games int)
}

// Run makes puzzles on every core. The result depends only on the options, not on
// the number of cores. If ctx ends first, it returns the puzzles made so far and
// the context's error.
func Run(ctx context.Context, o Options) ([]puzzles.Puzzle, error) {
	switch {
	case o.Mate < 1 || o.Mate > puzzles.MaxMate:
		return nil, ErrMate
	case o.Count < 1:
		return nil, ErrCount
	}
	curator, s := NewCurator(nil), newSelection(min(o.Count, 1<<20))
	Harvest(ctx, o.Seed, o.Mate, o.Mate, func(g Game, found []Candidate) bool {
		slices.SortStableFunc(found, func(a, b Candidate) int { return cmp.Compare(a.oddity(), b.oddity()) })
		for i := range found {
			if c := &found[i]; c.worthwhile() && curator.admit(s, c) {
				break
			}
		}
		if o.Progress != nil {
			o.Progress(len(s.chosen), g.Number+1)
		}
		return len(s.chosen) < s.size
	})
	made := make([]puzzles.Puzzle, len(s.chosen))
	for i := range made {
		made[i] = s.chosen[i].Puzzle(s.chosen[i].id())
	}
	if len(made) < s.size {
		return made, ctx.Err()
	}
	return made, nil
}

// id comes from the position, so that separate runs agree on a puzzle's id and
// never give one id to two puzzles.
func (c *Candidate) id() string {
	digest := sha256.Sum256([]byte(c.Position.FEN()))
	return fmt.Sprintf("g%d-%x", c.Mate, digest[:6])
}
