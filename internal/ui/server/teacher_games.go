package server

import (
	"crypto/rand"
	"net/url"
	"slices"
	"strconv"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/hall"
	"ficheall/internal/ui/pages"
)

const gamesTab = "/games"

func (s *Server) classGameRoutes() {
	const path = "/teacher/class/{class}" + gamesTab
	s.teacherPage("GET "+path, (*teacherVisit).games)
	s.teacherStream(path, glancing(listGlance))
	s.teacherPage("POST "+path+"/switch", (*teacherVisit).switchGames)
	s.teacherPage("POST "+path+"/settings", (*teacherVisit).setGames)
	s.teacherPage("POST "+path+"/pair", (*teacherVisit).pairClass)
	s.teacherPage("GET "+path+"/end", (*teacherVisit).askToEnd)
	s.teacherPage("POST "+path+"/end", (*teacherVisit).endGames)
}

func (v *teacherVisit) gamesPath() string { return v.root() + gamesTab }

type gamesPage struct {
	desk
	hall.Settings
	Events string
	// Press tells one press of the button that pairs from the next.
	Press          string
	TabletsMayJoin bool
	Free           int
	Minis, Clocks  []sheetOption
	// ChosenClock is the value of an option, and ClockNow its words.
	ChosenClock, ClockNow string

	Going, Finished []gameRow
	Pager           pages.Pager
	// EndAll is the address that asks about every game but a tournament's, or "" unless there are several.
	EndAll string
}

// gameRow has the addresses of what can be done with a game. Any but URL may be "".
type gameRow struct {
	pages.ListedGame
	End, Download string
}

func (v *teacherVisit) games() {
	page := gamesPage{desk: v.desk(gamesTab, v.gamesPath()), Events: v.eventsOf(v.gamesPath()), TabletsMayJoin: v.server.tabletsMayJoin()}
	games, err := v.gamesOf(v.class.ID)
	if v.failed(err) {
		return
	}
	attendance, err := v.server.hall.Attendance(v.class.ID)
	if v.failed(err) {
		return
	}
	if page.Settings, err = v.server.hall.Settings(v.class.ID); v.failed(err) {
		return
	}
	page.Free = len(slices.DeleteFunc(attendance, func(one hall.Attendance) bool { return !one.Free }))
	v.listGames(&page, games)
	if v.wantsPart() {
		v.showStage("teacher-games.html", page)
		return
	}
	v.offerChoices(&page)
	page.Notices = append(page.Notices, v.paired(page.Labels)...)
	v.show("teacher-games.html", page)
}

func (v *teacherVisit) offerChoices(page *gamesPage) {
	page.Press, page.ChosenClock, page.ClockNow = rand.Text(), pages.ClockName(page.Clock), v.ClockLabel(page.Clock)
	page.Minis = []sheetOption{{"", v.Text("fixtures.pair.whole")}}
	for _, mini := range study.MiniGames {
		page.Minis = append(page.Minis, sheetOption{mini.Name(), mini.Title(v.Presenter)})
	}
	for _, clock := range study.Clocks {
		page.Clocks = append(page.Clocks, sheetOption{pages.ClockName(clock), v.ClockLabel(clock)})
	}
}

func (v *teacherVisit) listGames(page *gamesPage, games classGames) {
	row := func(sight study.Sight, details ...string) gameRow {
		return gameRow{ListedGame: pages.ListedGame{URL: pages.WatchedGamePath(sight.ID), Title: sight.Past().Title(v.Presenter), Detail: present.Dotted(details...)}}
	}
	var friendly []hall.GameID
	for _, sight := range games.going {
		listed := row(sight, sight.Heading(v.Presenter), sight.Progress(v.Presenter))
		if sight.Game.Match().Apart {
			listed.End = v.endPath(sight.ID)
		}
		if listed.End != "" && !sight.Tournament {
			friendly = append(friendly, sight.ID)
		}
		page.Going = append(page.Going, listed)
	}
	if len(friendly) > 1 {
		page.EndAll = v.endPath(friendly...)
	}
	for _, sight := range games.finished {
		listed := row(sight, v.Winner(sight.Game.Match(), sight.Game.Result()), sight.Past().Day(v.Presenter))
		listed.Download = pages.WhiteboardDownload(sight)
		page.Finished = append(page.Finished, listed)
	}
	page.Pager = games.pager
}

// changeSettings leaves alone whatever the form is not about, which another tab may have changed.
func (v *teacherVisit) changeSettings(change func(*hall.Settings), then string) {
	settings, err := v.server.hall.Settings(v.class.ID)
	if err == nil {
		change(&settings)
		err = v.server.hall.SetSettings(v.class.ID, settings)
	}
	v.thenGames(err, then)
}

// thenGames is [teacherVisit.then] for the hall's errors.
func (v *teacherVisit) thenGames(err error, query string) {
	if err == nil {
		v.redirect(v.gamesPath() + query)
		return
	}
	v.problem = hall.Explain(v.Presenter, err)
	v.r.URL.Path, v.r.URL.RawPath = v.gamesPath(), "" // for the links of its pager
	v.games()
}

func (v *teacherVisit) switchGames() {
	on, err := strconv.ParseBool(v.r.PostFormValue("on"))
	if err != nil {
		v.badRequest()
		return
	}
	v.changeSettings(func(settings *hall.Settings) { settings.Off = !on }, "")
}

func (v *teacherVisit) setGames() {
	clock, isOffered := pages.ClockNamed(v.r.PostFormValue("clock"))
	if !isOffered {
		v.badRequest()
		return
	}
	v.changeSettings(func(settings *hall.Settings) {
		settings.Coach, settings.Clock = v.r.PostForm.Has("coach"), clock
	}, "?done=games-set")
}

func (v *teacherVisit) endPath(games ...hall.GameID) string {
	query := url.Values{}
	for _, id := range games {
		query.Add("game", idText(id))
	}
	return v.gamesPath() + "/end?" + query.Encode()
}

// toEnd returns those of the games in the address that the class is still playing. One that has
// begun since the question was asked is never among them.
func (v *teacherVisit) toEnd() ([]hall.View, error) {
	asked := v.r.URL.Query()["game"]
	going, err := v.server.hall.UnderWay(v.class.ID)
	return slices.DeleteFunc(going, func(view hall.View) bool { return !slices.Contains(asked, idText(view.ID)) }), err
}

func (v *teacherVisit) askToEnd() {
	games, err := v.toEnd()
	if err != nil || len(games) == 0 {
		v.thenGames(err, "?done=games-over")
		return
	}
	page := struct {
		desk
		Titles                           []string
		HasTournament, HasChess, HasMini bool
	}{desk: v.desk(gamesTab, v.r.URL.RequestURI())}
	for _, view := range games {
		page.Titles = append(page.Titles, view.Past().Title(v.Presenter))
		page.HasTournament = page.HasTournament || view.Tournament
		page.HasChess, page.HasMini = page.HasChess || !isMini(view), page.HasMini || isMini(view)
	}
	v.show("teacher-end-games.html", page)
}

func isMini(view hall.View) bool { return view.Game.Match().Mini.IsSet() }

// The ways to end a game, as the form names them.
const byCount, withNoResult = "count", "stop"

// endGames never counts a mini-game, since points of material do not say who is ahead in one.
func (v *teacherVisit) endGames() {
	how := v.r.PostFormValue("how")
	if how != byCount && how != withNoResult {
		v.badRequest()
		return
	}
	games, err := v.toEnd()
	for i := 0; i < len(games) && err == nil; i++ {
		end := v.server.hall.Abandon
		if how == byCount && !isMini(games[i]) {
			end = v.server.hall.Bell
		}
		err = end(games[i].ID)
	}
	v.thenGames(err, "?done=games-over")
}
