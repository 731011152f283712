package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"ficheall/internal/author/generate"
	"ficheall/puzzles"
	"ficheall/rules"
)

// play writes a line for each candidate: seed, game, mate and FEN, between tabs.
// Games are the dear part, so their results are kept to choose from at leisure.
func play(ctx context.Context, w io.Writer, seed uint64, games, shortest, longest int) (err error) {
	generate.Harvest(ctx, seed, shortest, longest, func(g generate.Game, found []generate.Candidate) bool {
		for i := 0; i < len(found) && err == nil; i++ {
			_, err = fmt.Fprintf(w, "%d\t%d\t%d\t%s\n", g.Seed, g.Number, found[i].Mate, found[i].Position.FEN())
		}
		return err == nil && g.Number+1 < games
	})
	return errors.Join(err, ctx.Err())
}

// readCandidates proves and labels afresh what play wrote.
func readCandidates(ctx context.Context, paths []string) (pool []generate.Candidate, err error) {
	prover := puzzles.NewProver()
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		number := 0
		for line := range strings.Lines(string(data)) {
			number++
			c, err := readCandidate(ctx, prover, strings.TrimSpace(line))
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, number, err)
			}
			pool = append(pool, c)
		}
	}
	return pool, nil
}

func readCandidate(ctx context.Context, prover *puzzles.Prover, line string) (c generate.Candidate, err error) {
	fields := strings.Split(line, "\t")
	if len(fields) != 4 {
		return c, errors.New("want seed, game, mate and FEN between tabs")
	}
	seed, seedErr := strconv.ParseUint(fields[0], 10, 64)
	number, numberErr := strconv.Atoi(fields[1])
	mate, mateErr := strconv.Atoi(fields[2])
	position, fenErr := rules.ParseFEN(fields[3])
	if err := errors.Join(seedErr, numberErr, mateErr, fenErr); err != nil {
		return c, err
	}
	analysis, err := prover.Analyse(ctx, &position, min(mate, longestMate))
	if err == nil && (analysis.Mate != mate || mate == 0) {
		err = fmt.Errorf("not a mate in %d", mate)
	}
	return generate.Candidate{Game: generate.Game{Seed: seed, Number: number}, Position: position, Analysis: analysis}, err
}
