package server

import (
	"slices"
	"strconv"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/classroom"
)

func (s *Server) pupilRoutes() {
	s.public("POST /join", s.join)
	s.public("GET /join", func(v *visit) { v.redirect("/") })
	s.public("POST /leave", s.handOver)
	s.pupil("GET /{$}", (*pupilVisit).home)
	s.pupil("GET /course", (*pupilVisit).course)
	s.pupil("GET /lesson/{id}/end", (*pupilVisit).lessonEnd)
	s.pupil("GET /practice", (*pupilVisit).practiceMenu)
	s.pupil("GET /glossary", (*pupilVisit).glossary)
	for _, method := range []string{"GET", "POST"} {
		s.pupil(method+" /lesson/{id}", (*pupilVisit).lesson)
		s.pupil(method+" /daily/{level}", (*pupilVisit).daily)
		s.pupil(method+" /practice/{mate}", (*pupilVisit).practice)
		s.pupil(method+" /work/{id}", (*pupilVisit).work)
	}
}

func (v *pupilVisit) lesson() {
	lesson := v.server.library.Lesson(v.r.PathValue("id"))
	if lesson == nil {
		v.notFound()
		return
	}
	v.play(v.seat, activity{chrome: v.chrome(), after: lessonPath("", lesson) + "/end", start: func() *study.Run {
		return v.seat.learner.Lesson(lesson, v.Notation())
	}})
}

func (v *pupilVisit) daily() {
	v.play(v.seat, activity{chrome: v.chrome(), after: "/", start: func() *study.Run {
		level, _ := strconv.Atoi(v.r.PathValue("level"))
		run, _ := v.seat.learner.Daily(level, v.server.now(), v.Notation()) // there is none at that level
		return run
	}})
}

func (v *pupilVisit) practice() {
	v.play(v.seat, activity{chrome: v.chrome(), after: "/", start: func() *study.Run {
		mate, err := strconv.Atoi(v.r.PathValue("mate"))
		if v.r.PathValue("mate") == "any" {
			mate = library.AnyMate
		} else if err != nil {
			return nil
		}
		return v.seat.learner.Practice(library.Filter{Mate: mate}, v.Notation())
	}})
}

// work takes up something that was set for this pupil, and for nobody else.
func (v *pupilVisit) work() {
	find := func() *classroom.Task {
		tasks, _ := v.server.school.Tasks(v.pupil, v.seat.learner.Record()) // what cannot be read is not found
		if i := slices.IndexFunc(tasks, func(t classroom.Task) bool { return idText(t.ID) == v.r.PathValue("id") }); i >= 0 {
			return &tasks[i]
		}
		return nil
	}
	v.play(v.seat, activity{chrome: v.chrome(), after: "/", task: find, start: func() (run *study.Run) {
		if task := find(); task != nil {
			run, _ = task.Start(v.seat.learner, v.Notation(), v.server.now()) // its pack is not loaded
		}
		return run
	}})
}
