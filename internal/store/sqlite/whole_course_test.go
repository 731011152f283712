package sqlite

import (
	"slices"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/rules"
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
				record := expect.Must(s.Record(1))
				overview := record.Overview(lib, noon)
				stars := 0
				for _, standing := range overview.Course {
					stars += standing.Stars
					if standing.Started && (standing.Grade() != progress.MostStars || record.Skipped(standing.Lesson) != nil) {
						t.Errorf("%s has the grade %d, and skipped %v", standing.Lesson.ID, standing.Grade(), record.Skipped(standing.Lesson))
					}
				}
				expect.Equal(t, stars, progress.MostStars*fixtureExercises)
				expect.Equal(t, overview.LessonsDone, fixtureLessons)

				tasks := assignment.Tasks(assignment.LookUp(lib, noon, expect.Must(s.Assignments(1))...), 1, &record, lib)
				expect.Equal(t, len(tasks), fixtureLessons)
				for i, task := range tasks {
					if isOwed := task.Item == "easpag"; task.Done == isOwed {
						t.Errorf("task %d, %s, is done: %v", i+1, task.Item, task.Done)
					}
				}
			}
		})
	}
}

func TestALessonThatGrewAndWasSetAgainIsOwedUntilItIsDoneAgain(t *testing.T) {
	lib, s := library.New(), openFixture(t, "whole-course-2.db")[0]
	learner := study.NewLearner(s, expect.Must(s.Pupils(1))[0].Profile, lib, func() time.Time { return noon.AddDate(1, 0, 0) })
	run := learner.Lesson(lib.Lesson("easpag"), rules.Notation{})
	solve := func() {
		for !run.State().Solved {
			run.Do(t.Context(), expect.Must(run.Exercise().Answer(t.Context())))
		}
	}
	isDone := func() bool {
		tasks := assignment.Tasks(assignment.LookUp(lib, noon, expect.Must(s.Assignments(1))...), 1, learner.Record(), lib)
		return !slices.ContainsFunc(tasks, func(task assignment.Task) bool { return !task.Done })
	}
	for run.HasMore() {
		run.Next()
	}
	solve() // only the game that is new
	expect.Equal(t, isDone(), false)

	run.GoTo("1")
	for more := true; more; more = run.Next() {
		solve()
	}
	expect.Equal(t, isDone(), true)
}
