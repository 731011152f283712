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
		assignment.ErrNotSet: "class.error.no-work",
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

// Enrolled tells what came of a class list, and which of its lines were left out.
func Enrolled(p present.Presenter, e roster.Enrolment, skipped []int) (sentences []string) {
	sentences = append(sentences, p.Say("class.enrolled.added", locales.Args{Name: e.Class.Name, Number: e.Added, Total: e.Class.Size}))
	if e.Unlisted > 0 {
		sentences = append(sentences, p.Say("class.enrolled.unlisted", locales.Args{Number: e.Unlisted}))
	}
	var lines []string
	for _, line := range skipped[:min(len(skipped), LinesShown)] {
		lines = append(lines, strconv.Itoa(line))
	}
	if len(skipped) > LinesShown {
		lines = append(lines, "…")
	}
	if len(lines) > 0 {
		sentences = append(sentences, p.Say("class.enrolled.skipped", locales.Args{List: strings.Join(lines, ", ")}))
	}
	return sentences
}

// Labels is what to call each pupil of a class. Namesakes are told apart by their ids.
type Labels map[profile.ID]string

// LabelsOf takes the whole class.
func LabelsOf(p present.Presenter, pupils []roster.Pupil) Labels {
	called, labels := map[string][]profile.Profile{}, Labels{}
	for _, pupil := range pupils {
		called[strings.ToLower(pupil.Name)] = append(called[strings.ToLower(pupil.Name)], pupil.Profile)
	}
	for _, pupil := range pupils {
		labels[pupil.ID] = study.Label(p, pupil.Profile, called[strings.ToLower(pupil.Name)])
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
