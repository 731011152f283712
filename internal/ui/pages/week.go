package pages

import (
	"net/url"
	"strconv"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/weekplan"
)

// WeekView is a week of the plan, for the templates of week-parts.html.
type WeekView struct {
	// Aim is Markdown.
	Heading, Aim string
	Sections     []sectionView
	Work         []weekWork
	// Earlier and Later are nil at the ends of the plan.
	Earlier, Later *weekLink
	Terms          []schoolTerm
	// OpensApart is set if a board opens in the whiteboard's own window.
	OpensApart bool
}

type sectionView struct {
	weekplan.Section
	// Diagram is nil if there is no board. Whiteboard is the address that opens it.
	Diagram    *Diagram
	Whiteboard string
}

// weekWork has no Tally until it is set.
type weekWork struct{ Name, Whiteboard, Tally string }

type schoolTerm struct {
	Title string
	Weeks []weekLink
}

type weekLink struct {
	URL, Title     string
	IsSet, IsShown bool
}

// ViewOfWeek has all of a week but its work, which [WeekView.AddWork] adds. Its functions take a week's number.
func ViewOfWeek(p present.Presenter, lib *library.Library, shown *plan.Week, pathOf func(int) string, isSet func(int) bool) *WeekView {
	view := &WeekView{Heading: weekplan.Title(p, shown)}
	view.addSections(p, lib, shown)
	for _, week := range lib.Plan() {
		link := weekLink{pathOf(week.Number), weekplan.Title(p, week), isSet(week.Number), week.Number == shown.Number}
		if week.Term > len(view.Terms) {
			view.Terms = append(view.Terms, schoolTerm{Title: weekplan.TermTitle(p, week.Term)})
		}
		term := &view.Terms[len(view.Terms)-1]
		term.Weeks = append(term.Weeks, link)
		switch week.Number {
		case shown.Number - 1:
			view.Earlier = &link
		case shown.Number + 1:
			view.Later = &link
		}
	}
	return view
}

func (w *WeekView) addSections(p present.Presenter, lib *library.Library, week *plan.Week) {
	activities := map[weekplan.SectionKind]plan.Activity{weekplan.ShowSection: week.Show, weekplan.GameSection: week.Game}
	for _, section := range weekplan.Sections(p, lib, week) {
		switch {
		case section.Kind == weekplan.AimSection:
			w.Aim = section.Text
		case section.Board != nil:
			w.Sections = append(w.Sections, sectionView{section, DiagramOf(p, section.Board), freeBoardPath(activities[section.Kind])})
		case section.Kind != weekplan.WorkSection:
			w.Sections = append(w.Sections, sectionView{Section: section})
		}
	}
}

// AddWork lists a piece of the week's work, with a tally if it is set.
func (w *WeekView) AddWork(p present.Presenter, work *assignment.Work, tally string) {
	w.Work = append(w.Work, weekWork{p.WorkTitle(work), whiteboardPathOf(work), tally})
}

// whiteboardPathOf is where a class can try some work together, or "" if there is nowhere.
func whiteboardPathOf(work *assignment.Work) string {
	if !work.Available() {
		return ""
	}
	switch {
	case work.Kind == assignment.Lesson:
		return LessonPath(whiteboardPath, work.Lesson)
	case work.Kind == assignment.Drill:
		return DrillPath(whiteboardPath, work.Skill.Lesson)
	case work.Kind == assignment.Puzzle:
		return puzzlesPath + "?id=" + url.QueryEscape(work.Puzzle.ID)
	case work.Theme() != "":
		return practicePath(whiteboardPath, string(work.Theme()))
	case work.IsDrawn():
		return practicePath(whiteboardPath, strconv.Itoa(work.Filter().Kind.Number()))
	}
	return ""
}
