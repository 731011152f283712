package server

import (
	"fmt"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/school/scorebook"
)

// tapResult waits until the result is shown as saved.
func tapResult(b *browser.Tab, board int, kind string) {
	button := fmt.Sprintf("#board-%d-%s", board, kind)
	b.Tap(button)
	b.See(button + `[aria-pressed="true"]`)
}

// awaitRound waits until a round's page takes taps as meant.
func awaitRound(b *browser.Tab, number int) {
	b.Until(fmt.Sprintf(`location.pathname.endsWith("/round/%d") && performance.now() > 500`, number))
}

func TestATournamentFromTheClassListToTheCertificatesInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, teacher *browser.Tab) {
		s := newSchool(t, func(o *Options) { o.LAN = true })
		teacher.Resize(browser.Whiteboard)
		teacher.Open(s.TeacherURL())
		teacher.Write("#class", "Rang 4")
		teacher.Write("#names", strings.ReplaceAll(fivePupils+"\nFiona", "\n", browser.KeyEnter))
		teacher.TapAll("enrol", "confirm")
		teacher.Tap(`.tabs [href$="/games"]`)
		teacher.TapAll("tournaments", "on-both")
		teacher.Run(`document.getElementById("tablet-boards").value = 1`)
		teacher.Tap("#more summary")
		teacher.Write("#rounds", "2")
		teacher.TapAll("create", "here-6")
		teacher.Tap(`.tabs [href$="/settings"]`)
		teacher.See("#minutes")
		teacher.Tap(`.tabs [href$="/players"]`)
		teacher.Tap("#pair")
		teacher.Read("Boird gan toradh: 2 as 2")

		room := teacher.NewTab()
		room.Open(s.URL() + "/whiteboard/tournaments")
		room.Read("Níl cluiche agat sa bhabhta seo")
		room.Tap("#sound")
		room.Until("performance.now() > 500")
		room.Tap("#timer-start")
		room.Read("19:59")

		// Fiona comes late, and plays the child who had no game.
		teacher.TapAll("latecomer", "here-6", "save")
		teacher.Read("Boird gan toradh: 3 as 3")
		room.Read("Fiona")

		// Two quick taps both count, and the page stays.
		awaitRound(teacher, 1)
		teacher.Run("window.stayed = true")
		second, third := teacher.Middle("#board-2-white"), teacher.Middle("#board-3-draw")
		teacher.TapAt(second)
		teacher.TapAt(third)
		teacher.Read("Boird gan toradh: 1 as 3")

		// Black gives mate at a tablet, and the result comes in by itself.
		onTablets := s.board(1)
		s.tryMoves(onTablets.Game.ID, "f2f3 e7e5 g2g4")
		pupil, err := s.store.Pupil(onTablets.Black.Learner)
		noError(t, err)
		s.join(room, pupil)
		room.Tap("#to-game")
		room.TapAll("d8", "h4")
		teacher.See(`#board-1-black[aria-pressed="true"]`)
		teacher.Until("window.stayed")

		teacher.Tap("#pair")
		awaitRound(teacher, 2)
		tapResult(teacher, 2, "black")
		teacher.TapAll("open-3", "white-rook-1", "black-pawn-2", "count")
		teacher.Read("1–0 (comhaireamh: 5–2)")
		s.tryMoves(s.board(1).Game.ID, "e2e4 e7e5")
		teacher.TapAll("bell", "sure", "round-1")
		awaitRound(teacher, 1)
		tapResult(teacher, 2, "black")
		teacher.TapAll("to-latest", "to-certificates")
		teacher.See("#get-certificates")
		teacher.Run(`const button = document.getElementById("get-certificates");
			fetch(button.formAction + "?" + new URLSearchParams(new FormData(button.form))).then(r => r.text()).then(pdf => window.pdf = pdf)`)
		teacher.Until(`window.pdf?.startsWith("%PDF") && window.pdf.match(/\/Type \/Page\b/g).length == 6`)

		var results []scorebook.Result
		for _, round := range s.firstTournament().Rounds {
			for _, board := range round.Boards {
				results = append(results, board.Result())
			}
		}
		if got, want := fmt.Sprint(results), "[0-1 0-1 1/2-1/2 1/2-1/2 0-1 1-0]"; got != want {
			t.Errorf("the results are %s, want %s", got, want)
		}

		// A tap that cannot be saved says so.
		teacher.Open(s.URL() + firstRound)
		awaitRound(teacher, 1)
		teacher.Run(`window.fetch = () => Promise.reject(new TypeError())`)
		teacher.Tap("#board-3-white")
		teacher.Read("Níor sábháladh é seo: Bord 3")
	})
}
