package pages

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"unicode/utf8"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

// play shows a step or puzzle, after taking the answer to it if one was posted.
func (v *visit) play(start func() (study.Run, error)) (Page, error) {
	path, bookmark, posted := v.request.URL.EscapedPath(), v.query.Get("at"), v.request.Form != nil
	fresh := v.run == nil || v.run.Learner() != v.learner() || v.path != path || bookmark == ""
	if fresh {
		run, err := start()
		if err != nil {
			return Page{}, errors.Join(ErrNotFound, err)
		}
		v.begin(path, run)
	}
	v.run.UseLetters(v.Letters)
	// A pupil's answer that comes twice must not drag the run back to its step. On the
	// whiteboard, an answer to another step is from another tab.
	if bookmark != "" && (fresh || !posted || v.isWhiteboard()) {
		v.run.GoTo(bookmark)
	}
	if v.request.Form.Get("turn") == v.turn() {
		more, err := v.obey(v.request.Form)
		if !more {
			return Page{Redirect: v.afterRun()}, err
		}
	}
	if !v.request.Part && (posted || bookmark != v.run.Bookmark()) {
		return Page{Redirect: v.url()}, nil
	}
	stage := stageOf(v.Presenter, v.run)
	stage.Chrome, stage.URL, stage.Turn, stage.Step = v.chrome, v.url(), v.turn(), v.run.Bookmark()
	if run, isLesson := v.run.(*study.LessonRun); isLesson && v.isWhiteboard() {
		stage.Notes = paragraphs(v.Notes(run.Lesson()))
	}
	return v.stagePage("play.html", stage)
}

// obey does what a form says, and reports whether the run goes on.
func (v *visit) obey(form url.Values) (more bool, err error) {
	if in, isInput := inputOf(form); isInput {
		v.do(v.ctx, in)
		return true, nil
	}
	switch present.Command(form.Get("go")) {
	case present.Back:
		v.run.Back()
		return true, nil
	case present.Next:
		return v.run.Next(), nil
	}
	return false, ErrBadRequest
}

// afterRun is where going on from the last step or puzzle leads.
func (v *visit) afterRun() string {
	if run, isLesson := v.run.(*study.LessonRun); isLesson && !v.isWhiteboard() {
		return LessonPath("", run.Lesson()) + "/end"
	}
	return v.chrome.Home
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
		return exercise.Typed(text), utf8.ValidString(text) && utf8.RuneCountInString(text) <= LongestAnswer
	}
	command := present.Command(form.Get("do"))
	in, isInput := command.Input()
	return in, isInput && slices.Contains(present.Commands, command)
}

// moveOf takes any two different squares, legal or not.
func moveOf(text string) (rules.Move, bool) {
	m, ok := rules.ParseUCI(text)
	return m, ok && m.From() != m.To()
}
