package tui

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/rules"
)

func inEachWindow(t *testing.T, test func(*testing.T, *user)) {
	t.Helper()
	for _, language := range []string{"ga", "en"} {
		for _, window := range [][2]int{{80, 24}, {160, 50}} {
			t.Run(fmt.Sprint(language, window), func(t *testing.T) {
				t.Parallel()
				test(t, newUser(t, course, window[0], window[1], profile.Preferences{Language: language}))
			})
		}
	}
}

func oneLine(lines []string) string {
	return strings.Join(strings.Fields(ansi.Strip(strings.Join(lines, " "))), " ")
}

func TestEveryStepFits(t *testing.T) {
	inEachWindow(t, func(t *testing.T, u *user) {
		for _, lesson := range course.Lessons() {
			run := u.Learner.Lesson(lesson, u.Notation())
			for i := range lesson.Steps {
				run.GoTo(strconv.Itoa(i + 1))
				u.open(func() { u.pages = []page{u.sit(run)} })
				s := u.sat()
				if s.pane.hasMore() {
					t.Errorf("%s, step %d, must be scrolled to be read:\n%s", lesson.ID, i+1, u.text())
				}
				u.sees(oneLine(u.markdown(s.now.Text, 1000)))
			}
		}
	})
}

// TestEveryKindOfStepCanBeDoneAsShown answers with the mouse wherever pointing is allowed.
func TestEveryKindOfStepCanBeDoneAsShown(t *testing.T) {
	inEachWindow(t, func(t *testing.T, u *user) {
		done := map[lessons.Kind]int{}
		for _, lesson := range course.Lessons() {
			run := u.Learner.Lesson(lesson, u.Notation())
			for i, step := range lesson.Steps {
				done[step.Kind]++
				if done[step.Kind] > 2 || step.Kind == lessons.Play && done[step.Kind] > 1 {
					continue
				}
				run.GoTo(strconv.Itoa(i + 1))
				u.open(func() { u.pages = []page{u.sit(run)} })
				for turns := 0; !u.sat().now.Solved; turns++ {
					in, err := run.Exercise().Answer(t.Context())
					if err != nil || turns > 100 {
						t.Fatalf("%s, step %d: %v\n%s", lesson.ID, i+1, err, u.text())
					}
					u.give(in)
					remarks := u.sat().now.Remarks
					u.sees(oneLine(u.render(aRemark, remarks[len(remarks)-1], 1000)))
				}
			}
		}
		if len(done) < 13 {
			t.Errorf("only these kinds were met: %v", done)
		}
	})
}

func (u *user) give(in exercise.Input) {
	u.t.Helper()
	switch s := u.sat(); {
	case in.Action == exercise.Choose:
		u.clickText(" " + s.now.Options[in.Option].Key + "  " + strings.Fields(oneLine(u.markdown("x "+s.now.Options[in.Option].Text, 1000)))[1])
	case in.Action == exercise.Move:
		u.click(in.Move.From().String(), in.Move.To().String())
		if in.Move.Promotion() != rules.NoKind {
			u.give(exercise.Chose(int(rules.Queen - in.Move.Promotion())))
		}
	case in.Action == exercise.Pick && s.pointable():
		u.click(in.Square.String())
	case in.Action == exercise.Pick:
		u.enter(in.Square.String())
	default:
		u.enter(in.Text)
	}
}

// TestEveryPageFitsAnyWindow relies on send, which fails on anything that spills.
func TestEveryPageFitsAnyWindow(t *testing.T) {
	for _, look := range []struct {
		profile  colorprofile.Profile
		language string
		board    profile.BoardStyle
	}{{colorprofile.ANSI256, "ga", ""}, {colorprofile.ASCII, "en", ""}, {colorprofile.ANSI, "ga", profile.BoardASCII}} {
		u := newUser(t, course, 80, 24, profile.Preferences{Language: look.language, BoardStyle: look.board})
		u.palette = paletteFor(look.profile)
		resize := func() {
			for _, window := range [][2]int{{1, 1}, {30, 4}, {79, 24}, {81, 25}, {120, 30}, {103, 38}, {80, 70}, {250, 24}, {200, 54}, {260, 72}, {80, 24}} {
				u.send(tea.WindowSizeMsg{Width: window[0], Height: window[1]})
			}
			if drawn := strings.IndexFunc(u.text(), func(r rune) bool { return r > 'ÿ' }); look.board == profile.BoardASCII && drawn >= 0 {
				t.Errorf("a symbol is not ASCII in\n%s", u.text())
			}
		}
		u.open(u.openHome)
		resize()
		for entry := range len(u.top().(*menu).shown.entries) {
			u.enter(fmt.Sprint(entry + 1))
			resize()
			u.key(tea.KeyEscape)
		}
		u.playFrom("r1bqk2r/pppp1ppp/2n2n2/4p3/1b2P3/2NP1N2/PPP2PPP/R1BQKB1R w KQkq - 0 1", study.Setup{Opponent: game.Player{Computer: engine.Snail}})
		u.click("c3", "d5")
		resize()
		u.sees(oneLine(u.render(aRemark, u.sat().now.Remarks[0], 1000)))
		u.key(tea.KeyF1)
		resize()
	}
}

func TestASmallWindowSaysSo(t *testing.T) {
	u := english(t)
	u.open(u.openHome)
	u.send(tea.WindowSizeMsg{Width: 60, Height: 20})
	u.sees("too small (60x20). Make it bigger: at least 80x24.")
}

func TestLongAndHostileTextStaysTextAndCanAllBeRead(t *testing.T) {
	pack := library.ReadFiles(tomlfile.Source{Name: "long.toml", Data: []byte(`format = 1
id = "long"
title.en = "Title\u001b]0;x\u0007 ` + strings.Repeat("wide 棋 ", 30) + `"
[[step]]
kind = "read"
white = ["rook a1"]
text.en = "First\u001b[2J &#27;[2J ` + strings.Repeat("word ", 300) + strings.Repeat("x", 200) + ` Last"
`)})
	if len(pack.Faults) > 0 {
		t.Fatal(pack.Faults)
	}
	u := newUser(t, library.New(pack), 80, 24, profile.Preferences{Language: "en"})
	u.open(u.openHome)
	u.enter("4")
	u.key(tea.KeyEnd, tea.KeyEnter)
	u.sees("First")
	for u.sat().pane.hasMore() {
		if raw := u.canvas.String(); strings.Contains(raw, "\x1b[2J") || strings.ContainsAny(raw, "\a") {
			t.Fatalf("an escape got through: %q", raw)
		}
		u.key(tea.KeyEnter)
	}
	u.sees("Last")
	u.key(tea.KeyEnter)
	u.sees("Do this lesson again")
}
