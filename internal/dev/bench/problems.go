package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"ficheall/internal/dev/bench/samples"
	"ficheall/puzzles"
)

func benchProblems() error {
	path, err := dataPath(samples.ProblemsFile)
	if err != nil {
		return err
	}
	problems, err := samples.Problems(path)
	if err != nil {
		return err
	}
	short := slices.DeleteFunc(slices.Clone(problems), func(p samples.Problem) bool { return p.Mate > 4 })
	long := slices.DeleteFunc(problems, func(p samples.Problem) bool { return p.Mate <= 4 })
	ours, err := solveAll("mate in 1 to 4", short)
	if err != nil {
		return err
	}
	if _, err := solveAll("mate in 5", long); err != nil {
		return err
	}
	theirs, missed, err := stockfishMates(short)
	if err != nil {
		return err
	}
	ratio := ours.Seconds() / theirs.Seconds()
	fmt.Printf("  Stockfish, mate in 1 to 4: %.2f s, %d missed; ratio %.3f (at most 0.5: %s)\n",
		theirs.Seconds(), missed, ratio, target(ratio <= 0.5))
	return nil
}

// solveAll gives each problem a new prover, and does not tell it the length.
func solveAll(name string, problems []samples.Problem) (total time.Duration, err error) {
	var slowest time.Duration
	for _, p := range problems {
		start := time.Now()
		got, err := puzzles.NewProver().Solve(context.Background(), &p.Position, puzzles.MaxMate)
		took := time.Since(start)
		if err != nil {
			return 0, fmt.Errorf("%s: %w", p.ID, err)
		}
		if got.Mate != p.Mate || !p.HasKeys(got.Keys) {
			return 0, fmt.Errorf("%s: mate in %d by %v, want %d by %v", p.ID, got.Mate, got.Keys, p.Mate, p.Keys)
		}
		total, slowest = total+took, max(slowest, took)
	}
	fmt.Printf("  %s: all %d solved with every key in %.2f s, slowest %s\n", name, len(problems), total.Seconds(), ms(slowest))
	return total, nil
}

func stockfishMates(problems []samples.Problem) (total time.Duration, missed int, err error) {
	engine, err := startStockfish()
	if err != nil {
		return 0, 0, err
	}
	defer engine.close()
	for _, p := range problems {
		lines, took, err := engine.timed(&p.Position, fmt.Sprintf("go mate %d movetime 500", p.Mate), "bestmove")
		if err != nil {
			return 0, 0, err
		}
		total += took
		if !strings.Contains(strings.Join(lines, "\n"), fmt.Sprintf(" score mate %d ", p.Mate)) {
			missed++
		}
	}
	return total, missed, nil
}
