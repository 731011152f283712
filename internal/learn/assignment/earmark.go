package assignment

import "ficheall/internal/learn/library"

// This file marks homework. A child's device knows neither what they solved at school nor what
// else they were set, so what they solved for one task there must go to that task here.

// takeEarmarked spends nothing, since the same puzzle may have been solved at school for another task.
func (m *marker) takeEarmarked(t *Task) {
	if len(t.Earmarks) == 0 {
		return
	}
	for _, a := range m.candidates(t) {
		if _, isForIt := t.Earmarks[a.ID]; !isForIt {
			continue
		}
		m.earmarked[a] = true
		if t.Solved < t.Count && m.canCount(t, a) {
			t.take(a)
		}
	}
}

// markHandedInDaily lets last night's daily puzzle stand for the day on which it is collected.
func (m *marker) markHandedInDaily(t *Task) {
	if len(t.Earmarks) == 0 {
		return
	}
	for _, a := range m.record.SolvedOfKind(m.library, library.KindOfLevel(t.Level)) {
		collected, isForIt := t.Earmarks[a.ID]
		if !isForIt {
			continue
		}
		m.earmarked[a] = true
		if t.IsPast() || collected == t.Today {
			t.Solved, t.Done = 1, true
		}
	}
}
