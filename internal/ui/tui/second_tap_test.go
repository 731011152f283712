package tui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/rules"
)

// quickly does things in a row, with a short pause before each press or release but the first.
func (u *user) quickly(do ...func()) {
	usual := u.pause
	u.time, u.pause = u.time.Add(usual), 100*time.Millisecond
	for _, step := range do {
		step()
	}
	u.pause = usual
}

func (u *user) doubleClick(at image.Point) {
	u.quickly(func() { u.clickAt(at) }, func() { u.clickAt(at) })
}

func (u *user) doubleKey(code rune) { u.quickly(func() { u.key(code, code) }) }

// pressAfter presses a key after each of some pauses, and then lets a moment pass.
func (u *user) pressAfter(code rune, pauses ...time.Duration) {
	usual := u.pause
	for _, u.pause = range pauses {
		u.key(code)
	}
	u.pause = longestRepeatGap
	u.open(func() {})
	u.pause = usual
}

func (u *user) hold(code rune, delay time.Duration) {
	u.pressAfter(code, append([]time.Duration{u.pause, delay}, slices.Repeat([]time.Duration{90 * time.Millisecond}, 20)...)...)
}

// stepOf counts from 0.
func stepOf(run study.Run) int {
	return slices.IndexFunc(run.Trail(), func(stop study.Stop) bool { return stop.Current })
}

func TestADoubledOrHeldKeyCountsOnce(t *testing.T) {
	for name, press := range map[string]func(*user, rune){
		"doubled":                (*user).doubleKey,
		"held, repeating soon":   func(u *user, key rune) { u.hold(key, 250*time.Millisecond) },
		"held, repeating slowly": func(u *user, key rune) { u.hold(key, 660*time.Millisecond) },
	} {
		t.Run(name, func(t *testing.T) {
			for _, key := range []rune{tea.KeyEnter, tea.KeySpace, tea.KeyF7} {
				u := english(t)
				run := u.takeStep(ofKinds(lessons.Reading, lessons.Reading))
				first := stepOf(run)
				press(u, key)
				if moved := stepOf(run) - first; moved != 1 {
					t.Errorf("%v went on by %d steps", keyOf(key), moved)
				}
			}
			u := english(t)
			run := u.takeStep(ofKinds(lessons.Mate))
			press(u, tea.KeyF2)
			if hints := run.Exercise().Score().Hints; hints != 1 {
				t.Errorf("%d hints were spent", hints)
			}
			u.playFrom(opening, study.Setup{})
			u.enter("e4")
			u.enter("e5")
			press(u, tea.KeyF3)
			u.sees("Moves: 1. e4")
		})
	}
}

func TestAKeyThatIsPressedAgainOnPurposeCounts(t *testing.T) {
	u := english(t)
	run := u.takeStep(ofKinds(lessons.Mate))
	u.pressAfter(tea.KeyF2, time.Minute, 450*time.Millisecond, 450*time.Millisecond)
	if hints := run.Exercise().Score().Hints; hints != 3 {
		t.Errorf("%d hints were given", hints)
	}
}

func TestAKeyPressedAgainWhileTheFirstIsThoughtAboutCountsOnce(t *testing.T) {
	u := english(t)
	run := u.takeStep(ofKinds(lessons.Mate))
	u.send(keyOf(tea.KeyF2), keyOf(tea.KeyF2))
	if hints := run.Exercise().Score().Hints; hints != 1 {
		t.Errorf("%d hints were spent", hints)
	}
}

func TestADoubledEnterLeavesTheVerdictOnScreen(t *testing.T) {
	u := english(t)
	run := u.takeStep(ofKinds(lessons.Choice))
	right, _ := run.Exercise().Answer(t.Context())
	u.quickly(func() { u.enter(u.sat().now.Options[right.Option].Key) }, func() { u.key(tea.KeyEnter) })
	u.sees("★★★")
}

func TestTypingArrowsAndScrollingAreNeverDropped(t *testing.T) {
	u := english(t)
	u.playFrom(opening, study.Setup{})
	u.quickly(
		func() { u.send(typed("e44")...) }, func() { u.key(tea.KeyBackspace, tea.KeyEnter) },
		func() { u.send(tea.PasteMsg{Content: "e5"}, keyOf(tea.KeyEnter)) },
		func() { u.key(tea.KeyUp, tea.KeyEnter, tea.KeyUp, tea.KeyUp, tea.KeyEnter) },
	)
	u.sees("Your rook on a1 can't get to a3")

	long := &reader{model: u.model, text: func(int) (string, []string) { return "", strings.Fields(strings.Repeat("line ", 200)) }}
	u.open(func() { u.push(long) })
	u.doubleKey(tea.KeyPgDown)
	u.doubleKey(tea.KeyEnter)
	u.doubleClick(u.find("PgDn"))
	if pages := long.scroller.top / (long.rows - 1); pages != 6 {
		t.Errorf("%d pages were turned", pages)
	}
	u.hold(tea.KeyEnter, 500*time.Millisecond)
	if long.hasMore() || u.top() != long {
		t.Errorf("a held Enter did not stop at the end of the text:\n%s", u.text())
	}
}

func TestADoubleClickOnAButtonCountsOnce(t *testing.T) {
	u := english(t)
	run := u.takeStep(ofKinds(lessons.Mate))
	u.doubleClick(u.find("F2"))
	if hints := run.Exercise().Score().Hints; hints != 1 {
		t.Errorf("%d hints were spent", hints)
	}
	run = u.takeStep(ofKinds(lessons.Stars, lessons.Stars, lessons.Stars))
	u.key(tea.KeyF7)
	first := stepOf(run)
	u.doubleClick(u.find("F7"))
	if moved := stepOf(run) - first; moved != 1 {
		t.Errorf("went on by %d steps", moved)
	}
}

func TestADoubleClickOnAnAnswerCountsOnce(t *testing.T) {
	u := english(t)
	run := u.takeStep(ofKinds(lessons.SetUp))
	right, _ := run.Exercise().Answer(t.Context())
	u.doubleClick(u.cellOf(right.Square.String()))
	u.doubleClick(u.cellOf("e5"))
	if mistakes := run.Exercise().Score().Mistakes; mistakes != 1 {
		t.Errorf("a right square and a wrong one made %d mistakes", mistakes)
	}

	run = u.takeStep(ofKinds(lessons.Choice))
	right, _ = run.Exercise().Answer(t.Context())
	wrong := u.sat().now.Options[(right.Option+1)%2]
	at := u.find(" " + wrong.Key + "  " + oneLine(u.markdown(wrong.Text, 1000))[:1])
	u.doubleClick(at)
	if score := run.Exercise().Score(); score != (exercise.Score{Mistakes: 1}) {
		t.Errorf("a wrong option left the score at %+v", score)
	}
	answers := 0
	for _, attempt := range u.Learner.Record().Attempts {
		answers += attempt.Inputs
	}
	if answers != 3 {
		t.Errorf("three double-clicks were kept as %d answers", answers)
	}
}

func TestAQuickClickOnTheNextSquareCounts(t *testing.T) {
	u := english(t)
	u.playFrom(opening, study.Setup{})
	e3 := u.cellOf("e3")
	u.quickly(func() { u.clickAt(e3.Add(image.Pt(0, 1))) }, func() { u.clickAt(e3) })
	u.sees("1. e3")
}

func TestADoubleClickOnAMove(t *testing.T) {
	u := english(t)
	u.playFrom(opening, study.Setup{})
	u.doubleClick(u.cellOf("e2"))
	u.doubleClick(u.cellOf("e4"))
	u.sees("1. e4")
	if picked := u.sat().selected; picked != rules.NoSquare {
		t.Errorf("the piece on %v was picked up again", picked)
	}

	u.playFrom("4k3/8/8/2p5/8/8/8/3QK3 w - - 0 1", study.Setup{Coach: true})
	u.click("d1")
	u.doubleClick(u.cellOf("d4"))
	if len(u.sat().frames) == 0 {
		t.Error("the refutation was skipped")
	}

	u.playFrom("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", study.Setup{})
	u.click("a7")
	u.doubleClick(u.cellOf("a8"))
	if s := u.sat(); s.now.Question == "" || s.selected != rules.NoSquare || s.note != nil {
		t.Errorf("the question about promotion was disturbed:\n%s", u.text())
	}
}

func TestASecondPressCanStartADragButASlipIsNone(t *testing.T) {
	u := english(t)
	u.playFrom(opening, study.Setup{})
	clickThenDrag := func(from, to image.Point) {
		u.quickly(func() { u.clickAt(from) }, func() {
			u.send(tea.MouseClickMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft}, tea.MouseReleaseMsg{X: to.X, Y: to.Y, Button: tea.MouseLeft})
		})
	}
	clickThenDrag(u.cellOf("e2"), u.cellOf("e4"))
	clickThenDrag(u.cellOf("e7"), u.cellOf("e7").Add(image.Pt(0, 1)))
	u.click("e5")
	u.sees("1. e4 e5")
}

func TestADoubleClickOnAMenuLeavesTheNextScreenAlone(t *testing.T) {
	for _, slip := range []image.Point{{0, 0}, {0, 1}, {1, -1}, {4, 0}} {
		u := english(t)
		u.open(u.openHome)
		at := u.find("All the lessons")
		u.quickly(func() { u.clickAt(at) }, func() { u.clickAt(at.Add(slip)) })
		if len(u.pages) != 2 {
			t.Errorf("with a slip of %v, the second click led to\n%s", slip, u.text())
		}
	}
}

func TestAPieceCanBePickedUpAgainAsSoonAsItIsPutDown(t *testing.T) {
	// The first such step has a king on c3, and stars on d3, e4 and e5.
	threeStars := func(steps []lessons.Step) bool {
		return steps[0].Kind == lessons.Stars && len(steps) > 1 && steps[1].Kind == lessons.Square
	}
	for name, collect := range map[string]func(*user){
		"by mouse": func(u *user) { u.click("c3", "d3", "d3", "e4", "e4", "e5") },
		"by keys": func(u *user) {
			const enter, up, right = tea.KeyEnter, tea.KeyUp, tea.KeyRight
			u.key(up, enter, right, enter, enter, up, right, enter, enter, up, enter)
		},
	} {
		t.Run(name, func(t *testing.T) {
			u := english(t)
			u.takeStep(threeStars)
			u.quickly(func() { collect(u) })
			u.sees("★★★")
		})
	}

	u := english(t)
	u.takeStep(threeStars)
	u.click("c3")
	u.doubleClick(u.cellOf("d3"))
	u.click("e4")
	u.sees("Moves: 1.")
	u.click("d3")
	u.doubleClick(u.cellOf("e4"))
	u.click("e4", "e5")
	u.sees("★★★")
}

func TestAPieceCanBePickedUpWhileTheReplyIsPlayedOut(t *testing.T) {
	u := english(t)
	u.takeStep(func(steps []lessons.Step) bool {
		return steps[0].Kind == lessons.Play && steps[0].Position.At(rules.SquareAt(1, 1)).Kind() == rules.Pawn
	})
	u.click("b2", "b4", "b4", "b5")
	u.sees("from b4 to b5")
}
