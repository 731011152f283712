package present

import (
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/locales"
)

// DrillTitle names the drill of the skill that a lesson teaches.
func (p Presenter) DrillTitle(lesson *lessons.Lesson) string {
	return p.Say("drill.title", locales.Args{Title: p.Authored(lesson.Title)})
}

var skillStates = map[progress.SkillState]locales.ID{
	progress.SkillNew: "drill.state.new", progress.SkillLearning: "drill.state.learning", progress.SkillSecure: "drill.state.secure",
}

// SkillState names a state in a word or two.
func (p Presenter) SkillState(state progress.SkillState) string { return p.Text(skillStates[state]) }

// SkillStatus is the state, unless the skill is due.
func (p Presenter) SkillStatus(m *progress.Mastery, today progress.Day) string {
	if m.IsDue(today) {
		return p.Text("drill.state.due")
	}
	return p.SkillState(m.State)
}

// SkillLabel names a skill in a list, and says how it stands.
func (p Presenter) SkillLabel(m *progress.Mastery, today progress.Day) string {
	return p.Say("drill.listed", locales.Args{Title: p.Authored(m.Lesson.Title), Value: p.SkillStatus(m, today)})
}
