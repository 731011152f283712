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
	study.ToCourse:      {URL: "/course", Icon: "book"},
	study.ToPractice:    {URL: "/practice", Icon: "target"},
	study.ToDailyLevels: {URL: "/daily", Icon: "sun"},
	study.ToGlossary:    {URL: "/glossary", Icon: "words"},
}

func (v *visit) home() (Page, error) {
	home := v.learner().Home()
	page := struct {
		Chrome
		Totals                    []string
		Warning, AbsentWork       string
		Work, Advice, Daily, More []tile
		WorkToDo                  bool
		FiveMinutes               *tile
		CarryOn                   *featured
	}{Chrome: v.chrome, Totals: v.Totals(&home.Overview), Warning: v.learner().Warning(v.Presenter), AbsentWork: home.AbsentWork(v.Presenter)}
	for _, offer := range home.Offers {
		switch offer.To {
		case study.ToTask:
			page.Work = append(page.Work, v.offerTile(offer))
			page.WorkToDo = page.WorkToDo || !offer.Done
		case study.ToLesson:
			page.CarryOn = v.feature(offer)
		case study.ToFiveMinutes:
			page.FiveMinutes = v.fiveMinutesTile(offer)
		case study.ToAdvice:
			page.Advice = append(page.Advice, v.offerTile(offer))
		case study.ToDaily:
			page.Daily = v.dailyTiles([]study.DailyPuzzle{*offer.Daily})
		}
		if link, has := morePages[offer.To]; has {
			link.Title, link.TitleIn = offer.Label(v.Presenter), v.Language()
			page.More = append(page.More, link)
		}
	}
	return v.page("home.html", page)
}

func (v *visit) course() (Page, error) {
	return v.page("course.html", struct {
		Chrome
		Units []unitView
	}{v.chrome, v.unitViews(v.learner().Home().Parts)})
}

func (v *visit) whiteboardMenu() (Page, error) {
	home := v.learner().Home()
	return v.page("whiteboard.html", struct {
		Chrome
		Daily []tile
		Units []unitView
	}{v.chrome, v.dailyTiles(home.DailyPuzzles()), v.unitViews(home.Parts)})
}
