package pages

import (
	"ficheall/internal/chess/engine"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
	"ficheall/rules"
)

const (
	gamesPath = "/games"
	startPath = "/games/start"
	gamePath  = "/game"
)

func (v *visit) wayToGames() *link { return &link{gamesPath, v.Text("games.title")} }

func (v *visit) plainTile(url string, title locales.ID, detail, icon string) tile {
	return tile{URL: url, Title: v.Text(title), Detail: detail, TitleIn: v.Language(), Icon: icon}
}

// gamesAreOff reports whether the teacher has stopped the pupil's class from playing.
func (v *visit) gamesAreOff() bool {
	if v.site.Hall == nil {
		return false
	}
	settings, err := v.site.Hall.SettingsOf(v.chrome.Pupil)
	return err == nil && settings.Off // a game goes on even if the store cannot be read
}

// unfinishedView is the game to carry on with.
type unfinishedView struct {
	URL, Title string
	Board      *Diagram
}

func (v *visit) gamesMenu() (Page, error) {
	if v.gamesAreOff() {
		return v.page("no-games.html", v.chrome)
	}
	learner, usual := v.learner(), study.UsualSetup()
	page := struct {
		Chrome
		Unfinished  *unfinishedView
		Games, More []tile
	}{Chrome: v.chrome}
	if latest, hasPlayed := learner.LatestGame(); hasPlayed && !latest.Record().Result.IsOver() {
		page.Unfinished = &unfinishedView{gameURL(latest.Record().Seed), v.shortTitle(latest.Record().Match), DiagramOfGame(v.Presenter, latest)}
	}
	next := learner.NextOpponent()
	page.Games = []tile{
		v.plainTile(startURL(usual.Against(next)), "games.computer", v.OpponentName(next), "screen"),
		v.plainTile(startURL(usual.WithFriend()), "play.two-players", v.Text("games.at-this-tablet"), "tablet"),
	}
	if v.site.Hall != nil {
		page.Games = append(page.Games, v.plainTile(lobbyPath, "games.classmate", v.Text("games.at-two-tablets"), "friends"))
	}
	page.Games = append(page.Games, v.plainTile("/games/mini", "games.mini", v.Text("games.mini-about"), "star"))
	page.More = []tile{v.plainTile("/games/choose", "games.choose.title", v.Text("games.choose.about"), "clock")}
	if learner.HasGames() {
		page.More = append(page.More, v.plainTile("/games/past", "review.games", "", "eye"))
	}
	return v.page("games.html", page)
}

// DiagramOfGame draws a game as it stands, from the learner's side.
func DiagramOfGame(p present.Presenter, past study.PastGame) *Diagram {
	side, _ := past.Side()
	position, stars := past.End()
	return diagramWithStars(p, &position, side, stars)
}

func diagramWithStars(p present.Presenter, position *rules.Position, view rules.Color, stars rules.Bitboard) *Diagram {
	board := present.BoardOf(position, view, rules.NoMove)
	for square := range stars.All() {
		board.Marks[square] |= present.Star
	}
	return DiagramOf(p, &board)
}

// miniView is a mini-game on offer, with the addresses that start it.
type miniView struct {
	Title, Rule      string
	Board            *Diagram
	Computer, Friend string
}

func (v *visit) miniGames() (Page, error) {
	if v.gamesAreOff() {
		return Page{Redirect: gamesPath}, nil
	}
	var minis []miniView
	next := v.learner().NextOpponent()
	for _, mini := range study.MiniGames {
		setup := study.UsualSetup()
		setup.Mini = mini
		minis = append(minis, miniView{
			mini.Title(v.Presenter), mini.Rule(v.Presenter), diagramWithStars(v.Presenter, &mini.Start, rules.White, mini.Rules.Stars),
			startURL(setup.Against(next)), startURL(setup.WithFriend()),
		})
	}
	return v.page("mini-games.html", struct {
		Chrome
		Minis []miniView
	}{v.chrome, minis})
}

// radio is one answer that a form offers.
type radio struct {
	Value, Label string
	IsChosen     bool
	Piece        rules.Piece
}

// radios are the answers to one question of a form.
type radios struct {
	Name, Legend string
	Answers      []radio
}

// chooseGame offers all that the menu's single tap leaves out.
func (v *visit) chooseGame() (Page, error) {
	if v.gamesAreOff() {
		return Page{Redirect: gamesPath}, nil
	}
	coach := radios{"coach", v.Text("games.choose.coach"), []radio{
		{Value: "true", Label: v.Text("games.choose.with-coach"), IsChosen: true}, {Value: "false", Label: v.Text("games.choose.no-coach")},
	}}
	return v.page("choose-game.html", struct {
		Chrome
		Questions []radios
	}{v.chrome, []radios{v.opponentRadios(), v.sideRadios(), coach, v.clockRadios()}})
}

func (v *visit) opponentRadios() radios {
	question, next := radios{Name: "with", Legend: v.Text("opponent.menu")}, v.learner().NextOpponent()
	for i, o := range engine.Ladder() {
		label := v.Say("games.choose.rung", locales.Args{Number: i + 1, Name: v.OpponentName(o)})
		question.Answers = append(question.Answers, radio{Value: o.ID(), Label: label, IsChosen: o == next})
	}
	question.Answers = append(question.Answers, radio{Value: aFriend, Label: v.Text("games.a-friend")})
	return question
}

func (v *visit) sideRadios() radios {
	question := radios{Name: "side", Legend: v.Text("games.choose.side")}
	for _, side := range []rules.Color{rules.White, rules.Black} {
		name := v.Say("clock.side", locales.Args{Side: side})
		question.Answers = append(question.Answers, radio{side.String(), name, side == rules.White, rules.NewPiece(side, rules.King)})
	}
	return question
}

func (v *visit) clockRadios() radios {
	question := radios{Name: "clock", Legend: v.Text("games.choose.clock")}
	for _, choice := range study.UsualSetup().ClockChoices(v.Presenter) {
		name := setupQuery(choice.Setup).Get("clock")
		question.Answers = append(question.Answers, radio{Value: name, Label: choice.Label, IsChosen: name == ""})
	}
	return question
}
