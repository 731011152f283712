package classroom

import (
	"cmp"
	"fmt"
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/skill"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/puzzles"
)

// One piece of work asks for UsualMates puzzles unless it is told otherwise, and never for more than MostMates.
const (
	UsualMates = assignment.UsualCount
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
		if err := cmp.Or(s.check(&work[i]), s.checkDue(work[i].Due)); err != nil {
			return err
		}
		work[i].Set = s.now()
	}
	return s.store.Assign(class, work...)
}

// check also gives an id the spelling that the library has.
func (s *School) check(a *assignment.Assignment) error {
	switch w := assignment.LookUp(s.library, s.now(), *a)[0]; {
	case a.Kind == assignment.Drill:
		return checkDrill(a, w.Skill)
	case a.Kind == assignment.Pack:
		return s.checkPack(a)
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
	a.PackPuzzles = idsOf(s.library.PackPuzzles(a.Filter()))
	return nil
}

func idsOf(all []*puzzles.Puzzle) (ids []string) {
	for _, p := range all {
		ids = append(ids, p.ID)
	}
	return ids
}

func (s *School) checkPack(a *assignment.Assignment) error {
	pack := s.library.Pack(a.Item)
	if pack == nil || len(pack.Puzzles) == 0 {
		return &WorkError{"work.no-pack", locales.Args{Value: textfile.Excerpt(a.Item)}}
	}
	a.Item, a.PackPuzzles = pack.Name, idsOf(pack.PuzzlesThatPass(library.Filter{}))
	return nil
}

func checkDrill(a *assignment.Assignment, drilled *skill.Skill) error {
	if drilled == nil {
		return &WorkError{"work.no-drill", locales.Args{Value: textfile.Excerpt(a.Item)}}
	}
	a.Item = drilled.ID()
	if a.Count < 1 || a.Count > MostMates {
		return &WorkError{"class.work.count", locales.Args{Total: MostMates}}
	}
	return nil
}

// countDrawn counts those that practice draws on: a pack's own, if it was asked for and has any.
func (s *School) countDrawn(a *assignment.Assignment) int {
	if a.Kind == assignment.Mates && !a.Mates.IsMate() {
		return 0
	}
	filter := a.Filter()
	if own := s.library.AskedPuzzles(filter); len(own) > 0 {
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

// Late is those who have not done work whose due date has gone.
func (p *Progress) Late() []roster.Pupil {
	if !p.IsOverdue() {
		return nil
	}
	return p.NotDone
}

// Fold parts the current work from the past, and keeps the order of each.
func Fold(all []Progress) (current, past []Progress) {
	for _, w := range all {
		if w.IsPast() {
			past = append(past, w)
		} else {
			current = append(current, w)
		}
	}
	return current, past
}

// Pupils is everyone that the work is for.
func (p *Progress) Pupils() []roster.Pupil { return slices.Concat(p.Done, p.NotDone) }
