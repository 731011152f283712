package study

import (
	"slices"
	"strings"

	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/review"
	"ficheall/internal/learn/skill"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// Each moment is two steps: the try for a better move, and then the cause.
const (
	tryStep = iota
	causeStep
	stepsInMoment
)

// bookmarkPrefixes come before the key of a moment.
var bookmarkPrefixes = [stepsInMoment]string{tryStep: "moment:", causeStep: "cause:"}

// MomentRun brings back some poor moves from a game, one after another.
type MomentRun struct {
	series
	moments []review.Moment
	// isOwn is set if the moves were made at this screen, and so are spoken of as the learner's.
	isOwn bool
}

func (l *Learner) momentRun(moments []review.Moment, isOwn bool, notation rules.Notation) *MomentRun {
	r := &MomentRun{series: l.newSeries(notation), moments: moments, isOwn: isOwn}
	r.open(0)
	return r
}

func (r *MomentRun) poorAt(index int) *judge.Judgement {
	return &r.moments[index/stepsInMoment].Judgement
}

func (r *MomentRun) momentAt(index int) *progress.Moment {
	return &progress.Moment{Before: r.poorAt(index).Before, Move: r.poorAt(index).Move}
}

func (r *MomentRun) isAtCause() bool { return r.index%stepsInMoment == causeStep }

func (r *MomentRun) open(index int) {
	poor, moment := r.poorAt(index), r.momentAt(index)
	it := item{fresh: progress.Attempt{Occasion: progress.InReview, Item: moment.Item(), Step: moment.Step()}}
	if index%stepsInMoment == causeStep {
		it.start = func(notation rules.Notation) *exercise.Exercise { return exercise.AfterMoment(poor, notation) }
	} else {
		it.start = func(notation rules.Notation) *exercise.Exercise { return exercise.ForMoment(poor, notation) }
		it.unfinished = r.learner.Record().UnfinishedMoment(moment, r.learner.today())
	}
	r.series.open(index, it)
	r.learner.opened(&r.item.fresh)
}

// IsAtMoment reports whether a run has a position from a game on screen, and so goes on
// to something other than another puzzle.
func IsAtMoment(run Run) bool {
	_, isMoment := momentKey(run.Bookmark())
	return isMoment
}

// Commands is part of [Activity].
func (r *MomentRun) Commands() []present.Command { return r.commands(true) }

// HasMore is part of [Run].
func (r *MomentRun) HasMore() bool { return r.index+1 < stepsInMoment*len(r.moments) }

// Next is part of [Run]. A learner who skips a try is still told the cause.
func (r *MomentRun) Next() bool {
	if !r.HasMore() {
		return false
	}
	if !r.isAtCause() && !r.Done() {
		r.learner.noteShown(r.attempts[r.index])
	}
	r.open(r.index + 1)
	return true
}

// Back is part of [Run].
func (r *MomentRun) Back() {
	if r.index > 0 {
		r.open(r.index - 1)
	}
}

// Bookmark is part of [Run].
func (r *MomentRun) Bookmark() string { return r.bookmarkAt(r.index) }

func (r *MomentRun) bookmarkAt(index int) string {
	return bookmarkPrefixes[index%stepsInMoment] + r.momentAt(index).Step().Key
}

// momentKey reports false for a bookmark that is not a moment's.
func momentKey(bookmark string) (string, bool) {
	for _, prefix := range bookmarkPrefixes {
		if key, found := strings.CutPrefix(bookmark, prefix); found {
			return key, true
		}
	}
	return "", false
}

// GoTo is part of [Run].
func (r *MomentRun) GoTo(bookmark string) {
	for index := range stepsInMoment * len(r.moments) {
		if index != r.index && r.bookmarkAt(index) == bookmark {
			r.open(index)
			return
		}
	}
}

// Trail is part of [Run]. It has a stop for each moment.
func (r *MomentRun) Trail() (trail []Stop) {
	for i := 0; i < len(r.moments) && len(r.moments) > 1; i++ {
		trail = append(trail, Stop{Current: i == r.index/stepsInMoment, Solved: r.stars[i*stepsInMoment] > 0})
	}
	return trail
}

// Done is part of [Run].
func (r *MomentRun) Done() bool { return r.stars[r.index-r.index%stepsInMoment] > 0 }

// Advice is part of [Run]. Each moment has named its lesson already.
func (r *MomentRun) Advice() *lessons.Lesson { return nil }

// Screen is part of [Activity].
func (r *MomentRun) Screen(p present.Presenter) (screen present.Screen) {
	poor, state := r.poorAt(r.index), r.State()
	if r.isAtCause() {
		screen = p.CauseScreen(&state, poor, r.isOwn)
		if !r.Done() && !poor.Cause.IsMiss() {
			p.Letters = state.Letters
			screen.Remarks = append(screen.Remarks, present.Remark{Tone: exercise.Noted, Text: p.Better(poor)})
		}
		if lesson := r.learner.lessonFor(poor); lesson != nil {
			screen.Remarks = append(screen.Remarks, present.Remark{Tone: exercise.Hinted, Text: p.Advice(lesson)})
		}
	} else {
		screen = p.MomentScreen(&state, r.events, poor, r.isOwn)
	}
	screen.Title = p.Text("review.title")
	if len(r.moments) > 1 {
		screen.Title = p.Say("lesson.heading", locales.Args{Title: screen.Title, Number: r.index/stepsInMoment + 1, Total: len(r.moments)})
	}
	return screen
}

// lessonFor returns the lesson that helps with a poor move, or nil.
func (l *Learner) lessonFor(poor *judge.Judgement) *lessons.Lesson {
	fault := skill.FaultOf(poor)
	missing := skill.Of(exercise.Wrong, fault)
	if missing == nil {
		return nil
	}
	return l.library.Lesson(missing.LessonFor(fault, l.Record().HasBegun))
}

// noteShown saves that the answer to an attempt was shown, though the learner gave no input.
func (l *Learner) noteShown(a *attempt) {
	order := l.nextOrder()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	a.Note(exercise.Score{Mistakes: a.Mistakes, Hints: a.Hints, Revealed: true}, l.now())
	a.Order = order
	if !slices.Contains(l.unsaved.attempts, a) {
		l.unsaved.attempts = append(l.unsaved.attempts, a)
	}
	l.save()
}
