package motif

import (
	"fmt"
	"testing"

	"ficheall/rules"
)

func TestShapes(t *testing.T) {
	forks := func(p *rules.Position, s rules.Square) string { return fmt.Sprint(Fork(p, s).Names()) }
	pins := func(p *rules.Position, s rules.Square) string { return fmt.Sprint(Pins(p, s)) }
	skewers := func(p *rules.Position, s rules.Square) string { return fmt.Sprint(Skewers(p, s)) }
	trapped := func(p *rules.Position, s rules.Square) string { return fmt.Sprint(Trap(p, s)) }
	uncovered := func(p *rules.Position, s rules.Square) string {
		return fmt.Sprint(Discovery(p, rules.NewMove(rules.SquareAt(3, 2), s, rules.NoKind)))
	}
	for name, c := range map[string]struct {
		find              func(*rules.Position, rules.Square) string
		fen, square, want string
	}{
		"king and rook":            {forks, "r3k3/2N5/8/8/8/8/8/4K3 b", "c7", "[a8 e8]"},
		"a guarded pawn is safe":   {forks, "4k3/1pN5/p7/8/8/8/8/4K3 b", "c7", "[]"},
		"a knight before a king":   {pins, "4k3/8/2n5/1B6/8/8/8/4K3 b", "b5", "[{b5 c6 e8}]"},
		"two pieces in between":    {pins, "4k3/3p4/2n5/1B6/8/8/8/4K3 b", "b5", "[]"},
		"a king before a rook":     {skewers, "r7/8/8/3k4/8/5B2/8/4K3 b", "f3", "[{f3 d5 a8}]"},
		"a knight has no line":     {skewers, "r7/8/8/3k4/8/4N3/8/4K3 b", "e3", "[]"},
		"nowhere to go":            {trapped, "6k1/3b1p2/7p/6p1/7N/5PP1/6K1/8 w", "h4", "true"},
		"one way out":              {trapped, "6k1/5p2/7p/6p1/7N/5PP1/6K1/8 w", "h4", "false"},
		"a pinned piece":           {trapped, "4k3/8/2n5/1B1P4/8/8/8/4K3 b", "c6", "false"},
		"a bishop uncovers a rook": {uncovered, "3q2k1/8/8/8/8/3B4/8/3R2K1 w", "h7", "[{d1 d8}]"},
	} {
		p, err := rules.ParseFEN(c.fen)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		s, _ := rules.ParseSquare(c.square)
		if got := c.find(&p, s); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
