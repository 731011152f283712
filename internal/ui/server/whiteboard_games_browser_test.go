package server

import (
	"os"
	"path/filepath"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/ui/pages"
)

func TestATeacherPairsTheClassAndShowsGamesOnTheWhiteboard(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t)
		teacher := s.withClass("Rang a Ceathair", "Róisín Ní Mhaoldomhnaigh\nMuircheartach Ó Súilleabháin\nTom")
		teacher.post(classGamesPath+"/settings", "clock", "10-0")
		look := func(name string) {
			t.Helper()
			if faults := browser.Value[[]string](b, pageFaults); len(faults) > 0 {
				t.Errorf("%s: %q", name, faults)
			}
			b.Photograph(name)
		}
		b.Resize(browser.Phone)
		b.Open(s.TeacherURL())
		b.Open(s.URL() + classGamesPath)
		for _, pupil := range s.classPupils()[:2] {
			s.deviceOf(pupil).get("/")
		}
		b.Read("2 as 3")
		b.Tap("#pair")
		b.Read("Cluichí nua: 1")
		look("teacher-games")

		b.Tap(`#going a[href^="/whiteboard"]`)
		b.See(".watching")
		id := s.gamesUnderWay()[0].ID
		s.tryMoves(id, "f2f3 e7e5")
		b.SeePiece("black-pawn", "e5")
		b.See(".clock[data-running]")
		look("whiteboard-watching")
		s.tryMoves(id, "g2g4 d8h4")
		b.Read("Buaiteoir")
		look("whiteboard-ended")
		b.Tap("#next")
		b.See("#choices")
		look("whiteboard-review")

		file := filepath.Join(t.TempDir(), "cluiche.pgn")
		noError(t, os.WriteFile(file, []byte(annotatedGame), 0o600))
		b.Open(s.URL() + pages.PGNPath)
		b.Upload("#file", file)
		look("whiteboard-pgn")
		b.Tap("#show")
		b.Tap("#walk-next")
		b.SeePiece("white-pawn", "f3")
		look("whiteboard-walk")
		b.Press(browser.KeyPageDown)
		b.SeePiece("black-pawn", "e5")
		b.Press(browser.KeyPageUp)
		b.SeePiece("black-pawn", "e7")
	})
}
