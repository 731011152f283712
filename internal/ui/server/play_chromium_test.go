package server

import (
	"fmt"
	"strings"
	"testing"

	"ficheall/internal/school/roster"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *browser) joinAs(s *school, pupil roster.Pupil) {
	b.t.Helper()
	b.open(s.URL())
	b.write("#code", strings.ToLower(pupil.Code.String())+"\r")
	b.read(pupil.Name)
}

// settle waits until the answer is back and has been played out.
func (b *browser) settle() {
	b.t.Helper()
	b.until(`!document.querySelector("[aria-busy], .picture.frame")`)
}

// tapAll clicks each thing in turn, by its id.
func (b *browser) tapAll(ids ...string) {
	b.t.Helper()
	for _, id := range ids {
		b.click("#" + id)
		b.settle()
	}
}

func (b *browser) drag(from, to string) {
	b.t.Helper()
	x, y := b.middle("#" + from)
	toX, toY := b.middle("#" + to)
	b.do(chromedp.DragAndDropXY(x, y, toX, toY, 4))
}

func (b *browser) dragByFinger(from, to string) {
	b.t.Helper()
	x, y := b.middle("#" + from)
	toX, toY := b.middle("#" + to)
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: (x + toX) / 2, Y: (y + toY) / 2}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: toX, Y: toY}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, touch); err != nil {
			b.t.Fatal(err)
		}
	}
}

func (b *browser) seePiece(piece, square string) {
	b.t.Helper()
	b.see(fmt.Sprintf(`.picture:not(.frame) [href="#%s"][data-on="%s"]`, piece, square))
}

func (b *browser) hear(words string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.querySelector('[role="status"]').textContent.includes(%q)`, words))
}

func (b *browser) goOnTo(step int) {
	b.t.Helper()
	b.tapAll("next")
	b.see(fmt.Sprintf(`[data-step="%d"]`, step))
}

func TestEveryKindOfStepInChromium(t *testing.T) {
	s, b := newSchool(t, withTestPack(t)), newBrowser(t)
	pupil := s.newPupil("Sadhbh Ní Bhriain")
	b.joinAs(s, pupil)
	b.click(`a[href="/course"]`)
	b.click(`a[href="` + kinds + `"]`)

	b.read("Seo é an caiseal.")
	b.see(`#board[role="img"] [href="#mark-dot"]`)
	b.goOnTo(2) // stars
	b.tapAll("a1", "b2")
	b.hear("líne dhíreach")
	b.tapAll("a1", "a4", "undo", "a1", "a5", "a5", "e5")
	b.hear("Réaltaí: 3 as 3")
	b.photograph("solved")
	b.goOnTo(3) // capture
	b.drag("d1", "d5")
	b.seePiece("white-queen", "d5")
	b.settle()
	b.tapAll("again")
	b.seePiece("black-pawn", "d5")
	b.tapAll("d1", "h5", "h5", "d5")
	b.goOnTo(4) // reach
	b.tapAll("b3")
	b.see(`#remarks.bad`)
	for _, square := range []string{"#a3", "#c3", "#d2"} {
		b.click(square) // without waiting, as a quick child does
	}
	b.goOnTo(5) // a named square
	b.tapAll("c3")
	b.goOnTo(6) // a square to name, which the board must not give away
	b.until(`!document.querySelector("#board").outerHTML.includes("f6")`)
	for _, key := range []string{`[data-key="f"]`, `[data-key="5"]`, "#rub-out", `[data-key="6"]`, "#check"} {
		b.click(key)
	}
	b.goOnTo(7) // setup
	b.see(`#question [href="#white-king"]`)
	b.tapAll("e1", "d1")
	b.goOnTo(8) // move, with a promotion
	b.tapAll("a7", "a8")
	b.click(`.options button:has([href="#white-knight"])`)
	b.seePiece("white-knight", "a8")
	b.goOnTo(9) // mate
	b.tapAll("f2", "g4")
	b.see(`.arrow.attack[data-from="a7"][data-to="g1"]`)
	b.hear("bheadh do rí i sáinn")
	b.photograph("pinned")
	b.tapAll("e2", "e8")
	b.seePiece("black-rook", "e8")
	b.tapAll("e1", "e8")
	b.goOnTo(10) // play
	b.tapAll("f6", "f7")
	b.seePiece("black-king", "h7")
	b.tapAll("a1", "h1")
	b.goOnTo(11) // choice
	b.tapAll("option-1")
	b.read("Is é Dubh an dara himreoir.")
	b.tapAll("option-0")
	b.goOnTo(12) // legal
	b.tapAll("option-1")
	b.read("Cén fáth")
	b.tapAll("solution")
	b.tapAll("option-1")
	b.click("#" + result(b, chromedp.Evaluate[string](`[...document.querySelectorAll(".options button")].find(b => b.innerText.includes("sa bhealach")).id`)))
	b.goOnTo(13) // follow, from Black's side
	b.read("Imir Df6.")
	b.tapAll("g8", "f6")
	b.goOnTo(14) // write
	b.write("#text", "Df3\r")
	b.click("#next")
	b.read("Tá an ceacht críochnaithe agat.")

	if record, err := s.store.Record(pupil.ID); err != nil || !record.Standing(s.library.Lesson("gach-cineál")).Done {
		t.Errorf("the lesson is not done in the store (%v)", err)
	}
}

func TestKeysFingersAndFramesInChromium(t *testing.T) {
	s, b := newSchool(t, withTestPack(t)), newBrowser(t)
	b.joinAs(s, s.newPupil("Oisín"))

	b.open(s.URL() + starsStep)
	b.do(chromedp.Focus(chromedp.CSS("#skip")), chromedp.KeyEvent("\t"+kb.Enter))
	b.hear("a1, caiseal bán. Roghnaigh cearnóg")
	b.do(chromedp.KeyEvent(strings.Repeat(kb.ArrowUp, 4) + kb.Enter))
	b.seePiece("white-rook", "a5")
	b.do(chromedp.KeyEvent(" " + strings.Repeat(kb.ArrowRight, 4) + " "))
	b.until(`document.activeElement.id == "next"`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.until(`document.activeElement.tagName == "H1" && document.title.includes("(3/14)")`)

	b.do(chromedp.EmulateViewport(phone.width, phone.height, chromedp.EmulateTouch, chromedp.EmulateMobile))
	b.dragByFinger("d1", "d5")
	b.seePiece("white-queen", "d5")
	b.settle()
	b.do(chromedp.TapXY(b.middle("#d5")), chromedp.TapXY(b.middle("#h5")))
	b.see("#next")

	// A wrong move is played out with its refutation, and then taken back.
	b.resize(tablet)
	b.open(s.URL() + mateStep)
	const countSlides = `window.slides = 0; { const animate = Element.prototype.animate;
		Element.prototype.animate = function (...args) { slides++; return animate.apply(this, args); } }`
	b.run(countSlides)
	b.tapAll("e2")
	b.click("#e3")
	b.see(`.picture.frame [href="#white-rook"][data-on="e3"]`)
	b.see(`.picture.frame .arrow.attack`)
	b.settle()
	b.seePiece("white-rook", "e2")
	b.until("slides == 2")
	stillness := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, stillness); err != nil {
		t.Fatal(err)
	}
	b.click("#replay")
	b.see(`.picture.frame .arrow.attack`)
	b.until("slides == 2")
}

func TestComingBackToTheStepInChromium(t *testing.T) {
	s, b := newSchool(t, withTestPack(t)), newBrowser(t)
	pupil, next := s.newPupil("Cian Ó Súilleabháin"), s.newPupil("Aoife")
	b.joinAs(s, pupil)
	b.open(s.URL() + kinds)
	b.goOnTo(2)
	b.tapAll("a1", "a3", "hint")
	b.do(chromedp.Reload())
	b.seePiece("white-rook", "a3")
	b.click("#language button")
	b.read("Collect the stars.")
	b.seePiece("white-rook", "a3")

	// The answer is made while the server is down, and goes through when it is up.
	s.stop()
	b.drag("a3", "a5")
	b.see("#offline:not([hidden])")
	b.photograph("offline")
	s.startAgain()
	b.seePiece("white-rook", "a5")
	b.see("#offline[hidden]")

	// This time the server takes the answer, and its reply is lost.
	const loseOneReply = `{ const real = fetch; fetch = async (...args) => { fetch = real; await real(...args); throw new TypeError(); } }`
	b.run(loseOneReply)
	b.settle()
	b.tapAll("undo")
	b.seePiece("white-rook", "a3")
	if inputs, _ := s.inputsOf(pupil); inputs != 4 {
		t.Errorf("%d inputs were saved, want 4", inputs)
	}

	b.click("#leave")
	b.read("Scríobh an cód")
	b.run("window.left = true; history.back()")
	b.until(`!window.left && document.querySelector("#code")`)
	b.joinAs(s, next)
	b.open(s.URL() + starsStep)
	b.seePiece("white-rook", "a1")
}

func TestWhiteboardInChromium(t *testing.T) {
	s, b := newSchool(t, withTestPack(t)), newBrowser(t)
	b.open(s.TeacherURL())
	b.open(s.URL() + "/whiteboard")
	b.click(`a[href="/whiteboard/join"]`)
	b.click("#lan-on")
	b.read(laptop)
	b.see("svg.qr")
	b.photograph("invite")
	s.network.moveTo("192.0.2.99")
	s.lookAtNetwork()
	b.read("192.0.2.99")

	b.open(s.URL() + "/whiteboard" + kinds)
	b.tapAll("notes-summary", "next", "a1", "a5")
	b.seePiece("white-rook", "a5")
	b.read("Céim amháin de gach cineál.")

	b.open(s.URL() + "/whiteboard/free")
	b.tapAll("e1", "g1")
	b.hear("Ní féidir leat caisliú fós")
	b.tapAll("e2", "e4")
	b.hear("Tá an beart sin dleathach.")
	b.tapAll("setup", "clear", "turn", "e1", "tool-P", "b7", "tool-R", "e2", "tool-r", "e8", "tool-k", "f1", "ask")
	b.read("taobh le")
	b.drag("f1", "h6")
	b.seePiece("black-king", "h6")
	b.tapAll("ask", "e2", "a2")
	b.see(`.arrow.attack[data-from="e8"][data-to="e1"]`)
	b.do(chromedp.Reload())
	b.read("bheadh do rí i sáinn")
	b.tapAll("flip", "b7", "b8", "option-0")
	b.seePiece("white-queen", "b8")
	b.tapAll("undo")
	b.seePiece("white-pawn", "b7")

	if learners, err := s.store.Learners(); err != nil || len(learners) > 0 {
		t.Errorf("the whiteboard saved %v (%v)", learners, err)
	}
}
