package server

import (
	"testing"

	"ficheall/internal/dev/browser"
)

// solveWithHints asks for hints until one shows the move, and plays it, until the puzzle is solved.
func (r *rig) solveWithHints() {
	r.t.Helper()
	r.See("#hint")
	const mostHints = 12
	for range mostHints {
		r.TapAll("hint")
		move := browser.Value[struct{ From, To string }](r.Tab, `{...document.querySelector(".picture .arrow:not(.attack)")?.dataset}`)
		if move.From != "" {
			r.TapAll(move.From, move.To)
		}
		if r.Text("#next") != "" {
			r.Read("Maith thú!")
			return
		}
	}
	r.t.Fatalf("the hints led nowhere:\n%s", r.Text("body"))
}

func TestAPupilsDayInABrowser(t *testing.T) {
	browser.Each(t, inClassroom(pupilsDay))
}

// The rest of the offline edition's scenarios have the build tag "offline".
func TestAPupilsDayInTheSingleFile(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		pupilsDay(inEdition(t, b, openFile(t, b, testPack(t))))
	})
}

// showWork goes from home to the list of set work, and returns its selector. Offline, that list is the homework's page.
func (r *rig) showWork() string {
	if r.school() != nil {
		return "#work"
	}
	r.Tap("#homework a")
	return ".folder"
}

func pupilsDay(r *rig) {
	const pupil = "Éabha de Búrca"
	r.setWork("mate", "1", "count", "1")
	r.Resize(browser.Upright)

	r.visit("/")
	field, nonsense := r.entrance()
	r.Write(field, nonsense)
	r.Tap("#join")
	r.See(field + "[aria-invalid] ~ #problem")
	r.join(pupil)
	r.Photograph("home")

	r.Tap(r.showWork() + " .tile:not(.done)")
	r.solveWithHints()
	r.Tap("#home")
	r.See(r.showWork() + " .tile.done")
	r.visit("/")

	r.Tap(linkTo("/daily/0") + ".tile:not(.done)")
	r.solveWithHints()
	r.Tap("#home")
	r.See(linkTo("/daily/0") + ".tile.done")

	r.Tap(linkTo("/progress"))
	r.See("#badges")
	r.Tap("#home")

	r.Tap(linkTo("/more"))
	r.Tap(linkTo("/practice"))
	r.Tap(linkTo("/practice/2"))
	r.solveWithHints()
	r.See(".proud .hurrah")
	r.TapAll("next")
	r.See("#hint")

	r.Tap("#home")
	r.Tap(linkTo("/more"))
	r.Tap(linkTo("/glossary"))
	r.Write("#word", "sáinn"+browser.KeyEnter)
	r.See(`#word[value="sáinn"]`)
	r.Until(`document.querySelector(".term dt").textContent == "sáinn check"`)
	r.Tap("#language button")
	r.See(`html[lang="en"] .term dd[lang="en"]`)
	r.Photograph("glossary")
	r.Tap("#home")
	r.Read("Welcome")

	// The next child finds none of the last one's work. They start in Irish again.
	const language = `html[lang="ga"] `
	r.Tap("#leave")
	r.See(language + field)
	r.join("Tom O'Neill")
	r.See(language + r.showWork() + " .tile")
	r.Until(`!document.querySelector(".tile.done")`)
	r.saved(tally{})
	stars := 0
	for _, attempt := range r.recordOf(pupil).Attempts {
		stars += attempt.Stars
	}
	if stars != 4 {
		r.t.Errorf("with hints, two mates and a capture earned %d stars, want one, one and two", stars)
	}
}
