package progress

import (
	"cmp"
	"fmt"
	"slices"

	"ficheall/internal/learn/skill"
)

const (
	// FiveMinutesLength is how many positions a child solves in about that time.
	FiveMinutesLength = 8
	// fiveMinutesSkills is the most that one day mixes.
	fiveMinutesSkills = 4
)

// FiveMinutesStep identifies one position of a day's five minutes. Its key is stored, so its form never changes.
func FiveMinutesStep(day Day, index int) Step {
	return Step{Key: fmt.Sprintf("%s/%d", day, index), Index: index}
}

// fiveMinutesAttempts gives the index in the record of each attempt at a day's five minutes.
func (r *Record) fiveMinutesAttempts(day Day) (indexes []int) {
	var steps [FiveMinutesLength]Step
	for i := range steps {
		steps[i] = FiveMinutesStep(day, i)
	}
	for i := range r.Attempts {
		if a := &r.Attempts[i]; a.Occasion == InDrill && slices.Contains(steps[:], a.Step) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// FiveMinutesStars holds the best result at each position of a day's five minutes that is solved.
func (r *Record) FiveMinutesStars(day Day) map[int]int {
	stars := map[int]int{}
	for _, i := range r.fiveMinutesAttempts(day) {
		if a := &r.Attempts[i]; a.Solved() {
			stars[a.Step.Index] = max(stars[a.Step.Index], a.Stars)
		}
	}
	return stars
}

// FiveMinutes is what one day's short run is made from.
type FiveMinutes struct {
	// Skills take turns. Each has a drill.
	Skills []skill.Skill
	Seed   uint64
}

// FiveMinutes chooses from the record as it stood when the day's first position was begun,
// so that the choice holds for the rest of the day.
func (r *Record) FiveMinutes(content Content, day Day) FiveMinutes {
	before := r
	if begun := r.fiveMinutesAttempts(day); len(begun) > 0 {
		before = &Record{Attempts: r.Attempts[:begun[0]]}
	}
	drilled := slices.DeleteFunc(slices.Clone(before.Skills(content)), func(m Mastery) bool { return m.Drill == nil })
	met := slices.DeleteFunc(slices.Clone(drilled), func(m Mastery) bool { return !m.IsMet() })
	if len(met) == 0 {
		met = drilled[:1] // the first needs nothing that its hint does not tell
	}
	slices.SortStableFunc(met, func(a, b Mastery) int {
		return cmp.Or(cmp.Compare(a.urgency(day), b.urgency(day)), cmp.Compare(a.LastDay, b.LastDay))
	})
	chosen := FiveMinutes{Seed: uint64(day)<<32 | uint64(len(before.Attempts))}
	for _, m := range met[:min(len(met), fiveMinutesSkills)] {
		chosen.Skills = append(chosen.Skills, m.Skill)
	}
	return chosen
}

// Position returns the skill of one position of the run, and its index in the series that Seed gives that skill's drill.
func (f *FiveMinutes) Position(index int) (skill.Skill, int) {
	return f.Skills[index%len(f.Skills)], index / len(f.Skills)
}

// urgency is why a skill is practised, the best reason first.
type urgency uint8

const (
	forWeakness urgency = iota
	forBeingDue
	forLearning
	forUpkeep
)

func (m *Mastery) urgency(today Day) urgency {
	switch {
	case m.IsWeak():
		return forWeakness
	case m.IsDue(today):
		return forBeingDue
	case m.State != SkillSecure:
		return forLearning
	}
	return forUpkeep
}
