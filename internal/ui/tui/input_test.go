package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/sqlite"
	"ficheall/rules"
)

const castling = "r3k2r/pppq1ppp/8/8/1b6/2N5/PPP2PPP/R3K2R w KQkq - 0 1"

func TestAnyMoveCanBeTriedByMouse(t *testing.T) {
	for _, view := range []rules.Color{rules.White, rules.Black} {
		for move, want := range map[string]rules.Reason{
			"c3 d5": rules.Pinned, "a7 a6": rules.NotYourPiece, "a1 a2": rules.OwnPiece, "e1 a1": rules.CastleThroughCheck, "e1 h1": "",
		} {
			u, fen := english(t), castling
			if view == rules.Black {
				fen = "r3k2r/ppp2ppp/2n5/1B6/8/8/PPPQ1PPP/R3K2R b KQkq - 0 1"
				move = strings.NewReplacer("1", "8", "2", "7", "3", "6", "5", "4", "6", "3", "7", "2").Replace(move)
			}
			u.playFrom(fen, study.Setup{})
			from, to := u.cellOf(move[:2]), u.cellOf(move[3:])
			u.send(tea.MouseClickMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft}, tea.MouseReleaseMsg{X: to.X, Y: to.Y, Button: tea.MouseLeft})
			if got := u.sat().activity.Events()[0]; got.Verdict.Reason != want || want == "" && got.Code != exercise.Castles {
				t.Errorf("%s gave %s %s, want %q", move, got.Code, got.Verdict.Reason, want)
			}
		}
	}
}

func TestDraggingAndPuttingDown(t *testing.T) {
	u := english(t)
	u.playFrom(castling, study.Setup{})
	u.click("c3", "c3")
	if u.sat().selected != rules.NoSquare || len(u.sat().now.Remarks) > 0 {
		t.Fatal("a second click did not put the piece down")
	}
	at := func(name string) tea.Mouse {
		return tea.Mouse{X: u.cellOf(name).X, Y: u.cellOf(name).Y, Button: tea.MouseLeft}
	}
	u.send(tea.MouseClickMsg(at("c3")), tea.MouseMotionMsg(at("d4")), tea.MouseReleaseMsg(at("d5")))
	u.sees("black bishop on b4")
	u.sees("!♝!")
	u.sees(" x ")
}

func TestArrowsFollowTheBoardAsItIsShown(t *testing.T) {
	u := english(t)
	u.playFrom("4k2r/8/8/8/8/8/8/4K3 b - - 0 1", study.Setup{})
	u.key(tea.KeyUp, tea.KeyEnter, tea.KeyRight, tea.KeyRight, tea.KeyEnter)
	u.sees("from h8 to f8")
}

func TestAKeySkipsARefutationAndDoesNothingElse(t *testing.T) {
	u := english(t)
	u.playFrom("4k3/8/8/2p5/8/8/8/3QK3 w - - 0 1", study.Setup{Opponent: game.Player{Computer: engine.Snail}, Coach: true})
	u.enter("d1 d4")
	if s := u.sat(); len(s.frames) != 2 || s.board().Pieces == s.now.Board.Pieces {
		t.Fatalf("%d frames are being played out, want the move and the capture", len(s.frames))
	}
	u.key(tea.KeyEnter)
	if len(u.sat().frames) > 0 || u.sat().note != nil {
		t.Error("Enter did more or less than skip")
	}
}

func TestInputWaitsForASearchAndTheScreenDoesNot(t *testing.T) {
	u := english(t)
	u.playFrom(castling, study.Setup{})
	release, replies := make(chan struct{}), make(chan tea.Msg, 256)
	u.start(later(func() { u.inBackground(func() { <-release }, func() {}) }), replies)
	for !strings.Contains(u.text(), "Thinking") {
		u.start(<-replies, replies)
	}
	u.start(keyOf(tea.KeyTab), replies)
	u.sees("Ag smaoineamh")
	for _, msg := range append(typed("a2 a3\ra7 a6"), keyOf(tea.KeyEnter)) {
		if msg.(tea.KeyPressMsg).Code == tea.KeyEnter {
			msg = keyOf(tea.KeyEnter)
		}
		u.start(msg, replies)
	}
	close(release)
	for u.busy {
		u.start(<-replies, replies)
	}
	u.sees("Bearta: 1. a3 a6")
}

func TestAPanicInAJobReachesTheUpdateLoop(t *testing.T) {
	u := english(t)
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "the cause") {
			t.Errorf("recovered %s", cause)
		}
	}()
	u.open(func() { u.inBackground(func() { panic("the cause") }, func() {}) })
}

func TestAGameIsResumedResignedAndSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	u := english(t)
	u.open(u.openHome)
	u.clickText("Play a game")
	u.clickText("with a friend")
	u.enter("e4")
	u.key(tea.KeyEscape)
	u.clickText("Carry on with your last game")
	u.sees("1. e4")
	u.chooseInGameMenu("Draw")
	u.sees("offer a draw yet")
	u.enter("e5")
	u.enter("d4")
	u.chooseInGameMenu("Draw")
	u.key(tea.KeyUp, tea.KeyEnter)
	u.chooseInGameMenu("Resign")
	u.clickText("Yes, Black resigns")
	if result := u.sat().game.Played().Result().Outcome; result != game.WhiteWon {
		t.Errorf("the result is %s", result)
	}
	u.key(tea.KeyF12)
	u.sees("The game was saved here")
}

func TestLanguageIsKeptAtHomeAndIsAPeekElsewhere(t *testing.T) {
	u := newUser(t, course, 80, 24, profile.Preferences{})
	u.open(u.openHome)
	u.key(tea.KeyTab, tea.KeyEnter, tea.KeyTab)
	u.sees("Cabhair")
	if kept := u.Learner.Who().Language; kept != "en" {
		t.Errorf("the language kept is %q", kept)
	}
}

func TestJoiningShowsNamesakesFirst(t *testing.T) {
	u, s := english(t), sqlite.Open(t.TempDir())
	t.Cleanup(func() { _ = s.Close() })
	sean, err := s.Add("Seán")
	if err != nil {
		t.Fatal(err)
	}
	u.Become(study.NewLearner(s, profile.Profile{}, course, time.Now))
	u.open(u.openHome)
	u.clickText("I am someone else")
	u.enter("sean")
	if u.Learner.Who().ID != sean.ID {
		t.Errorf("became %v", u.Learner.Who())
	}
	u.clickText("I am someone else")
	u.send(typed("Seán")...)
	u.clickText("with the same name")
	if len(u.Learner.Everyone()) != 2 || u.Learner.Who().ID == sean.ID {
		t.Errorf("became %v", u.Learner.Who())
	}
}

func TestTheGlossarySearchesBothLanguages(t *testing.T) {
	u := english(t)
	u.open(u.openGlossary)
	for _, word := range []string{"roo", "gcaiseal"} {
		u.key(tea.KeyDelete)
		u.send(typed(word)...)
		u.sees("caiseal = rook")
	}
	u.send(typed("zzz")...)
	u.sees("not in the glossary")
}

func TestTheGlossaryIsInTheOrderOfItsLanguageAndKeepsItsPlace(t *testing.T) {
	u := english(t)
	u.open(u.openGlossary)
	list := u.top().(*menu)
	at := func(label string) int {
		return slices.IndexFunc(list.shown.entries, func(e entry) bool { return e.label == label })
	}
	bishop, rook := at("bishop = easpag"), at("rook = caiseal")
	if bishop < 0 || rook < bishop {
		t.Fatalf("bishop is at %d and rook at %d", bishop, rook)
	}
	u.open(func() { list.choose(rook) })
	u.key(tea.KeyTab)
	if list.at != at("caiseal") || at("easpag") < list.at {
		t.Errorf("at %d, with caiseal at %d and easpag at %d", list.at, at("caiseal"), at("easpag"))
	}
}

func TestTheClassroomRunsUntilItIsStopped(t *testing.T) {
	u, running, trouble := english(t), 0, errors.New("the port is in use")
	u.Classroom = func(present.Presenter) (Classroom, error) {
		if trouble == nil {
			running++
		}
		return Classroom{Directions: func(present.Presenter) []string { return []string{"this way"} }, Stop: func() { running-- }}, trouble
	}
	u.open(u.openHome)
	u.clickText("More")
	u.clickText("For the teacher")
	u.sees("the port is in use")
	trouble = nil
	u.key(tea.KeyEscape, tea.KeyEnter, tea.KeyEscape, tea.KeyEnter)
	u.sees("this way")
	if running != 1 {
		t.Errorf("%d are running", running)
	}
	u.send(tea.KeyPressMsg{Code: 'x', Mod: tea.ModCtrl})
	u.sees("Glossary")
	u.key(tea.KeyEnter)
	u.close()
	if running != 0 {
		t.Errorf("%d are left running", running)
	}
}

func TestTheLanguageChosenAtHomeBringsItsLettersAndOutlastsAPeek(t *testing.T) {
	u := newUser(t, course, 80, 24, profile.Preferences{})
	u.open(u.openHome)
	u.key(tea.KeyTab)
	if u.Letters != rules.EnglishLetters {
		t.Error("English at home kept the Irish letters")
	}
	u.key(tea.KeyEnter, tea.KeyTab)
	u.sees("An Cluiche")
	if u.Letters != rules.EnglishLetters {
		t.Error("a peek changed the letters")
	}
	u.key(tea.KeyEscape)
	u.sees("Welcome to Ficheall!")
}
