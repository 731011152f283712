package drill_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/learn/drill"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/skill"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

const (
	seed, positions = 2026, 100
	// Every answer is tried in so many of them. A move that must be weighed takes a search, so there it is fewer.
	tried, triedWithSearch = 30, 2
	mostPieces             = 14
)

var course = library.New()

func TestEveryDrillIsThatOfASkill(t *testing.T) {
	var ids []string
	for _, s := range skill.Drilled(course.Lessons()) {
		ids = append(ids, s.ID())
	}
	if slices.Sort(ids); !slices.Equal(ids, drill.Skills()) {
		t.Errorf("the course has the drills %v, want %v", ids, drill.Skills())
	}
}

func TestAHundredPositionsOfEveryDrillAreSolved(t *testing.T) {
	for _, id := range drill.Skills() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			boards, answers, views := map[string]bool{}, map[exercise.Input]int{}, map[rules.Color]bool{}
			for index := range positions {
				step := drill.For(id).Step(seed, index, course)
				p := step.Game().Position()
				where := fmt.Sprintf("%d, %s: %s", index, p.FEN(), step.Text.EN)
				if fault := faultOfForm(id, step); fault != "" {
					t.Errorf("%s: %s", where, fault)
				}
				e := exercise.New(step, rules.Notation{})
				if index < triedWithSearch || index < tried && !needsSearch(step) {
					tryEveryAnswer(t, where, e)
				}
				solution, _, err := e.Solution(t.Context())
				if err != nil || oracle(step, solution[0]) == isWrong {
					t.Fatalf("%s: the solution is %v, %v", where, solution, err)
				}
				boards[p.FEN()], views[step.View] = true, true
				answers[solution[0]]++
			}
			if len(boards) < positions-1 || len(views) < 2 {
				t.Errorf("only %d boards, from %d sides", len(boards), len(views))
			}
			for answer, count := range answers {
				if count > positions/2 {
					t.Errorf("%+v is the answer %d times", answer, count)
				}
			}
		})
	}
}

func needsSearch(step *lessons.Step) bool {
	return step.Gain > 0 || slices.Contains(step.Goals, lessons.LoseNothing) || exercise.TraitsOf(step.Kind).Roams
}

var squareName = regexp.MustCompile(`\b[a-h][1-8]\b`)

// faultOfForm is "" for a step that is sparse and well worded, and has nothing that is yet to be taught.
func faultOfForm(id string, step *lessons.Step) string {
	p := step.Game().Position()
	isBefore := func(lesson string) bool {
		return course.ComesBefore(course.Lesson(id), lesson)
	}
	words := strings.Join([]string{step.Text.GA, step.Text.EN, step.Hint.GA, step.Hint.EN}, " ")
	switch {
	case p.Occupied().Count() > mostPieces:
		return "too many pieces"
	case strings.Contains(words, "!(") || len(strings.Fields(step.Text.GA)) > 25:
		return "bad words: " + words
	case isBefore("cearnoga") && squareName.MatchString(words):
		return "a square's name"
	case isBefore("sainn") && (!p.IsTeaching() || p.InCheck()):
		return "two kings, or a check"
	case isBefore("caisliu") && strings.Fields(p.FEN())[2] != "-":
		return "castling"
	case isBefore("en-passant") && slices.ContainsFunc(p.Moves(), p.IsEnPassant):
		return "en passant"
	}
	return ""
}

// tryEveryAnswer holds each verdict against the oracle, and wants a reason for each refusal.
func tryEveryAnswer(t *testing.T, where string, e *exercise.Exercise) {
	speaker := present.Presenter{Catalogue: locales.For(locales.Irish)}
	for _, in := range e.Candidates() {
		first := e.Try(t.Context(), in)[0]
		isAccepted := slices.Contains([]exercise.Kind{exercise.Played, exercise.Right, exercise.Solved}, first.Kind)
		if want := oracle(e.Step(), in); want != noOpinion && want != rightIf(isAccepted) {
			t.Errorf("%s: %+v gives %s", where, in, first.Code)
		}
		told := speaker.Tell(first)
		isExplained := len(told) > 0 && told[0].Text != "" && !strings.Contains(told[0].Text, "!(")
		if !isAccepted && (!isExplained || first.Code == exercise.Undecided) {
			t.Errorf("%s: %+v is refused with %v", where, in, told)
		}
	}
}

// A teacher makes a lost key again from the seed of a sheet, perhaps on another computer.
// The sum changes only when a drill is changed on purpose.
func TestASeedGivesTheSamePositionsEverywhere(t *testing.T) {
	sumOf := func(seed uint64) string {
		sum := sha256.New()
		for _, id := range drill.Skills() {
			for index := range 3 {
				_, _ = fmt.Fprintln(sum, exercise.Identity(drill.For(id).Step(seed, index, course)))
			}
		}
		return fmt.Sprintf("%.6x", sum.Sum(nil))
	}
	const want = "ce7838b90cd3"
	if got := sumOf(1); got != want || sumOf(2) == want {
		t.Errorf("the sum is %s, want %s", got, want)
	}
}
