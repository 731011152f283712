package tui

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/lessons"
)

const opening = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

var againstComputer = study.Setup{Opponent: game.Player{Computer: engine.Snail}}

func TestAFunctionKeyMeansTheSameOnEveryScreen(t *testing.T) {
	meanings := map[string]string{
		"F1": "Help", "F2": "Hint", "F3": "Undo", "F4": "Again", "F5": "Solution", "F6": "Back", "F7": "Skip",
		"F8": "Notes", "F9": "Glossary", "F12": "Game",
	}
	u, seen := english(t), map[string]bool{}
	u.Classroom = func(present.Presenter) (Classroom, error) {
		return Classroom{Directions: func(present.Presenter) []string { return nil }, Stop: func() {}}, nil
	}
	look := func() {
		for _, face := range regexp.MustCompile(` (F\d+)  (\S+)`).FindAllStringSubmatch(u.text(), -1) {
			key, label := face[1], face[2]
			seen[key] = true
			if label != meanings[key] {
				t.Errorf("%s is %q in\n%s", key, label, u.text())
			}
		}
	}
	u.open(u.openHome)
	for entry := range len(u.top().(*menu).shown.entries) {
		u.enter(strconv.Itoa(entry + 1))
		look()
		u.key(tea.KeyEscape)
	}
	u.takeStep(ofKinds(lessons.Stars))
	u.key(tea.KeyF7)
	look()
	u.playFrom(opening, againstComputer)
	look()
	if len(seen) != len(meanings) {
		t.Errorf("only these keys were met: %v", seen)
	}
}

func TestALessonsKeysDoNothingToAGame(t *testing.T) {
	u := english(t)
	u.playFrom(castling, againstComputer)
	for _, key := range []rune{tea.KeyF5, tea.KeyF6, tea.KeyF7} {
		u.key(key)
		u.sees("You can't do that here.")
	}
	if inputs := u.sat().game.Played().Record().Inputs; len(inputs) > 0 {
		t.Errorf("the game took %v", inputs)
	}
}

func TestF7GoesOnFromReadingAndFromWhatIsSolved(t *testing.T) {
	u := english(t)
	run := u.takeStep(ofKinds(lessons.Reading, lessons.Stars))
	reading := run.Bookmark()
	u.sees("F7  Skip")
	u.key(tea.KeyF7)
	exercise := run.Bookmark()
	for !run.State().Solved {
		in, _ := run.Exercise().Answer(t.Context())
		u.give(in)
	}
	u.key(tea.KeyF7)
	if exercise == reading || u.top() == u.pages[0] && run.Bookmark() == exercise {
		t.Errorf("the steps were %s, %s and %s", reading, exercise, run.Bookmark())
	}
}

func TestGivingUpAsksFirst(t *testing.T) {
	const fiftyMoves = "4k2r/8/8/8/8/8/8/R3K3 w - - 100 90"
	for _, test := range []struct{ fen, entry, question, outcome string }{
		{castling, "Resign", "Do you want to resign?", "White has resigned"},
		{fiftyMoves, "Draw", "Do you want to claim a draw?", "White has claimed a draw"},
		{"4k3/7p/8/8/8/8/8/RQ2K3 w - - 0 60", "Draw", "Do you want to offer a draw?", "A draw by agreement"},
	} {
		u := english(t)
		u.playFrom(test.fen, againstComputer)
		for _, refuse := range []func(){func() { u.key(tea.KeyEnter) }, func() { u.key(tea.KeyEscape) }, func() { u.enter("níl") }} {
			u.chooseInGameMenu(test.entry)
			u.sees(test.question)
			refuse()
			if inputs := u.sat().game.Played().Record().Inputs; len(inputs) > 0 {
				t.Fatalf("after a no to %q, the game took %v", test.question, inputs)
			}
		}
		u.chooseInGameMenu("Play on")
		u.chooseInGameMenu(test.entry)
		u.enter("yes")
		u.sees(test.outcome)
	}
}

func TestClickingOnePlaceHoweverSlowlyNeverGivesUp(t *testing.T) {
	for _, language := range []string{"ga", "en"} {
		for _, window := range [][2]int{{80, 24}, {120, 30}, {160, 50}} {
			for _, number := range []string{" 1  ", " 2  "} {
				u := newUser(t, course, window[0], window[1], profile.Preferences{Language: language})
				u.playFrom("4k3/7p/8/8/8/8/8/RQ2K3 w - - 0 60", againstComputer)
				played := u.sat().game.Played()
				u.key(tea.KeyF12)
				at := u.find(number)
				u.clickAt(at)
				u.sees(u.Text("confirm.title"))
				u.clickAt(at)
				if played.Result().IsOver() {
					t.Errorf("%s at %v: two clicks on entry%sended the game", language, window, number)
				}
			}
		}
	}
}

func TestStartingAGameAgainAsksOnceAMoveIsMade(t *testing.T) {
	for name, start := range map[string]func(*user){
		"a game":      func(u *user) { u.playFrom(opening, againstComputer) },
		"in a lesson": func(u *user) { u.takeStep(ofKinds(lessons.Play)) },
	} {
		u := english(t)
		start(u)
		u.key(tea.KeyF4)
		activity := u.sat().activity
		move := activity.State().Position.Moves()[0]
		u.click(move.From().String(), move.To().String())
		u.key(tea.KeyF4)
		u.sees("Do you want to start again?")
		u.key(tea.KeyF4, tea.KeyEnter)
		kept := activity.State().Moves
		u.key(tea.KeyF4, tea.KeyDown, tea.KeyEnter)
		if kept == 0 || activity.State().Moves != 0 {
			t.Errorf("%s has %d moves after no, and %d after yes", name, kept, activity.State().Moves)
		}
	}
}

func TestANewGameAsksBeforeItReplacesAnUnfinishedOne(t *testing.T) {
	u := english(t)
	u.open(func() { u.openGames(func(*study.Game) {}) })
	u.clickText("with a friend")
	u.enter("e4")
	u.key(tea.KeyEscape)
	u.clickText("level 1")
	u.sees("Your last game is not finished.")
	u.key(tea.KeyEnter)
	u.sees("1. e4")
	u.key(tea.KeyEscape)
	u.clickText("level 1")
	u.clickText("Yes, start a new game")
	u.sees("You have the white pieces.")
}

func TestLeavingAsksOnlyIfTheGameCannotBeKept(t *testing.T) {
	kept := english(t)
	kept.playFrom(opening, study.Setup{})
	kept.enter("e4")
	kept.key(tea.KeyEscape)
	if !kept.leaving {
		t.Errorf("a game that is saved was asked about:\n%s", kept.text())
	}

	u := english(t)
	u.Become(study.NewGuest(&memory.Store{}, course, time.Now))
	u.playFrom(opening, study.Setup{})
	u.sat().typed.add("e4")
	u.send(keyOf(tea.KeyEnter), keyOf(tea.KeyEscape)) // while the move is being judged
	u.sees("Your game is not saved")
	u.key(tea.KeyEscape, tea.KeyEscape, tea.KeyEnter)
	u.sees("1. e4")
	u.key(tea.KeyEscape, tea.KeyDown, tea.KeyEnter)
	if !u.leaving {
		t.Errorf("yes did not leave:\n%s", u.text())
	}
}
