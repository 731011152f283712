package server

import (
	"fmt"
	"testing"

	"ficheall/internal/dev/browser"
)

// failing returns a script that makes methods throw.
func failing(methods ...string) (script string) {
	for _, method := range methods {
		script += fmt.Sprintf(`%s = () => { throw new Error("made to fail"); };`, method)
	}
	return script
}

// failingOnThisPage is for a fault that a new page would not have. The offline edition's pages share one window.
func failingOnThisPage(method string) string {
	const script = `{ const real = %[1]s; %[2]s new MutationObserver(() => (%[1]s = real)).observe(document.documentElement, { childList: true }); }`
	return fmt.Sprintf(script, method, failing(method))
}

// wrongReplies returns a script after which no reply to this page has a stage.
func (r *rig) wrongReplies() string {
	if r.school() == nil {
		return `host.fetch = async () => ({ ok: true, content: new DocumentFragment() })`
	}
	return `window.fetch = async () => new Response("<p>The school's filter says no.</p>")`
}

func TestTheBoardGoesOnWithoutWhatItCanSpare(t *testing.T) {
	browser.Each(t, inClassroom(goingOnWithoutWhatIsSpare))
}

func goingOnWithoutWhatIsSpare(r *rig) {
	r.runFirst(failing(
		"history.replaceState", "Element.prototype.setPointerCapture", "Element.prototype.animate", "window.scrollTo",
		"Storage.prototype.setItem", "Storage.prototype.getItem", "CSSStyleDeclaration.prototype.setProperty",
	))
	r.join("Aoife")
	r.visit(starsStep)
	r.Drag("#a1", "#a5")
	r.SeePiece("white-rook", "a5")
	r.Settle()
	r.Run(failing("window.matchMedia"))
	r.TapAll("a5", "e5")
	r.GoOnTo(3)
	r.TapAll("d1", "d5")
	r.saved(tally{inputs: 3})
	if loads := r.loads(); loads != 1 {
		r.t.Errorf("the page was loaded %d times", loads)
	}

	r.Run("history.replaceState = History.prototype.replaceState")
	r.Until(`location.href.endsWith("?at=3")`)
}

func TestTheBoardOutlastsWebKitsLimitOnChangesOfAddress(t *testing.T) {
	browser.In(t, browser.WebKit, inClassroom(tooManyChangesOfAddress))
}

func tooManyChangesOfAddress(r *rig) {
	r.join("Aoife")
	r.visit(kinds)
	r.Run(`try { for (let i = 0; i < 150; i++) history.replaceState(null, "", location.href); } catch {}`)
	r.GoOnTo(2)
	r.TapAll("a1", "a5")
	r.SeePiece("white-rook", "a5")
}

func TestAFaultThatStopsTheBoardLoadsTheStepAgain(t *testing.T) {
	browser.In(t, browser.WebKit, inClassroom(faultThatStopsTheBoard))
}

func faultThatStopsTheBoard(r *rig) {
	r.join("Aoife")
	r.visit(starsStep)
	for i, fault := range []string{
		failingOnThisPage("window.FormData"),
		failingOnThisPage("Element.prototype.replaceWith"),
		failing("Board.prototype.rest"),
		failing("Board.prototype.use"),
		r.wrongReplies(),
	} {
		from, to := fmt.Sprint("a", i+1), fmt.Sprint("a", i+2)
		r.Tap("#" + from)
		r.Run("document.body.isOld = true;" + fault)
		r.Tap("#" + to)
		r.Until("!document.body.isOld")
		if browser.Value[bool](r.Tab, fmt.Sprintf("Boolean(document.querySelector('#%s[data-side]'))", from)) {
			r.TapAll(from, to)
		}
		r.SeePiece("white-rook", to)
	}
}

func TestABoardThatCannotStartReloadsOnceAndSaysSo(t *testing.T) {
	browser.In(t, browser.WebKit, inClassroom(boardThatCannotStart))
}

func boardThatCannotStart(r *rig) {
	r.runFirst(`Object.defineProperty(HTMLElement.prototype, "tabIndex", { set() { throw new Error("made to fail"); } });`)
	r.join("Aoife")
	r.visit(starsStep)
	r.Read("Níl an clár fichille ag obair.")
	r.Photograph("broken")
	if loads := r.loads(); loads != 2 {
		r.t.Errorf("the page was loaded %d times, want 2", loads)
	}
}

// handOver has Cian take the tablet in a second tab, while the first shows a step of Aoife's.
func (r *rig) handOver() {
	r.t.Helper()
	r.visit(starsStep)
	other := r.anotherTab()
	other.visit("/")
	other.Tap("#leave")
	other.See("#join")
	other.join("Cian")
	r.name = other.name
}

func TestHandingOverSendsOtherTabsHome(t *testing.T) {
	browser.Each(t, inClassroom(handingOverInAnotherTab))
}

func handingOverInAnotherTab(r *rig) {
	r.join("Aoife")
	r.handOver()
	r.See(".at-home")
	r.Read("Cian")
	r.saved(tally{})
}

func TestWithoutStorageTheOtherTabGoesHomeAtItsFirstAnswer(t *testing.T) {
	browser.In(t, browser.WebKit, inClassroom(handingOverWithOnlyACookie))
}

func handingOverWithOnlyACookie(r *rig) {
	// A tab with a stream would be sent home by that.
	const asleep = "window.EventSource = class extends EventTarget { close() {} };"
	r.runFirst(asleep + failing("Storage.prototype.setItem"))
	r.join("Aoife")
	r.handOver()
	r.Tap("#hint")
	r.See(".at-home")
	r.Read("Cian")
	r.saved(tally{})
}
