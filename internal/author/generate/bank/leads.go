package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/author/generate"
	"ficheall/rules"
)

// spot writes a line for each lead: seed, game, idea, FEN and moves, between tabs. As in
// Lichess's file, the FEN is from before the other side's slip, which is the first move.
func spot(ctx context.Context, w io.Writer, seed uint64, games int) (err error) {
	generate.Spot(ctx, seed, func(g generate.Game, found []generate.Lead) bool {
		for i := 0; i < len(found) && err == nil; i++ {
			l := &found[i]
			moves := strings.Trim(fmt.Sprint(l.Line), "[]")
			_, err = fmt.Fprintf(w, "%d\t%d\t%s\t%s\t%s %s\n", g.Seed, g.Number, l.Idea, l.Earlier.FEN(), l.Slip, moves)
		}
		return err == nil && g.Number+1 < games
	})
	return errors.Join(err, ctx.Err())
}

// readLeads labels afresh what spot wrote, and drops what no longer makes a lead.
func readLeads(paths []string) (pool []generate.Lead, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		number := 0
		for line := range strings.Lines(string(data)) {
			number++
			lead, good, err := readLead(strings.TrimSpace(line))
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, number, err)
			}
			if good {
				pool = append(pool, lead)
			}
		}
	}
	return pool, nil
}

func readLead(line string) (lead generate.Lead, good bool, err error) {
	fields := strings.Split(line, "\t")
	if len(fields) != 5 {
		return lead, false, errors.New("want seed, game, idea, FEN and moves between tabs")
	}
	seed, seedErr := strconv.ParseUint(fields[0], 10, 64)
	number, numberErr := strconv.Atoi(fields[1])
	earlier, fenErr := rules.ParseFEN(fields[3])
	if err := errors.Join(seedErr, numberErr, fenErr); err != nil {
		return lead, false, err
	}
	moves, err := readMoves(earlier, fields[4])
	if err != nil {
		return lead, false, err
	}
	if len(moves) == 0 || len(moves)%2 == 1 {
		return lead, false, errors.New("want a slip, and then a line that ends with the solver's move")
	}
	lead, good = generate.NewLead(generate.Game{Seed: seed, Number: number}, &earlier, moves[0], moves[1:])
	return lead, good, nil
}

func readMoves(p rules.Position, text string) (moves []rules.Move, err error) {
	for _, word := range strings.Fields(text) {
		m, _ := rules.ParseUCI(word)
		if !slices.Contains(p.Moves(), m) {
			return nil, fmt.Errorf("%s is not a legal move", word)
		}
		moves, p = append(moves, m), p.Play(m)
	}
	return moves, nil
}
