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

// DailyOffers has today's puzzle at every level, the easiest first.
func (l *Learner) DailyOffers() (offers []Offer) {
	record := l.Record()
	for level := library.CaptureLevel; level <= library.DailyLevels; level++ {
		offers = append(offers, l.dailyOffer(record, level))
	}
	return offers
}

func (l *Learner) dailyOffer(record *progress.Record, level int) Offer {
	daily := &DailyPuzzle{Level: level, Kind: library.KindOfLevel(level)}
	// Asking first spares a newcomer the reading of the bank.
	if len(record.SolvedOfKind(l.library, daily.Kind)) > 0 {
		if puzzle, err := library.Daily(level, l.now()); err == nil {
			daily.Stars = record.PuzzleStars(puzzle)
		}
	}
	return Offer{To: ToDaily, Daily: daily, Done: daily.Stars > 0}
}

// Label names the puzzle in a menu.
func (d DailyPuzzle) Label(p present.Presenter) string {
	return p.Say("screen.daily-level", locales.Args{Number: d.Level, Title: p.KindName(d.Kind)})
}
