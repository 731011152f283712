package server

import (
	"net/http"
	"testing"
	"time"

	"ficheall/internal/learn/progress"
)

func TestATeacherMovesAPupilsWorkByAFile(t *testing.T) {
	const aoife, tom = firstClass + "/pupil/1", firstClass + "/pupil/2"
	home, s := newSchool(t), newSchool(t, inEnglish)
	atHome, teacher := home.withClass("Baile", "Aoife"), s.withClass("Rang 4", "Aoife\nTom")
	place := progress.Place{Lesson: "ri", Updated: time.Now(), Order: 1, Done: true}
	noError(t, home.store.Save(1, progress.Change{Place: &place}))
	file := atHome.get(aoife+"/work.json").wants(t, http.StatusOK, `"name":"Aoife"`).lacks(t, "Baile").body

	tablet := s.deviceOf(s.classPupils()[0])
	tablet.get(aoife+"/work.json").wants(t, http.StatusForbidden)
	tablet.uploadWith(aoife+"/work", file).wants(t, http.StatusForbidden)
	teacher.post(aoife+"/work").wants(t, formRefused, "Choose a file first")
	teacher.uploadWith(aoife+"/work", teacher.get("/teacher/backup").body).wants(t, formRefused, "This is a backup")
	teacher.uploadWith(aoife+"/work", file).wants(t, http.StatusOK, "Lessons brought up to date: 1.", "Lessons finished: 1")
	teacher.uploadWith(aoife+"/work", file).wants(t, http.StatusOK, "is here already")

	// Another child's file waits for an answer.
	asked := teacher.uploadWith(tom+"/work", file).wants(t, http.StatusOK, "Is this the same child?", "this learner: Tom.")
	teacher.post(asked.path, "sure", "no").wants(t, http.StatusOK, "Lessons finished: 0")
	teacher.post(asked.path, "sure", "yes").wants(t, formRefused, "no longer here", "Lessons finished: 0")
	asked = teacher.uploadWith(tom+"/work", file)
	teacher.post(aoife+asked.path[len(tom):], "sure", "yes").wants(t, formRefused, "no longer here")
	for range 2 {
		teacher.post(asked.path, "sure", "yes").wants(t, http.StatusOK, "Lessons finished: 1")
	}
}
