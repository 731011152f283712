package pages

import (
	"ficheall/internal/learn/weekplan"
	"ficheall/locales"
)

// whiteboardMenu leaves out what needs a classroom, where there is none.
func (v *visit) whiteboardMenu() (Page, error) {
	v.chrome = OnWhiteboard
	entry := func(path string, title locales.ID, detail, icon string) tile {
		return tile{URL: whiteboardPath + path, Title: Plain(v.Text(title)), TitleIn: v.Language(), Detail: Plain(detail), Icon: icon}
	}
	var latestWeek string
	if week := v.site.Library.Plan().Week(v.week); week != nil {
		latestWeek = weekplan.Title(v.Presenter, week)
	}
	tiles := []tile{
		entry("/plan", "plan.title", latestWeek, "flag"),
		entry("/course", "home.course", "", "book"),
		entry("/daily", "home.daily", "", "sun"),
		entry("/practice", "home.practice", "", "target"),
		entry("/free", "web.free.title", v.Text("web.free.about"), "board"),
		entry("/puzzles", "whiteboard.puzzles.title", v.Text("whiteboard.puzzles.about"), "hint"),
	}
	hasClass := v.site.Hall != nil
	if hasClass {
		tiles = append(tiles,
			entry("/join", "web.invite.link", v.Text("web.invite.about"), "tablet"),
			entry("/games", "games.title", v.Text("whiteboard.games.about"), "play"),
			entry("/tournaments", "room.menu", v.Text("room.who"), "cup"))
	} else {
		tiles = append(tiles, entry("/pgn", "whiteboard.pgn.title", "", "play"))
	}
	return v.page("whiteboard.html", struct {
		Chrome
		HasClass bool
		Tiles    []tile
	}{v.chrome, hasClass, tiles})
}

func (v *visit) whiteboardCourse() (Page, error) {
	return v.page("lessons.html", struct {
		Chrome
		Units []unitView
	}{v.chrome, v.unitViews(v.learner().Home().Parts)})
}
