package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"ficheall/internal/dev/bench/samples"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	puzzlesPerLength = 300
	wrongMovesEach   = 3
)

func benchJudge() error {
	path, err := dataPath(samples.LichessFile)
	if err != nil {
		return err
	}
	mates, err := samples.LichessMates(path, puzzles.MaxMate)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(mates), func(i, j int) { mates[i], mates[j] = mates[j], mates[i] })
	for length := 1; length <= puzzles.MaxMate; length++ {
		trial := judgeTrial{budget: time.Second, random: random, outcomes: map[puzzles.Outcome]int{}}
		if length <= 3 {
			trial.budget = 20 * time.Millisecond
		}
		sample := slices.DeleteFunc(slices.Clone(mates), func(m samples.Rated) bool { return m.Mate != length })
		for _, mate := range sample[:min(len(sample), puzzlesPerLength)] {
			if err := trial.judgePuzzle(&mate); err != nil {
				return fmt.Errorf("%s: %w", mate.ID, err)
			}
		}
		if len(trial.times) == 0 {
			return fmt.Errorf("%s holds no mate in %d", path, length)
		}
		trial.print(length)
	}
	return nil
}

// judgeTrial times each judgement with a new prover, so none gains from another.
type judgeTrial struct {
	budget   time.Duration
	random   *rand.Rand
	times    []time.Duration
	misses   int
	outcomes map[puzzles.Outcome]int
}

func (t *judgeTrial) judgePuzzle(mate *samples.Rated) error {
	if _, err := t.judge(mate, mate.Key); err != nil {
		return err
	}
	// Sorted first, so that the sample does not depend on the generator's order.
	others := slices.DeleteFunc(mate.Position.Moves(), func(m rules.Move) bool { return m == mate.Key })
	slices.Sort(others)
	t.random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	for wrong := 0; wrong < wrongMovesEach && len(others) > 0; others = others[1:] {
		outcome, err := t.judge(mate, others[0])
		if err != nil {
			return err
		}
		if outcome != puzzles.Mates && outcome != puzzles.Forces {
			wrong++
		}
	}
	return nil
}

func (t *judgeTrial) judge(mate *samples.Rated, m rules.Move) (puzzles.Outcome, error) {
	start := time.Now()
	ctx, cancel := context.WithTimeout(context.Background(), t.budget)
	defer cancel()
	judgement, err := puzzles.NewProver().Judge(ctx, &mate.Position, m, mate.Mate)
	took := time.Since(start)
	if err != nil && !errors.Is(err, puzzles.ErrBudget) {
		return "", err
	}
	if err != nil || took > t.budget {
		t.misses++
	}
	t.times = append(t.times, took)
	t.outcomes[judgement.Outcome]++
	return judgement.Outcome, nil
}

func (t *judgeTrial) print(length int) {
	within := 100 * (1 - float64(t.misses)/float64(len(t.times)))
	fmt.Printf("  mate in %d: %d moves (%d right, %d too slow), median %s, 99th percentile %s, slowest %s; %.1f%% within %v (99%%: %s)\n",
		length, len(t.times), t.outcomes[puzzles.Mates]+t.outcomes[puzzles.Forces], t.outcomes[puzzles.TooSlow],
		ms(percentile(t.times, 50)), ms(percentile(t.times, 99)), ms(slices.Max(t.times)), within, t.budget, target(within >= 99))
}
