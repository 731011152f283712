package main

import (
	"context"
	"fmt"
	"time"

	"ficheall/internal/author/generate"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/puzzles"
	"ficheall/rules"
)

// extend adds weeks to each level and mates in four. It writes nothing unless
// the candidates are enough for all of it.
func extend(ctx context.Context, content string, candidateFiles []string, weeks, fours int) (err error) {
	var banks [longestMate + 1][]puzzles.Puzzle
	var released []rules.Position
	for mate := 1; mate <= longestMate; mate++ {
		if banks[mate], err = readPuzzles(content, puzzlekind.Numbered(mate)); err != nil {
			return err
		}
		released = append(released, positions(banks[mate])...)
	}
	pool, err := readCandidates(ctx, candidateFiles)
	if err != nil {
		return err
	}
	curator := generate.NewCurator(released)
	var files []file
	// A game gives one puzzle, so the scarcer long mates choose first.
	for mate := longestMate; mate >= 1; mate-- {
		count := 7 * weeks
		if mate > levels {
			count = fours
		}
		if len(banks[mate])+count > mostPuzzles {
			return fmt.Errorf("there are ids for only %d mates in %d", mostPuzzles, mate)
		}
		chosen := curator.Choose(pool, mate, count)
		if len(chosen) < count {
			return fmt.Errorf("the candidates give %d good mates in %d, not %d: play more games", len(chosen), mate, count)
		}
		added, err := additions(content, banks[mate], chosen)
		if err != nil {
			return err
		}
		files = append(files, added...)
	}
	return save(files)
}

// additions returns the files that change when mates of one length join a bank.
func additions(content string, bank []puzzles.Puzzle, chosen []generate.Candidate) ([]file, error) {
	if len(chosen) == 0 {
		return nil, nil
	}
	mate, from := chosen[0].Mate, len(bank)
	var days []string
	for _, c := range generate.Arrange(chosen, time.Tuesday) {
		id := puzzleID(puzzlekind.Numbered(mate), len(bank))
		bank, days = append(bank, c.Puzzle(id)), append(days, id)
	}
	files, err := puzzleFiles(content, bank, from)
	if err != nil || mate > levels {
		return files, err
	}
	schedule, err := scheduleFile(content, mate, days)
	return append(files, schedule), err
}
