package main

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/rules"
)

const builtInContent = "../../../../content"

// Teachers print ahead, so the released captures and their dates never change.
const releasedCaptures, releasedCapturesDigest = 1106, "4cea4c0641ac897e1a795b08"

func TestTheCapturesNeedNothingButHowPiecesCapture(t *testing.T) {
	bank, err := readPuzzles(builtInContent, puzzlekind.Capture)
	if err != nil {
		t.Fatal(err)
	}
	_, days, err := readSchedule(builtInContent, 0)
	if err != nil || len(days) != len(bank) {
		t.Fatalf("%d days for %d puzzles: %v", len(days), len(bank), err)
	}
	digest, seen := sha256.New(), map[string]bool{}
	for i := range bank {
		p := &bank[i].Position
		m, isOnly := onlySafeCapture(p)
		hasKing := p.King(rules.White) != rules.NoSquare || p.King(rules.Black) != rules.NoSquare
		isSpecial := func(m rules.Move) bool { return m.Promotion() != rules.NoKind || p.IsEnPassant(m) }
		if !isOnly || m != bank[i].Line[0] || hasKing || p.Occupied().Count() > 6 || slices.ContainsFunc(p.Moves(), isSpecial) || seen[p.FEN()] {
			t.Errorf("%s is unfit: %s", bank[i].ID, p.FEN())
		}
		seen[p.FEN()] = true
		if i < releasedCaptures {
			_, _ = fmt.Fprintln(digest, days[i], bank[i].ID, p.FEN())
		}
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:12]); got != releasedCapturesDigest {
		t.Errorf("the released captures have changed: %s", got)
	}
}

func TestAddingCapturesKeepsTheOldDays(t *testing.T) {
	content := t.TempDir()
	var before []rules.Position
	for seed := range uint64(2) {
		if err := addCaptures(content, seed, 2); err != nil {
			t.Fatal(err)
		}
		bank, err := readPuzzles(content, puzzlekind.Capture)
		if err != nil || len(bank) != len(before)+14 || !slices.Equal(positions(bank[:len(before)]), before) {
			t.Fatalf("%d puzzles after %d: %v", len(bank), len(before), err)
		}
		before = positions(bank)
	}
}
