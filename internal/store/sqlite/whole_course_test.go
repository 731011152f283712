package sqlite

import (
	"testing"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
)

// In each fixture, a pupil was set all the lessons of that version, and earned every star.
// She was then set caiseal again and did it, and was set easpag again and did not.
const (
	fixtureLessons   = 51
	fixtureExercises = 423
)

func TestAFinishedCourseKeepsEveryStar(t *testing.T) {
	lib := library.New()
	for _, name := range []string{"whole-course-2.db", "whole-course-4.db"} {
		t.Run(name, func(t *testing.T) {
			for _, s := range openFixture(t, name) {
				record := must(s.Record(1))
				overview := record.Overview(lib, noon)
				stars := 0
				for _, standing := range overview.Course {
					stars += standing.Stars
					if standing.Started && (standing.Grade() != progress.MostStars || record.Skipped(standing.Lesson) != nil) {
						t.Errorf("%s has the grade %d, and skipped %v", standing.Lesson.ID, standing.Grade(), record.Skipped(standing.Lesson))
					}
				}
				equal(t, stars, progress.MostStars*fixtureExercises)
				equal(t, overview.LessonsDone, fixtureLessons)

				tasks := assignment.Tasks(assignment.LookUp(lib, noon, must(s.Assignments(1))...), 1, &record, lib)
				equal(t, len(tasks), fixtureLessons)
				for i, task := range tasks {
					if isOwed := task.Item == "easpag"; task.Done == isOwed {
						t.Errorf("task %d, %s, is done: %v", i+1, task.Item, task.Done)
					}
				}
			}
		})
	}
}
