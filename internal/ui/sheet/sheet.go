// Package sheet makes A4 PDFs for a class: handouts, puzzle sheets, their answer
// keys, a poster, certificates and the paper of a tournament.
// Everything is black on white, for the photocopier.
package sheet

import (
	"context"
	"errors"
	"slices"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// The limits of one order.
const (
	MostPupils = 500
	// MostPuzzles counts those of every pupil.
	MostPuzzles = 3000
)

// Why an order cannot be met.
var (
	ErrNoPuzzles = errors.New("no puzzle is of that kind")
	ErrTooMany   = errors.New("too many pupils or puzzles")
)

// Order is what to print. It must ask for at least one part, and may ask for several.
type Order struct {
	Language locales.Language
	// Both adds the other language.
	Both    bool
	Letters rules.Letters
	// Class and Others each get their own copy. A name in Others may be empty, and so may both lists.
	Class  []roster.Pupil
	Others []string

	Lesson      *lessons.Lesson
	Drill       *Drill
	Puzzles     *Selection
	Week        *Week
	Certificate *Certificate
	Poster      bool
}

// Job is an order whose puzzles have been chosen, so that its sheets and its key agree.
type Job struct {
	order Order
	voices
	recipients []recipient
	// drill holds the positions of the order's drill, or is nil.
	drill *lessons.Lesson
	// dealt has a set of puzzles for each recipient.
	dealt []puzzleSet
	week  *puzzleSet
	// terms are those that the lesson has in bold.
	terms []library.Term
}

// Prepare chooses the puzzles. The same order always gets the same ones.
func Prepare(lib *library.Library, order Order) (job *Job, err error) {
	if len(order.Class)+len(order.Others) == 0 {
		order.Others = []string{""}
	}
	copies := len(order.Class) + len(order.Others)
	if copies > MostPupils || order.Puzzles != nil && order.Puzzles.Count > MostPuzzles/copies {
		return nil, ErrTooMany
	}
	job = &Job{order: order, voices: voicesOf(lib, order.Language, order.Both, order.Letters)}
	job.recipients = order.recipients(job.voices[0])
	if order.Lesson != nil {
		job.terms = termsIn(lib, job.voices[0], order.Lesson)
	}
	if order.Drill != nil {
		job.drill = order.Drill.asLesson(lib)
	}
	if order.Puzzles != nil {
		if job.dealt, err = order.Puzzles.sets(lib, job.recipients); err != nil {
			return nil, err
		}
	}
	if order.Week != nil {
		if job.week, err = order.Week.set(); err != nil {
			return nil, err
		}
	}
	return job, nil
}

// Refusal words an error of Prepare.
func Refusal(p present.Presenter, err error) string {
	switch {
	case errors.Is(err, ErrNoPuzzles):
		return p.Text("puzzle.none")
	case errors.Is(err, ErrTooMany):
		return p.Say("sheet.too-many", locales.Args{Number: MostPupils, Total: MostPuzzles})
	}
	return p.FileError(err)
}

// Shortage tells how the puzzles fall short of the order, or is empty if they do not.
func (j *Job) Shortage(p present.Presenter) (sentences []string) {
	if len(j.dealt) > 0 && len(j.dealt[0].puzzles) < j.order.Puzzles.Count {
		sentences = append(sentences, p.Say("sheet.fewer", locales.Args{Number: len(j.dealt[0].puzzles)}))
	}
	switch {
	case anyAlike(j.dealt, signature):
		sentences = append(sentences, p.Text("sheet.alike"))
	case len(sentences) == 0 && anyAlike(j.dealt, signatureInAnyOrder):
		sentences = append(sentences, p.Text("sheet.reordered"))
	}
	return sentences
}

// Warnings are the Shortage, and the names that cannot be printed.
func (j *Job) Warnings(p present.Presenter) []string {
	return slices.Concat(j.Shortage(p), NameWarnings(p, j.order.Class), unprintable(p, j.order.Others))
}

// NameWarnings tells of each name in a class that the font cannot print.
func NameWarnings(p present.Presenter, class []roster.Pupil) []string {
	return unprintable(p, namesOf(class))
}

func unprintable(p present.Presenter, names []string) (sentences []string) {
	for _, name := range names {
		if shown := textfile.Excerpt(name); shown != "" && printedName(name) == "" {
			sentences = append(sentences, p.Say("sheet.by-hand", locales.Args{Name: shown}))
		}
	}
	return sentences
}

// Sheets makes the PDF that is handed out.
func (j *Job) Sheets(ctx context.Context) ([]byte, error) {
	d := newDocument(j.voices, j.inline(j.subject))
	var steps, drills []block
	if j.drill != nil {
		drills = j.handout(j.drill)
	}
	if j.order.Lesson != nil {
		steps = append(j.handout(j.order.Lesson), j.meanings(j.terms))
	}
	for i, to := range j.recipients {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if j.order.Lesson != nil {
			d.lesson(j.order.Lesson, steps, to.label)
		}
		if j.drill != nil {
			d.lesson(j.drill, drills, to.label)
		}
		if j.dealt != nil {
			d.puzzleSheet(&j.dealt[i], to.label)
		}
		if j.week != nil {
			d.puzzleSheet(j.week, to.label)
		}
		if j.order.Certificate != nil {
			d.certificate(j.order.Certificate, to.name)
		}
	}
	if j.order.Poster {
		d.poster()
	}
	return d.bytes()
}

// subject is the title of the first part.
func (j *Job) subject(p present.Presenter) string {
	switch {
	case j.order.Lesson != nil:
		return p.Authored(j.order.Lesson.Title)
	case j.drill != nil:
		return p.Authored(j.drill.Title)
	case j.dealt != nil:
		return j.dealt[0].title(p)
	case j.week != nil:
		return j.week.title(p)
	case j.order.Certificate != nil:
		return p.Text("sheet.certificate.title")
	}
	return p.Text("sheet.poster.title")
}

// Week is the daily puzzles of one level, from Monday to Sunday.
type Week struct {
	// Day is any day of that week.
	Day   time.Time
	Level int
}

// SchoolDay is today, or at the weekend the coming Monday.
func SchoolDay(now time.Time) time.Time {
	for now.Weekday() == time.Saturday || now.Weekday() == time.Sunday {
		now = now.AddDate(0, 0, 1)
	}
	return now
}

func (w *Week) set() (*puzzleSet, error) {
	set := &puzzleSet{title: message("sheet.week")}
	monday := w.Day.AddDate(0, 0, -(int(w.Day.Weekday())+6)%7)
	for i := range 7 {
		day := monday.AddDate(0, 0, i)
		puzzle, err := library.Daily(w.Level, day)
		if err != nil {
			return nil, err
		}
		set.puzzles, set.days = append(set.puzzles, puzzle), append(set.days, day)
	}
	return set, nil
}
