package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ficheall/rules"
)

func TestLockedPositions(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		dead      bool
	}{
		{"a straight wall", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w", true},
		{"three pairs are enough", "4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 b", true},
		{"a zigzag", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w", true},
		{"bishops behind their own pawns", "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w", true},
		{"a bishop that can only check", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/1b2K3 w", true},
		{"spare pawn moves", "4k3/3p4/8/1p1p1p1p/1P1P1P1P/8/1P6/4K3 w", true},
		{"a king in check steps back", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1PK/8/8/8 w", true},
		{"a king in check steps through", "4k3/8/8/1p2p2p/1PK1P2P/8/8/8 w", false},
		{"en passant has passed", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 b - -", true},
		{"en passant opens it", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6", false},
		{"a gap", "4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3 w", false},
		{"a king behind the wall", "4k3/8/K7/1p1p1p1p/1P1P1P1P/8/8/8 w", false},
		{"a bishop that takes a pawn", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w", false},
		{"a knight that jumps", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KN2 w", false},
		{"a rook that a pawn may take", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/R3K3 w", false},
		{"a spare pawn that makes contact", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/2P5/4K3 w", false},
		{"bishops that can hem in their king", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/1bB1K1B1 w", false},
		{"no kings to keep apart", "8/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w", false},
	} {
		if status := rules.NewGame(*position(t, c.fen)).Status(); (status == rules.DeadPosition) != c.dead {
			t.Errorf("%s: got %s", c.name, status)
		}
	}
}

func TestAGameMayGoOnPastADeadPosition(t *testing.T) {
	game := played(t, "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w", en, "h4", "Ke7", "Ke2")
	if status := game.Status(); status != rules.DeadPosition {
		t.Errorf("got %s", status)
	}
}

// nearlyLocked is a wall of pawns, often with a flaw, and a few other things put anywhere.
func nearlyLocked(random *rand.Rand) (rules.Position, error) {
	var board rules.Board
	rank := 2 + random.IntN(3)
	for file := random.IntN(2); file < 8; {
		board[rules.SquareAt(file, rank)] = rules.NewPiece(rules.White, rules.Pawn)
		board[rules.SquareAt(file, rank+1)] = rules.NewPiece(rules.Black, rules.Pawn)
		stride := []int{1, 2, 2, 2, 3}[random.IntN(5)]
		file += stride
		if stride == 1 || random.IntN(6) == 0 {
			rank = min(max(rank+2*random.IntN(2)-1, 1), 5)
		}
	}
	extras := []rules.Kind{rules.Pawn, rules.Pawn, rules.Pawn, rules.Bishop, rules.Bishop, rules.Bishop, rules.Knight, rules.Rook, rules.Queen}
	for range 1 + random.IntN(2) {
		board[random.IntN(64)] = rules.NewPiece(rules.Color(random.IntN(2)), extras[random.IntN(len(extras))])
	}
	board[random.IntN(40)] = rules.NewPiece(rules.White, rules.King)
	board[63-random.IntN(40)] = rules.NewPiece(rules.Black, rules.King)
	p, err := rules.NewPosition(board, rules.Color(random.IntN(2)))
	// A move may bring a check, or a capture en passant.
	if moves := p.Moves(); err == nil && len(moves) > 0 {
		p = p.Play(moves[random.IntN(len(moves))])
	}
	return p, err
}

// findMate plays every series of legal moves, looking for a mate by a side that is said to be
// unable to give one. It gives up, unfinished, after so many positions.
func findMate(start rules.Position, most int) (mate *rules.Position, finished bool) {
	seen := map[uint64]bool{start.Hash(): true}
	var moves []rules.Move
	for waiting := []rules.Position{start}; len(waiting) > 0; {
		p := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		moves = p.AppendMoves(moves[:0])
		if len(moves) == 0 && p.InCheck() && start.CannotMate(p.Turn().Other()) {
			return new(p), true
		}
		for _, m := range moves {
			if next := p.Play(m); !seen[next.Hash()] {
				seen[next.Hash()] = true
				waiting = append(waiting, next)
			}
		}
		if len(seen) > most {
			return nil, false
		}
	}
	return nil, true
}

func TestNoPositionCalledDeadCanBeWon(t *testing.T) {
	const tries, mostPositions = 8000, 2_000_000
	random := rand.New(rand.NewPCG(5, 22))
	var dead, withPieces, withPawnMoves int
	for range tries {
		p, err := nearlyLocked(random)
		if err != nil {
			continue
		}
		neither := p.CannotMate(rules.White) && p.CannotMate(rules.Black)
		if p.IsDead() != neither {
			t.Fatalf("IsDead and CannotMate disagree about %s", p.FEN())
		}
		white, black := p.Pieces(rules.White, rules.Pawn), p.Pieces(rules.Black, rules.Pawn)
		if white == 0 || black == 0 || !p.CannotMate(rules.White) && !p.CannotMate(rules.Black) {
			continue
		}
		switch mate, finished := findMate(p, mostPositions); {
		case !finished:
			t.Fatalf("%s is called locked, but has too many sequels", p.FEN())
		case mate != nil:
			t.Fatalf("%s is called locked, but leads to %s", p.FEN(), mate.FEN())
		}
		if !neither {
			continue
		}
		dead++
		if p.Occupied().Count() > (white|black).Count()+2 {
			withPieces++
		}
		if (white<<8|black>>8)&^(white|black) != 0 {
			withPawnMoves++
		}
	}
	t.Logf("%d called dead, %d with pieces, %d with pawn moves", dead, withPieces, withPawnMoves)
	if dead < 150 || withPieces < 40 || withPawnMoves < 10 {
		t.Error("too few positions were called dead to show anything")
	}
}

// A side that cannot mate has no mate to be found however the pieces stand, so this puts
// them round a king at the edge, where one is likeliest.
func TestNoMateIsGivenByASideWithTooFewPieces(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 12))
	var unable, mates int
	for range 300_000 {
		var board rules.Board
		put := func(c rules.Color, k rules.Kind) {
			board[rules.SquareAt(random.IntN(4), random.IntN(3))] = rules.NewPiece(c, k)
		}
		for range 1 + random.IntN(2) {
			put(rules.White, rules.Knight+rules.Kind(random.IntN(2)))
			put(rules.Black, rules.Pawn+rules.Kind(random.IntN(5)))
		}
		put(rules.White, rules.King)
		board[random.IntN(2)] = rules.NewPiece(rules.Black, rules.King)
		p, err := rules.NewPosition(board, rules.White)
		if err != nil {
			continue
		}
		mating := slices.ContainsFunc(p.AppendChecks(nil), func(m rules.Move) bool { return new(p.Play(m)).IsCheckmate() })
		switch cannot := p.CannotMate(rules.White); {
		case cannot && mating:
			t.Fatalf("White is said to be unable to mate in %s", p.FEN())
		case cannot:
			unable++
		case mating:
			mates++
		}
	}
	if unable < 5000 || mates < 500 {
		t.Errorf("only %d were unable, and %d had a mate", unable, mates)
	}
}

func BenchmarkIsDead(b *testing.B) {
	french := position(b, "rnbqkbnr/pp3ppp/4p3/2ppP3/3P4/8/PPP2PPP/RNBQKBNR w KQkq")
	for b.Loop() {
		french.IsDead()
	}
}
