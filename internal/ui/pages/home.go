package pages

import (
	"html/template"
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/rules"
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

// morePages are the offers of home that are plain links.
var morePages = map[study.Destination]tile{
	study.ToCourse:       {URL: "/course", Icon: "book"},
	study.ToPracticeMenu: {URL: "/practice", Icon: "target"},
	study.ToProgress:     {URL: "/progress", Icon: "cup"},
	study.ToGlossary:     {URL: "/glossary", Icon: "words"},
}

// HomeParts are a caller's own parts of home. AfterWork follows the set work, and Foot ends the page.
type HomeParts struct{ AfterWork, Foot template.HTML }

func (v *visit) home() (Page, error) {
	home := v.learner().Home()
	page := struct {
		Chrome
		HomeParts
		Stars                     int
		Warning, AbsentWork       string
		Work, Advice, Today, More []tile
		WorkToDo                  bool
		Games                     *tile
		CarryOn                   *featured
	}{Chrome: v.chrome, Stars: home.TotalStars(), Warning: v.learner().Warning(v.Presenter), AbsentWork: home.AbsentWork(v.Presenter)}
	page.HomeParts = v.request.AtHome
	for _, offer := range home.Offers {
		switch offer.To {
		case study.ToTask:
			page.Work = append(page.Work, v.offerTile(offer))
			page.WorkToDo = page.WorkToDo || !offer.Done
		case study.ToLesson:
			page.CarryOn = v.feature(offer)
		case study.ToFiveMinutes:
			page.Today = append(page.Today, *v.fiveMinutesTile(offer))
		case study.ToGame:
			if !v.gamesAreOff() {
				page.Games = new(v.plainTile(gamesPath, "games.title", v.Text("games.about"), "friends"))
			}
		case study.ToAdvice:
			page.Advice = append(page.Advice, v.offerTile(offer))
		case study.ToDaily:
			daily := v.dailyTiles([]study.Offer{offer})[0]
			daily.Title, daily.Detail = v.Text("home.daily"), daily.Title
			page.Today = append(page.Today, daily)
		}
		if link, has := morePages[offer.To]; has {
			link.Title, link.TitleIn = offer.Label(v.Presenter), v.Language()
			if offer.To == study.ToProgress {
				link.Detail = home.Collection().Count(v.Presenter)
			}
			page.More = append(page.More, link)
		}
	}
	return v.page("home.html", page)
}
