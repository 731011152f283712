package pages

import (
	"slices"

	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/locales"
)

// link is a button that leads to another page.
type link struct{ URL, Label string }

func (v *visit) lessonEnd() (Page, error) {
	lesson := v.site.Library.Lesson(v.operand)
	if lesson == nil {
		return Page{}, ErrNotFound
	}
	ending := v.learner().Ending(lesson)
	page := struct {
		Chrome
		Lesson            tile
		Summary           string
		StillToDo         bool
		Next, Advice      *tile
		Rest, Again, Stop *link
		Drill             *link
		WorkList          *WorkList
	}{Chrome: v.chrome, Lesson: v.lessonTile(&ending.Standing), Summary: v.score(&ending), StillToDo: ending.StillToDo}
	for _, offer := range ending.Offers {
		button := &link{v.offerURL(offer), offer.Label(v.Presenter)}
		switch offer.To {
		case study.ToRest:
			page.Rest = button
			if ending.StillToDo {
				button.Label = v.Text("web.end.go-back")
			}
		case study.ToDrill:
			page.Drill = button
		case study.ToAgain:
			page.Again = button
		case study.ToHome:
			page.Stop = &link{button.URL, v.Text("web.home")}
		case study.ToAdvice:
			page.Advice = new(v.offerTile(offer))
		default:
			page.Next = new(v.offerTile(offer))
		}
	}
	if v.request.WorkList != nil && v.isSet(lesson) {
		page.WorkList, page.Next = v.request.WorkList, nil
	}
	return v.page("end.html", page)
}

func (v *visit) isSet(lesson *lessons.Lesson) bool {
	return slices.ContainsFunc(v.learner().Home().Offers, func(o study.Offer) bool { return o.To == study.ToTask && o.Lesson == lesson })
}

func (v *visit) score(e *study.Ending) string {
	switch {
	case e.Exercises == 0:
		return ""
	case e.Done:
		return v.Say("web.stars", locales.Args{Number: e.Stars, Total: progress.MostStars * e.Exercises})
	}
	return v.Say("web.end.exercises", locales.Args{Number: e.Solved, Total: e.Exercises})
}
