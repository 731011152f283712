package inbox

import (
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// Roll parts the pupils who were set one lot of work into those who have handed in any of it and the rest.
type Roll struct {
	// Work has one week and one due day or, with neither, was set on one day.
	Work    []assignment.Work
	In, Out []roster.Pupil
}

// Title tells the lot from the others.
func (r *Roll) Title(p present.Presenter) string {
	first := &r.Work[0].Assignment
	if dates := p.WorkDates(first); dates != "" {
		return dates
	}
	return p.Say("handout.roll.set-on", locales.Args{Date: first.Set})
}

// Rolls has one for each lot of work that is still current, the newest first. The pupils are in the order of the class's list.
func (in *Inbox) Rolls(class roster.ClassID) (rolls []Roll, err error) {
	assigned, err := in.store.Assignments(class)
	if err != nil {
		return nil, err
	}
	handed, err := in.store.HandedInFor(class)
	if err != nil {
		return nil, err
	}
	pupils, err := in.store.Pupils(class)
	if err != nil {
		return nil, err
	}
	for _, work := range slices.Backward(lotsOf(assignment.LookUp(in.library, in.now(), assigned...))) {
		roll := rollOf(work, pupils, handed)
		if roll.isWorthShowing() {
			rolls = append(rolls, roll)
		}
	}
	return rolls, nil
}

// isWorthShowing takes work that is for only some pupils to be for school, until one of them hands it in.
func (r *Roll) isWorthShowing() bool {
	return slices.ContainsFunc(r.Work, func(w assignment.Work) bool { return IsUsual(&w) || !w.IsPast() && len(r.In) > 0 })
}

func lotsOf(work []assignment.Work) (lots [][]assignment.Work) {
	for _, w := range work {
		at := slices.IndexFunc(lots, func(lot []assignment.Work) bool { return areOneLot(&lot[0], &w) })
		if at < 0 {
			at, lots = len(lots), append(lots, nil)
		}
		lots[at] = append(lots[at], w)
	}
	return lots
}

func areOneLot(a, b *assignment.Work) bool {
	isDated := a.Week != 0 || a.Due != 0
	return a.Week == b.Week && a.Due == b.Due && (isDated || progress.DayOf(a.Set) == progress.DayOf(b.Set))
}

func rollOf(work []assignment.Work, pupils []roster.Pupil, handed map[int64][]profile.ID) Roll {
	roll := Roll{Work: work}
	for _, pupil := range pupils {
		switch {
		case slices.ContainsFunc(work, func(w assignment.Work) bool { return slices.Contains(handed[w.ID], pupil.ID) }):
			roll.In = append(roll.In, pupil)
		case slices.ContainsFunc(work, func(w assignment.Work) bool { return w.IsFor(pupil.ID) }):
			roll.Out = append(roll.Out, pupil)
		}
	}
	return roll
}
