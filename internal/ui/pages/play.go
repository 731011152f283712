package pages

import (
	"errors"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
)

// play shows a step or puzzle, after taking the answer to it if one was posted.
func (v *visit) play(start func() (study.Run, error)) (Page, error) {
	path, bookmark, posted := v.request.URL.EscapedPath(), v.query.Get("at"), v.request.Form != nil
	turn := v.request.Form.Get("turn")
	if v.isAnothersTurn(turn) {
		return Page{Redirect: v.chrome.Home}, nil
	}
	fresh := v.run == nil || v.run.Learner() != v.learner() || v.path != path || bookmark == ""
	if fresh {
		run, err := start()
		if err != nil {
			return Page{}, errors.Join(ErrNotFound, err)
		}
		v.begin(path, run)
	}
	v.run.UseLetters(v.Letters)
	if !v.followBookmark(bookmark, turn, fresh) {
		return Page{Redirect: v.afterRun()}, nil
	}
	if turn == v.turn() {
		more, err := v.obey()
		if !more {
			return Page{Redirect: v.afterRun()}, err
		}
	}
	if !v.request.Part && (posted || bookmark != v.run.Bookmark()) {
		return Page{Redirect: v.url()}, nil
	}
	stage := stageOf(v.Presenter, v.run, v.screen(v.run))
	stage.Chrome, stage.URL, stage.Turn, stage.Step = v.chrome, v.url(), v.turn(), v.run.Bookmark()
	if v.confirming != nil {
		stage.ask(v.confirming)
	}
	if lesson, isLesson := v.run.(*study.LessonRun); isLesson && v.isWhiteboard() {
		stage.Notes = paragraphs(v.Notes(lesson.Lesson()))
	}
	return v.stagePage("play.html", stage)
}

// followBookmark takes the run to the step that a page names, unless the page is a pupil's
// and out of date. It reports whether the run has a step left to show.
func (v *visit) followBookmark(bookmark, turn string, fresh bool) bool {
	lesson, isLesson := v.run.(*study.LessonRun)
	isPupilsAnswer := v.request.Form != nil && !v.isWhiteboard()
	isLate := isPupilsAnswer && turn != v.turnAt(bookmark)
	if isLate && isLesson && fresh {
		return lesson.GoToPlace() // the page catches up with the pupil
	}
	// An answer never moves a series of puzzles that is under way, and a late one moves no lesson.
	staysPut := !fresh && isPupilsAnswer && (isLate || !isLesson)
	if bookmark != "" && !staysPut {
		v.run.GoTo(bookmark)
	}
	return true
}

// obey does what the form says, and reports whether the run goes on.
func (v *visit) obey() (more bool, err error) {
	if v.answer(v.run, func(in exercise.Input) { v.do(v.ctx, in) }) {
		return true, nil
	}
	switch present.Command(v.request.Form.Get("go")) {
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
	if _, isReview := v.run.(*study.MomentRun); isReview {
		return v.reviewURL()
	}
	if list := v.request.WorkList; list != nil && strings.HasPrefix(v.path, workPath+"/") {
		return list.URL
	}
	return v.chrome.Home
}
