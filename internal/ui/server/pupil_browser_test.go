package server

import (
	"testing"

	"ficheall/internal/dev/browser"
)

// solveWithHints asks for hints until one shows the move, and plays it, until the puzzle is solved.
func solveWithHints(t *testing.T, b *browser.Tab) {
	t.Helper()
	b.See("#hint")
	const mostHints = 12
	for range mostHints {
		b.TapAll("hint")
		move := browser.Value[struct{ From, To string }](b, `{...document.querySelector(".picture .arrow:not(.attack)")?.dataset}`)
		if move.From != "" {
			b.TapAll(move.From, move.To)
		}
		if b.Text("#next") != "" {
			b.Read("Maith thú!")
			return
		}
	}
	t.Fatalf("the hints led nowhere:\n%s", b.Text("body"))
}

func TestAPupilsDayInABrowser(t *testing.T) {
	browser.Each(t, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t, (&testClock{}).set)
		pupil, next := s.newPupil("Éabha de Búrca"), s.newPupil("Tom O'Neill")
		s.teacherDevice().post(firstClass+"/work", "mate", "1", "count", "1")
		b.Resize(browser.Upright)

		b.Open(s.URL())
		b.Write("#code", "xx")
		b.Tap("#join")
		b.See(`#code[aria-invalid] ~ #problem`)
		s.join(b, pupil)
		b.Photograph("home")

		b.Tap("#work .tile:not(.done)")
		solveWithHints(t, b)
		b.Tap("#home")
		b.See("#work .tile.done")

		b.Tap(`.tile:not(.done)[href="/daily/0"]`)
		solveWithHints(t, b)
		b.Tap("#home")
		b.See(`.tile.done[href="/daily/0"]`)

		b.Tap(`a[href="/progress"]`)
		b.See("#badges")
		b.Tap("#home")

		b.Tap(`a[href="/more"]`)
		b.Tap(`a[href="/practice"]`)
		b.Tap(`a[href="/practice/2"]`)
		solveWithHints(t, b)
		b.See(".proud .hurrah")
		b.TapAll("next")
		b.See("#hint")

		b.Tap("#home")
		b.Tap(`a[href="/more"]`)
		b.Tap(`a[href="/glossary"]`)
		b.Write("#word", "sáinn"+browser.KeyEnter)
		b.See(`#word[value="sáinn"]`)
		b.Until(`document.querySelector(".term dt").textContent == "sáinn check"`)
		b.Tap("#language button")
		b.See(`html[lang="en"] .term dd[lang="en"]`)
		b.Photograph("glossary")
		b.Tap("#home")
		b.Read("Work from your teacher")

		// The next child finds the school's language, and none of the last one's work.
		b.Tap("#leave")
		b.See(`html[lang="ga"] #code`)
		s.join(b, next)
		b.See(`html[lang="ga"] #work .tile`)
		b.Until(`!document.querySelector(".tile.done")`)
		if _, stars := s.inputsOf(pupil); stars != 4 {
			t.Errorf("with hints, two mates and a capture earned %d stars, want one, one and two", stars)
		}
		if inputs, _ := s.inputsOf(next); inputs != 0 {
			t.Errorf("the next child has %d inputs saved", inputs)
		}
	})
}
