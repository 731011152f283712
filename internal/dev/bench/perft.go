package main

import (
	"fmt"
	"slices"
	"time"

	"ficheall/rules"
)

const perftRuns = 5

func benchPerft() error {
	engine, err := startStockfish()
	if err != nil {
		return err
	}
	defer engine.close()
	// Kiwipete is Peter McKenzie's standard test of move generators.
	kiwipete, err := rules.ParseFEN("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -")
	if err != nil {
		return err
	}
	start := rules.Start()
	if err := comparePerft(engine, "start", &start, 6); err != nil {
		return err
	}
	return comparePerft(engine, "Kiwipete", &kiwipete, 5)
}

func comparePerft(engine *stockfish, name string, p *rules.Position, depth int) error {
	var ours, theirs []time.Duration
	for range perftRuns {
		start := time.Now()
		nodes := p.Perft(depth)
		ours = append(ours, time.Since(start))
		lines, took, err := engine.timed(p, fmt.Sprint("go perft ", depth), "Nodes searched")
		if err != nil {
			return err
		}
		if answer := lines[len(lines)-1]; answer != fmt.Sprint("Nodes searched: ", nodes) {
			return fmt.Errorf("%s: %d nodes, but Stockfish says %q", name, nodes, answer)
		}
		theirs = append(theirs, took)
	}
	ratio := slices.Min(ours).Seconds() / slices.Min(theirs).Seconds()
	fmt.Printf("  %s, depth %d: %s, Stockfish %s, ratio %.2f (at most 1.25: %s)\n",
		name, depth, ms(slices.Min(ours)), ms(slices.Min(theirs)), ratio, target(ratio <= 1.25))
	return nil
}
