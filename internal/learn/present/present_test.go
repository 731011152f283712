package present

import (
	"os"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

var (
	irish   = Presenter{Catalogue: locales.For(locales.Irish), Letters: rules.IrishLetters}
	english = Presenter{Catalogue: locales.For(locales.English), Letters: rules.EnglishLetters}
)

func verdictOn(t *testing.T, p Presenter, fen string, moves ...string) (rules.Verdict, string, Board) {
	t.Helper()
	start, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	game := rules.NewGame(start)
	var before *rules.Position
	var verdict rules.Verdict
	for _, move := range moves {
		before, verdict = game.Position(), game.Read(move, p.Notation())
		_ = game.Play(verdict.Move) // an illegal move leaves the game as it is
	}
	remarks, board := p.Judged(before, verdict, game)
	var sentences []string
	for _, remark := range remarks {
		sentences = append(sentences, remark.Text)
	}
	return verdict, strings.Join(sentences, " "), board
}

func TestEveryReasonNamesAndMarksItsCulprits(t *testing.T) {
	table, err := os.ReadFile("../../../rules/testdata/moves.tsv")
	if err != nil {
		t.Fatal(err)
	}
	unseen := rules.Reasons()
	for line := range strings.Lines(string(table)) {
		row := strings.Split(line, "\t")
		letters, isCase := locales.Match(row[0])
		if !isCase {
			continue
		}
		for _, p := range []Presenter{irish, english} {
			p.Letters = letters.Letters()
			verdict, text, board := verdictOn(t, p, row[1], strings.Split(row[2], ",")...)
			unseen = slices.DeleteFunc(unseen, func(r rules.Reason) bool { return r == verdict.Reason })
			for s := range verdict.Culprits.All() {
				name := p.Source(locales.ID("piece." + board.Pieces[s].Kind().String() + ".Name"))
				// The first letter of an Irish name may be mutated.
				if lower := strings.ToLower(text); !strings.Contains(lower, s.String()) || !strings.Contains(lower, name[1:]) {
					t.Errorf("%q does not name the %s on %s", text, name, s)
				}
			}
			if strings.Contains(text, "!(") || board.With(Culprit|Marked)&verdict.Culprits != verdict.Culprits {
				t.Errorf("%s: %q with marks on %v", row[2], text, board.With(Culprit).Names())
			}
		}
	}
	if len(unseen) > 0 {
		t.Errorf("no case of %v", unseen)
	}
}

func TestSentences(t *testing.T) {
	for _, c := range []struct {
		p               Presenter
		fen, move, want string
	}{
		{irish, "4r1k1/8/8/8/8/8/4Q3/4K3 w", "e2d3", "le do bhanríon dul ó e2 go d3: bheadh do rí i sáinn. Féach ar an gcaiseal dubh atá ar e8"},
		{irish, "4q1k1/8/8/8/8/8/4B3/4K3 w", "e2d3", "le d'easpag dul ó e2 go d3: bheadh do rí i sáinn. Féach ar an mbanríon dhubh atá ar e8"},
		{english, "4r1k1/8/8/8/8/5n2/8/3QK3 w", "d1f3", "the black knight on f3 and the black rook on e8"},
		{english, "4k3/8/8/3p4/4N3/8/7P/4K3 w", "exd5", "You have no pawn on e4."},
		{english, "4k3/8/8/8/8/8/7P/4K3 w", "a4", "You have no pawn on the a-file."},
		{english, "4k3/8/8/4p3/4P3/8/8/4K3 w", "e5", "A pawn captures only diagonally."},
		{english, "7k/5K2/6Q1/8/8/8/8/8 b", "Kh7", "it is stalemate"},
		{english, "r3k3/8/8/8/8/8/8/4K3 b q", "e8b8", "move your king just two squares"},
		{english, "4k3/8/8/8/8/8/8/R3K2R w KQ", "castle", "You can castle on both sides."},
	} {
		if _, text, _ := verdictOn(t, c.p, c.fen, c.move); !strings.Contains(text, c.want) {
			t.Errorf("%s gives %q, want %q", c.move, text, c.want)
		}
	}
}

func TestTheLineOfAttackIsMarked(t *testing.T) {
	_, _, board := verdictOn(t, english, "4kr2/8/8/8/8/8/8/R3K2R w KQ", "O-O")
	if got := strings.Join(board.With(Path).Names(), " "); got != "f1 f2 f3 f4 f5 f6 f7" {
		t.Errorf("marked %s", got)
	}
}

func TestMovesInBracesFollowTheLetters(t *testing.T) {
	text := lessons.Text{EN: "{1. e4 Nf6 2. Bc4}, {Rxe8#}, {e8=Q}, {Kb1} and {not a move}"}
	if got, want := irish.Authored(text), "1. e4 Df6 2. Ec4, Cxe8#, e8=B, Rb1 and {not a move}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func choiceOf(options ...string) *exercise.Exercise {
	step := &lessons.Step{Kind: lessons.Choice}
	for _, text := range options {
		step.Options = append(step.Options, lessons.Option{Text: lessons.Text{GA: text}})
	}
	return exercise.New(step, rules.Notation{})
}

func TestAnOptionIsChosenByItsKeyOrItsWords(t *testing.T) {
	for _, c := range []struct {
		options []string
		typed   string
		want    int
	}{
		{[]string{"An rí", "An **bhanríon**."}, "2", 1},
		{[]string{"An rí", "An **bhanríon**."}, "an bhanrion", 1},
		{[]string{"3", "1", "5"}, "1", 1},
		{[]string{"3", "1", "5"}, "C", 2},
		{[]string{"b", "B"}, "B", 1},
		{[]string{"Treas b", "Treas c", "Treas f"}, "c", 1},
		{[]string{"Rang 2", "Rang 6", "Rang 7"}, "7", 2},
		{[]string{"Rang 2", "Rang 6", "Rang 7"}, "2", 0},
		{[]string{"An rí", "An t-easpag"}, "easpag", 1},
		{[]string{"Stad", "Lean ort"}, "stad", 0},
	} {
		if in, command := irish.Understand(choiceOf(c.options...).State(), c.typed); in != exercise.Chose(c.want) || command != "" {
			t.Errorf("%q among %q gives %+v %q", c.typed, c.options, in, command)
		}
	}
}

func TestAnUnclearEndingChoosesNothing(t *testing.T) {
	options := []string{"An rí ar b8, an caiseal ar c8", "An rí ar c8, an caiseal ar d8", "Lean ar aghaidh"}
	for _, typed := range []string{"c8", "ar aghaidh", "", "!"} {
		if in, _ := irish.Understand(choiceOf(options...).State(), typed); in.Action == exercise.Choose {
			t.Errorf("%q chose option %d", typed, in.Option)
		}
	}
}

func TestCommandsWorkInEitherLanguageWithoutFadas(t *testing.T) {
	for typed, want := range map[string]Command{
		"leid": Hint, "HINT!": Hint, "aris": Again, "Cealaigh": Undo, "reiteach": Solution, "ar  aghaidh": Next,
		"?": Help, "scoir": Quit, "eirigh as": Resign, "e4": "", "q": "", "": "",
	} {
		if got := english.Command(typed); got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}
