package inbox

import (
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
)

// Titles names the work that a link holds.
func (l *Link) Titles(p present.Presenter) (titles []string) {
	for i := range l.Work {
		titles = append(titles, p.WorkTitle(&l.Work[i]))
	}
	return titles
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
