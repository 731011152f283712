package sheet

import (
	"strconv"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/skill"
	"ficheall/lessons"
	"ficheall/locales"
)

// The positions of a drill on paper.
const (
	// DrillsOnFirstPage are fewer, since the heading takes the room of one.
	DrillsOnFirstPage = 3
	DrillsPerPage     = 4
	// UsualDrills fill both sides of a leaf.
	UsualDrills = DrillsOnFirstPage + DrillsPerPage
	MostDrills  = 48
)

// Drill is some positions of a skill's drill. Every pupil gets the same ones, so that the
// class can mark them together.
type Drill struct {
	// Skill must have a drill.
	Skill skill.Skill
	Count int
	Seed  uint64
}

// asLesson lets the positions be printed and answered as a lesson's are. Its title has the
// seed, which ties the sheets to their key.
func (d *Drill) asLesson(lib *library.Library) *lessons.Lesson {
	title := func(language locales.Language) string {
		p := present.Presenter{Catalogue: lib.Catalogue(language)}
		return p.Say("drill.sheet.title", locales.Args{Title: p.DrillTitle(d.Skill.Lesson), Value: strconv.FormatUint(d.Seed, 10)})
	}
	lesson := &lessons.Lesson{ID: d.Skill.ID(), Title: lessons.Text{GA: title(locales.Irish), EN: title(locales.English)}}
	for index := range d.Count {
		lesson.Steps = append(lesson.Steps, *d.Skill.Drill.Step(d.Seed, index, lib))
	}
	return lesson
}
