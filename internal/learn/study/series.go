package study

import (
	"context"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/rules"
)

// item is one step or puzzle of a series.
type item struct {
	// fresh is a new attempt at it, and unfinished any in the record to take up again.
	fresh      progress.Attempt
	unfinished *progress.Attempt
	start      func(rules.Notation) *exercise.Exercise
}

// series is what every run shares: exercises that are opened one at a time, resumed and saved.
type series struct {
	learner  *Learner
	notation rules.Notation

	index    int
	item     item
	exercise *exercise.Exercise
	events   []exercise.Event
	cheer    cheer
	// stars holds the best result at each index that has been solved, and attempts the
	// latest attempt at each that has been opened.
	stars    map[int]int
	attempts map[int]*attempt
	// slipped is set by an illegal move or a wrong answer, which may have changed the advice.
	slipped bool
}

func (l *Learner) newSeries(notation rules.Notation) series {
	return series{learner: l, notation: notation, stars: map[int]int{}, attempts: map[int]*attempt{}}
}

func (s *series) Learner() *Learner            { return s.learner }
func (s *series) Exercise() *exercise.Exercise { return s.exercise }
func (s *series) State() exercise.State        { return s.exercise.State() }
func (s *series) Events() []exercise.Event     { return s.events }

func (s *series) Resumed() bool { return s.events == nil && len(s.attempts[s.index].inputs) > 0 }

func (s *series) UseLetters(letters rules.Letters) {
	s.notation.Letters = letters
	s.exercise.UseLetters(letters)
}

// open puts an item on screen, as it was left if it was left unsolved.
func (s *series) open(index int, it item) {
	s.index, s.item, s.events, s.cheer = index, it, nil, cheer{}
	a, seen := s.attempts[index]
	if !seen {
		a = s.learner.reopen(it.unfinished)
	}
	if a == nil || a.Solved() || !s.resume(a) {
		s.startAfresh()
	}
}

func (s *series) startAfresh() {
	s.exercise = s.item.start(s.notation)
	s.attempts[s.index] = &attempt{Attempt: s.item.fresh}
}

// resume reports whether the attempt can go on. One that was lost cannot.
func (s *series) resume(a *attempt) bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	s.exercise = s.item.start(s.notation)
	if !progress.Replay(ctx, s.exercise, a.inputs) || s.State().Expects == exercise.Nothing {
		return false
	}
	a.Occasion = s.item.fresh.Occasion
	s.attempts[s.index] = a
	s.slipped = s.slipped || slices.ContainsFunc(a.inputs, func(in progress.Input) bool { return in.IsSlip() })
	return true
}

// Do is part of [Activity], for a run that keeps no place.
func (s *series) Do(ctx context.Context, in exercise.Input) {
	s.do(ctx, in, func(progress.Order) *progress.Place { return nil })
}

// Advice is part of [Run].
func (s *series) Advice() *lessons.Lesson {
	if !s.slipped {
		return nil
	}
	return s.learner.adviceOtherThan(s.learner.Record())
}

// do judges an input and saves it, along with the place that it leads to, which may be nil.
func (s *series) do(ctx context.Context, in exercise.Input, placeAfter func(progress.Order) *progress.Place) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	s.events, s.cheer = s.exercise.Do(ctx, in), cheer{}
	if s.exercise.IsReading() {
		return
	}
	score := s.exercise.Score()
	if score.Stars > 0 {
		s.stars[s.index] = max(s.stars[s.index], score.Stars)
	}
	judged := progress.Judged(in, s.exercise.Letters(), s.events, s.learner.now())
	judged.Order = s.learner.nextOrder()
	s.slipped = s.slipped || judged.IsSlip()
	a := s.attempts[s.index]
	save := func() { s.learner.note(a, judged, score, placeAfter(judged.Order)) }
	if s.hasJustSolved() {
		s.cheer = s.celebrateSolving(save)
	} else {
		save()
	}
	// Starting again after solving is the same as leaving and coming back: a clean slate.
	if in.Action == exercise.Reset && a.Solved() {
		s.startAfresh()
	}
}

// commands takes whether an unsolved exercise can be passed over.
func (s *series) commands(canSkip bool) []present.Command {
	state := s.State()
	open, undoable := !state.Solved, s.exercise.Traits().Undo == exercise.Undoable
	var available commandsIf
	available.add(open && !state.IsLost(), present.Hint)
	available.add(open && undoable, present.Undo)
	available.add(!state.Reading && (state.Solved || undoable), present.Again)
	available.add(open, present.Solution)
	available.add(s.index > 0, present.Back)
	available.add(state.Solved || canSkip, present.Next)
	return available
}

// screen takes the Markdown that sets the exercise.
func (s *series) screen(p present.Presenter, text func(present.Presenter) string) present.Screen {
	state := s.State()
	p.BeforeSquareNames = s.isBeforeSquareNames(&state)
	screen := p.ScreenWith(&state, s.events, text)
	// A built-in puzzle has no words of its own, and starts sooner without the glossary.
	if state.Text != (lessons.Text{}) {
		screen.FindTerms(s.learner.library)
	}
	screen.Cheer = s.cheer.worded(p, s.learner.library)
	if s.couldEarnMore() {
		screen.Remarks = append(screen.Remarks, present.Remark{Tone: exercise.Noted, Text: p.Text("progress.three-stars")})
	}
	return screen
}

// couldEarnMore reports whether an exercise has just been solved, and help or a mistake cost it a star.
func (s *series) couldEarnMore() bool {
	score := s.exercise.Score()
	wasHelped := score.Revealed || score.Mistakes+score.Hints > 0
	return s.hasJustSolved() && wasHelped && s.stars[s.index] < progress.MostStars
}
