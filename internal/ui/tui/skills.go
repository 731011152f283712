package tui

import "ficheall/internal/learn/study"

// skillColumnWidth has room for a title and its state.
const skillColumnWidth = 38

// openSkills lists the skills with how each stands, and starts the drill that is chosen.
func (m *model) openSkills(skills []study.SkillEntry) {
	u := m.newMenu(func() listing {
		l := listing{title: m.Text("drill.skills"), intro: []string{m.Text("drill.choose")}, columnWidth: skillColumnWidth}
		for _, s := range skills {
			status := m.line(s.Status(m.Presenter), skillColumnWidth/2)
			l.entries = append(l.entries, entry{label: s.Title(m.Presenter), after: status, do: func() { m.take(s.Offer, m.push) }})
		}
		return l
	})
	u.refresh = func() { fetch(m, m.Learner.SkillsMenu, func(fresh []study.SkillEntry) { skills = fresh }) }
	m.push(u)
}
