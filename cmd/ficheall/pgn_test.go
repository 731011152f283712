package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/internal/ui/cli"
)

func TestPgnExtractReadsASavedGame(t *testing.T) {
	extract, folder := testenv.Program(t, "pgn-extract"), t.TempDir()
	saved := filepath.Join(folder, "game.pgn")
	// In Irish letters: en passant, an underpromotion and both castlings.
	moves := "e4\nd5\ne5\nf5\nexf6\nDc6\nfxg7\nEe6\ngxh8=D\nBd7\nDf3\n0-0-0\nEe2\na6\ncaisliú\néirigh as\n"
	var out strings.Builder
	if status := cli.Main([]string{"imir", "--friend", "--data", folder, "-o", saved}, strings.NewReader(moves), &out, os.Stderr, stores); status != 0 {
		t.Fatalf("exit status %d\n%s", status, out.String())
	}
	read, err := exec.CommandContext(t.Context(), extract, "-s", "-Wuci", saved).CombinedOutput()
	want := "e2e4 d7d5 e4e5 f7f5 e5f6 b8c6 f6g7 c8e6 g7h8N d8d7 g1f3 e8c8 f1e2 a7a6 e1g1 1-0"
	if err != nil || !strings.Contains(strings.ToLower(string(read)), strings.ToLower(want)) {
		t.Errorf("%v\n%s", err, read)
	}
}
