package classroom

import (
	"fmt"
	"slices"

	"ficheall/internal/learn/library"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/puzzles"
)

// One piece of work asks for UsualMates puzzles unless it is told otherwise, and never for more than MostMates.
const (
	UsualMates = 5
	MostMates  = 50
)

// WorkError is work that cannot be set.
type WorkError struct {
	id   locales.ID
	args locales.Args
}

func (e *WorkError) Error() string { return fmt.Sprintf("%s: %s", e.id, e.args.Value) }

// Assign sets all of some work or, with an error such as a [*WorkError], none of it.
func (s *School) Assign(class sqlite.ClassID, work ...sqlite.Assignment) error {
	if len(work) == 0 {
		return &WorkError{id: "class.work.nothing"}
	}
	for i := range work {
		if err := s.check(&work[i]); err != nil {
			return err
		}
		work[i].Set = s.now()
	}
	return s.store.Assign(class, work...)
}

// check also gives an id the spelling that records have.
func (s *School) check(a *sqlite.Assignment) error {
	switch w := s.lookUp(*a); {
	case w.Lesson != nil:
		a.Item = w.Lesson.ID
	case w.Puzzle != nil:
		a.Item = w.Puzzle.ID
	case !w.Available():
		return &WorkError{"class.work.unknown", locales.Args{Value: textfile.Excerpt(a.Item)}}
	case a.Kind == sqlite.DailyWork:
		if a.Mate < 1 || a.Mate > library.DailyLevels {
			return &WorkError{"class.work.level", locales.Args{Total: library.DailyLevels}}
		}
	default:
		most := min(s.matesOfLength(a.Mate), MostMates)
		if most == 0 {
			return &WorkError{id: "puzzle.none"}
		}
		if a.Count < 1 || a.Count > most {
			return &WorkError{"class.work.count", locales.Args{Total: most}}
		}
	}
	return nil
}

// matesOfLength counts those that practice draws on: a pack's own if it has any.
func (s *School) matesOfLength(mate int) int {
	if mate < 1 || mate > puzzles.MaxMate {
		return 0
	}
	filter := library.Filter{Mate: mate}
	if own := s.library.PackPuzzles(filter); len(own) > 0 {
		return len(own)
	}
	return len(s.library.Puzzles(filter))
}

// Progress is a piece of work, with who has done it.
type Progress struct {
	Work
	Done, NotDone []sqlite.Pupil
}

// Progress lists a class's work, oldest first.
func (s *School) Progress(class sqlite.ClassID) ([]Progress, error) {
	g, err := s.glance(class)
	if err != nil {
		return nil, err
	}
	all := make([]Progress, len(g.work))
	for i, w := range g.work {
		all[i].Work = w
		for _, pupil := range g.pupils {
			switch {
			case !w.IsFor(pupil.ID):
			case w.Available() && s.task(w, &g.of(pupil).Record).Done:
				all[i].Done = append(all[i].Done, pupil)
			default:
				all[i].NotDone = append(all[i].NotDone, pupil)
			}
		}
	}
	return all, nil
}

// Pupils is everyone that the work is for.
func (p *Progress) Pupils() []sqlite.Pupil { return slices.Concat(p.Done, p.NotDone) }
