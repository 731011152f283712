package rules_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/rules"
)

func position(t testing.TB, fen string) *rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return &p
}

func TestPerftOfTheStart(t *testing.T) {
	start := rules.Start()
	for depth, want := range []uint64{1, 20, 400, 8902, 197281, 4865609} {
		if got := start.Perft(depth); got != want {
			t.Errorf("depth %d: %d nodes, want %d", depth, got, want)
		}
	}
}

func TestPerftSuite(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "perft.epd"))
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(data)) {
		fields := strings.Split(line, ";")
		p := position(t, fields[0])
		for _, field := range fields[1:] {
			var depth int
			var want uint64
			if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil {
				t.Fatalf("%q: %v", field, err)
			}
			if want > 30_000_000 {
				continue
			}
			checked++
			if got := p.Perft(depth); got != want {
				t.Errorf("%s depth %d: %d nodes, want %d", fields[0], depth, got, want)
			}
		}
	}
	if checked == 0 {
		t.Error("the suite holds no counts")
	}
	t.Logf("%d counts checked", checked)
}

func TestPerftDoesNotAllocate(t *testing.T) {
	start := rules.Start()
	if allocations := testing.AllocsPerRun(1, func() { start.Perft(3) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkPerft(b *testing.B) {
	start := rules.Start()
	for b.Loop() {
		start.Perft(6)
	}
}
