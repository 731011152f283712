package importer

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/author/check"
	"ficheall/internal/learn/library"
	"ficheall/lessons"
	"ficheall/rules"
)

// importedLesson fails unless the lesson passes check.
func importedLesson(t *testing.T, text string) (steps []lessons.Step, reported []Code) {
	t.Helper()
	o := Options{File: "study.pgn", Dir: t.TempDir(), Report: func(p Problem) { reported = append(reported, p.Code) }}
	if _, err := ImportLesson(t.Context(), strings.NewReader(text), o); err != nil {
		t.Fatal(err)
	}
	pack := library.ReadPack(os.DirFS(o.Dir))
	if faults := check.Prove(t.Context(), pack); len(faults) > 0 {
		t.Fatalf("%s\n%v", text, faults)
	}
	return pack.Lessons[0].Steps, reported
}

// outline gives each step's moves, with "!" after a right one and "?" after a wrong one.
func outline(steps []lessons.Step) string {
	var words []string
	for i := range steps {
		words = append(words, fmt.Sprint(steps[i].View, steps[i].Before))
		for _, answer := range steps[i].Answers {
			words = append(words, answer.Move.String()+map[bool]string{true: "!", false: "?"}[answer.Right])
		}
	}
	return strings.ToLower(strings.Join(words, " "))
}

func TestWhatAStudysMovesBecome(t *testing.T) {
	const twoCaptures = "[FEN \"4k3/6pp/8/3r4/8/1BN5/6PP/4K3 w - - 0 1\"]\n\n"
	for text, want := range map[string]string{
		twoCaptures + "1. Nxd5 (1. Bxd5) (1. h3) *":                        "white [] c3d5! b3d5! h2h3?",
		twoCaptures + "1. Nxd5 (1. Bxd5?) (1. h3!) *":                      "white [] c3d5! h2h3! b3d5?",
		twoCaptures + "1. h3 (1. Nxd5!) *":                                 "white [] c3d5! h2h3?",
		"[ChapterMode \"gamebook\"]" + twoCaptures + "1. Nxd5 (1. Bxd5) *": "white [] c3d5! b3d5?",
		twoCaptures + "1. h3? (1. Nxd5) Rd7 2. g3 *":                       "white [] c3d5! h2h3? white [d5d7] g2g3!",
		twoCaptures + "1. h3?? *":                                          "white [] white [h2h3]",
		"1. e4 e5 (1... c5 2. Nf3) 2. Nf3 *":                               "white [] e2e4! g1f3! white [c7c5] g1f3!",
		"1. e4 (1. e4 c5 2. Nf3) e5 *":                                     "white [] e2e4! white [c7c5] g1f3!",
		"1. e4 e5 2. Nf3 0-1":                                              "black [e2e4] e7e5!",
		"[Orientation \"white\"]\n\n1. f3 e5 2. g4 Qh4# *":                 "black [f2f3] e7e5! d8h4!",
		"[FEN \"8/8/8/8/8/8/8/R7 w - - 0 1\"]\n\n1. Ra5 Re5 *":             "white [] a1a5! a5e5!",
	} {
		if steps, _ := importedLesson(t, text); outline(steps) != want {
			t.Errorf("%s\n got %s\nwant %s", text, outline(steps), want)
		}
	}
}

func TestWhatIsTooLongIsCutAndReported(t *testing.T) {
	var arrows []string
	for s := rules.Square(1); s < 40; s++ {
		arrows = append(arrows, "Ga1"+s.String())
	}
	marks := strings.Repeat("*_[> ", 4000)
	steps, reported := importedLesson(t, "{"+marks+"} 1. e4 {"+strings.Repeat("*", 5000)+"} e5 {"+marks+"[%cal "+strings.Join(arrows, ",")+"]} 2. Nf3 *")
	if want := []Code{LongComment, LongComment, LongComment, ManyArrows}; !slices.Equal(reported, want) || len(steps) < 20 {
		t.Errorf("%d steps, and reported %v", len(steps), reported)
	}
	steps, reported = importedLesson(t, strings.Repeat("[Event \"x\"]\n\n{Read.} *\n\n", mostSteps+5))
	if len(steps) != mostSteps || !slices.Equal(reported, []Code{LessonFull}) {
		t.Errorf("%d steps, and reported %v", len(steps), reported)
	}
}

// randomLine marks every side line, so that none needs the judge.
func randomLine(random *rand.Rand, p rules.Position, plies, depth int) (text string) {
	for i := 0; i < plies && p.HasMove(); i++ {
		moves := p.Moves()
		m := moves[random.IntN(len(moves))]
		text += p.SAN(m, rules.EnglishLetters) + []string{"!", "!", "!", "?"}[random.IntN(4)] + " {note [%cal Ga1h8]} "
		if depth > 0 && random.IntN(8) == 0 {
			text += "(" + randomLine(random, p, 1+random.IntN(6), depth-1) + ") "
		}
		p = p.Play(m)
	}
	return text
}

func TestAnyStudyGivesASoundLesson(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 3))
	for range 25 {
		importedLesson(t, "1. "+randomLine(random, rules.Start(), 90, 3)+"*")
	}
}

func TestALongGameIsAskedForWhole(t *testing.T) {
	const moves = 2*movesPerStep + 1
	game := strings.NewReplacer("?", "", "!", "").Replace(randomLine(rand.New(rand.NewPCG(1, 1)), rules.Start(), 2*moves, 0))
	steps, _ := importedLesson(t, "1. "+game+"*")
	if asked := strings.Count(outline(steps), "!"); len(steps) != 3 || asked != moves {
		t.Errorf("%d steps ask for %d moves", len(steps), asked)
	}
}
