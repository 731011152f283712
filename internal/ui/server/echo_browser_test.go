package server

import (
	"fmt"
	"testing"
	"time"

	"ficheall/internal/dev/browser"
)

// stoppedClock makes every tap a quick one, however busy the machine, until the test lets time pass.
const stoppedClock = `{ let now = performance.now(); performance.now = () => now; window.letTimePass = () => (now += 2000); }`

func (r *rig) pause() { r.t.Helper(); r.Run("letTimePass()") }

// doubleTap pauses, and then taps twice, a little astray, with the server's answer in between.
func (r *rig) doubleTap(selector string) {
	r.t.Helper()
	at := r.Middle(selector)
	r.pause()
	r.TapAt(at)
	r.Settle()
	r.TapAt(browser.Point{X: at.X + 4, Y: at.Y - 3})
	r.Settle()
}

// quickly taps things in turn with no pause, and waits for nothing.
func (r *rig) quickly(selectors ...string) {
	r.t.Helper()
	for _, selector := range selectors {
		r.TapAt(r.Middle(selector))
	}
}

func (r *rig) isAtStep(number int) {
	r.t.Helper()
	r.Settle()
	if got := browser.Value[string](r.Tab, `document.getElementById("stage").dataset.step`); got != fmt.Sprint(number) {
		r.t.Fatalf("at step %s, want %d", got, number)
	}
}

func TestASecondTapOnAButtonIsDropped(t *testing.T) {
	browser.Each(t, inClassroom(secondTapOnAButton))
}

func secondTapOnAButton(r *rig) {
	r.runFirst(stoppedClock)
	r.join("Aoife")
	r.visit(kinds)
	r.doubleTap("#next")
	r.isAtStep(2)
	r.saved(tally{})
	r.doubleTap("#hint")
	r.saved(tally{inputs: 1, hints: 1})
	r.doubleTap("#skip")
	r.isAtStep(3)
	r.doubleTap("#solution")
	r.saved(tally{inputs: 2, hints: 1, solutions: 1})

	// The first option of the next question comes under the finger.
	r.visit(legalStep)
	r.doubleTap("#option-1")
	r.Read("Cén fáth")
	r.saved(tally{inputs: 3, hints: 1, solutions: 1})

	r.visit(promotionStep)
	r.pause()
	r.quickly("#a7")
	r.doubleTap("#a8")
	r.doubleTap("#option-3")
	r.isAtStep(8)
	r.saved(tally{inputs: 5, hints: 1, solutions: 1})

	r.visit(nameStep)
	r.pause()
	r.quickly(`[data-key="f"]`, `[data-key="6"]`, `[data-key="6"]`, `[data-key="6"]`)
	r.Until(`document.getElementById("text").value == "f666"`)
	r.quickly("#rub-out", "#rub-out")
	r.doubleTap("#check")
	r.See("#next")
	r.saved(tally{inputs: 6, hints: 1, solutions: 1})
}

func TestAgainAsksBeforeItThrowsAGameAway(t *testing.T) {
	browser.Each(t, inClassroom(askingBeforeAgain))
}

func askingBeforeAgain(r *rig) {
	r.runFirst(stoppedClock)
	r.join("Aoife")
	r.Resize(browser.SmallPhone)
	r.visit(gameStep)
	r.TapAll("a1", "b1")
	again := r.Middle("#again")
	r.doubleTap("#again")
	r.Hear("An bhfuil tú ag iarraidh tosú arís?")
	r.Until(`document.activeElement.id == "no" && document.documentElement.scrollHeight <= innerHeight`)
	r.Photograph("confirm")

	r.pause()
	r.TapAt(again) // too late to be dropped
	r.See("#again")
	r.SeePiece("white-queen", "b1")
	r.saved(tally{inputs: 1})

	r.TapAll("again", "yes")
	r.SeePiece("white-queen", "a1")
	r.saved(tally{inputs: 2})
}

func TestASecondTapIsDroppedHoweverSlowTheServer(t *testing.T) {
	browser.Each(t, inClassroom(secondTapBeforeTheAnswer))
}

func secondTapBeforeTheAnswer(r *rig) {
	r.runFirst(stoppedClock)
	r.join("Aoife")
	r.visit(kinds)
	next := r.Middle("#next")
	next.X += 40 // off the gap between the buttons that will be there
	r.slowly(func() {
		for range 2 {
			r.pause()
			r.TapAt(next)
		}
		r.pause()
	})
	r.isAtStep(2)
	r.TapAt(next) // before the child has seen the new step
	r.saved(tally{})

	r.visit(setUpStep)
	r.slowly(func() {
		for _, square := range []string{"#e4", "#e4", "#e1", "#e1"} {
			r.pause()
			r.quickly(square)
		}
	})
	r.SeePiece("white-king", "e1")
	r.saved(tally{inputs: 2, mistakes: 1, slips: 1})
}

func TestASecondTapOnTheBoardIsHarmless(t *testing.T) {
	browser.Each(t, inClassroom(secondTapOnTheBoard))
}

func secondTapOnTheBoard(r *rig) {
	r.runFirst(stoppedClock)
	r.join("Aoife")
	r.Resize(browser.SmallPhone)
	if r.Engine() == browser.Chromium {
		r.UseFinger()
	}
	r.visit(setUpStep)
	r.doubleTap("#e1")
	r.saved(tally{inputs: 1})
	r.doubleTap("#e4")
	r.saved(tally{inputs: 2, mistakes: 1, slips: 1})

	r.visit(reachStep)
	r.pause()
	r.quickly("#a3", "#c3", "#d2")
	r.See("#next")
	r.saved(tally{inputs: 5, mistakes: 1, slips: 1})

	r.visit(starsStep)
	r.doubleTap("#a1")
	r.See("#a1[aria-selected]")
	r.pause()
	r.quickly("#a1")
	r.Until(`!document.querySelector("[aria-selected]")`)
	r.quickly("#a1")
	r.doubleTap("#a2") // which takes the rook up again
	r.See("#a2[aria-selected]")
	r.saved(tally{inputs: 6, mistakes: 1, slips: 1})
}

func TestASecondTapDoesNotReachTheNextPage(t *testing.T) {
	browser.Each(t, inClassroom(secondTapOnTheNextPage))
}

func secondTapOnTheNextPage(r *rig) {
	r.runFirst(stoppedClock)
	r.join("Aoife")
	for _, c := range []struct{ from, first, second string }{
		{"/", linkTo("/daily/0"), "#solution"},
		{kinds + "?at=14", "#skip", ".end a"},
		{kinds + "/end", ".end a", "#hint"},
		{"/course", "#home", "#leave"},
	} {
		r.visit(c.from)
		r.pause()
		r.Run("document.body.isOld = true")
		r.quickly(c.first)
		r.Until("!document.body.isOld")
		r.Run(`document.body.addEventListener("click", () => (window.wasClicked = true))`)
		r.quickly(c.second)
		r.saved(tally{})
		if browser.Value[bool](r.Tab, fmt.Sprintf("Boolean(window.wasClicked) || !document.querySelector(%q)", c.second)) {
			r.t.Fatalf("a second tap on %s reached %s", c.first, c.second)
		}
	}

	r.admitTeacher()
	r.visit("/whiteboard" + kinds)
	r.doubleTap("#next")
	r.isAtStep(2)
	r.Until(`!document.getElementById("remarks")`)
	r.visit("/whiteboard/free?mode=setup")
	r.doubleTap("#e4")
	r.SeePiece("white-king", "e4")
}

func TestEnterDoubledOrHeldCountsOnce(t *testing.T) {
	browser.Each(t, inClassroom(enterDoubledOrHeld))
}

func enterDoubledOrHeld(r *rig) {
	r.runFirst(stoppedClock)
	r.join("Aoife")
	r.visit(nameStep)
	r.Write("#text", "f6"+browser.KeyEnter)
	r.Until(`document.activeElement.id == "next"`)
	r.PressAgain(browser.KeyEnter)
	r.isAtStep(6)

	r.pause()
	const held = `new KeyboardEvent("keydown", {key: "Enter", repeat: true, bubbles: true, cancelable: true})`
	if browser.Value[bool](r.Tab, "document.activeElement.dispatchEvent("+held+")") {
		r.t.Error("a held Enter was let through")
	}
	r.pause()
	r.PressAgain(browser.KeyEnter)
	r.See(`[data-step="7"]`)
}

func TestByTheRealClockATapAfterAPauseIsMeant(t *testing.T) {
	browser.Each(t, inClassroom(tapAfterAPause))
}

func tapAfterAPause(r *rig) {
	r.join("Aoife")
	r.visit(mateStep)
	for hints := 1; hints <= 2; hints++ {
		time.Sleep(700 * time.Millisecond)
		r.quickly("#hint")
		r.saved(tally{inputs: hints, hints: hints})
	}
	// A busy machine may stretch the gap until the second tap is meant too.
	if gap := r.DoubleTap("#solution", 100*time.Millisecond); gap < 500*time.Millisecond {
		r.saved(tally{inputs: 3, hints: 2, solutions: 1})
	}
}

func TestATapOnASecondPieceTellsWhyAndCostsNothing(t *testing.T) {
	browser.Each(t, inClassroom(tapOnASecondPiece))
}

func tapOnASecondPiece(r *rig) {
	r.join("Aoife")
	r.visit(mateStep)
	r.TapAll("e1", "e2")
	r.Read("Ní féidir leat do phíosaí féin a ghabháil.")
	r.Hear("Tá an caiseal bán roghnaithe anois.")
	r.See("#e2[aria-selected]")
	r.Photograph("own-piece")
	r.TapAll("g1")
	r.Until(`!document.getElementById("remarks") && document.querySelector("#g1[aria-selected]")`)
	r.saved(tally{})

	// The move that follows a change of mind does not wait for the server to hear of it.
	r.slowly(func() { r.quickly("#e2", "#e8") })
	r.SeePiece("black-rook", "e8")
	r.TapAll("e1", "e8")
	r.See("#next")
	r.saved(tally{inputs: 2})
}
