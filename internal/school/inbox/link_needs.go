package inbox

import (
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
)

// Titles names the work that a link holds, as the child's page does.
func (l *Link) Titles(p present.Presenter) (titles []string) {
	for i := range l.Work {
		titles = append(titles, p.TaskTitle(&l.Work[i]))
	}
	return titles
}

// DueWork names the work that has one due day, which may be 0.
type DueWork struct {
	Due    progress.Day
	Titles []string
}

// ByDueDay has the soonest first.
func (l *Link) ByDueDay(p present.Presenter) (days []DueWork) {
	work := slices.Clone(l.Work)
	slices.SortStableFunc(work, func(a, b assignment.Work) int { return a.CompareDue(&b.Assignment) })
	for i, w := range work {
		if i == 0 || w.Due != work[i-1].Due {
			days = append(days, DueWork{Due: w.Due})
		}
		last := &days[len(days)-1]
		last.Titles = append(last.Titles, p.TaskTitle(&w))
	}
	return days
}

// PacksFor names the packs that the offline edition must have built in, for a link's work to be done and judged alike.
func (in *Inbox) PacksFor(link *Link) (names []string) {
	for _, pack := range in.library.Packs() {
		if slices.ContainsFunc(link.Work, func(w assignment.Work) bool { return in.comesFrom(&w, pack) }) {
			names = append(names, pack.Name)
		}
	}
	return names
}

func (in *Inbox) comesFrom(w *assignment.Work, pack *library.Pack) bool {
	switch w.Kind {
	case assignment.Lesson:
		return slices.Contains(pack.Lessons, w.Lesson)
	case assignment.Pack:
		return in.library.Pack(w.Item) == pack
	case assignment.Puzzle:
		return slices.Contains(pack.PuzzlesThatPass(library.Filter{}), w.Puzzle)
	}
	if !w.IsDrawn() || len(pack.PuzzlesThatPass(w.Filter())) == 0 {
		return false
	}
	builtIn := len(in.library.Puzzles(w.Filter())) - len(in.library.PackPuzzles(w.Filter()))
	return builtIn < w.Count
}
