package pages

import (
	"html/template"
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

const (
	workPath = "/work"
	morePath = "/more"
)

// featured is the one thing that a page most wants a child to do next.
type featured struct {
	tile
	Picture template.HTML
	Begun   bool
}

func (v *visit) feature(o study.Offer) *featured {
	board := present.BoardOf(new(rules.Start()), rules.White, rules.NoMove)
	steps := o.Lesson.Steps
	if i := slices.IndexFunc(steps, func(s lessons.Step) bool { return s.Position != nil && s.Position.Occupied() != 0 }); i >= 0 {
		board = present.BoardOf(steps[i].Position, steps[i].View, rules.NoMove)
	}
	return &featured{v.offerTile(o), picture(&board), o.Standing.Started}
}

// HomeParts are a caller's own parts of home. Lead, if there is one, takes the place of the next lesson, and Foot ends the page.
type HomeParts struct{ Lead, Foot template.HTML }

// homePages are the offers of home that are plain links.
var homePages = map[study.Destination]tile{
	study.ToWork:         {URL: workPath, Icon: "flag"},
	study.ToMore:         {URL: morePath, Icon: "more"},
	study.ToCourse:       {URL: "/course", Icon: "book"},
	study.ToPracticeMenu: {URL: "/practice", Icon: "target"},
	study.ToProgress:     {URL: "/progress", Icon: "cup"},
	study.ToGlossary:     {URL: "/glossary", Icon: "words"},
}

func (v *visit) home() (Page, error) {
	home := v.learner().Home()
	page := struct {
		Chrome
		HomeParts
		Stars                     int
		Warning, AbsentWork       string
		Work, Advice, Today, More []tile
		WorkToDo                  bool
		CarryOn                   *featured
	}{Chrome: v.chrome, Stars: home.TotalStars(), Warning: v.learner().Warning(v.Presenter), AbsentWork: home.AbsentWork(v.Presenter)}
	page.HomeParts = v.request.AtHome
	if v.request.WorkList != nil {
		home.Offers = slices.DeleteFunc(slices.Clone(home.Offers), func(o study.Offer) bool { return o.To == study.ToTask })
	}
	for _, offer := range home.Menus().Front {
		switch offer.To {
		case study.ToTask, study.ToWork:
			page.Work = append(page.Work, v.homeTiles(&home, offer)...)
			page.WorkToDo = page.WorkToDo || !offer.Done
		case study.ToLesson:
			if page.Lead == "" {
				page.CarryOn = v.feature(offer)
			}
		case study.ToDaily, study.ToFiveMinutes:
			page.Today = append(page.Today, v.homeTiles(&home, offer)...)
		case study.ToAdvice:
			page.Advice = append(page.Advice, v.offerTile(offer))
		default:
			page.More = append(page.More, v.homeTiles(&home, offer)...)
		}
	}
	return v.page("home.html", page)
}

// homeTiles has none for an offer that is in the bar, or that a browser cannot take up.
func (v *visit) homeTiles(home *study.Home, offers ...study.Offer) (tiles []tile) {
	for _, offer := range offers {
		t, isPage := homePages[offer.To]
		switch {
		case isPage:
			t.Title, t.TitleIn, t.Done = offer.Label(v.Presenter), v.Language(), offer.Done
		case offer.To == study.ToFiveMinutes:
			t = v.fiveMinutesTile(offer)
		case offer.To == study.ToDaily:
			t = v.dailyTiles([]study.Offer{offer})[0]
			t.Title, t.Detail = v.Text("home.daily"), t.Title
		case offer.To == study.ToGame && !v.gamesAreOff():
			t = v.plainTile(gamesPath, "games.title", v.Text("games.about"), "friends")
		case offer.To == study.ToLesson:
			t = v.offerTile(offer)
			t.Detail = v.Text("web.your-lesson")
		case offer.To == study.ToTask:
			t = v.offerTile(offer)
		default:
			continue
		}
		if offer.To == study.ToProgress {
			t.Detail = home.Collection().Count(v.Presenter)
		}
		tiles = append(tiles, t)
	}
	return tiles
}

func (v *visit) allWork() (Page, error) {
	home := v.learner().Home()
	return v.behindHome("web.set-work", v.homeTiles(&home, home.Menus().Work...))
}

func (v *visit) more() (Page, error) {
	home := v.learner().Home()
	return v.behindHome("home.more", v.homeTiles(&home, home.Menus().More...))
}

// behindHome leads home if there is nothing to list, as when the teacher has taken the work away.
func (v *visit) behindHome(title locales.ID, tiles []tile) (Page, error) {
	if len(tiles) == 0 {
		return Page{Redirect: v.chrome.Home}, nil
	}
	return v.menu(title, tiles)
}
