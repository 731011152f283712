// Package hall is the games between classmates, below the front ends: who is here, who
// has asked whom, and the games under way with their clocks. docs/developers/games.md
// describes it.
package hall

import (
	"cmp"
	"sync"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
)

// Store is what a hall needs of the place where games are kept.
type Store interface {
	study.Store
	// EveryPupil lists the pupils of all classes, in the order of their names.
	EveryPupil() ([]roster.Pupil, error)
	// GameSettings may leave out a class whose teacher has chosen nothing.
	GameSettings() (map[roster.ClassID]roster.GameSettings, error)
	SetGameSettings(class roster.ClassID, settings roster.GameSettings) error

	// AddSharedGame stores a new game, and sets its ID.
	AddSharedGame(g *roster.SharedGame) error
	// ExtendGame is SaveGame, but fails with [roster.ErrGameChanged] where that would keep two games.
	ExtendGame(g *game.Record) error
	// SharedGame returns one game, or [game.ErrNoGame].
	SharedGame(id int64) (roster.SharedGame, error)
	SharedGamesUnderWay() ([]roster.SharedGame, error)
	// Meetings lists up to so many of a pupil's shared games, the latest first.
	Meetings(id profile.ID, most int) ([]roster.Meeting, error)

	// FinishedGames returns up to so many in which a class had a player, the latest last, after skipping the very latest.
	FinishedGames(class roster.ClassID, skipped, most int) ([]game.Record, error)
	CountFinishedGames(class roster.ClassID) (int, error)
	// GamesGoingAtOneScreen returns the latest game of each pupil, if it is such a one and has been added to since a time.
	GamesGoingAtOneScreen(class roster.ClassID, since time.Time) ([]game.Record, error)
}

// GameID is the id of a game in the store.
type GameID = int64

// Hall has all the shared games of one server. It is safe for concurrent use.
//
// Its locks are taken in this order: seating, a table's giving, reading, mutex. Only the
// last is needed to look at anything, and it is never held while the store is used.
type Hall struct {
	store   Store
	library func() *library.Library
	now     func() time.Time

	// seating lets one game begin at a time, so that nobody is seated twice.
	seating sync.Mutex
	// reading keeps an older roll from taking the place of a newer one.
	reading sync.Mutex

	mutex  sync.Mutex
	uptime uptime
	// interruptions is what [Hall.Interruptions] returns.
	interruptions int
	// roll and places are all that have names. roll is nil while nobody needs it.
	roll *roll
	// isLoaded is set once the games under way have been read from the store.
	isLoaded bool
	tables   map[GameID]*table
	// playing has each pupil's game under way.
	playing     map[profile.ID]*table
	visitors    map[profile.ID]*visitor
	invitations []invitation
	refusals    []refusal
	queue       []queuer
	watchers    map[subject][]*watcher
	places      map[profile.ID]Place
	// erased are those whom [Hall.Erased] has yet to tell of.
	erased []profile.ID
}

// New does no I/O. The caller must call [Hall.Tick] every [TickEvery].
func New(store Store, lib func() *library.Library, now func() time.Time) *Hall {
	h := &Hall{store: store, library: lib, now: now, uptime: uptime{read: now()}}
	h.clear()
	return h
}

// clear forgets everyone and everything.
func (h *Hall) clear() {
	h.dismissAll()
	for _, t := range h.tables {
		t.isGone = true
	}
	h.roll, h.isLoaded, h.erased = nil, false, nil
	h.invitations, h.refusals, h.queue, h.places = nil, nil, nil, nil
	h.tables, h.playing = map[GameID]*table{}, map[profile.ID]*table{}
	h.visitors, h.watchers = map[profile.ID]*visitor{}, map[subject][]*watcher{}
}

// Reload follows the restoring of a backup, after which an id may be another child's or
// another game's. Every watch ends. Nothing else may be using the hall meanwhile.
func (h *Hall) Reload() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.clear()
}

// Interrupt follows a break in the tablets' connections. Each clock waits until the player to move is back.
func (h *Hall) Interrupt() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.awake()
	h.waitForEveryone()
}

// Interruptions grows whenever the laptop has slept, the tablets were cut off or games were
// turned off. It is for a clock that the hall does not keep, which must not count such time.
func (h *Hall) Interruptions() int {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.awake()
	return h.interruptions
}

// enter takes the mutex, with the games loaded and a roll that is fresh enough for the
// lobby. If the store cannot be read, an older roll will do.
func (h *Hall) enter() error {
	h.mutex.Lock()
	if h.roll != nil && h.awake()-h.roll.read < rollLife {
		return nil
	}
	h.mutex.Unlock()
	err := h.refresh(rollLife)
	h.mutex.Lock()
	if h.roll == nil {
		h.mutex.Unlock()
		return cmp.Or(err, errReloaded)
	}
	return nil
}

// enterAs is enter for a pupil, who may have been enrolled a moment ago.
func (h *Hall) enterAs(pupils ...profile.ID) error {
	if err := h.enter(); err != nil {
		return err
	}
	if h.roll.has(pupils...) {
		return nil
	}
	h.mutex.Unlock()
	if err := h.Refresh(); err != nil {
		return err
	}
	if err := h.enter(); err != nil {
		return err
	}
	if !h.roll.has(pupils...) {
		h.mutex.Unlock()
		return roster.ErrNoPupil
	}
	return nil
}
