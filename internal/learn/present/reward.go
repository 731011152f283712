package present

import (
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/locales"
)

// Degree is how much is made of a success.
type Degree uint8

// The degrees. The zero Degree has a tick and no more.
const (
	Quiet    Degree = iota // a square, an option or a written move
	Pleased                // moves on the board
	Proud                  // a mate, a win or a new badge
	Jubilant               // the first mate or win
)

// Cheer is a celebration.
type Cheer struct {
	Degree Degree
	// Words are set from [Proud] up.
	Words string
	// News has a sentence for each new badge and best.
	News []string
}

// Badge is a badge in words.
type Badge struct {
	progress.Badge
	Title string
	// Lesson is set for a skill's.
	Lesson *lessons.Lesson
	// SoFar is set for one for effort that is still to be earned.
	SoFar string
}

// Shelf is a learner's collection as it is shown.
type Shelf struct {
	Earned, ToCome []Badge
	Bests          []progress.Best
}

// BadgeTitle takes the lesson of a skill's badge, and otherwise nil.
func (p Presenter) BadgeTitle(b progress.Badge, lesson *lessons.Lesson) string {
	if lesson != nil {
		return p.Say("reward.skill", locales.Args{Title: p.Authored(lesson.Title)})
	}
	return p.measured(b.Measure, b.Goal)
}

// BestTitle names a personal best, with its figure.
func (p Presenter) BestTitle(b progress.Best) string { return p.measured(b.Measure, b.Value) }

func (p Presenter) measured(m progress.Measure, value int) string {
	return p.Say(locales.ID("reward.measure."+string(m)), locales.Args{Number: value})
}

// PartSoFar says how many of a part's lessons are done.
func (p Presenter) PartSoFar(part *progress.PartStanding) string {
	return p.Say("progress.exercises", locales.Args{Number: part.LessonsDone(), Total: len(part.Standings)})
}

// PartTitle names a part of the course, with how much of it is done, if any.
func (p Presenter) PartTitle(part *progress.PartStanding) string {
	if part.LessonsDone() == 0 {
		return p.Text(part.Title)
	}
	return p.WithDetail(p.Text(part.Title), p.PartSoFar(part))
}

// PartOnPath is [Presenter.PartTitle], and says so if the learner is in that part.
func (p Presenter) PartOnPath(o *progress.Overview, index int) string {
	title := p.PartTitle(&o.Parts[index])
	if o.IsInPart(index) {
		return p.Say("reward.here-in", locales.Args{Title: title})
	}
	return title
}

// WithDetail puts a detail, if there is one, in brackets after a title.
func (p Presenter) WithDetail(title, detail string) string {
	if detail == "" {
		return title
	}
	return p.Say("reward.detail", locales.Args{Title: title, Value: detail})
}
