// Package scorebook says what is kept of a tournament: who is in it, who sat where, and each result.
package scorebook

import (
	"errors"
	"slices"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
)

// What a store can have against a request about a tournament.
var (
	ErrNoTournament = errors.New("no such tournament")
	ErrNameTaken    = errors.New("another tournament has the name")
)

// ID identifies a tournament for good.
type ID int64

// System is how rounds are paired. Its values are stored, so they never change.
type System string

// The systems.
const (
	Swiss      System = "swiss"
	RoundRobin System = "round-robin"
)

// Systems lists them, the usual one first.
var Systems = []System{Swiss, RoundRobin}

// Heading is all that is kept of a tournament but its players and rounds.
type Heading struct {
	ID     ID
	Name   string
	System System
	Began  time.Time
	// RoundsWanted is 0 for the usual number.
	RoundsWanted int
	// Seed makes a round that is undone come out the same again.
	Seed uint64
	// StandingsShown lets the children see the standings.
	StandingsShown bool
	Timer          Timer
	Tablets        Tablets
	// Clock is for the games on tablets, and is zero for none.
	Clock game.TimeControl
}

// Is reports whether a text is the tournament's name, whatever its case and fadas.
func (h Heading) Is(name string) bool {
	return textfile.Fold(h.Name) == textfile.Fold(textfile.Visible(textfile.OneLine(name)))
}

// Book is a tournament as it is kept.
type Book struct {
	Heading
	// Entrants are only ever added to, and each one's ID is their place here, from 1.
	Entrants []Entrant
	Rounds   []Round
}

// Entrant returns nil if nobody has the id.
func (b *Book) Entrant(id EntrantID) *Entrant {
	if id < 1 || int(id) > len(b.Entrants) {
		return nil
	}
	return &b.Entrants[id-1]
}

// Clone returns a book that shares nothing with this one.
func (b *Book) Clone() Book {
	clone := Book{b.Heading, slices.Clone(b.Entrants), slices.Clone(b.Rounds)}
	for i, round := range b.Rounds {
		clone.Rounds[i] = Round{slices.Clone(round.Boards), slices.Clone(round.Byes)}
	}
	return clone
}

// EntrantID identifies a player within one tournament, for good.
type EntrantID int

// Attendance says whether a player is to be paired. Its values are stored, so they never change.
type Attendance string

// The states of attendance. Each lasts until it is changed.
const (
	Here      Attendance = "here"
	Absent    Attendance = "absent"
	Withdrawn Attendance = "withdrawn"
)

// Entrant is a pupil or a visitor in a tournament.
type Entrant struct {
	ID EntrantID
	// Learner is 0 for a visitor, and for a pupil who has been erased.
	Learner profile.ID
	// Name and Class are a pupil's own as they are now, and are not kept a second time.
	Name, Class string
	Team        string
	// Family is a number that siblings share, or 0.
	Family     int
	Attendance Attendance
}

// IsErased is true of one who is left only so that others' results stay whole.
func (e Entrant) IsErased() bool { return e.Learner == 0 && e.Name == "" }

// HasCard is true of a pupil, who can log in on a tablet.
func (e Entrant) HasCard() bool { return e.Class != "" }
