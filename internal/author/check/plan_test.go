package check

import (
	"fmt"
	"slices"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/plan"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/rules"
)

func TestTheBuiltInPlanHasNoFaults(t *testing.T) {
	for _, fault := range Prove(t.Context(), library.ReadFiles(library.PlanFiles()...)) {
		t.Error(fault)
	}
}

func TestThePlanTeachesTheCourseInOrderAndDrillsOnlyWhatIsTaught(t *testing.T) {
	lib := library.New()
	var taught, course []string
	for _, week := range lib.Plan() {
		if count := len(week.Work.Lessons); count < 2 || count > 3 {
			t.Errorf("week %d has %d lessons", week.Number, count)
		}
		if want := (week.Number-1)/10 + 1; week.Term != want {
			t.Errorf("week %d is in term %d, not %d", week.Number, week.Term, want)
		}
		for _, lesson := range week.Work.Lessons {
			taught = append(taught, lesson.Text)
		}
		for _, skill := range week.Work.Drills {
			if !slices.Contains(taught, skill.Text) {
				t.Errorf("week %d drills %s before it is taught", week.Number, skill.Text)
			}
		}
	}
	for _, lesson := range lib.Lessons() {
		course = append(course, lesson.ID)
	}
	if len(lib.Plan()) != 30 || !slices.Equal(taught, course) {
		t.Errorf("%d weeks teach\n%v\nand the course is\n%v", len(lib.Plan()), taught, course)
	}
}

func TestEveryWeekHasEveryPartInItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for _, week := range library.New().Plan() {
		for _, text := range []lessons.Text{week.Title, week.Aim, week.Show.Text, week.Say, week.Game.Title, week.Game.Text, week.Social, week.Homework} {
			if text.GA == "" || text.EN == "" || seen[text.GA] || seen[text.EN] {
				t.Errorf("week %d lacks or repeats a text: %q", week.Number, text)
			}
			seen[text.GA], seen[text.EN] = true, true
		}
		hasPractice := len(week.Work.Drills)+len(week.Work.Themes)+week.Work.Mate > 0
		if week.Show.Position == nil || len(week.Words) == 0 || !hasPractice {
			t.Errorf("week %d lacks a position, words or practice", week.Number)
		}
	}
}

// An arrow is a move in the position, or else one that follows from the arrows before it.
func TestEveryArrowOnThePlansWhiteboardIsALegalMove(t *testing.T) {
	for _, week := range library.New().Plan() {
		start := week.Show.Position
		reached := []rules.Position{*start}
		for _, arrow := range week.Show.Arrows {
			move, _ := rules.ParseUCI(arrow.From.String() + arrow.To.String())
			var after []rules.Position
			for _, position := range reached {
				if game := rules.NewGame(position); game.Play(move) == nil {
					after = append(after, *game.Position())
				}
			}
			if len(after) == 0 && !followsAnyReply(reached[len(reached)-1], move) {
				t.Errorf("week %d: %v is not legal", week.Number, move)
			}
			reached = append(reached, after...)
		}
	}
}

func followsAnyReply(position rules.Position, move rules.Move) bool {
	replies := position.Moves()
	return len(replies) > 0 && !slices.ContainsFunc(replies, func(reply rules.Move) bool {
		game := rules.NewGame(position)
		return game.Play(reply) != nil || game.Play(move) != nil
	})
}

func TestTheFaultsOfAPlan(t *testing.T) {
	const first = "format = 1\n[[week]]\nnumber = 1\ntitle.en = 'One'\n"
	const next = "[[week]]\ntitle.en = 'Two'\n"
	for _, c := range []struct {
		more string
		code tomlfile.Code
		line int
	}{
		{"lessons = [\n'Caiseal',\n'rook']", UnknownLesson, 7},
		{"drills = ['stair']", UnknownDrill, 5},
		{"themes = ['fork', 'spoon']", UnknownTheme, 5},
		{"puzzles = ['m1-0001', 'x']", UnknownPuzzle, 5},
		{"words = ['banrion', 'rook', 'asal']", UnknownWord, 5},
		{"mate = 5", NoSuchMates, 3},
		{"count = 51", tomlfile.OutOfRange, 5},
		{"show.marks = ['e4']", tomlfile.NoBoard, 5},
		{"game.white = ['rí e9']", tomlfile.BadSquare, 5},
		{"homwork.en = 'Draw.'", tomlfile.UnknownKey, 5},
		{"term = 2", plan.TermAstray, 3},
		{next + "number = 1", plan.WeekTwice, 7},
		{next + "number = 3", plan.WeekMissing, 7},
		{next + "number = 2\nterm = 3", plan.TermAstray, 7},
		{next, tomlfile.MissingKey, 5},
	} {
		var got []string
		for _, fault := range Prove(t.Context(), library.ReadFiles(tomlfile.Source{Name: "plan.toml", Data: []byte(first + c.more)})) {
			got = append(got, fmt.Sprint(fault.Code, " ", fault.Line))
		}
		if want := fmt.Sprint(c.code, " ", c.line); !slices.Equal(got, []string{want}) {
			t.Errorf("%q gives %q, want %q", c.more, got, want)
		}
	}
}
