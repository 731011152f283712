package homework

import (
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
)

// Titles names a sheet's work, for a child who has not taken it yet.
func (s *Sheet) Titles(p present.Presenter, lib *library.Library) (titles []string) {
	for _, piece := range s.Work {
		title := piece.name(p)
		if work, isHere := piece.in(lib); isHere {
			title = p.TaskTitle(&assignment.LookUp(lib, work.Set, work)[0])
		}
		titles = append(titles, title)
	}
	return titles
}
