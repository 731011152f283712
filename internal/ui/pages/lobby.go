package pages

import (
	"net/url"
	"strconv"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/hall"
)

// lobbyPage is where a pupil finds a classmate to play.
type lobbyPage struct {
	Chrome
	hall.Lobby
	URL, Events, Turn string
	// Problem is why what the pupil has just tried did not work, and News is what has happened since.
	Problem, News string
	// Computer starts a game, for a pupil who has nobody to play.
	Computer    string
	Invitations []invitationView
	// Awaited is the pupil's own invitation.
	Awaited *invitationView
	// Chosen is the one of Kinds that a classmate would be asked to.
	Chosen gameKind
	Kinds  []gameKind
}

// gameKind is chess, or a mini-game.
type gameKind struct {
	Mini, URL, Title, Rule string
}

type invitationView struct {
	Other hall.Person
	Kind  gameKind
}

func (v *visit) lobby() (Page, error) {
	mini, isOffered := study.MiniGameNamed(v.query.Get("mini"))
	if v.site.Hall == nil || !isOffered {
		return Page{}, ErrNotFound
	}
	chosen := v.kindOf(mini)
	if v.request.Form != nil {
		return v.askInLobby(chosen)
	}
	lobby, err := v.site.Hall.Lobby(v.chrome.Pupil)
	if lobby.Game != 0 {
		return Page{Redirect: matchPath(lobby.Game)}, nil
	}
	page := lobbyPage{
		Chrome: v.chrome, Lobby: lobby, URL: chosen.URL, Events: eventsOf(chosen.URL), Turn: turnPrefix(v.chrome.Pupil),
		News: lobby.Notice.Text(v.Presenter), Invitations: v.invitationViews(lobby.Received),
		Chosen: chosen, Kinds: []gameKind{v.kindOf(study.MiniGame{})},
	}
	for _, mini := range study.MiniGames {
		page.Kinds = append(page.Kinds, v.kindOf(mini))
	}
	if lobby.Notice == hall.LeftOut {
		page.Computer = v.computerURL()
	}
	if lobby.Sent != nil {
		page.Awaited = new(v.invitationView(*lobby.Sent))
	}
	if err != nil {
		page.News = hall.Explain(v.Presenter, err)
	}
	if v.refusal != nil && !v.request.Part {
		page.Problem = hall.Explain(v.Presenter, v.refusal)
		v.refusal = nil
	}
	return v.stagePage("lobby.html", page)
}

// leaveLobbyFor keeps a pupil who has gone to another page from being given a game unawares.
func (s *Seat) leaveLobbyFor(r Request) {
	if s.site.Hall != nil && !s.isWhiteboard() && !r.Part && r.URL.Path != lobbyPath {
		s.site.Hall.StopAsking(s.chrome.Pupil)
	}
}

// askInLobby does what the form says. It always leads on to a page that is safe to load again.
func (v *visit) askInLobby(chosen gameKind) (Page, error) {
	form, pupil := v.request.Form, v.chrome.Pupil
	if v.isAnothersTurn(form.Get("turn")) {
		return Page{Redirect: v.chrome.Home}, nil
	}
	switch {
	case form.Has("ask"):
		v.refusal = v.site.Hall.Ask(pupil, pupilIn(form, "ask"), chosen.Mini)
	case form.Has("accept"):
		_, v.refusal = v.site.Hall.Accept(pupil, pupilIn(form, "accept"))
	case form.Has("decline"):
		v.refusal = v.site.Hall.Decline(pupil, pupilIn(form, "decline"))
	case form.Has("cancel"):
		v.refusal = v.site.Hall.Cancel(pupil)
	case form.Get("queue") == "join":
		v.refusal = v.site.Hall.JoinQueue(pupil)
	case form.Get("queue") == "leave":
		v.refusal = v.site.Hall.LeaveQueue(pupil)
	default:
		return Page{}, ErrBadRequest
	}
	if game, isPlaying := v.site.Hall.Current(pupil); isPlaying {
		v.refusal = nil
		return Page{Redirect: matchPath(game)}, nil
	}
	if v.query.Has("from-home") {
		return Page{Redirect: v.chrome.Home}, nil
	}
	return Page{Redirect: chosen.URL}, nil
}

func (v *visit) computerURL() string {
	return startURL(study.UsualSetup().Against(v.learner().NextOpponent()))
}

// pupilIn gives 0, which is nobody's id, for a field that is not a number.
func pupilIn(form url.Values, field string) profile.ID {
	id, err := strconv.ParseInt(form.Get(field), 10, 64)
	if err != nil {
		return 0
	}
	return profile.ID(id)
}

func (v *visit) kindOf(mini study.MiniGame) gameKind {
	if mini.Name() == "" {
		return gameKind{URL: lobbyPath, Title: v.Text("live.lobby.whole-game")}
	}
	return gameKind{mini.Name(), lobbyPath + "?mini=" + url.QueryEscape(mini.Name()), mini.Title(v.Presenter), mini.Rule(v.Presenter)}
}

func (v *visit) kindNamed(name string) gameKind {
	mini, _ := study.MiniGameNamed(name) // one that is no mini-game is chess
	return v.kindOf(mini)
}

func (v *visit) invitationView(invitation hall.Invitation) invitationView {
	return invitationView{invitation.Other, v.kindNamed(invitation.Mini)}
}

func (v *visit) invitationViews(invitations []hall.Invitation) (views []invitationView) {
	for _, invitation := range invitations {
		views = append(views, v.invitationView(invitation))
	}
	return views
}
