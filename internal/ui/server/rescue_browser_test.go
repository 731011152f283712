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

func TestTheBoardGoesOnWithoutWhatItCanSpare(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		r := newRig(t, b, failing(
			"history.replaceState", "Element.prototype.setPointerCapture", "Element.prototype.animate", "window.scrollTo",
			"Storage.prototype.setItem", "Storage.prototype.getItem", "CSSStyleDeclaration.prototype.setProperty",
		))
		r.visit(starsStep)
		r.Drag("#a1", "#a5")
		r.SeePiece("white-rook", "a5")
		r.Settle()
		r.Run(failing("window.matchMedia"))
		r.TapAll("a5", "e5")
		r.GoOnTo(3)
		r.TapAll("d1", "d5")
		r.saved(tally{inputs: 3})
		if loads := r.pages.Load(); loads != 1 {
			t.Errorf("the page was loaded %d times", loads)
		}

		r.Run("history.replaceState = History.prototype.replaceState")
		r.Until(`location.search == "?at=3"`)
	})
}

func TestTheBoardOutlastsWebKitsLimitOnChangesOfAddress(t *testing.T) {
	browser.In(t, browser.WebKit, func(t *testing.T, b *browser.Tab) {
		r := newRig(t, b, "")
		r.visit(kinds)
		r.Run(`try { for (let i = 0; i < 150; i++) history.replaceState(null, "", location.href); } catch {}`)
		r.GoOnTo(2)
		r.TapAll("a1", "a5")
		r.SeePiece("white-rook", "a5")
	})
}

func TestAFaultThatStopsTheBoardLoadsTheStepAgain(t *testing.T) {
	browser.In(t, browser.WebKit, func(t *testing.T, b *browser.Tab) {
		r := newRig(t, b, "")
		r.visit(starsStep)
		for i, fault := range []string{
			failing("window.FormData"),
			failing("Element.prototype.replaceWith"),
			failing("Board.prototype.rest"),
			failing("Board.prototype.use"),
			`window.fetch = async () => new Response("<p>The school's filter says no.</p>")`,
		} {
			from, to := fmt.Sprint("a", i+1), fmt.Sprint("a", i+2)
			r.Tap("#" + from)
			r.Run("window.isOld = true;" + fault)
			r.Tap("#" + to)
			r.Until("!window.isOld")
			if browser.Value[bool](b, fmt.Sprintf("Boolean(document.querySelector('#%s[data-side]'))", from)) {
				r.TapAll(from, to)
			}
			r.SeePiece("white-rook", to)
		}
	})
}

func TestABoardThatCannotStartReloadsOnceAndSaysSo(t *testing.T) {
	browser.In(t, browser.WebKit, func(t *testing.T, b *browser.Tab) {
		r := newRig(t, b, `if (location.search) Object.defineProperty(HTMLElement.prototype, "tabIndex", { set() { throw new Error("made to fail"); } });`)
		r.visit(starsStep)
		r.Read("Níl an clár fichille ag obair.")
		r.Photograph("broken")
		if loads := r.pages.Load(); loads != 2 {
			t.Errorf("the page was loaded %d times, want 2", loads)
		}
	})
}

// handOver has Cian take the tablet in a second tab, while the first shows a step of Aoife's.
func (r *rig) handOver() {
	r.school.t.Helper()
	r.visit(starsStep)
	other := r.NewTab()
	other.Open(r.url)
	other.Tap("#leave")
	other.See("#code")
	r.pupil = r.school.newPupil("Cian")
	other.Join(r.url, r.pupil.Code.String())
}

func TestHandingOverSendsOtherTabsHome(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		r := newRig(t, b, "")
		r.handOver()
		r.See(".at-home")
		r.Read("Cian")
		r.saved(tally{})
	})
}

func TestWithoutStorageTheOtherTabGoesHomeAtItsFirstAnswer(t *testing.T) {
	browser.In(t, browser.WebKit, func(t *testing.T, b *browser.Tab) {
		// A tab with a stream would be sent home by that.
		const asleep = "window.EventSource = class extends EventTarget { close() {} };"
		r := newRig(t, b, asleep+failing("Storage.prototype.setItem"))
		r.handOver()
		r.Tap("#hint")
		r.See(".at-home")
		r.Read("Cian")
		r.saved(tally{})
	})
}
