// Package skill lists the skills, and says which gap in one of them a fault shows.
// Advice, the grid and the report all ask here.
package skill

import (
	"slices"
	"sync"

	"ficheall/internal/learn/drill"
	"ficheall/internal/textfile"
	"ficheall/lessons"
)

// Skill is what one lesson teaches. It has that lesson's id and title.
type Skill struct {
	Lesson *lessons.Lesson
	// Drill is nil for a skill that has none.
	Drill *drill.Drill
}

// ID is that of the built-in lesson, however a pack that replaces the lesson spells it.
func (s Skill) ID() string { return PractisedIn(s.Lesson.ID) }

// All lists the skills in the order of a course.
func All(course []*lessons.Lesson) (skills []Skill) {
	for _, lesson := range course {
		if s, isTaught := TaughtBy(lesson); isTaught {
			skills = append(skills, s)
		}
	}
	return skills
}

// Drilled lists those that have a drill.
func Drilled(course []*lessons.Lesson) []Skill {
	return slices.DeleteFunc(All(course), func(s Skill) bool { return s.Drill == nil })
}

// DrilledIn returns the skill that a lesson teaches, and reports whether it has a drill. The lesson may be nil.
func DrilledIn(lesson *lessons.Lesson) (Skill, bool) {
	s, _ := TaughtBy(lesson)
	return s, s.Drill != nil
}

// TaughtBy reports false for a lesson that teaches no skill of its own, and for nil.
func TaughtBy(lesson *lessons.Lesson) (Skill, bool) {
	if lesson == nil {
		return Skill{}, false
	}
	id := PractisedIn(lesson.ID)
	if !textfile.SameID(id, lesson.ID) {
		return Skill{}, false
	}
	return Skill{Lesson: lesson, Drill: drill.For(id)}, true
}

// PractisedIn returns the id of the skill that a lesson's exercises practise, or "".
func PractisedIn(lesson string) string { return skillsByLesson()[textfile.IDKey(lesson)] }

var skillsByLesson = sync.OnceValue(func() map[string]string {
	byLesson := map[string]string{}
	for _, gap := range gaps {
		byLesson[textfile.IDKey(gap.Lesson)] = gap.Lesson
		for _, later := range gap.alsoIn {
			byLesson[textfile.IDKey(later)] = gap.Lesson
		}
	}
	return byLesson
})
