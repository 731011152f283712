package pages

import (
	"html/template"

	"ficheall/internal/school/hall"
)

// summons tells a pupil of their game or of an invitation, on a page that is about something else.
type summons struct {
	Events, Turn string
	// IsLoud gives it the top of the page. Otherwise it is a small link that moves nothing.
	IsLoud      bool
	Game        *calledGame
	Invitations []invitationView
	// LeftOut is for the odd one of a pairing, and Computer starts the game that they are offered.
	LeftOut, Computer string
	// Place is where the pupil sits in a tournament's round, which may be at a real board.
	Place hall.Place
}

// calledGame is a pupil's game under way.
type calledGame struct {
	URL, Opponent string
	IsTournament  bool
}

// summonsBanner is for a whole page. Home and the menu of games give way to a new game, and no other page does.
func (v *visit) summonsBanner() (template.HTML, error) {
	if v.site.Hall == nil || v.isWhiteboard() || IsLive(v.request.URL) {
		return "", nil
	}
	// A lesson goes on even if the hall cannot be read.
	lobby, _ := v.site.Hall.Lobby(v.chrome.Pupil)
	path := v.request.URL.Path
	called := v.summonsOf(lobby, path == v.chrome.Home || path == gamesPath)
	called.Events = eventsOf(summonsPath)
	if called.IsLoud {
		called.Events = eventsOf(knowing(summonsPath, lobby.Game))
	}
	html, err := v.site.Renderer.render(v.Catalogue, "summons.html", "banner", called)
	return template.HTML(html), err
}

// summonsPart is what the stream of such a page draws.
func (v *visit) summonsPart() (Page, error) {
	if !v.request.Part || v.site.Hall == nil {
		return Page{Redirect: v.chrome.Home}, nil
	}
	lobby, err := v.site.Hall.Lobby(v.chrome.Pupil)
	switch {
	case err != nil:
		return Page{}, err
	case v.isNewGame(lobby.Game):
		return Page{Redirect: matchPath(lobby.Game)}, nil
	}
	return v.stagePage("summons.html", v.summonsOf(lobby, v.query.Has(knownGame)))
}

func (v *visit) summonsOf(lobby hall.Lobby, isLoud bool) summons {
	called := summons{Turn: turnPrefix(v.chrome.Pupil), IsLoud: isLoud, Invitations: v.invitationViews(lobby.Received)}
	called.Place = v.site.Hall.PlaceOf(v.chrome.Pupil)
	if isLoud && lobby.Notice == hall.LeftOut {
		called.LeftOut, called.Computer = lobby.Notice.Text(v.Presenter), v.computerURL()
	}
	if lobby.Game == 0 {
		return called
	}
	if view, err := v.site.Hall.View(lobby.Game); err == nil {
		opponent := v.PlayerName(view.Game.Match(), v.sideIn(view).Other())
		called.Game = &calledGame{matchPath(lobby.Game), opponent, view.Tournament}
	}
	return called
}
