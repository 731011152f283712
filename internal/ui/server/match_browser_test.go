package server

import (
	"fmt"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
)

// One pupil is in each engine.
func TestTwoPupilsPlayToMateThroughARestart(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, asker *browser.Tab) {
		asked := browser.New(t, browser.WebKit)
		s := newSchool(t)
		aoife, sean := s.newPupil("Aoife Ní Mhaoldomhnaigh"), s.newPupil("Seán Mac Giolla Phádraig")
		s.join(asker, aoife)
		asker.Open(s.URL() + "/classmates")
		asker.See("#nobody")
		s.join(asked, sean)
		asker.See(fmt.Sprintf("#ask-%d", sean.ID))
		asker.Photograph("lobby")
		asker.Tap(fmt.Sprintf("#ask-%d", sean.ID))
		asked.See(fmt.Sprintf("#accept-%d", aoife.ID))
		asked.Photograph("invited-at-home")
		asked.Tap(fmt.Sprintf("#accept-%d", aoife.ID))
		white, black := asker, asked
		for _, b := range []*browser.Tab{asker, asked} {
			b.See(`[data-live="on"] .match`)
		}
		if browser.Value[bool](asked, `Boolean(document.querySelector(".whose.own"))`) {
			white, black = asked, asker
		}
		black.See(`#board [href="#edge-black"]`)

		// A phrase leaves a piece in hand.
		white.TapAll("f2")
		black.TapAll("speak")
		black.Photograph("phrases")
		black.TapAll("say-good-luck")
		white.Read("Go n-éirí leat!")
		white.Photograph("own-turn")
		white.TapAll("f3")
		black.SeePiece("white-pawn", "f3")
		black.Settle()
		black.TapAll("e7", "e5")
		white.SeePiece("black-pawn", "e5")
		white.Settle()

		// An offer leaves the focus on the board.
		white.Run(`document.getElementById("g2").focus()`)
		black.TapAll("draw", "yes")
		white.See("#offer")
		white.See("#g2:focus")
		white.Photograph("offered")
		white.TapAll("option-1")

		// A move that is made while the server is down arrives once it is back.
		s.stop()
		white.Tap("#g2")
		white.Tap("#g4")
		black.See("#lost:not([hidden])")
		black.Photograph("lost")
		s.startAgain()
		black.SeePiece("white-pawn", "g4")
		black.See("#lost[hidden]")
		white.See(`[data-live="on"] #stage:not([aria-busy])`)

		// A phrase leaves a question open too.
		black.Reload()
		black.TapAll("resign")
		white.TapAll("speak", "say-your-turn")
		black.See("#heard")
		black.TapAll("no")

		// A move that cannot be sent outlasts a reload.
		black.Run(`window.fetch = () => Promise.reject(new TypeError("offline"))`)
		black.Tap("#d8")
		black.Tap("#h4")
		black.See("#offline:not([hidden])")
		black.Reload()
		white.SeePiece("black-queen", "h4")
		for name, b := range map[string]*browser.Tab{"loser": white, "winner": black} {
			b.See("#rematch")
			b.Settle()
			if said := b.Text("#remarks"); !strings.Contains(strings.ToLower(said), "marbhsháinn") {
				t.Errorf("the %s is told %q", name, said)
			}
			b.Photograph(name)
		}
		s.wantMoves("f2f3 e7e5 g2g4 d8h4")

		white.Tap("#rematch")
		black.See("#to-invitation")
		black.Photograph("asked-again")
		black.Tap("#rematch")
		black.See(`[data-url="/match/2"] .whose.own`)
		white.See(`[data-url="/match/2"] [href="#edge-black"]`)
	})
}
