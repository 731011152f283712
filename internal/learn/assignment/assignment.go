// Package assignment is the work that a teacher sets, and how far a pupil has got with it.
package assignment

import (
	"errors"
	"slices"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/puzzles"
)

// ErrNotSet is work that is not set.
var ErrNotSet = errors.New("no such work is set")

// UsualCount is how many puzzles or positions a piece of work asks for, unless it is told otherwise.
const UsualCount = 5

// Kind is a sort of work. Its values are stored, so they never change.
type Kind string

// The sorts of work.
const (
	Lesson  Kind = "lesson"
	Puzzle  Kind = "puzzle"
	Mates   Kind = "mates"
	Daily   Kind = "daily"
	Tactics Kind = "tactics"
	Drill   Kind = "drill"
	Pack    Kind = "pack" // all of a pack's puzzles
)

// Assignment is one piece of work, as it is stored.
type Assignment struct {
	ID   int64
	Kind Kind
	// Item is the id of the Lesson, the Puzzle or the Drill's skill, the name of the Pack, or
	// the theme of the Tactics if they are not mixed.
	Item string
	// Mates is the length of those that are set.
	Mates puzzlekind.Kind
	// Count is how many Mates, Tactics or positions of the Drill are to be solved.
	Count int
	// Level is that of the Daily puzzle.
	Level int
	// Again is true if having done it before it was Set does not count.
	Again bool
	// Afresh is true of a Lesson in which nothing done before counts, finished or not. It is for
	// homework, since a child's device cannot know what they finished at school.
	Afresh bool
	Set    time.Time
	// After is the order of the last work that anyone had done when it was set. The store fills it in.
	After progress.Order
	// Only lists the pupils that it is for. With none, it is for the whole class.
	Only []profile.ID
	// Due is the last day for doing it on time, or 0 if there is none.
	Due progress.Day
	// Week is the number of the plan's week that it came from, or 0.
	Week int
	// PackPuzzles has the ids of the packs' puzzles that it took in when it was set, so that
	// they still count while their pack is not loaded.
	PackPuzzles []string
	// Earmarks are the attempts, of any pupil, that were handed in for it. Each has the day on
	// which it was collected, by its id. The store fills them in.
	Earmarks map[int64]progress.Day
}

// Drawn returns work that asks for a number of puzzles. Only tactics are set by theme.
func Drawn(filter library.Filter, count int) Assignment {
	if filter.Kind == puzzlekind.Tactic {
		return Assignment{Kind: Tactics, Item: string(filter.Theme), Count: count}
	}
	return Assignment{Kind: Mates, Mates: filter.Kind, Count: count}
}

// IsDrawn reports whether the work is a number of puzzles that are chosen to suit each pupil.
func (a *Assignment) IsDrawn() bool { return a.Kind == Mates || a.Kind == Tactics }

// isCounted reports whether the work asks for Count of anything.
func (a *Assignment) isCounted() bool { return a.IsDrawn() || a.Kind == Drill }

// TakesEarmarks reports whether it matters which attempts were handed in for the work.
func (a *Assignment) TakesEarmarks() bool { return a.isCounted() || a.Kind == Daily }

// Filter takes the puzzles that count towards work that [Assignment.IsDrawn].
func (a *Assignment) Filter() library.Filter {
	if a.Kind == Tactics {
		return library.Filter{Kind: puzzlekind.Tactic, Theme: a.Theme()}
	}
	return library.Filter{Kind: a.Mates}
}

// Theme is empty unless the work is tactics on one theme.
func (a *Assignment) Theme() puzzles.Theme {
	if a.Kind != Tactics {
		return ""
	}
	return puzzles.Theme(a.Item)
}

// IsFor reports whether a pupil of the class has to do it.
func (a *Assignment) IsFor(id profile.ID) bool {
	return len(a.Only) == 0 || slices.Contains(a.Only, id)
}

// AsksTheSame reports whether two assignments name the same lesson or puzzles.
func (a *Assignment) AsksTheSame(b *Assignment) bool {
	return a.Kind == b.Kind && textfile.SameID(a.Item, b.Item) && a.Mates == b.Mates && a.Level == b.Level
}

// Replaces reports whether setting the work takes an older piece away. Each week of the
// plan keeps its own, so that what a class did can be told afterwards.
func (a *Assignment) Replaces(old *Assignment) bool {
	return a.AsksTheSame(old) && a.Week == old.Week && slices.Equal(a.Only, old.Only)
}

// IsAmong reports whether some work has this piece already.
func (a *Assignment) IsAmong(work []Assignment) bool {
	return slices.ContainsFunc(work, func(other Assignment) bool { return a.Replaces(&other) })
}

// Work is an assignment together with what it names.
type Work struct {
	Assignment
	Lesson *lessons.Lesson
	// Puzzle is the one that is named, or else today's.
	Puzzle *puzzles.Puzzle
	// Puzzles are those that the Pack had when it was set, and has still.
	Puzzles []*puzzles.Puzzle
	// Skill is set for a Drill.
	Skill *skill.Skill
	Today progress.Day

	// overtakenOn is 0 unless later weeks of the plan make the work past.
	overtakenOn progress.Day
}

// LookUp finds what some assignments name on a day. They are in the order in which they were set.
func LookUp(lib *library.Library, today time.Time, assignments ...Assignment) []Work {
	work := make([]Work, len(assignments))
	for i, a := range assignments {
		work[i].Assignment, work[i].Today = a, progress.DayOf(today)
		switch a.Kind {
		case Lesson:
			work[i].Lesson = lib.Lesson(a.Item)
		case Puzzle:
			work[i].Puzzle = lib.Puzzle(a.Item)
		case Pack:
			work[i].Puzzles = puzzlesIn(lib.Pack(a.Item), a.PackPuzzles)
		case Drill:
			if s, hasDrill := skill.DrilledIn(lib.Lesson(a.Item)); hasDrill {
				work[i].Skill = &s
			}
		case Daily:
			work[i].Puzzle, _ = library.Daily(a.Level, today) // at no such level, it is not Available
		}
	}
	markOvertaken(work)
	return work
}

// puzzlesIn takes a pack that may be nil.
func puzzlesIn(pack *library.Pack, ids []string) []*puzzles.Puzzle {
	if pack == nil {
		return nil
	}
	wanted := make(map[string]bool, len(ids))
	for _, id := range ids {
		wanted[textfile.IDKey(id)] = true
	}
	return slices.DeleteFunc(pack.PuzzlesThatPass(library.Filter{}), func(p *puzzles.Puzzle) bool { return !wanted[textfile.IDKey(p.ID)] })
}

// Available is false of a lesson or puzzles from a pack that is not loaded.
func (w *Work) Available() bool {
	return w.Lesson != nil || w.Puzzle != nil || len(w.Puzzles) > 0 || w.Skill != nil || w.IsDrawn()
}
