package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"

	"ficheall/internal/author/check"
	"ficheall/internal/dev/bench/samples"
	"ficheall/internal/learn/exercise"
	"ficheall/puzzles"
	"ficheall/rules"
)

// auditLichess measures how imported tactics are treated. Each of Lichess's lines is sound and
// has the only good first move, so no line should be reported and no guess accepted.
func auditLichess(ctx context.Context, out io.Writer, o options) error {
	rows, err := samples.LichessLines(o.lichess)
	if err != nil {
		return err
	}
	rows = slices.DeleteFunc(rows, func(row samples.RatedLine) bool { return !samples.HeldOut(row.ID) })
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // the same guesses on every run
	counts := map[string]int{}
	for i := 0; i < len(rows); i += o.every {
		row := &rows[i]
		counts["lines"]++
		if loss, loses := check.LineLoses(ctx, &row.Position, row.Line); loses {
			counts["lines reported as losing"]++
			_, _ = fmt.Fprintf(out, "%s (%d): %v is reported as losing, to %v\n", row.ID, row.Rating, loss.Move, loss.Reply)
		}
		others := slices.DeleteFunc(row.Position.Moves(), func(m rules.Move) bool { return m == row.Line[0] })
		if len(others) == 0 {
			continue
		}
		guess := others[random.IntN(len(others))]
		e := exercise.ForPuzzle(&puzzles.Puzzle{Position: row.Position, Line: row.Line}, rules.Notation{})
		first := e.Do(ctx, exercise.Moved(guess))[0]
		counts["guesses"]++
		if first.Kind == exercise.Played {
			counts["guesses accepted"]++
			_, _ = fmt.Fprintf(out, "%s (%d): the guess %v is accepted\n", row.ID, row.Rating, guess)
		} else {
			counts["guesses told "+string(first.Code)]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		_, _ = fmt.Fprintf(out, "%6d %s\n", counts[name], name)
	}
	return nil
}
