package progress

import (
	"cmp"
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/skill"
)

// This file holds the one rule for the state of a skill.

// SkillState is how well a learner has a skill. Its values are promised in JSON.
type SkillState string

// The states of a skill.
const (
	SkillNew      SkillState = "new"
	SkillLearning SkillState = "learning"
	SkillSecure   SkillState = "secure"
)

const (
	// A skill is secure while rightWhenSecure of its lastAnswers are right, and weak while
	// so many are wrong that it cannot be.
	lastAnswers, rightWhenSecure = 8, 6
	// daysUntilDue is how long a secure skill rests after its last answer.
	daysUntilDue = 14
	// solvedWhenMet tells a skill that has been taught from one that was only peeped at.
	solvedWhenMet = 4
)

// Mastery is how one skill stands in a record.
type Mastery struct {
	skill.Skill
	State SkillState
	// WasSecure stays true once the skill has been secure.
	WasSecure bool
	// Right and Wrong are among the last answers.
	Right, Wrong int
	// LastDay is that of the last answer.
	LastDay Day
	solved  int
}

// IsWeak reports whether too many of the last answers were wrong.
func (m *Mastery) IsWeak() bool { return m.Wrong > lastAnswers-rightWhenSecure }

// IsDue reports whether a secure skill has rested long enough to need practice. So has one
// whose last answer a wrong clock put in the future.
func (m *Mastery) IsDue(today Day) bool {
	return m.State == SkillSecure && (today-m.LastDay >= daysUntilDue || today < m.LastDay)
}

// IsMet reports whether the learner has solved enough at the skill to practise it alone.
func (m *Mastery) IsMet() bool { return m.solved >= solvedWhenMet }

// Skills returns how each skill stands, in the order of the course. The list must not be changed.
func (r *Record) Skills(content Content) []Mastery {
	type question struct{ content Content }
	return remembered(r, question{content}, func() (all []Mastery) {
		answers := answersBySkill(r.Attempts, content)
		for _, s := range skill.All(content.Lessons()) {
			all = append(all, masteryOf(s, answers[s.ID()]))
		}
		return all
	})
}

func (r *Record) isWeakAt(id string, content Content) bool {
	return slices.ContainsFunc(r.Skills(content), func(m Mastery) bool { return m.ID() == id && m.IsWeak() })
}

// answer is what one attempt says of one skill.
type answer struct {
	attempt *Attempt
	right   bool
}

func masteryOf(s skill.Skill, answers []answer) Mastery {
	m := Mastery{Skill: s, State: SkillNew}
	slices.SortStableFunc(answers, func(a, b answer) int { return cmp.Compare(a.attempt.Order, b.attempt.Order) })
	for i, latest := range answers {
		if latest.right {
			m.Right++
		}
		if i >= lastAnswers && answers[i-lastAnswers].right {
			m.Right--
		}
		if latest.attempt.Solved() {
			m.solved++
		}
		m.Wrong = min(i+1, lastAnswers) - m.Right
		m.State, m.LastDay = SkillLearning, latest.attempt.Day
		if m.Right >= rightWhenSecure {
			m.State, m.WasSecure = SkillSecure, true
		}
	}
	return m
}

// answersBySkill takes only a day's first attempt at each exercise, since the next would be from memory.
func answersBySkill(attempts []Attempt, content Content) map[string][]answer {
	type occurrence struct {
		skill, step string
		day         Day
	}
	answers, seen := map[string][]answer{}, make(map[occurrence]bool, len(attempts))
	add := func(id string, a *Attempt, right bool) {
		if this := (occurrence{id, a.Step.Key, a.Day}); !seen[this] {
			seen[this] = true
			answers[id] = append(answers[id], answer{a, right})
		}
	}
	hasBegun := func(id string) bool { return len(answers[id]) > 0 }
	for i := range attempts {
		a := &attempts[i]
		switch own := a.practises(content); {
		case a.Occasion == InReview: // the mistake has counted already
		case own == "":
			for _, slip := range a.Stumbles {
				if gap := slip.Gap(); gap != nil {
					add(gap.LessonFor(slip.Fault, hasBegun), a, false)
				}
			}
		case !a.IsUnaided():
			add(own, a, false)
		case a.Solved():
			add(own, a, true)
		}
	}
	return answers
}

// practises returns the id of the skill that an attempt is an answer for, or "" if it has none of its own.
func (a *Attempt) practises(content Content) string {
	if a.Occasion == InLesson || a.Occasion == InDrill {
		return skill.PractisedIn(a.Item)
	}
	if !a.IsPuzzle() {
		return ""
	}
	switch kind := content.KindOfPuzzle(a.Item); {
	case kind == puzzlekind.MateIn(1):
		return skill.Checkmate.Lesson
	case kind == puzzlekind.MateIn(2):
		return skill.MateInTwo.Lesson
	case kind.IsMate(): // no lesson teaches a longer one
		return ""
	}
	if puzzle := content.Puzzle(a.Item); puzzle != nil {
		return skill.ForPuzzle(puzzle).Lesson
	}
	return ""
}

// IsUnaided reports whether there has been no wrong answer, no illegal move that shows a gap, and no help.
func (a *Attempt) IsUnaided() bool {
	showsGap := func(s Stumble) bool { return s.Gap() != nil }
	return a.Mistakes+a.Hints == 0 && !a.Revealed && !slices.ContainsFunc(a.Stumbles, showsGap)
}
