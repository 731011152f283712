package tui

import (
	"fmt"
	"slices"

	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
)

// course is the map of all the lessons, open at the one to carry on with.
func (m *model) course(o study.Home) *menu {
	var u *menu
	u = m.follow(m.newMenu(func() listing {
		l := listing{title: m.Text("home.course"), columnWidth: 38}
		if m.width >= 2*leastWidth {
			l.columnWidth = 48
		}
		l.buttons = []button{{notesKey, m.Text("screen.key.teacher"), func() { m.openNotes(o.Course[u.at].Lesson) }}}
		for _, part := range o.Parts {
			first := len(l.entries)
			for _, standing := range part.Standings {
				lesson := standing.Lesson
				take := func() { m.take(study.Offer{To: study.ToLesson, Lesson: lesson}, m.push) }
				l.entries = append(l.entries, entry{label: m.Authored(lesson.Title), after: m.result(&standing), do: take})
			}
			l.entries[first].heading = m.PartTitle(&part)
		}
		return l
	}), &o)
	next := o.NextLesson().Lesson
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
func (m *model) ending(ending study.Ending) *menu {
	return m.newMenu(func() listing {
		l := listing{title: m.Authored(ending.Lesson.Title), intro: []string{ending.Summary(m.Presenter)}}
		l.picture = func(size squareSize) inset { return m.trophy(ending.Grade(), size) }
		for _, offer := range ending.Offers {
			do := m.back
			if offer.IsRun() {
				do = func() { m.take(offer, m.replace) }
			}
			l.entries = append(l.entries, entry{label: offer.Label(m.Presenter), do: do})
		}
		return l
	})
}
