package pages

import (
	"cmp"
	"strconv"

	"ficheall/internal/learn/weekplan"
)

const planPath = whiteboardPath + "/plan"

func weekPath(number int) string { return planPath + "/" + strconv.Itoa(number) }

// Week is the number of the week of the plan that the whiteboard showed last, or 0.
func (s *Seat) Week() int { return s.week }

// RememberWeek tells a new whiteboard what [Seat.Week] was on an earlier day.
func (s *Seat) RememberWeek(number int) { s.week = number }

// latestWeek leads to the week that the teacher was on.
func (v *visit) latestWeek() (Page, error) {
	whole := v.site.Library.Plan()
	week := cmp.Or(whole.Week(v.week), whole.Week(1))
	if week == nil {
		return Page{}, ErrNotFound
	}
	return Page{Redirect: weekPath(week.Number)}, nil
}

// planWeek shows a week. Until the menu is seen again, whatever is opened leads back to it.
func (v *visit) planWeek() (Page, error) {
	number, _ := strconv.Atoi(v.operand) // what is no number is no week
	week := v.site.Library.Plan().Week(number)
	if week == nil {
		return Page{}, ErrNotFound
	}
	v.week, v.chrome = number, Chrome{Home: weekPath(number), FromWeek: number}
	view := ViewOfWeek(v.Presenter, v.site.Library, week, weekPath, func(int) bool { return false })
	for _, work := range weekplan.Work(v.site.Library, week) {
		view.AddWork(v.Presenter, &work, "")
	}
	return v.page("plan.html", struct {
		Chrome
		View *WeekView
	}{OnWhiteboard, view})
}
