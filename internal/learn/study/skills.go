package study

import (
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/lessons"
)

// Skills returns how each skill stands, in the order of the course.
func (l *Learner) Skills() []progress.Mastery { return l.Record().Skills(l.library) }

// SkillEntry is one line of the skills screen.
type SkillEntry struct {
	progress.Mastery
	// Offer leads to the drill or, for a skill that has none, to the lesson.
	Offer Offer
	today progress.Day
}

// SkillsMenu lists every drill, and those other skills that the learner has met.
func (l *Learner) SkillsMenu() (menu []SkillEntry) {
	for _, m := range l.Skills() {
		entry := SkillEntry{m, Offer{To: ToDrill, Lesson: m.Lesson}, l.today()}
		if m.Drill == nil {
			entry.Offer.To = ToAdvice
		}
		if m.Drill != nil || m.IsMet() && !l.isClass {
			menu = append(menu, entry)
		}
	}
	return menu
}

// Title names the skill.
func (e *SkillEntry) Title(p present.Presenter) string { return p.Authored(e.Lesson.Title) }

// Status says how it stands, in a word or two.
func (e *SkillEntry) Status(p present.Presenter) string { return p.SkillStatus(&e.Mastery, e.today) }

// Label is the title with the status.
func (e *SkillEntry) Label(p present.Presenter) string { return p.SkillLabel(&e.Mastery, e.today) }

// IsResting reports whether the skill is secure, and not yet due.
func (e *SkillEntry) IsResting() bool { return e.State == progress.SkillSecure && !e.IsDue(e.today) }

// drillAfter offers the drill of the skill that a lesson practises, if there is one.
func (l *Learner) drillAfter(lesson *lessons.Lesson) (Offer, bool) {
	s, hasDrill := skill.DrilledIn(l.library.Lesson(skill.PractisedIn(lesson.ID)))
	return Offer{To: ToDrill, Lesson: s.Lesson}, hasDrill
}

// isSetDrillOf reports whether the offer is set work, and is the drill of a lesson's skill.
func (o Offer) isSetDrillOf(lesson *lessons.Lesson) bool {
	return o.To == ToTask && o.Task.Skill != nil && o.Task.Skill.Lesson == lesson
}
