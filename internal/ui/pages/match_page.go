package pages

import (
	"strconv"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/hall"
	"ficheall/locales"
)

// matchPage is the stage of a game, with what it needs when the opponent is at another screen.
type matchPage struct {
	*stage
	Events  string
	Summons summons
	// Whose says whose turn it is.
	Whose   string
	HasTurn bool
	// Opponent is a name. Heard is their latest phrase, and Said is the pupil's own.
	Opponent, Heard, Said string
	Phrases               []phraseView
	IsAway                bool
	// Excuse says why the pupil may leave, if they may.
	Excuse               string
	IsOver, IsTournament bool
	Problem              string
	Rematch              *rematch
	// Place is where a tournament wants the pupil, once this game is over.
	Place hall.Place
}

type phraseView struct {
	Name hall.Phrase
	Text string
}

// rematch is an invitation that is ready to send.
type rematch struct {
	URL      string
	Opponent profile.ID
}

func (v *visit) matchPageOf(shared *study.SharedGame, view hall.View) *matchPage {
	own, other, played := shared.Side(), shared.Side().Other(), shared.Played()
	screen := v.screen(shared)
	faceTo(&screen, own)
	page := &matchPage{
		Whose: strings.Join(screen.Facts, " "), IsOver: played.Result().IsOver(), IsTournament: view.Tournament,
		Opponent: v.PlayerName(view.Game.Match(), other), Heard: v.phraseText(view.Said[other]), Said: v.phraseText(view.Said[own]),
	}
	if excuse := view.Excuses[own]; excuse != "" {
		page.Excuse = v.Text(locales.ID(excuse))
	}
	isOpen := !page.IsOver && view.Pause != study.GamesOff
	page.HasTurn, page.IsAway = isOpen && played.Turn() == own, isOpen && !view.Here[other]
	for _, phrase := range view.MaySay[own] {
		page.Phrases = append(page.Phrases, phraseView{phrase, phrase.Text(v.Presenter)})
	}
	screen.Facts = nil
	page.stage = v.gameStage(shared, screen, matchPath(shared.ID()), shared.Turn())
	page.Version, page.Title = matchVersion(shared, view.Players[other]), v.kindPlayed(view).Title
	if view.Tournament {
		page.Title = v.Text("live.game.tournament")
	}
	if page.IsOver {
		page.After = v.wayToGames()
	}
	if page.IsOver && len(played.Board().Moves()) > 0 {
		page.After = &link{reviewPath(strconv.FormatInt(shared.ID(), 10)), v.Text("games.review.go")}
	}
	return page
}

func (v *visit) phraseText(phrase hall.Phrase) string {
	if phrase == "" {
		return ""
	}
	return phrase.Text(v.Presenter)
}

// placeAfter leaves out the board of the game that has just ended, which the tournament has yet to hear of.
func placeAfter(view hall.View, called summons) hall.Place {
	if called.Game != nil || called.Place.Game == view.ID {
		return hall.Place{}
	}
	return called.Place
}

// rematchOf is nil if the pupil cannot ask for such a game.
func (v *visit) rematchOf(view hall.View, lobby hall.Lobby) *rematch {
	side := v.sideIn(view)
	own, opponent := view.Players[side], view.Players[side.Other()]
	if view.Tournament || opponent.Class != own.Class || lobby.Settings.Off || v.isBusy(own.ID) || v.isBusy(opponent.ID) {
		return nil
	}
	return &rematch{v.kindPlayed(view).URL, opponent.ID}
}

// isBusy reports whether a pupil has a game, on a tablet or at a tournament's real board.
func (v *visit) isBusy(pupil profile.ID) bool {
	_, isPlaying := v.site.Hall.Current(pupil)
	return isPlaying || v.site.Hall.PlaceOf(pupil).Board != 0
}

func (v *visit) kindPlayed(view hall.View) gameKind { return v.kindNamed(view.Game.Match().Mini.Name) }
