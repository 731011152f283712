package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"ficheall/internal/author/check"
	"ficheall/internal/dev/bench/samples"
	"ficheall/internal/learn/progress"
	"ficheall/puzzles"
)

// auditLichess measures how imported tactics are treated. Each of Lichess's lines is sound and
// has the only good moves, so no line should be reported and no other move accepted.
func auditLichess(ctx context.Context, out io.Writer, o options) error {
	rows, err := samples.LichessLines(o.lichess)
	if err != nil {
		return err
	}
	rows = slices.DeleteFunc(rows, func(row samples.RatedLine) bool { return !samples.HeldOut(row.ID) })
	rows = rows[:min(len(rows), o.rows)]
	g := newGuesser()
	var losing, accepted int
	var withStars [progress.MostStars + 1]int
	for i := range rows {
		row := &rows[i]
		if loss, loses := check.LineLoses(ctx, &row.Position, row.Line); loses {
			losing++
			_, _ = fmt.Fprintf(out, "%s (%d): %v is reported as losing, to %v\n", row.ID, row.Rating, loss.Move, loss.Reply)
		}
		stars, others := g.solve(ctx, &puzzles.Puzzle{ID: row.ID, Position: row.Position, Line: row.Line, Difficulty: row.Rating})
		withStars[stars]++
		for _, m := range others {
			accepted++
			_, _ = fmt.Fprintf(out, "%s (%d): the guess %v is accepted\n", row.ID, row.Rating, m)
		}
	}
	_, _ = fmt.Fprintf(out, "%d lines, of which %d are reported as losing\n", len(rows), losing)
	_, _ = fmt.Fprintf(out, "%d guesses that are not in the line were accepted\n", accepted)
	for _, code := range slices.Sorted(maps.Keys(g.told)) {
		_, _ = fmt.Fprintf(out, "%d guesses were told %s\n", g.told[code], code)
	}
	_, _ = fmt.Fprintf(out, "puzzles that earned one, two and three stars: %v\n", withStars[1:])
	_, _ = fmt.Fprintf(out, "the level ends at %d, and was at most %d\n", g.level(), g.highestLevel)
	return nil
}
