package server

import (
	"fmt"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/school/roster"
)

func (s *school) join(b *browser.Tab, pupil roster.Pupil) {
	s.t.Helper()
	b.Join(s.URL(), strings.ToLower(pupil.Code.String()))
	b.Read(pupil.Name)
}

func TestAStepsButtonsAndMarksInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(buttonsAndMarks))
}

func buttonsAndMarks(r *rig) {
	r.join("Sadhbh Ní Bhriain")
	r.visit(kinds)
	r.See(`#board[role="img"] [href="#mark-dot"]`)
	r.GoOnTo(2) // stars
	r.TapAll("a1", "a4", "undo", "a1", "a5", "a5", "e5")
	r.Hear("Réaltaí: 3 as 3")
	r.GoOnTo(3) // capture
	r.TapAll("d1", "d5", "again")
	r.SeePiece("black-pawn", "d5")

	r.TapAll("skip") // to reach
	for _, square := range []string{"#a3", "#c3", "#d2"} {
		r.Tap(square) // without waiting, as a quick child does
	}
	r.GoOnTo(5)
	r.TapAll("skip") // to a square to name, which the board must not give away
	r.Until(`document.querySelector("#text") && !document.querySelector("#board").outerHTML.includes("f6")`)
	for _, key := range []string{`[data-key="f"]`, `[data-key="5"]`, "#rub-out", `[data-key="6"]`, "#check"} {
		r.Tap(key)
	}
	r.GoOnTo(7) // setup
	r.See(`#question [href="#white-king"]`)

	r.visit(mateStep)
	r.TapAll("f2", "g4")
	r.See(`.arrow.attack[data-from="a7"][data-to="g1"]`)
	r.Hear("bheadh do rí i sáinn")
	r.Photograph("pinned")

	r.visit(kinds + "?at=12") // legal
	r.TapAll("option-1", "solution", "option-1")
	r.Read("Cén fáth")
}

func TestTheBoardTakesKeysInABrowser(t *testing.T) {
	browser.Each(t, inClassroom(keysOnTheBoard))
}

func keysOnTheBoard(r *rig) {
	r.join("Oisín")

	r.visit(starsStep)
	r.Run(`document.querySelector("#skip").focus()`)
	r.Press(browser.KeyTab + browser.KeyEnter)
	r.Hear("a1, caiseal bán. Roghnaigh cearnóg")
	r.Press(strings.Repeat(browser.KeyUp, 4) + browser.KeyEnter)
	r.SeePiece("white-rook", "a5")
	r.Press(" " + strings.Repeat(browser.KeyRight, 4) + " ")
	r.Until(`document.activeElement.id == "next"`)
	r.Press(browser.KeyEnter)
	r.Until(`document.activeElement.tagName == "H1" && document.title.includes("(3/14)")`)
}

func TestAFingerDragsAndTapsInChromium(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(usingAFinger))
}

func usingAFinger(r *rig) {
	r.join("Oisín")
	r.Resize(browser.Phone)
	r.UseFinger()
	r.visit(kinds + "?at=3")
	r.Drag("#d1", "#d5")
	r.SeePiece("white-queen", "d5")
	r.Settle()
	r.TapAll("d5", "h5")
	r.See("#next")
}

func TestAWrongMoveIsPlayedOutAndTakenBack(t *testing.T) {
	browser.Each(t, inClassroom(wrongMovePlayedOut))
}

func wrongMovePlayedOut(r *rig) {
	r.join("Oisín")
	r.visit(mateStep)
	const countSlides = `window.slides = 0; { const animate = Element.prototype.animate;
	Element.prototype.animate = function (...args) { slides++; return animate.apply(this, args); } }`
	// A frame passes too soon for a busy machine to be sure of seeing it.
	const keepFrames = `window.shown = []; new MutationObserver(() => shown.push(...document.querySelectorAll(".picture.frame")))
	.observe(document.body, {childList: true, subtree: true})`
	wasShown := func(selector string) { r.Until(fmt.Sprintf("shown.some(frame => frame.querySelector(%q))", selector)) }
	r.Run(countSlides)
	r.Run(keepFrames)
	r.TapAll("e2", "e3")
	wasShown(`[href="#white-rook"][data-on="e3"]`)
	wasShown(".arrow.attack")
	r.SeePiece("white-rook", "e2")
	r.Until("slides == 2")
	if r.Engine() == browser.Chromium {
		r.ReduceMotion()
		r.Run("shown = []")
		r.Tap("#replay")
		wasShown(".arrow.attack")
		r.Until("slides == 2")
	}
}

func TestComingBackToTheStepInABrowser(t *testing.T) {
	browser.Each(t, inClassroom(comingBackToAStep))
}

func comingBackToAStep(r *rig) {
	r.join("Cian Ó Súilleabháin")
	r.visit(kinds)
	r.GoOnTo(2)
	r.TapAll("a1", "a3", "hint")
	r.Reload()
	r.SeePiece("white-rook", "a3")
	r.Tap("#language button")
	r.Read("Collect the stars.")
	r.SeePiece("white-rook", "a3")
	r.saved(tally{inputs: 2, hints: 1})
	if s := r.school(); s != nil {
		r.outlastTheNetwork(s)
	}

	r.Tap("#leave")
	r.See("#join")
	r.Run("document.body.isOld = true; history.back()")
	r.Until(`!document.body.isOld && document.querySelector("#join")`)
	r.join("Aoife")
	r.visit(starsStep)
	r.SeePiece("white-rook", "a1")
}

func (r *rig) outlastTheNetwork(s *school) {
	// The answer is made while the server is down, and goes through when it is up.
	s.stop()
	r.Drag("#a3", "#a5")
	r.See("#offline:not([hidden])")
	r.Photograph("offline")
	s.startAgain()
	r.SeePiece("white-rook", "a5")
	r.See("#offline[hidden]")

	// This time the server takes the answer, and its reply is lost.
	const loseOneReply = `{ const real = fetch; fetch = async (...args) => { fetch = real; await real(...args); throw new TypeError(); } }`
	r.Run(loseOneReply)
	r.Settle()
	r.TapAll("undo")
	r.SeePiece("white-rook", "a3")
	r.saved(tally{inputs: 4, hints: 1})
}

func TestWhiteboardInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(teachingAtTheWhiteboard))
}

func (r *rig) showTheClassAddress(s *school) {
	r.Tap(linkTo("/whiteboard/join"))
	r.Tap("#lan-on")
	r.Read(laptop)
	r.See("svg.qr")
	r.Photograph("invite")
	s.network.moveTo("192.0.2.99")
	s.lookAtNetwork()
	r.Read("192.0.2.99")
}

func teachingAtTheWhiteboard(r *rig) {
	r.admitTeacher()
	r.visit("/whiteboard")
	if s := r.school(); s != nil {
		r.showTheClassAddress(s)
	}

	r.visit("/whiteboard" + kinds)
	r.TapAll("notes-summary", "next", "a1", "a5")
	r.SeePiece("white-rook", "a5")
	r.Read("Céim amháin de gach cineál.")

	r.visit("/whiteboard/free")
	r.TapAll("e1", "g1")
	r.Hear("Ní féidir leat caisliú fós")
	r.TapAll("e2", "e4")
	r.Hear("Tá an beart sin dleathach.")
	r.TapAll("setup", "clear", "turn", "e1", "tool-P", "b7", "tool-R", "e2", "tool-r", "e8", "tool-k", "f1", "ask")
	r.Read("taobh le")
	r.Drag("#f1", "#h6")
	r.SeePiece("black-king", "h6")
	r.TapAll("ask", "e2", "a2")
	r.See(`.arrow.attack[data-from="e8"][data-to="e1"]`)
	r.Reload()
	r.Read("bheadh do rí i sáinn")
	r.TapAll("flip", "b7", "b8", "option-0")
	r.SeePiece("white-queen", "b8")
	r.TapAll("undo")
	r.SeePiece("white-pawn", "b7")

	if learners, err := r.store().Learners(); err != nil || len(learners) > 0 {
		r.t.Errorf("the whiteboard saved %v (%v)", learners, err)
	}
}
