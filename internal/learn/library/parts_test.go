package library

import (
	"fmt"
	"slices"
	"testing"

	"ficheall/lessons"
	"ficheall/locales"
)

func idsOf(all []*lessons.Lesson) (ids []string) {
	for _, lesson := range all {
		ids = append(ids, lesson.ID)
	}
	return ids
}

func TestTheOutlineListsEveryLessonOnce(t *testing.T) {
	files, times := idsOf(builtInLessons()), map[string]int{}
	for _, part := range outline() {
		if locales.For(locales.Irish).Source(part.title()) == "" {
			t.Errorf("the part %s has no heading %s", part.ID, part.title())
		}
		for _, id := range part.Lessons {
			times[id]++
			if !slices.Contains(files, id) {
				t.Errorf("course.toml lists %s, which has no file", id)
			}
		}
	}
	for _, id := range files {
		if times[id] != 1 {
			t.Errorf("course.toml lists %s %d times", id, times[id])
		}
	}
}

func TestAPacksLessonIsUnderItsUnitsHeading(t *testing.T) {
	for unit := range 14 {
		want := locales.ID(fmt.Sprint("lesson.unit.", unit))
		if unit == 0 || unit > 11 {
			want = "lesson.extra"
		}
		own := &lessons.Lesson{ID: "linne", Unit: unit}
		l := New(&Pack{Lessons: []*lessons.Lesson{own}})
		var headings []locales.ID
		var all []*lessons.Lesson
		for _, part := range l.Parts() {
			all = append(all, part.Lessons...)
			if part.Lessons[len(part.Lessons)-1] == own {
				headings = append(headings, part.Title)
			}
		}
		if !slices.Equal(headings, []locales.ID{want}) || !slices.Equal(all, l.Lessons()) || len(all) != len(New().Lessons())+1 {
			t.Errorf("a lesson of unit %d ends %v, among %d lessons", unit, headings, len(all))
		}
		if got := l.ComesBefore(own, "nodaireacht"); got != (unit >= 1 && unit <= 6) {
			t.Errorf("unit %d comes before notation: %v", unit, got)
		}
	}
}

func TestAReplacementKeepsItsPlaceWhateverItsUnit(t *testing.T) {
	own := &lessons.Lesson{ID: "Clár", Unit: 9}
	l := New(&Pack{Lessons: []*lessons.Lesson{own}})
	if got, want := slices.Index(l.Lessons(), own), slices.Index(idsOf(New().Lessons()), "clar"); got != want {
		t.Errorf("it is lesson %d, not %d", got, want)
	}
	if !l.ComesBefore(own, "nodaireacht") {
		t.Error("it is judged by its unit")
	}
}

func TestBuiltInLessonsComeInTheOutlinesOrderAndNotByUnit(t *testing.T) {
	l := New()
	for id, want := range map[string]bool{"gabhal": true, "stair": true, "nodaireacht": false, "cothrom": false, "foardu": false} {
		if got := l.ComesBefore(l.Lesson(id), "nodaireacht"); got != want {
			t.Errorf("%s comes before notation: %v", id, got)
		}
	}
}
