package classroom

import (
	"cmp"
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/weekplan"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// stillToSet lists what a week asks for that is not among a class's work.
func stillToSet(week *plan.Week, set []assignment.Assignment) []assignment.Assignment {
	return slices.DeleteFunc(weekplan.Assignments(week), func(a assignment.Assignment) bool { return a.IsAmong(set) })
}

// SetWeek sets all of a week's work for the whole class, due in a week, or else none of it.
// What is set already is left as it is, and isNew is false if that was all of it.
func (s *School) SetWeek(class roster.ClassID, week *plan.Week) (isNew bool, err error) {
	if len(weekplan.Assignments(week)) == 0 {
		return false, &WorkError{"plan.set.nothing", locales.Args{Number: week.Number}}
	}
	set, err := s.store.Assignments(class)
	work := stillToSet(week, set)
	if err != nil || len(work) == 0 {
		return false, err
	}
	for i := range work {
		work[i].Due = progress.DayOf(s.now()) + progress.Week
		if work[i].IsDrawn() { // a pack may have fewer such puzzles than the plan asks for
			work[i].Count = min(work[i].Count, s.countDrawn(&work[i]))
		}
	}
	return true, s.Assign(class, work...)
}

// WeekSet tells what came of [School.SetWeek].
func WeekSet(p present.Presenter, week *plan.Week, isNew bool) string {
	if isNew {
		return p.Say("plan.set.done", locales.Args{Number: week.Number})
	}
	return p.Say("plan.set.already", locales.Args{Number: week.Number})
}

// WeekStanding is how one week of the plan stands in a class.
type WeekStanding struct {
	*plan.Week
	// Set is the week's work that has been set, and Unset the rest of it.
	Set   []Progress
	Unset []assignment.Work
}

// IsSet reports whether the week has work, and all of it is set.
func (w *WeekStanding) IsSet() bool { return len(w.Set) > 0 && len(w.Unset) == 0 }

// Due is the day by which all that is set is due, or 0.
func (w *WeekStanding) Due() (last progress.Day) {
	for i := range w.Set {
		last = max(last, w.Set[i].Due)
	}
	return last
}

// Year is how the plan stands in a class.
type Year struct {
	Weeks []WeekStanding
	// Reached is the number of the week that the class is at.
	Reached int
}

// Year holds the plan against a class's work.
func (s *School) Year(class roster.ClassID) (year Year, err error) {
	all, err := s.Progress(class)
	if err != nil {
		return year, err
	}
	var set []assignment.Assignment
	ofWeek := map[int][]Progress{}
	for _, work := range all {
		set = append(set, work.Assignment)
		ofWeek[work.Week] = append(ofWeek[work.Week], work)
	}
	for _, week := range s.library.Plan() {
		unset := assignment.LookUp(s.library, s.now(), stillToSet(week, set)...)
		year.Weeks = append(year.Weeks, WeekStanding{week, ofWeek[week.Number], unset})
	}
	year.Reached = year.reached(set, progress.DayOf(s.now()))
	return year, nil
}

// Week returns how the week with a number stands, or nil if the plan has none.
func (y *Year) Week(number int) *WeekStanding {
	if at := slices.IndexFunc(y.Weeks, func(w WeekStanding) bool { return w.Number == number }); at >= 0 {
		return &y.Weeks[at]
	}
	return nil
}

// reached is the week that was set last until its work falls due, and then the next that is not set.
func (y *Year) reached(set []assignment.Assignment, today progress.Day) int {
	var latest *WeekStanding
	for i := range set {
		latest = cmp.Or(y.Week(set[i].Week), latest)
	}
	if latest == nil {
		return y.Weeks[0].Number
	}
	if today < latest.Due() {
		return latest.Number
	}
	for _, week := range y.Weeks {
		if week.Number > latest.Number && len(week.Set) == 0 {
			return week.Number
		}
	}
	return y.Weeks[len(y.Weeks)-1].Number
}
