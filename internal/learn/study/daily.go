package study

import (
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// DailyRun is the puzzle of one day.
type DailyRun struct {
	*PuzzleRun
	day time.Time
}

// Daily starts the puzzle of a day, at a level from 0 to [library.DailyLevels].
func (l *Learner) Daily(level int, day time.Time, notation rules.Notation) (Run, error) {
	puzzle, err := library.Daily(level, day)
	if err != nil {
		return nil, err
	}
	r := &DailyRun{l.puzzleRun([]*puzzles.Puzzle{puzzle}, notation), day}
	if progress.DayOf(day) == l.today() {
		r.occasion = progress.InDaily
	}
	r.open(0)
	return r, nil
}

// Screen is part of [Activity].
func (r *DailyRun) Screen(p present.Presenter) present.Screen {
	screen := r.PuzzleRun.Screen(p)
	screen.Title = p.Say("puzzle.daily", locales.Args{Date: r.day})
	return screen
}

// DailyPuzzle is one of today's puzzles, and the stars earned at it.
type DailyPuzzle struct {
	Level int
	Kind  puzzlekind.Kind
	Stars int
}

// fittingDaily reads only the one puzzle that home offers.
func (l *Learner) fittingDaily(record *progress.Record) *DailyPuzzle {
	return new(l.dailyPuzzle(record, record.DailyKind(l.library).Number()))
}

func (l *Learner) dailyPuzzle(record *progress.Record, level int) DailyPuzzle {
	daily := DailyPuzzle{Level: level, Kind: library.KindOfLevel(level)}
	if len(record.SolvedOfKind(l.library, daily.Kind)) == 0 {
		return daily // which spares a newcomer the reading of the bank
	}
	if puzzle, err := library.Daily(level, l.now()); err == nil {
		daily.Stars = record.PuzzleStars(puzzle)
	}
	return daily
}

// DailyPuzzles lists today's puzzles, the easiest first.
func (l *Learner) DailyPuzzles() []DailyPuzzle { return l.dailyPuzzles(l.Record()) }

func (l *Learner) dailyPuzzles(record *progress.Record) (all []DailyPuzzle) {
	for level := library.CaptureLevel; level <= library.DailyLevels; level++ {
		all = append(all, l.dailyPuzzle(record, level))
	}
	return all
}

// Label names the puzzle in a menu.
func (d DailyPuzzle) Label(p present.Presenter) string {
	return p.Say("screen.daily-level", locales.Args{Number: d.Level, Title: p.KindName(d.Kind)})
}
