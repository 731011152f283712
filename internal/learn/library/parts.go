package library

import (
	"slices"
	"strconv"
	"sync"

	"github.com/BurntSushi/toml"

	"ficheall/content"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
)

// Part is a run of lessons under one heading. It has at least one.
type Part struct {
	ID      string
	Title   locales.ID
	Lessons []*lessons.Lesson
}

// extraPart ends the course with the packs' lessons that join no other part.
const extraPart = "extra"

// outlinedPart is a part as content/course.toml has it.
type outlinedPart struct {
	ID string
	// Unit is the unit whose heading it has, and whose lessons from packs join it, or 0 for none.
	Unit    int
	Lessons []string
}

var outline = sync.OnceValue(func() []outlinedPart {
	var file struct{ Part []outlinedPart }
	_, _ = toml.Decode(content.Outline, &file) // the tests allow no faults
	return file.Part
})

func (p *outlinedPart) title() locales.ID {
	if p.Unit == 0 {
		return locales.ID("lesson.part." + p.ID)
	}
	return locales.ID("lesson.unit." + strconv.Itoa(p.Unit))
}

type course struct {
	parts   []Part
	lessons []*lessons.Lesson
	// places count from 1. They are of the lessons that the outline lists, by [textfile.IDKey].
	places map[string]int
}

// arrange puts lessons where the outline lists their ids, and the rest where their units belong.
func arrange(all []*lessons.Lesson) *course {
	c := &course{places: map[string]int{}}
	for _, part := range outline() {
		for _, id := range part.Lessons {
			c.places[id] = len(c.places) + 1
		}
	}
	listed := map[string]*lessons.Lesson{}
	var unlisted []*lessons.Lesson
	for _, lesson := range all {
		if key := textfile.IDKey(lesson.ID); c.places[key] > 0 {
			listed[key] = lesson
		} else {
			unlisted = append(unlisted, lesson)
		}
	}
	for _, outlined := range outline() {
		part := Part{ID: outlined.ID, Title: outlined.title()}
		for _, id := range outlined.Lessons {
			if lesson := listed[id]; lesson != nil {
				part.Lessons = append(part.Lessons, lesson)
			}
		}
		for _, lesson := range unlisted {
			if outlined.Unit != 0 && lesson.Unit == outlined.Unit {
				part.Lessons = append(part.Lessons, lesson)
			}
		}
		c.add(part)
	}
	rest := slices.DeleteFunc(unlisted, func(lesson *lessons.Lesson) bool { return slices.Contains(c.lessons, lesson) })
	c.add(Part{ID: extraPart, Title: "lesson.extra", Lessons: rest})
	return c
}

func (c *course) add(part Part) {
	if len(part.Lessons) > 0 {
		c.parts = append(c.parts, part)
		c.lessons = append(c.lessons, part.Lessons...)
	}
}

// Parts returns the course under its headings. A pack's lesson takes the place of
// the one that it replaces, or else joins the end of the part that has its unit's heading.
func (l *Library) Parts() []Part { return l.course().parts }

// ComesBefore reports whether a lesson is met before the built-in lesson with some id.
// A pack's own lesson is judged by its unit, as its author knew the units: in the order of their numbers.
func (l *Library) ComesBefore(lesson *lessons.Lesson, id string) bool {
	places := l.course().places
	if place, isListed := places[textfile.IDKey(lesson.ID)]; isListed {
		return place < places[id]
	}
	return lesson.Unit > 0 && slices.ContainsFunc(builtInLessons(), func(builtIn *lessons.Lesson) bool {
		return builtIn.ID == id && lesson.Unit < builtIn.Unit
	})
}
