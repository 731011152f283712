// Package study is a learner at work. It decides, once for every front end, what home
// offers, which commands are available, what comes next, how an ending is scored and
// what advice follows. It also saves and resumes the work.
package study

import (
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Store is where learners' work is kept. It must be safe for concurrent use, and pass
// the test in package storetest, which is the full contract.
type Store interface {
	// Learners lists everyone, in the order in which they came.
	Learners() ([]profile.Profile, error)
	// Add adds a learner, even if another has the name.
	Add(name string) (profile.Profile, error)
	// FindOrAdd is [profile.Find], but adds a name that is new.
	FindOrAdd(who string) (profile.Profile, error)
	// Unnamed returns the learner who has no name, adding them if need be.
	Unnamed() (profile.Profile, error)
	Rename(id profile.ID, name string) error
	// Prefer remembers the preferences that are set, and leaves the others.
	Prefer(id profile.ID, p profile.Preferences) error

	// Save stores a change whole or not at all, and sets its attempt's ID and Inputs.
	Save(id profile.ID, change progress.Change) error
	// LatestOrder is no less than the order of any work that is stored, or that set work comes after.
	LatestOrder() (progress.Order, error)
	// Record is asked for often, so it must be quick while the record has not changed.
	Record(id profile.ID) (progress.Record, error)
	Inputs(attempt int64) ([]progress.Input, error)

	// SaveGame keeps a game as the latest of each learner in it, and sets its ID and Saved.
	SaveGame(g *game.Record) error
	// Games returns up to so many of the games that a learner played last, the latest last.
	Games(id profile.ID, most int) ([]game.Record, error)
	// GamesAtOneScreen is Games without those that are Apart.
	GamesAtOneScreen(id profile.ID, most int) ([]game.Record, error)
	// Game returns one game, or [game.ErrNoGame].
	Game(id int64) (game.Record, error)

	// Tally returns the most that each measure of a learner's has been, and RaiseTally never lowers one.
	Tally(id profile.ID) (progress.Tally, error)
	RaiseTally(id profile.ID, tally progress.Tally) error

	// AssignedTo lists the work that a learner's teacher has set for them, oldest first.
	AssignedTo(id profile.ID) ([]assignment.Assignment, error)
	// SaveOpened tells the teacher of a learner who has one what they have just opened.
	SaveOpened(id profile.ID, opened progress.Whereabouts) error
}
