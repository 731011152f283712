package classroom

import (
	"fmt"
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/locales"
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
func (s *School) Assign(class roster.ClassID, work ...assignment.Assignment) error {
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

// check also gives an id the spelling that the library has.
func (s *School) check(a *assignment.Assignment) error {
	switch w := assignment.LookUp(s.library, s.now(), *a)[0]; {
	case a.Due != 0 && a.Due < progress.DayOf(s.now()):
		return &WorkError{"work.due.gone", locales.Args{Date: a.Due.Time()}}
	case a.Kind == assignment.Drill:
		return s.checkDrill(a)
	case a.IsDrawn():
		return s.checkDrawn(a)
	case a.Kind == assignment.Daily && !w.Available():
		return &WorkError{"class.work.level", locales.Args{Total: library.DailyLevels}}
	case !w.Available():
		return &WorkError{"class.work.unknown", locales.Args{Value: textfile.Excerpt(a.Item)}}
	case a.Kind == assignment.Lesson:
		a.Item = w.Lesson.ID
	case a.Kind == assignment.Puzzle:
		a.Item = w.Puzzle.ID
	}
	return nil
}

func (s *School) checkDrawn(a *assignment.Assignment) error {
	most := min(s.countDrawn(a), MostMates)
	if most == 0 {
		return &WorkError{id: "puzzle.none"}
	}
	if a.Count < 1 || a.Count > most {
		return &WorkError{"class.work.count", locales.Args{Total: most}}
	}
	return nil
}

func (s *School) checkDrill(a *assignment.Assignment) error {
	if s.library.Lesson(a.Item) == nil {
		return &WorkError{"class.work.unknown", locales.Args{Value: textfile.Excerpt(a.Item)}}
	}
	if a.Count < 1 || a.Count > MostMates {
		return &WorkError{"class.work.count", locales.Args{Total: MostMates}}
	}
	return nil
}

// countDrawn counts those that practice draws on: a pack's own if it has any.
func (s *School) countDrawn(a *assignment.Assignment) int {
	if a.Kind == assignment.Mates && !a.Mates.IsMate() {
		return 0
	}
	filter := a.Filter()
	if own := s.library.PackPuzzles(filter); len(own) > 0 {
		return len(own)
	}
	return len(s.library.Puzzles(filter))
}

// Progress is a piece of work, with who has done it.
type Progress struct {
	assignment.Work
	Done, NotDone []roster.Pupil
}

// Progress lists a class's work, oldest first.
func (s *School) Progress(class roster.ClassID) ([]Progress, error) {
	g, err := s.glanceAtWork(class)
	if err != nil {
		return nil, err
	}
	all := make([]Progress, len(g.work))
	for i, w := range g.work {
		all[i].Work = w
	}
	for _, pupil := range g.pupils {
		done := map[int64]bool{}
		for _, task := range assignment.Tasks(g.work, pupil.ID, g.recordOf(pupil), s.library) {
			done[task.ID] = task.Done
		}
		for i, w := range g.work {
			if done[w.ID] {
				all[i].Done = append(all[i].Done, pupil)
			} else if w.IsFor(pupil.ID) {
				all[i].NotDone = append(all[i].NotDone, pupil)
			}
		}
	}
	return all, nil
}

// Pupils is everyone that the work is for.
func (p *Progress) Pupils() []roster.Pupil { return slices.Concat(p.Done, p.NotDone) }
