package pages

import (
	"net/url"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
)

// ownGame shows a game against the computer or a friend, after taking the answer that was posted, if any.
func (v *visit) ownGame() (Page, error) {
	turn := v.request.Form.Get("turn")
	if v.isAnothersTurn(turn) {
		return Page{Redirect: v.chrome.Home}, nil
	}
	if v.gamesAreOff() {
		return Page{Redirect: gamesPath}, nil
	}
	t := v.sitAtTable()
	if t == nil {
		return Page{Redirect: gamesPath}, nil
	}
	t.tick()
	if v.takesTurn(t, turn) {
		startsAgain, understood := v.answerAtTable(t)
		if !understood {
			return Page{}, ErrBadRequest
		}
		if startsAgain {
			return Page{Redirect: v.newGameURL(t.SetupAgain())}, nil
		}
	}
	if v.request.Form != nil && !v.request.Part && v.confirming == nil {
		return Page{Redirect: v.tableURL(t, v.query.Has("flip"))}, nil
	}
	return v.stagePage("game.html", v.tableStage(t))
}

// answerAtTable leaves starting again to its caller, since a new game has an address of its own.
func (v *visit) answerAtTable(t *table) (startsAgain, understood bool) {
	understood = v.answer(t.Game, func(in exercise.Input) {
		startsAgain = in.Action == exercise.Reset
		if !startsAgain {
			v.give(t, in)
		}
	})
	return startsAgain, understood
}

// tableURL keeps the setup in the address until the game is saved.
func (v *visit) tableURL(t *table, isFlipped bool) string {
	query := url.Values{"id": {v.query.Get("id")}}
	if !t.IsBegun() {
		query = setupQuery(t.SetupAgain())
		query.Set("id", v.query.Get("id"))
		query.Set("after", t.latest)
	}
	if isFlipped {
		query.Set("flip", "1")
	}
	return gamePath + "?" + query.Encode()
}

// tableStage keeps the board still between two friends, as a real one is. They may turn it round.
func (v *visit) tableStage(t *table) *stage {
	screen, isFlipped := v.screen(t.Game), v.query.Has("flip")
	near, _ := t.Past().Side()
	if isFlipped {
		near = near.Other()
	}
	faceTo(&screen, near)
	if v.request.Form == nil {
		screen.Frames = nil // the last moves have been seen
	}
	s := v.gameStage(t.Game, screen, v.tableURL(t, isFlipped), v.turnAtTable(t))
	s.Title, s.Leave, s.Flip = v.shortTitle(t.Played().Match()), v.wayToGames(), v.tableURL(t, !isFlipped)
	if s.Solved {
		s.After = s.Leave
	}
	if s.Solved && t.IsBegun() {
		past := t.Past()
		s.After, s.Download = &link{reviewPath(past.Key()), v.Text("games.review.go")}, downloadURL(past)
	}
	return s
}

// shortTitle leaves out the computer's name and level.
func (v *visit) shortTitle(match game.Match) string {
	if match.Mini.IsSet() {
		return v.MiniTitle(match.Mini)
	}
	if _, hasComputer := match.Computer(); hasComputer {
		return v.Text("games.computer")
	}
	return v.GameTitle(match)
}
