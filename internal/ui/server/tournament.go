package server

import (
	"errors"
	"net/http"
	"strconv"
	"sync"

	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

const tournamentsPath = "/teacher/tournaments"

func tournamentPath(id scorebook.ID) string { return "/teacher/tournament/" + idText(id) }

func (s *Server) tournamentRoutes() {
	const (
		root   = "/teacher/tournament/{tournament}"
		round  = root + "/round/{round}"
		board  = round + "/board/{board}"
		player = root + "/player/{player}"
	)
	for pattern, handle := range map[string]func(*tournamentVisit){
		"GET " + tournamentsPath:  (*tournamentVisit).listTournaments,
		"POST " + tournamentsPath: (*tournamentVisit).create,
		"GET " + root:             (*tournamentVisit).goToLatest,

		"GET " + visitorsPath + "{draft}":  (*tournamentVisit).settleVisitors,
		"POST " + visitorsPath + "{draft}": (*tournamentVisit).settleVisitors,

		"GET " + root + "/players":         (*tournamentVisit).players,
		"POST " + root + "/players":        (*tournamentVisit).takeRoll,
		"GET " + player:                    (*tournamentVisit).playerPage,
		"POST " + player:                   (*tournamentVisit).changePlayer,
		"POST " + root + "/pair":           (*tournamentVisit).pair,
		"GET " + round:                     (*tournamentVisit).roundPage,
		"POST " + round + "/bye":           (*tournamentVisit).giveBye,
		"GET " + round + "/undo":           (*tournamentVisit).askToUndo,
		"POST " + round + "/undo":          (*tournamentVisit).undo,
		"GET " + round + "/bell":           (*tournamentVisit).askToRingBell,
		"POST " + round + "/bell":          (*tournamentVisit).ringBell,
		"GET " + board:                     (*tournamentVisit).boardPage,
		"POST " + board + "/result":        (*tournamentVisit).enterResult,
		"POST " + board + "/count":         (*tournamentVisit).countPieces,
		"POST " + board + "/bell":          (*tournamentVisit).ringBellAtBoard,
		"POST " + board + "/seat":          (*tournamentVisit).seatByHand,
		"POST " + board + "/tablets":       (*tournamentVisit).moveBoard,
		"GET " + root + "/standings":       (*tournamentVisit).standings,
		"POST " + root + "/standings":      (*tournamentVisit).showStandings,
		"GET " + root + "/settings":        (*tournamentVisit).settings,
		"POST " + root + "/settings":       (*tournamentVisit).changeSettings,
		"POST " + root + "/timer":          (*tournamentVisit).workTimer,
		"GET " + root + "/delete":          (*tournamentVisit).askToDelete,
		"POST " + root + "/delete":         (*tournamentVisit).deleteTournament,
		"GET /whiteboard/tournaments":      (*tournamentVisit).chooseForRoom,
		"GET " + roomPath + "{tournament}": (*tournamentVisit).room,
	} {
		s.tournamentPage(pattern, handle)
	}
}

// tournamentPage routes to a handler once the tournament in the address is found.
func (s *Server) tournamentPage(pattern string, handle func(*tournamentVisit)) {
	s.teacherPage(pattern, func(t *teacherVisit) {
		v := &tournamentVisit{teacherVisit: t}
		if v.openTournament() {
			handle(v)
		}
	})
}

// tournamentVisit is a visit with the tournament that its address names, if any.
type tournamentVisit struct {
	*teacherVisit
	director tournament.Director
	event    *tournament.Tournament
}

// openTournament answers the request itself if it fails.
func (v *tournamentVisit) openTournament() bool {
	v.director = tournament.NewDirector(v.store, v.Presenter, v.server.now)
	if v.r.PathValue("tournament") == "" {
		return true
	}
	var err error
	v.event, err = v.director.Open(scorebook.ID(v.pathNumber("tournament")))
	if errors.Is(err, scorebook.ErrNoTournament) {
		v.trouble(http.StatusNotFound, tournament.Explain(v.Presenter, err))
		return false
	}
	return !v.failed(err)
}

// wholeNumber is -1, which every operation refuses, for a text that is no number.
func wholeNumber(text string) int {
	number, err := strconv.Atoi(text)
	if err != nil {
		return -1
	}
	return number
}

func (v *tournamentVisit) pathNumber(name string) int { return wholeNumber(v.r.PathValue(name)) }

func (v *tournamentVisit) postedNumber(field string) int {
	return wholeNumber(v.r.PostFormValue(field))
}

func (v *tournamentVisit) postedPlayer(field string) scorebook.EntrantID {
	return scorebook.EntrantID(v.postedNumber(field))
}

func (v *tournamentVisit) path(below string) string { return tournamentPath(v.event.ID) + below }

func (v *tournamentVisit) roundPath(round int) string { return v.path("/round/" + strconv.Itoa(round)) }

// latestPath is the round that was last paired or, before the first, the list of who is here.
func (v *tournamentVisit) latestPath() string {
	if len(v.event.Rounds) == 0 {
		return v.path("/players")
	}
	return v.roundPath(len(v.event.Rounds))
}

func (v *tournamentVisit) goToLatest() { v.redirect(v.latestPath()) }

// took notes what came of an operation, and reports whether it worked.
func (v *tournamentVisit) took(change tournament.Change, err error) bool {
	if err != nil {
		v.problem = tournament.Explain(v.Presenter, err)
		return false
	}
	v.event = change.Tournament
	v.tell(change.Notes...)
	v.server.followTournaments()
	return true
}

// goOn leads to an address or, if there was a problem, shows the form again with it.
func (v *tournamentVisit) goOn(address string, form func()) {
	if v.problem != "" {
		form()
		return
	}
	v.redirect(address)
}

// tournamentNews waits for the page that follows a change. It has names, so it is not put in the address.
type tournamentNews struct {
	mutex     sync.Mutex
	about     scorebook.ID
	sentences []string
}

func (v *tournamentVisit) tell(sentences ...string) {
	if v.wantsPart() {
		return // no page follows
	}
	news := &v.server.tournamentNews
	news.mutex.Lock()
	defer news.mutex.Unlock()
	if news.about != v.event.ID {
		news.about, news.sentences = v.event.ID, nil
	}
	news.sentences = append(news.sentences, sentences...)
}

func (v *tournamentVisit) takeNews() (sentences []string) {
	news := &v.server.tournamentNews
	news.mutex.Lock()
	defer news.mutex.Unlock()
	if news.about == v.event.ID && !v.wantsPart() {
		sentences, news.sentences = news.sentences, nil
	}
	return sentences
}

// tournamentTabs are a tournament's pages, in order. Each path is under the tournament's own.
var tournamentTabs = []struct {
	path, icon string
	label      locales.ID
}{
	{"", "board", "organiser.tab.round"},
	{"/players", "person", "organiser.tab.players"},
	{"/standings", "cup", "organiser.tab.standings"},
	{"/paper", "book", "organiser.tab.paper"},
	{"/settings", "pencil", "organiser.tab.settings"},
}

// tournamentDesk is what each of a tournament's pages has.
type tournamentDesk struct {
	desk
	Event *tournament.Tournament
	// Room is the address of its page for the whiteboard.
	Room string
}

// eventDesk takes the path of the current tab, and the page's own address.
func (v *tournamentVisit) eventDesk(tab, here string) tournamentDesk {
	d := tournamentDesk{v.desk("", here), v.event, roomPath + idText(v.event.ID)}
	d.Root, d.Notices = v.path(""), v.takeNews()
	// The tabs are headed by the tournament's name, as a class's are by its own.
	d.Class.Name = v.event.Name
	for _, t := range tournamentTabs {
		if t.path != "" || len(v.event.Rounds) > 0 {
			d.Tabs = append(d.Tabs, tabView{d.Root + t.path, t.icon, v.Text(t.label), t.path == tab})
		}
	}
	return d
}

// question asks before something that cannot be taken back.
type question struct {
	Title, About, Yes, Back string
	// Seen is how many results it says will be lost.
	Seen int
}

func (v *tournamentVisit) ask(q question) {
	v.show("teacher-tournament-ask.html", struct {
		tournamentDesk
		question
	}{v.eventDesk("none", v.r.URL.Path), q})
}

func (v *tournamentVisit) isSure() bool { return v.r.PostFormValue("sure") == "yes" }
