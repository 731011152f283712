package check

import (
	"slices"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/lessons"
	"ficheall/rules"
)

func TestTheCourseGivesNoWarning(t *testing.T) {
	for _, w := range Warnings(t.Context(), library.New().Lessons()) {
		t.Errorf("%s:%d: %s %v", w.File, w.Line, w.Doubt, w.Move)
	}
}

func TestWarnings(t *testing.T) {
	const (
		backRank = "kind = 'tree'\nfen = '6k1/5ppp/8/8/8/8/8/R3R1K1 w'\n"
		fork     = "kind = 'tree'\nfen = 'r3k3/7p/8/1N6/8/8/7P/4K3 w'\n"
		ending   = "kind = 'tree'\nfen = '4k3/8/8/3K4/4P3/8/8/8 w'\n"
		best     = "kind = 'move'\ngoal = 'best'\n"
		hold     = "kind = 'move'\ngoal = 'hold-draw'\n"
	)
	for keys, want := range map[string][]Doubt{
		backRank + "answer = [{move = 'Ra8', right = true}, {move = 'Re8'}]":                                      {WrongMates},
		fork + "answer = [{move = 'Nc7', right = true}, {move = 'Nd6'}]":                                          nil,
		fork + "answer = [{move = 'Na7', right = true}, {move = 'Nc7'}]":                                          {RightIsPoor, WrongIsGood},
		ending + "answer = [{move = 'Ke6', right = true}, {move = 'Kd6'}]":                                        {WrongIsGood},
		ending + "answer = [{move = 'Ke5', right = true}]":                                                        {RightIsPoor},
		best + "fen = '4k3/8/8/3K4/4P3/8/8/8 w'":                                                                  nil,
		best + "fen = '7k/8/8/8/8/8/P7/K7 w'":                                                                     {NoMoveIsWrong},
		best + "fen = '4k3/8/4K3/4P3/8/8/8/8 b'":                                                                  {AlreadyLost},
		best + "fen = 'k7/pp6/8/8/8/8/PP6/K7 w'":                                                                  {ManyAreBest},
		hold + "fen = '8/4k3/4P3/3K4/8/8/8/8 b'":                                                                  nil,
		hold + "fen = '4k3/8/8/3K4/4P3/8/8/8 w'":                                                                  {AlreadyWon},
		hold + "fen = '4k3/8/8/8/8/8/8/QR2K3 b'":                                                                  {AlreadyLost},
		hold + "fen = 'k7/8/8/P7/8/8/8/K7 b'":                                                                     {NoMoveIsWrong},
		"kind = 'tree'\nfen = '7k/R7/8/8/8/8/8/1R4K1 w'\nanswer = [{move = 'Rb8', right = true}, {move = 'Rc1'}]": nil,
	} {
		lesson, faults := lessons.Read("x.toml", []byte("format = 1\nid = 'x'\ntitle.en = 'x'\n[[step]]\ntext.en = 'x'\n"+keys))
		if len(faults) > 0 {
			t.Fatal(keys, faults)
		}
		var got []Doubt
		for _, w := range Warnings(t.Context(), []*lessons.Lesson{lesson}) {
			got = append(got, w.Doubt)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\ngot %v, want %v", keys, got, want)
		}
	}
}

func TestAMoveThatWinsLessIsNotAsGood(t *testing.T) {
	start, err := rules.ParseFEN("4k3/7p/8/2r1q3/8/3N4/7P/7K w")
	if err != nil {
		t.Fatal(err)
	}
	takesRook, _ := rules.ParseUCI("d3c5")
	takesQueen, _ := rules.ParseUCI("d3e5")
	if game := rules.NewGame(start); IsAsGood(t.Context(), game, takesRook, []rules.Move{takesQueen}) {
		t.Error("a rook is as good as a queen")
	}
}
