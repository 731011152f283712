package tui

import (
	"cmp"
	"fmt"
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/locales"
)

// course is the map of all the lessons, open at the one to carry on with.
func (m *model) course(o overview) *menu {
	var u *menu
	u = m.follow(m.newMenu(func() listing {
		l := listing{title: m.Text("home.course"), columnWidth: 38}
		if m.width >= 2*leastWidth {
			l.columnWidth = 48
		}
		l.buttons = []button{{"F8", m.Text("screen.key.teacher"), func() { m.openNotes(o.Course[u.at].Lesson) }}}
		unit := -1
		for _, standing := range o.Course {
			lesson := standing.Lesson
			e := entry{label: m.Authored(lesson.Title), after: m.result(&standing), do: func() { m.take(lesson, m.push) }}
			if lesson.Unit != unit {
				unit, e.heading = lesson.Unit, m.UnitTitle(lesson.Unit)
			}
			l.entries = append(l.entries, e)
		}
		return l
	}), &o)
	next := cmp.Or(o.CarryOn, &o.Course[0]).Lesson
	u.at = slices.IndexFunc(o.Course, func(s progress.Standing) bool { return s.Lesson == next })
	return u
}

// result is a count while a lesson is under way, and otherwise its stars.
func (m *model) result(s *progress.Standing) string {
	if s.Started && !s.Done {
		return fmt.Sprintf("%d/%d", s.Solved, s.Exercises)
	}
	return m.style(0).Stars(s.Grade())
}

func (m *model) openNotes(lesson *lessons.Lesson) {
	m.push(&reader{model: m, text: func(width int) (string, []string) {
		return m.Text("screen.key.teacher"), m.markdown(m.Notes(lesson), width)
	}})
}

// ending is the page after a lesson's last step: how it went, and what next.
func (m *model) ending(run *study.Run, o overview) *menu {
	lesson := run.Lesson()
	standing := progress.Standing{Done: run.Done()}
	unsolved := -1
	for i, step := range lesson.Steps {
		if stars := run.Stars(i); stars > 0 {
			standing.Solved, standing.Stars = standing.Solved+1, standing.Stars+stars
		} else if unsolved < 0 && step.Kind != lessons.Reading {
			unsolved = i
		}
	}
	// A job may have the run while this page is drawn, so it is worded beforehand.
	summaries := map[locales.Language]string{}
	for _, language := range []locales.Language{locales.Irish, locales.English} {
		summaries[language] = run.Summary(present.Presenter{Catalogue: m.Library.Catalogue(language), Letters: m.Letters})
	}
	return m.newMenu(func() listing {
		l := listing{title: m.Authored(lesson.Title), intro: []string{summaries[m.Language()]}}
		l.picture = func(size squareSize) []string { return m.trophy(standing.Grade(), size) }
		add := func(label string, do func()) { l.entries = append(l.entries, entry{label: label, do: do}) }
		if unsolved >= 0 {
			add(m.Text("screen.end.finish"), func() { m.work(func() { run.GoTo(unsolved) }, func() { m.replace(m.sit(run)) }) })
		}
		if next := m.Library.LessonAfter(lesson); next != nil {
			add(m.Say("screen.end.next", locales.Args{Title: m.Authored(next.Title)}), func() { m.take(next, m.replace) })
		}
		if i := slices.IndexFunc(o.Advice, func(a progress.Advised) bool { return a.Lesson != lesson }); i >= 0 {
			add(m.Advice(o.Advice[i]), func() { m.take(o.Advice[i].Lesson, m.replace) })
		}
		add(m.Text("screen.end.again"), func() {
			learner, notation := m.Learner, m.Notation()
			fetch(m, func() *study.Run { return learner.Restart(lesson, notation) }, func(again *study.Run) { m.replace(m.sit(again)) })
		})
		add(m.Text("screen.end.stop"), m.back)
		return l
	})
}
