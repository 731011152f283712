package library_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/lessons"
	"ficheall/rules"
)

// longestStill is how many steps in a row may pass without a piece being moved.
const longestStill = 6

func lessonsBefore(t *testing.T, id string) []*lessons.Lesson {
	t.Helper()
	lib := library.New()
	place := slices.Index(lib.Lessons(), lib.Lesson(id))
	if place < 0 {
		t.Fatalf("there is no lesson %s", id)
	}
	return lib.Lessons()[:place]
}

func movesAPiece(step lessons.Step) bool {
	moving := []lessons.Kind{lessons.Stars, lessons.Capture, lessons.Move, lessons.Mate, lessons.Play, lessons.Follow, lessons.Tree}
	return slices.Contains(moving, step.Kind)
}

func TestTheCourseStartsWithPlay(t *testing.T) {
	first := library.New().Lessons()[0]
	if at := slices.IndexFunc(first.Steps, movesAPiece); at < 0 || at > 1 {
		t.Errorf("a piece first moves in step %d", at+1)
	}
	if !slices.ContainsFunc(first.Steps, func(s lessons.Step) bool { return s.Kind == lessons.Play }) {
		t.Errorf("%s has no game", first.ID)
	}
}

func TestAPieceIsNeverLongStill(t *testing.T) {
	still := 0
	for _, lesson := range library.New().Lessons() {
		for i, step := range lesson.Steps {
			still++
			if movesAPiece(step) {
				still = 0
			}
			if still == longestStill+1 {
				t.Errorf("by %s/%d, no piece has moved for %d steps", lesson.ID, i+1, still)
			}
		}
	}
}

func TestEachPiecesLessonEndsInAGameWithThatPiece(t *testing.T) {
	for id, kind := range map[string]rules.Kind{
		"caiseal": rules.Rook, "easpag": rules.Bishop, "banrion": rules.Queen, "ri": rules.King, "ridire": rules.Knight, "ceithearnach": rules.Pawn,
	} {
		steps := library.New().Lesson(id).Steps
		last := steps[len(steps)-1]
		if p := last.Position; last.Kind != lessons.Play || p.Occupied() != p.Pieces(rules.White, kind)|p.Pieces(rules.Black, kind) {
			t.Errorf("%s ends in a %s step on %s", id, last.Kind, p.FEN())
		}
	}
}

func TestPlayComesBeforeTheFinerPoints(t *testing.T) {
	lib := library.New()
	for _, early := range []string{"dha-chaiseal", "scolaire", "cead-chluiche", "gabhal"} {
		for _, late := range []string{"foardu", "athshuiomh", "nodaireacht", "scriobh"} {
			if !slices.Contains(lessonsBefore(t, late), lib.Lesson(early)) {
				t.Errorf("%s does not come before %s", early, late)
			}
		}
	}
}

func TestHistoryIsSpreadThroughTheCourse(t *testing.T) {
	const historyUnit = 11
	withHistory := 0
	for _, part := range library.New().Parts() {
		if slices.ContainsFunc(part.Lessons, func(l *lessons.Lesson) bool { return l.Unit == historyUnit }) {
			withHistory++
		}
	}
	if withHistory < 4 {
		t.Errorf("history is in only %d parts", withHistory)
	}
}

func TestTheCourseEndsWithAGameAndATest(t *testing.T) {
	all := library.New().Lessons()
	game, test := all[len(all)-2], all[len(all)-1]
	isWholeGame := func(s lessons.Step) bool { return s.Kind == lessons.Play && !s.Position.IsTeaching() }
	if !slices.ContainsFunc(game.Steps, isWholeGame) || test.ID != "triail-deiridh" {
		t.Errorf("it ends with %s and %s", game.ID, test.ID)
	}
}

// textsOf gives all that a lesson says, to the pupil and to the teacher, by where it is.
func textsOf(lesson *lessons.Lesson) map[string][]lessons.Text {
	texts := map[string][]lessons.Text{lesson.ID + "/notes": {lesson.Notes.Aim, lesson.Notes.Activity}}
	for i := range lesson.Steps {
		step := &lesson.Steps[i]
		said := []lessons.Text{step.Text, step.Hint, step.Done}
		for _, option := range step.Options {
			said = append(said, option.Text, option.Why)
		}
		for _, answer := range step.Answers {
			said = append(said, answer.Why, answer.Then, answer.Hint)
		}
		texts[fmt.Sprint(lesson.ID, "/", i+1)] = said
	}
	return texts
}

func TestNothingIsNamedBeforeItsLesson(t *testing.T) {
	for id, pattern := range map[string]string{
		"clar":        `(?i)\b(ranks?|files?|rang(a|anna)?|[dh]?th?reasa?)\b`,
		"cearnoga":    `\b[a-h][1-8]\b|[Rr]an[gk] [1-8]|[Tt]h?reas [a-h][ .,:*?]|\b[a-h]-file`,
		"caisliu":     `(?i)ch?aisli[uút]|castl`,
		"en-passant":  `(?i)passant`,
		"nodaireacht": `\{|\b[KQRBNCED]x?[a-h][1-8]\b|\b[a-h]x[a-h][1-8]|\b(0-0-0|O-O)\b`,
		"teannta":     `(?i)teannta|\bpin(s|ned)?\b`,
		"pluchta":     `(?i)ph?lúch|smother`,
		"athshuiomh":  `(?i)athshuíomh|repetition|caoga beart|fifty-move`,
	} {
		untaught := regexp.MustCompile(pattern)
		for _, lesson := range lessonsBefore(t, id) {
			for where, texts := range textsOf(lesson) {
				for _, text := range texts {
					if found := untaught.FindString(text.GA + " " + text.EN); found != "" {
						t.Errorf("%s has %q, which %s teaches", where, found, id)
					}
				}
			}
		}
	}
}

func allowsEnPassant(p *rules.Position) bool { return slices.ContainsFunc(p.Moves(), p.IsEnPassant) }

// namesEnPassant reports whether some pawn's move would be refused with a word on that rule.
func namesEnPassant(game *rules.Game) bool {
	p := game.Position()
	for from := range p.Pieces(p.Turn(), rules.Pawn).All() {
		for to := range rules.Attacks(p.At(from), from, 0).All() {
			if game.Explain(rules.NewMove(from, to, rules.NoKind)).Reason == rules.EnPassantUnavailable {
				return true
			}
		}
	}
	return false
}

func TestEnPassantCannotHappenBeforeItsLesson(t *testing.T) {
	for _, lesson := range lessonsBefore(t, "en-passant") {
		for i, step := range lesson.Steps {
			if step.Position == nil {
				continue
			}
			p := step.Game().Position()
			isPossible := allowsEnPassant(p) || movesAPiece(step) && namesEnPassant(step.Game())
			switch step.Kind {
			case lessons.Play:
				isPossible = !step.NoEnPassant && p.Pieces(rules.White, rules.Pawn) != 0 && p.Pieces(rules.Black, rules.Pawn) != 0
			case lessons.Move, lessons.Mate, lessons.Tree:
				// A wrong move is answered by the reply that refutes it.
				isPossible = isPossible || slices.ContainsFunc(p.Moves(), func(m rules.Move) bool { return allowsEnPassant(new(p.Play(m))) })
			}
			if isPossible {
				t.Errorf("%s/%d allows en passant, or may speak of it", lesson.ID, i+1)
			}
		}
	}
}
