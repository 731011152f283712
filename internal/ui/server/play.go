package server

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"unicode/utf8"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/classroom"
	"ficheall/rules"
)

// partHeader is sent by the script, which wants only the stage of a page.
const partHeader = "Ficheall-Part"

// chrome is what goes round a page: whose it is, and the way home.
type chrome struct {
	// Name is the pupil's, and is empty on the whiteboard.
	Name, Home string
}

// activity is a lesson or a series of puzzles, at the address being visited.
type activity struct {
	chrome
	// start returns nil if there is no such thing.
	start func() *study.Run
	// after is where going on from the last step leads.
	after string
	// task, if it is not nil, tells how set work stands.
	task func() *classroom.Task
}

// play shows a step, after taking the answer to it if one was posted. The seat must be taken.
func (v *visit) play(s *seat, a activity) {
	path, step, posted := v.r.URL.EscapedPath(), v.r.URL.Query().Get("at"), v.r.Method == http.MethodPost
	fresh := s.run == nil || s.path != path || step == ""
	if fresh {
		run := a.start()
		if run == nil {
			v.notFound()
			return
		}
		s.begin(path, run)
	}
	// An answer that comes twice must not drag the run back to its step.
	if step != "" && (fresh || !posted) {
		s.goTo(step)
	}
	if posted && v.r.PostFormValue("turn") == s.turn() {
		switch in, isInput := inputOf(v.r.PostForm); {
		case isInput:
			// A dropped connection must not cut the judging short.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(v.r.Context()), v.server.options.searchTime)
			defer cancel()
			s.do(ctx, in)
		case v.r.PostFormValue("go") == "back":
			s.run.Back()
		case v.r.PostFormValue("go") != "next":
			v.badRequest()
			return
		case a.isComplete(s.run) || !s.run.Next():
			v.redirect(a.after)
			return
		}
	}
	if !v.wantsPart() && (posted || step != s.step()) {
		v.redirect(s.url())
		return
	}
	stage := stageOf(v.Presenter, s.run)
	stage.chrome, stage.URL, stage.Turn, stage.Step = a.chrome, s.url(), s.turn(), s.step()
	if lesson := s.run.Lesson(); s.learner == nil && lesson != nil {
		stage.Notes = paragraphs(v.Notes(lesson))
	}
	if a.task != nil && s.run.Lesson() == nil {
		stage.countTowards(v.Presenter, a.task())
	}
	v.showStage("play.html", stage)
}

// isComplete reports whether the puzzle on screen was the last that the teacher asked for.
func (a *activity) isComplete(run *study.Run) bool {
	if a.task == nil || run.Lesson() != nil || !run.Done() {
		return false
	}
	task := a.task()
	return task != nil && task.Done
}

func (v *visit) wantsPart() bool { return v.r.Header.Get(partHeader) != "" }

func (v *visit) showStage(file string, data any) {
	if v.wantsPart() {
		v.part(file, "stage", data)
	} else {
		v.page(file, data)
	}
}

// inputOf reads what a pupil did. A form has no way to say what came of it.
func inputOf(form url.Values) (exercise.Input, bool) {
	switch {
	case form.Has("move"):
		m, ok := moveOf(form.Get("move"))
		return exercise.Moved(m), ok
	case form.Has("pick"):
		square, ok := rules.ParseSquare(form.Get("pick"))
		return exercise.Picked(square), ok
	case form.Has("choose"):
		option, err := strconv.Atoi(form.Get("choose"))
		return exercise.Chose(option), err == nil && option >= 0
	case form.Has("text"):
		text := form.Get("text")
		return exercise.Typed(text), utf8.ValidString(text) && utf8.RuneCountInString(text) <= longestAnswer
	}
	action, ok := map[string]exercise.Action{
		"hint": exercise.Hint, "undo": exercise.Undo, "again": exercise.Reset, "solution": exercise.Reveal,
	}[form.Get("do")]
	return exercise.Input{Action: action}, ok
}

// moveOf takes any two different squares, legal or not.
func moveOf(text string) (rules.Move, bool) {
	m, ok := rules.ParseUCI(text)
	return m, ok && m.From() != m.To()
}
