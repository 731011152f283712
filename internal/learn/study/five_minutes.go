package study

import (
	"fmt"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
	"ficheall/rules"
)

// FiveMinutesRun is one day's short run, mixed from the drills of what is weak or due.
type FiveMinutesRun struct {
	drilling
	day    progress.Day
	chosen progress.FiveMinutes
	// wasDone is set if all was solved before this run began, so that it is only gone over again.
	wasDone bool
}

// FiveMinutes takes up today's run at its first position that is unsolved.
func (l *Learner) FiveMinutes(notation rules.Notation) *FiveMinutesRun {
	r := &FiveMinutesRun{drilling: l.newDrilling(notation), day: l.today()}
	r.chosen, r.stars = r.record.FiveMinutes(l.library, r.day), r.record.FiveMinutesStars(r.day)
	r.wasDone = r.Done()
	first := 0
	for !r.wasDone && r.stars[first] > 0 {
		first++
	}
	r.open(first)
	return r
}

func (l *Learner) fiveMinutesOffer(record *progress.Record) Offer {
	return Offer{To: ToFiveMinutes, Done: len(record.FiveMinutesStars(l.today())) == progress.FiveMinutesLength}
}

func (r *FiveMinutesRun) open(index int) {
	s, inDrill := r.chosen.Position(index)
	step := s.Drill.Step(r.chosen.Seed, inDrill, r.learner.library)
	r.show(s, progress.FiveMinutesStep(r.day, index), step)
}

// HasMore is part of [Run]. The run ends with the last position to be solved, wherever that is.
func (r *FiveMinutesRun) HasMore() bool { return r.following() < progress.FiveMinutesLength }

// following passes over what is solved.
func (r *FiveMinutesRun) following() int {
	index := r.index + 1
	for r.stars[index] > 0 && !r.wasDone {
		index++
	}
	return index
}

// Next is part of [Run].
func (r *FiveMinutesRun) Next() bool {
	more := r.HasMore()
	if more {
		r.open(r.following())
	}
	return more
}

// Back is part of [Run].
func (r *FiveMinutesRun) Back() {
	if r.index > 0 {
		r.open(r.index - 1)
	}
}

// Bookmark is part of [Run]. It names the day, so that yesterday's page cannot answer today's position.
func (r *FiveMinutesRun) Bookmark() string {
	return fmt.Sprintf(positionBookmark, int(r.day), r.index+1)
}

// GoTo is part of [Run].
func (r *FiveMinutesRun) GoTo(bookmark string) {
	day, index, ok := readPositionBookmark(bookmark)
	if ok && day == uint64(r.day) && index < progress.FiveMinutesLength && index != r.index {
		r.open(index)
	}
}

// Trail is part of [Run].
func (r *FiveMinutesRun) Trail() []Stop { return r.trail(progress.FiveMinutesLength) }

// Done is part of [Run].
func (r *FiveMinutesRun) Done() bool { return len(r.stars) == progress.FiveMinutesLength }

// Screen is part of [Activity].
func (r *FiveMinutesRun) Screen(p present.Presenter) present.Screen {
	screen := r.untitledScreen(p)
	screen.Title = p.Say("lesson.heading", locales.Args{Title: p.Text("drill.five.title"), Number: r.index + 1, Total: progress.FiveMinutesLength})
	switch isOver := screen.Solved && !r.HasMore(); {
	case r.Done() && (isOver || r.events == nil):
		screen.Remarks = append(screen.Remarks, present.Remark{Tone: exercise.Noted, Text: p.Text("drill.five.over")})
	case isOver:
		left := p.Say("drill.five.left", locales.Args{Number: len(r.stars), Total: progress.FiveMinutesLength})
		screen.Remarks = append(screen.Remarks, present.Remark{Tone: exercise.Noted, Text: left})
	}
	return screen
}
