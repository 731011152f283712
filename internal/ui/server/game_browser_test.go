package server

import (
	"testing"
	"time"

	"ficheall/internal/dev/browser"
)

// seeWholeStage fails if a child would have to scroll.
func (r *rig) seeWholeStage(name string) {
	r.Until("document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth")
	r.Photograph(name)
}

func TestAGameAndItsReviewOnOneTablet(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(gameWithAFriendAndAClock))
}

func gameWithAFriendAndAClock(r *rig) {
	r.Resize(browser.SmallPhone)
	r.join("Róisín Ní Mhaoldomhnaigh")
	r.Photograph("games-home")
	r.Tap(linkTo("/games"))
	r.Tap(linkTo("/games/choose"))
	r.Tap(`[value="friend"]`)
	r.Tap(`[value="5-0"]`)
	r.Tap("#begin")
	r.See(".game")
	r.seeWholeStage("game-start")

	// The piece goes ahead while the server cannot answer.
	r.slowly(func() {
		r.Tap("#e2")
		r.Tap("#e4")
		r.See(`[data-on="e2"][transform]`)
	})
	r.SeePiece("white-pawn", "e4")
	r.TapAll("d7", "d5", "c1", "c3")
	r.See("#remarks.bad")
	r.seeWholeStage("game-illegal")
	r.TapAll("d1", "g4")
	r.See("#remarks.warn")
	r.seeWholeStage("game-coach")
	r.TapAll("d1", "g4", "c8", "g4", "resign")
	r.seeWholeStage("game-resign")
	r.TapAll("no")

	r.passTime(5*time.Minute - time.Second)
	r.Run(`dispatchEvent(new Event("visibilitychange"))`)
	r.See("#player-white .clock.low")
	r.passTime(time.Second)
	r.Read("Níl aon am fágtha ag Bán")
	r.seeWholeStage("game-over")

	r.Tap("#next")
	r.Tap(`#choices a[href$="/walk"]`)
	r.TapAll("walk-next", "walk-next", "walk-next")
	r.See("#remarks.warn")
	r.seeWholeStage("game-walk")
	r.Tap("#leave-stage")
	r.See("#summary")
	inspect(r.t, r.Tab, "game-review", browser.Value[string](r.Tab, "location.href"))
}
