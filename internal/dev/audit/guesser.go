package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/puzzles"
	"ficheall/rules"
)

// guesser is a learner who tries the legal moves in a random order until one is accepted.
type guesser struct {
	random   *rand.Rand
	attempts []progress.Attempt
	// told counts the first events that its guesses got.
	told         map[exercise.Code]int
	highestLevel int
}

func newGuesser() *guesser {
	return &guesser{random: rand.New(rand.NewPCG(1, 1)), told: map[exercise.Code]int{}} //nolint:gosec // the same guesses on every run
}

// solve returns the stars that a puzzle earns, and the accepted moves that are not in its line.
func (g *guesser) solve(ctx context.Context, puzzle *puzzles.Puzzle) (stars int, others []rules.Move) {
	e := exercise.ForPuzzle(puzzle, rules.Notation{})
	for !e.State().Solved {
		m := g.findMove(ctx, e)
		if !slices.Contains(puzzle.Line, m) {
			others = append(others, m)
		}
	}
	score := e.Score()
	g.attempts = append(g.attempts, progress.Attempt{
		Occasion: progress.InPractice, Item: puzzle.ID, Step: progress.PuzzleStep(puzzle), Difficulty: puzzle.Difficulty,
		Mistakes: score.Mistakes, Stars: score.Stars,
	})
	g.highestLevel = max(g.highestLevel, g.level())
	return score.Stars, others
}

// findMove stops guessing once more mistakes could change nothing, and plays the answer.
func (g *guesser) findMove(ctx context.Context, e *exercise.Exercise) rules.Move {
	guesses := e.Candidates()
	g.random.Shuffle(len(guesses), func(i, j int) { guesses[i], guesses[j] = guesses[j], guesses[i] })
	for _, guess := range guesses {
		if e.Score().Mistakes > exercise.MostForTwoStars {
			break
		}
		first := e.Do(ctx, guess)[0]
		if first.Kind == exercise.Played {
			return guess.Move
		}
		g.told[first.Code]++
	}
	answer, _ := e.Answer(ctx) // a tactic that is not solved has a recorded move left
	e.Do(ctx, answer)
	return answer.Move
}

func (g *guesser) level() int {
	record := progress.Record{Attempts: g.attempts}
	return record.Rating()
}
