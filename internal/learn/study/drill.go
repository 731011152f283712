package study

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// ErrNoDrill is an id that is no skill's, or that of a skill without a drill.
var ErrNoDrill = errors.New("no such drill")

// freshSeeds keeps a seed that is drawn short enough for an address.
const freshSeeds = 1_000_000_000

// drilling is what a drill and the five minutes of a day share: a series of drills' positions.
type drilling struct {
	series
	// record is the learner's as the run began, from which unfinished positions are taken up.
	record *progress.Record
	// skill is that of the position on screen.
	skill skill.Skill
}

func (l *Learner) newDrilling(notation rules.Notation) drilling {
	return drilling{series: l.newSeries(notation), record: l.Record()}
}

// show puts a position on screen. Its index in the run is that of the step that identifies it.
func (d *drilling) show(s skill.Skill, at progress.Step, step *lessons.Step) {
	d.skill = s
	d.open(at.Index, item{
		fresh:      progress.Attempt{Occasion: progress.InDrill, Item: s.ID(), Step: at},
		unfinished: d.record.UnfinishedDrill(s.ID(), at),
		start:      func(notation rules.Notation) *exercise.Exercise { return exercise.New(step, notation) },
	})
	d.learner.opened(&d.item.fresh)
}

// Skill returns the one that the position on screen practises.
func (d *drilling) Skill() skill.Skill { return d.skill }

// Commands is part of [Activity].
func (d *drilling) Commands() []present.Command { return d.commands(true) }

func (d *drilling) trail(length int) (trail []Stop) {
	for i := range length {
		trail = append(trail, Stop{Current: i == d.index, Solved: d.stars[i] > 0})
	}
	return trail
}

// untitledScreen speaks as the skill's own lesson would.
func (d *drilling) untitledScreen(p present.Presenter) present.Screen {
	p.BeforeNotation = d.learner.library.ComesBefore(d.skill.Lesson, notationLesson)
	return d.screen(p, func(p present.Presenter) string { return p.Authored(d.exercise.Step().Text) })
}

// DrillRun is the positions of one skill's drill, one after another.
type DrillRun struct {
	drilling
	seed uint64
	// count is 0 for a drill without end.
	count int
}

// DrillOptions say which positions a drill has. The zero value gives fresh ones without end.
type DrillOptions struct {
	// Seed, if it is set, gives the same positions every time.
	Seed *uint64
	// Count, if it is set, ends the drill after so many.
	Count int
}

// Drill starts the drill of a skill, or fails with [ErrNoDrill]. With no options, it takes
// up a position that was left unfinished.
func (l *Learner) Drill(id string, options DrillOptions, notation rules.Notation) (Run, error) {
	s, hasDrill := skill.DrilledIn(l.library.Lesson(id))
	if !hasDrill {
		return nil, ErrNoDrill
	}
	r := &DrillRun{drilling: l.newDrilling(notation), count: options.Count}
	r.skill = s
	seed, index, isUnfinished := r.record.LeftInDrill(s.ID())
	switch {
	case options.Seed != nil:
		seed, index = *options.Seed, 0
	case !isUnfinished || options.Count > 0:
		seed, index = l.freshSeed(r.record), 0
	}
	r.seed = seed
	r.open(index)
	return r, nil
}

// freshSeed differs from pupil to pupil, and from one go to the next even if the clock stands still.
func (l *Learner) freshSeed(record *progress.Record) uint64 {
	work := uint64(l.Who().ID)<<32 | uint64(len(record.Attempts))
	return rand.NewPCG(uint64(l.now().UnixNano()), work).Uint64() % freshSeeds
}

func (r *DrillRun) open(index int) {
	step := r.skill.Drill.Step(r.seed, index, r.learner.library)
	r.show(r.skill, progress.DrillStep(r.skill.ID(), r.seed, index), step)
}

func (r *DrillRun) has(index int) bool { return index >= 0 && (r.count == 0 || index < r.count) }

// HasMore is part of [Run].
func (r *DrillRun) HasMore() bool { return r.has(r.index + 1) }

// Next is part of [Run].
func (r *DrillRun) Next() bool {
	more := r.HasMore()
	if more {
		r.open(r.index + 1)
	}
	return more
}

// Back is part of [Run].
func (r *DrillRun) Back() {
	if r.index > 0 {
		r.open(r.index - 1)
	}
}

// positionBookmark holds a seed, or a day, and the number of a position.
const positionBookmark = "%d-%d"

// readPositionBookmark reports false for what is not written as [positionBookmark].
func readPositionBookmark(bookmark string) (seed uint64, index int, ok bool) {
	var number int32
	_, err := fmt.Sscanf(bookmark, positionBookmark, &seed, &number)
	return seed, int(number) - 1, err == nil && number > 0
}

// Bookmark is part of [Run]. It is enough to make the position again.
func (r *DrillRun) Bookmark() string { return fmt.Sprintf(positionBookmark, r.seed, r.index+1) }

// GoTo is part of [Run].
func (r *DrillRun) GoTo(bookmark string) {
	seed, index, ok := readPositionBookmark(bookmark)
	if !ok || !r.has(index) || seed == r.seed && index == r.index {
		return
	}
	if seed != r.seed {
		r.seed, r.record, r.series = seed, r.learner.Record(), r.learner.newSeries(r.notation)
	}
	r.open(index)
}

// longestTrail is as many stops as a screen has room for.
const longestTrail = 20

// Trail is part of [Run].
func (r *DrillRun) Trail() []Stop {
	if r.count == 1 || r.count > longestTrail {
		return nil
	}
	return r.trail(r.count)
}

// Done is part of [Run]. A drill of a set length is done once all of it is solved.
func (r *DrillRun) Done() bool { return r.stars[r.index] > 0 && len(r.stars) >= r.count }

// Screen is part of [Activity].
func (r *DrillRun) Screen(p present.Presenter) present.Screen {
	screen := r.untitledScreen(p)
	args := locales.Args{Title: p.DrillTitle(r.skill.Lesson), Number: r.index + 1, Total: r.count}
	screen.Title = p.Say("drill.numbered", args)
	if r.count > 0 {
		screen.Title = p.Say("lesson.heading", args)
	}
	return screen
}
