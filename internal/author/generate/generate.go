// Package generate makes puzzles. It plays games between imperfect players, proves
// the mates and tests the tactics that their slips allow, and keeps a varied choice
// of the most natural. See docs/developers/puzzle-bank.md.
package generate

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
)

// The errors of [Options.Check].
var (
	ErrMate  = fmt.Errorf("the mate must be from 1 to %d moves, or 0 for tactics", puzzles.MaxMate)
	ErrCount = errors.New("the count must be at least 1")
	ErrTheme = errors.New("only tactics can be made on a theme")
)

// mostMade bounds a run.
const mostMade = 1 << 20

// Options says what to make.
type Options struct {
	// Mate is 0 for tactics, as in a puzzle file.
	Mate, Count int
	// Theme, if set, is the theme of all the tactics.
	Theme puzzles.Theme
	Seed  uint64
	// Progress, if set, is called after each game, on the goroutine that called Run.
	Progress func(found, games int)
}

// WantsTactics reports whether the options ask for tactics, and not for mates.
func (o Options) WantsTactics() bool { return puzzlekind.Numbered(o.Mate) == puzzlekind.Tactic }

// Check returns the error that [Run] would give for the options.
func (o Options) Check() error {
	switch {
	case o.Mate < 0 || o.Mate > puzzles.MaxMate:
		return ErrMate
	case o.Count < 1:
		return ErrCount
	case o.Theme != "" && (!o.WantsTactics() || !slices.Contains(tactic.Themes(), o.Theme)):
		return ErrTheme
	}
	return nil
}

func (o Options) report(found int, latest Game) {
	if o.Progress != nil {
		o.Progress(found, latest.Number+1)
	}
}

// Run makes puzzles on every core. The result depends only on the options, not on
// the number of cores. If ctx ends first, it returns the puzzles made so far and
// the context's error.
func Run(ctx context.Context, o Options) ([]puzzles.Puzzle, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	count, run := min(o.Count, mostMade), runMates
	if o.WantsTactics() {
		run = runTactics
	}
	chosen := run(ctx, o, count)
	made := make([]puzzles.Puzzle, len(chosen))
	for i := range made {
		made[i] = chosen[i].Puzzle(chosen[i].id())
	}
	if len(made) < count {
		return made, ctx.Err()
	}
	return made, nil
}

func runMates(ctx context.Context, o Options, count int) []Candidate {
	curator, s := NewCurator(nil), newSelection(count)
	Harvest(ctx, o.Seed, o.Mate, o.Mate, func(g Game, found []Candidate) bool {
		slices.SortStableFunc(found, func(a, b Candidate) int { return cmp.Compare(a.oddity(), b.oddity()) })
		for i := range found {
			if c := &found[i]; c.worthwhile() && curator.admit(s, c) {
				break
			}
		}
		o.report(len(s.chosen), g)
		return len(s.chosen) < s.size
	})
	return s.chosen
}

// id comes from the position, so that separate runs agree on a puzzle's id and
// never give one id to two puzzles.
func (c *Candidate) id() string {
	digest := sha256.Sum256([]byte(c.Position.FEN()))
	return fmt.Sprintf("g%d-%x", c.Mate, digest[:6])
}
