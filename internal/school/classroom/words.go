package classroom

import (
	"errors"
	"strconv"
	"strings"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/classlist"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Explain words any error of this package, of a class list, or of the store.
func Explain(p present.Presenter, err error) string {
	if e, ok := errors.AsType[*classlist.Error](err); ok {
		return e.Say(p.Catalogue) + " " + p.Text("progress.keep.unchanged")
	}
	if e, ok := errors.AsType[*WorkError](err); ok {
		return p.Say(e.id, e.args)
	}
	for known, id := range map[error]locales.ID{
		roster.ErrNoClass: "class.error.no-class", roster.ErrClassExists: "class.error.class-exists", roster.ErrNoPupil: "class.error.no-pupil",
		assignment.ErrNotSet: "class.error.no-work", roster.ErrSameClass: "class.error.same-class", roster.ErrNobodyChosen: "class.error.nobody-chosen",
	} {
		if errors.Is(err, known) {
			return p.Text(id)
		}
	}
	return study.Explain(p, err)
}

// LessonTitles names the lessons with which a pupil needs help.
func LessonTitles(p present.Presenter, advice []progress.Need) string {
	titles := make([]string, len(advice))
	for i, need := range advice {
		titles[i] = p.Authored(need.Lesson.Title)
	}
	return strings.Join(titles, " / ")
}

// LinesShown is how many of the lines that were left out of a list are named.
const LinesShown = 12

// Outcome is what came of a class list, with the lines that were left out and those that lost a note.
type Outcome struct {
	roster.Enrolment
	Skipped, WithNotes []int
}

// Enrolled tells what came of a class list.
func Enrolled(p present.Presenter, o Outcome) []string {
	sentences := []string{p.Say("class.enrolled.added", locales.Args{Name: o.Class.Name, Number: o.Added, Total: o.Class.Size})}
	if o.Unlisted > 0 {
		sentences = append(sentences, p.Say("class.enrolled.unlisted", locales.Args{Number: o.Unlisted}))
	}
	if o.Renamed > 0 {
		sentences = append(sentences, p.Say("class.enrolled.renamed", locales.Args{Number: o.Renamed}))
	}
	return append(sentences, Omissions(p, o.Skipped, o.WithNotes)...)
}

// Omissions tells which lines of a list were left out, and which lost a note.
func Omissions(p present.Presenter, skipped, withNotes []int) (sentences []string) {
	if len(skipped) > 0 {
		sentences = append(sentences, p.Say("class.enrolled.skipped", locales.Args{List: lineList(skipped)}))
	}
	if len(withNotes) > 0 {
		sentences = append(sentences, p.Say("class.enrolled.notes", locales.Args{List: lineList(withNotes)}))
	}
	return sentences
}

func lineList(lines []int) string {
	var shown []string
	for _, line := range lines[:min(len(lines), LinesShown)] {
		shown = append(shown, strconv.Itoa(line))
	}
	if len(lines) > LinesShown {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}

// Moved tells what came of moving some pupils.
func Moved(p present.Presenter, to roster.Class, moved int) string {
	return p.Say("class.done.moved", locales.Args{Name: to.Name, Number: moved, Total: to.Size})
}

// Labels is what to call each pupil of a class. Namesakes are told apart by a number, as in "Seán Ó Sé (2)".
type Labels map[profile.ID]string

// LabelsOf takes the whole class.
func LabelsOf(p present.Presenter, pupils []roster.Pupil) Labels {
	labels := Labels{}
	for i, label := range roster.Labels(pupils) {
		if textfile.Visible(label) == "" { // such a name could once be stored
			label = p.Text("progress.unnamed")
		}
		labels[pupils[i].ID] = label
	}
	return labels
}

// Of gives the label of each pupil in turn.
func (l Labels) Of(pupils []roster.Pupil) []string {
	names := make([]string, len(pupils))
	for i, pupil := range pupils {
		names[i] = l[pupil.ID]
	}
	return names
}

// List joins the labels with commas.
func (l Labels) List(pupils []roster.Pupil) string { return strings.Join(l.Of(pupils), ", ") }
