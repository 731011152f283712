package progress

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/textfile"
)

// DrillStep identifies one position of a drill by what it is made from. Its key is stored, so its form never changes.
func DrillStep(skill string, seed uint64, index int) Step {
	return Step{Key: fmt.Sprintf("%s/%d/%d", skill, seed, index), Index: index}
}

// drillSeed reports false for a position that was among a day's five minutes.
func (a *Attempt) drillSeed() (uint64, bool) {
	rest, isOwn := strings.CutPrefix(a.Step.Key, a.Item+"/")
	written, _, _ := strings.Cut(rest, "/")
	seed, err := strconv.ParseUint(written, 10, 64)
	return seed, isOwn && err == nil
}

// DrillPosition returns the seed and the index that make the position of an attempt at a drill.
func (r *Record) DrillPosition(content Content, a *Attempt) (seed uint64, index int) {
	if seed, isOwn := a.drillSeed(); isOwn {
		return seed, a.Step.Index
	}
	written, _, _ := strings.Cut(a.Step.Key, "/")
	date, _ := time.Parse(time.DateOnly, written) // a key that is neither sort gives some other position
	chosen := r.FiveMinutes(content, DayOf(date))
	_, index = chosen.Position(max(a.Step.Index, 0))
	return chosen.Seed, index
}

// DrillAttempts lists the attempts at a skill's drill, in the order in which they began.
// The list must not be changed.
func (r *Record) DrillAttempts(skill string) []*Attempt {
	return r.index().inDrill[textfile.IDKey(skill)]
}

// LeftInDrill says where a skill's drill was left, and reports false unless that was part-way through a position.
func (r *Record) LeftInDrill(skill string) (seed uint64, index int, isUnfinished bool) {
	for _, a := range slices.Backward(r.DrillAttempts(skill)) {
		if seed, isOwn := a.drillSeed(); isOwn {
			return seed, a.Step.Index, !a.Solved()
		}
	}
	return 0, 0, false
}

// UnfinishedDrill returns the attempt to take up again at a position of a drill, or nil.
func (r *Record) UnfinishedDrill(skill string, step Step) *Attempt {
	for _, a := range slices.Backward(r.DrillAttempts(skill)) {
		if a.Step != step {
			continue
		}
		if a.Solved() {
			return nil
		}
		return a
	}
	return nil
}
