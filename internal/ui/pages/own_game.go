package pages

import (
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
	if v.takesTurn(t, turn) && !v.answer(t.Game, func(in exercise.Input) { v.give(t, in) }) {
		return Page{}, ErrBadRequest
	}
	if v.request.Form != nil && !v.request.Part && v.confirming == nil {
		return Page{Redirect: t.url(v.query.Has("flip"))}, nil
	}
	return v.stagePage("game.html", v.tableStage(t))
}

// url keeps the setup in the address until the game is saved.
func (t *table) url(isFlipped bool) string {
	address := gameURL(t.Setup().Seed)
	if !t.IsBegun() {
		address = unbegunURL(t.Setup(), t.latest)
	}
	if isFlipped {
		address += "&flip=1"
	}
	return address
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
	s := v.gameStage(t.Game, screen, t.url(isFlipped), v.turnAtTable(t))
	s.Title, s.Leave, s.Flip = v.shortTitle(t.Played().Match()), v.wayToGames(), t.url(!isFlipped)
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
	if match.Mini.IsSet() && !match.Apart {
		return v.MiniTitle(match.Mini)
	}
	if _, hasComputer := match.Computer(); hasComputer {
		return v.Text("games.computer")
	}
	return v.GameTitle(match)
}
