package pgn

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/rules"
)

var finalFEN = regexp.MustCompile(`\{ "([^"]+)" \}`)

// extracted returns the last position of each game with moves that pgn-extract accepts.
func extracted(t *testing.T, text string) (ends []string, complaints string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "pgn-extract"), "-s", "-F", "-C", "-w", "9999", "--nofauxep")
	var log strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(text), &log
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err, log.String())
	}
	for line := range strings.Lines(string(out)) {
		if found := finalFEN.FindAllStringSubmatch(line, -1); found != nil && line[0] != '{' {
			ends = append(ends, withoutNumber(found[len(found)-1][1]))
		}
	}
	return ends, log.String()
}

// withoutNumber drops the move number, which Ficheall never lets be 0.
func withoutNumber(fen string) string { return fen[:strings.LastIndex(fen, " ")] }

func end(g *Game) string { return withoutNumber(fens(g)[len(g.Moves)]) }

func TestPublicGamesEndAsPGNExtractSays(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(testenv.Data(t, "pgn"), "*.pgn"))
	total, faulty := 0, 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		games, faults := readAll(t, string(data))
		var ends, soundEnds []string
		var saved strings.Builder
		for i, game := range games {
			total++
			if faults[i] != nil {
				faulty++
				continue
			}
			saved.WriteString(written(t, game))
			if len(game.Moves) == 0 {
				continue
			}
			ends = append(ends, end(game))
			// pgn-extract drops a game for a fault in a variation.
			if !slices.ContainsFunc(game.Moves, func(m Move) bool { return len(m.Variations) > 0 && m.Variations[0].Err != nil }) {
				soundEnds = append(soundEnds, end(game))
			}
		}
		if theirs, _ := extracted(t, string(data)); !slices.Equal(theirs, soundEnds) {
			t.Errorf("%s: games end\n%q, want\n%q", path, soundEnds, theirs)
		}
		if theirs, complaints := extracted(t, saved.String()); !slices.Equal(theirs, ends) || complaints != "" {
			t.Errorf("%s, written again: games end\n%q, want\n%q\n%s", path, theirs, ends, complaints)
		}
	}
	if total != 79 || faulty != 1 {
		t.Errorf("%d games with %d faulty, want 79 with 1", total, faulty)
	}
}

func TestPGNExtractReadsRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var saved strings.Builder
	var ends []string
	for range 40 {
		p := rules.Start()
		var moves []rules.Move
		for len(moves) < 200 && p.HasMove() {
			legal := p.Moves()
			m := legal[random.IntN(len(legal))]
			p, moves = p.Play(m), append(moves, m)
		}
		game := NewGame(rules.Start(), moves, Tag{"White", `Seán "Rua" \`})
		saved.WriteString(written(t, game))
		ends = append(ends, withoutNumber(p.FEN()))
	}
	if theirs, complaints := extracted(t, saved.String()); !slices.Equal(theirs, ends) {
		t.Errorf("games end\n%q, want\n%q\n%s", theirs, ends, complaints)
	}
}
