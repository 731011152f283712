package main

import (
	"context"
	"errors"
	"fmt"

	"ficheall/internal/author/generate"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/rules"
)

// addTactics adds tactics that an examiner confirms. It writes nothing unless the leads are enough.
func addTactics(ctx context.Context, content string, leadFiles []string, count int, examiner generate.Examiner) error {
	var released []rules.Position
	for mate := 1; mate <= longestMate; mate++ {
		mates, err := readPuzzles(content, puzzlekind.Numbered(mate))
		if err != nil {
			return err
		}
		released = append(released, positions(mates)...)
	}
	bank, bankErr := readPuzzles(content, puzzlekind.Tactic)
	pool, poolErr := readLeads(leadFiles)
	if err := errors.Join(bankErr, poolErr); err != nil {
		return err
	}
	if len(bank)+count > mostPuzzles {
		return fmt.Errorf("there are ids for only %d tactics", mostPuzzles)
	}
	chosen, err := generate.NewCurator(append(released, positions(bank)...)).ChooseTactics(ctx, pool, count, examiner)
	if err != nil {
		return err
	}
	if len(chosen) < count {
		return fmt.Errorf("the leads give %d good tactics, not %d: play more games", len(chosen), count)
	}
	from := len(bank)
	for i := range chosen {
		bank = append(bank, chosen[i].Puzzle(puzzleID(puzzlekind.Tactic, len(bank))))
	}
	files, err := puzzleFiles(content, bank, from)
	if err != nil {
		return err
	}
	return save(files)
}

// addConfirmedTactics has Stockfish confirm the tactics, and keeps its answers in a file.
func addConfirmedTactics(ctx context.Context, content string, leadFiles []string, count int, scoresFile string) error {
	scores, err := openScores(scoresFile)
	if err != nil {
		return err
	}
	err = addTactics(ctx, content, leadFiles, count, generate.Examiner{Score: scores.score, Margin: stockfishMargin})
	return errors.Join(err, scores.close())
}
