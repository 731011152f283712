package review

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"ficheall/rules"
)

func pliesOf(t *testing.T, fen, moves string) []Ply {
	t.Helper()
	start, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	board := rules.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		if board.Play(board.Read(text, rules.Notation{}).Move) != nil {
			t.Fatalf("%s is not legal", text)
		}
	}
	return PliesOf(start, board.Moves())
}

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

func findings(t *testing.T, fen, moves string, side rules.Color) Findings {
	t.Helper()
	found, err := Of(t.Context(), pliesOf(t, fen, moves), side)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func movesIn(moments []Moment) (moves []string) {
	for _, m := range moments {
		moves = append(moves, m.Before.SAN(m.Move, rules.EnglishLetters))
	}
	return moves
}

func TestOneOversightIsOneMoment(t *testing.T) {
	// The bishop hangs on a6 for three moves, and later the queen is given away.
	const moves = "e4 e5 Ba6 h6 h3 Be7 a3 Nxa6 Qg4 d6 Qxg7 Bf6 Qxf7+ Kxf7"
	found := findings(t, start, moves, rules.White)
	mistakes, moments := movesIn(found.Mistakes), movesIn(found.Moments)
	aboutBishop := func(san string) bool { return slices.Contains([]string{"Ba6", "h3", "a3"}, san) }
	if len(mistakes) < 4 || !aboutBishop(mistakes[0]) || !aboutBishop(mistakes[2]) {
		t.Fatalf("the mistakes are %v", mistakes)
	}
	if len(moments) < 2 || moments[0] != "Ba6" || slices.ContainsFunc(moments[1:], aboutBishop) {
		t.Errorf("the moments are %v", moments)
	}
	if black := movesIn(findings(t, start, moves, rules.Black).Moments); !slices.Contains([]string{"h6", "Be7"}, black[0]) || len(black) > 1 && black[1] == "Be7" {
		t.Errorf("Black's moments are %v", black)
	}
}

func TestOnlyTheWorstThreeAreMoments(t *testing.T) {
	found := findings(t, start, "e4 e5 Ba6 Nxa6 Nf3 d6 Ng5 Qxg5 Qh5 Qxh5 O-O Nf6 f4 Bh3 Rf3 Bg4 Rh3 Bxh3", rules.White)
	moments := movesIn(found.Moments)
	if len(found.Mistakes) < MostMoments || !slices.Equal(moments, []string{"Ba6", "Ng5", "Qh5"}) {
		t.Errorf("of %v, the moments are %v", movesIn(found.Mistakes), moments)
	}
}

func TestPraiseIsTrue(t *testing.T) {
	for _, test := range []struct {
		name, fen, moves string
		side             rules.Color
		merit            Merit
		move             string
	}{
		{"a mate", start, "f3 e5 g4 Qh4", rules.Black, GaveMate, "d8h4"},
		{"the greatest capture", start, "e4 e5 Ba6 Nxa6 Nf3 d6 Ng5 Qxg5 Qh5 Qxh5", rules.Black, WonMaterial, "g5h5"},
		{"taking back wins nothing", start, "e4 d5 exd5 Qxd5", rules.Black, Developed, "d7d5"},
		{"a capture that loses the queen", start, "e4 e5 Qh5 Nc6 Qxe5", rules.White, Developed, "e2e4"},
		{"the way to the fool's mate is no example", start, "f3 e5 g4 Qh4", rules.White, SoundMoves, ""},
		{"a knight that comes out", start, "a3 e5 Nc3", rules.White, Developed, "b1c3"},
		{"castling", start, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", rules.White, Castled, "e1g1"},
		{"a promotion", "8/P7/8/8/8/7k/8/K7 w - - 0 1", "a8=Q", rules.White, Promoted, "a7a8q"},
		{"no move", start, "e4", rules.Black, NoMerit, ""},
	} {
		praise := findings(t, test.fen, test.moves, test.side).Praise
		if praise.Merit != test.merit || test.move != "" && praise.Ply.Move.String() != test.move {
			t.Errorf("%s: got merit %d for %s", test.name, praise.Merit, praise.Ply.Move)
		}
	}
}

func TestAReviewStopsWhenAskedTo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Of(ctx, pliesOf(t, start, "e4 e5"), rules.White); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
