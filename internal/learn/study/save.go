package study

import (
	"cmp"
	"errors"
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/storage"
	"ficheall/rules"
)

// attempt is an attempt with all its inputs, saved or not.
type attempt struct {
	progress.Attempt
	inputs []progress.Input
}

// unsaved is what waits to be saved.
type unsaved struct {
	attempts    []*attempt
	places      []progress.Place
	preferences profile.Preferences
	games       []*keptGame
	tally       progress.Tally
	// era is the keeper's, as of when the learner's id was last known to be theirs.
	era int64
}

// keptGame is a game's record, and the side of the learner who keeps it.
type keptGame struct {
	game.Record
	side rules.Color
	// stored outranks the record's ID and Saved. A retry may change it at any moment, so
	// it is apart from what a game reads without the learner's mutex.
	stored *storedGame
	// era is when the game was read or last saved. Its id means nothing in another.
	era int64
}

// storedGame is where a game was last saved, and how much of it.
type storedGame struct {
	id     int64
	inputs int
}

// over lays the unsaved work over a record that was read from the store.
func (u *unsaved) over(saved *progress.Record) progress.Record {
	attempts := make([]progress.Attempt, len(u.attempts))
	for i, a := range u.attempts {
		attempts[i] = a.WithStumbles(nil, a.inputs, 0)
		attempts[i].Inputs = len(a.inputs)
	}
	return saved.With(attempts, u.places)
}

func (u *unsaved) addPlace(place progress.Place) { u.places = progress.MergePlaces(u.places, place) }

// note adds an input to an attempt, and saves it along with any place.
func (l *Learner) note(a *attempt, in progress.Input, score exercise.Score, place *progress.Place) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	a.inputs = append(a.inputs, in)
	a.Note(score, in.At)
	a.Order = in.Order
	if !slices.Contains(l.unsaved.attempts, a) {
		l.unsaved.attempts = append(l.unsaved.attempts, a)
	}
	if place != nil {
		l.unsaved.addPlace(*place)
	}
	l.save()
}

func (l *Learner) moveTo(place progress.Place) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.unsaved.addPlace(place)
	l.save()
}

// keep brings a game's record up to date, and saves it as the learner's latest.
func (l *Learner) keep(kept *keptGame, now game.Record) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	kept.Inputs, kept.Result = now.Inputs, now.Result
	l.unsaved.games = slices.DeleteFunc(l.unsaved.games, func(other *keptGame) bool { return other == kept })
	l.unsaved.games = append(l.unsaved.games, kept)
	l.save()
}

// latestGame returns nil if the learner has played none at one screen.
func (l *Learner) latestGame() *keptGame {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if waiting := l.unsaved.games; len(waiting) > 0 {
		return waiting[len(waiting)-1]
	}
	l.trouble = cmp.Or(l.followReplacement(), l.trouble)
	games, err := l.store.GamesAtOneScreen(l.who.ID, 1)
	l.trouble = cmp.Or(err, l.trouble)
	if len(games) == 0 {
		return nil
	}
	return l.asKept(games[0])
}

// asKept takes a game that was read from the store.
func (l *Learner) asKept(record game.Record) *keptGame {
	kept := &keptGame{Record: record, side: rules.White, era: l.unsaved.era}
	if kept.Players[rules.Black].Learner == int64(l.who.ID) {
		kept.side = rules.Black
	}
	return kept
}

// reopen fetches the inputs of an attempt from the record, or returns nil.
func (l *Learner) reopen(found *progress.Attempt) *attempt {
	if found == nil {
		return nil
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, a := range l.unsaved.attempts {
		if a.Step.Key == found.Step.Key && a.Item == found.Item && a.Started.Equal(found.Started) {
			return a
		}
	}
	inputs, err := l.store.Inputs(found.ID)
	l.trouble = cmp.Or(err, l.trouble)
	if err != nil || len(inputs) != found.Inputs {
		return nil
	}
	return &attempt{*found, inputs}
}

// save stops at the first failure, and leaves the rest for the next time.
func (l *Learner) save() {
	if l.keeper != nil {
		l.keeper.replacing.RLock()
		defer l.keeper.replacing.RUnlock()
	}
	l.trouble = l.enrol()
	if l.trouble == nil {
		l.trouble = l.unsaved.saveTo(l.store, l.who.ID)
	}
	if errors.Is(l.trouble, profile.ErrNoLearner) {
		l.dropUnsaved() // they were erased, and so is this
	} else {
		l.tellKeeper(l.trouble)
	}
}

func (l *Learner) tellKeeper(cause error) {
	if l.keeper != nil {
		l.keeper.note(l, cause)
	}
}

func (l *Learner) retry() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.save()
	return l.trouble
}

// Abandon drops the unsaved work of a learner whom the store no longer has.
func (l *Learner) Abandon() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.dropUnsaved()
}

func (l *Learner) dropUnsaved() {
	l.unsaved = unsaved{era: l.unsaved.era}
	l.tellKeeper(nil)
}

// clone can be saved without the original being marked as saved.
func (u *unsaved) clone() *unsaved {
	return &unsaved{cloneEach(u.attempts), slices.Clone(u.places), u.preferences, cloneEach(u.games), u.tally, u.era}
}

func cloneEach[T any](originals []*T) (clones []*T) {
	for _, original := range originals {
		clones = append(clones, new(*original))
	}
	return clones
}

func (u *unsaved) saveTo(s storage.Saver, id profile.ID) error {
	for _, saveSome := range []func(storage.Saver, profile.ID) error{u.saveAnswers, u.savePreferences, u.saveGames, u.saveTally} {
		if err := saveSome(s, id); err != nil {
			return err
		}
	}
	return nil
}

// saveAnswers takes an attempt and a place together, so that an answer is usually one transaction.
func (u *unsaved) saveAnswers(s storage.Saver, id profile.ID) error {
	for len(u.attempts)+len(u.places) > 0 {
		var change progress.Change
		attempts, places := u.attempts, u.places
		if len(attempts) > 0 {
			change.Attempt, change.Inputs = &attempts[0].Attempt, attempts[0].inputs
			attempts = attempts[1:]
		}
		if len(places) > 0 {
			change.Place = &places[0]
			places = places[1:]
		}
		if err := s.Save(id, change); err != nil {
			return err
		}
		u.attempts, u.places = attempts, places
	}
	return nil
}

func (u *unsaved) savePreferences(s storage.Saver, id profile.ID) error {
	if u.preferences == (profile.Preferences{}) {
		return nil
	}
	err := s.Prefer(id, u.preferences)
	if err == nil {
		u.preferences = profile.Preferences{}
	}
	return err
}

func (u *unsaved) saveGames(s storage.Saver, id profile.ID) error {
	for len(u.games) > 0 {
		kept := u.games[0]
		record := kept.toSave(id, u.era)
		if err := s.SaveGame(&record); err != nil {
			return err
		}
		kept.stored, kept.era = &storedGame{record.ID, record.Saved}, u.era
		u.games = u.games[1:]
	}
	return nil
}

// toSave is the game as a store is to be given it.
func (kept *keptGame) toSave(id profile.ID, era int64) game.Record {
	record := kept.Record
	record.Players[kept.side].Learner = int64(id) // they may have had no id when it began
	switch {
	case kept.era != era:
		record.ID, record.Saved = 0, 0
	case kept.stored != nil:
		record.ID, record.Saved = kept.stored.id, kept.stored.inputs
	}
	return record
}

// followReplacement takes away an id that a restored backup does not give to this learner.
func (l *Learner) followReplacement() error {
	if l.keeper == nil || l.unsaved.era == l.keeper.era.Load() {
		return nil
	}
	era := l.keeper.era.Load()
	everyone, err := l.store.Learners()
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(everyone, func(p profile.Profile) bool { return p.ID == l.who.ID && p.Name == l.who.Name }) {
		l.who.ID = 0
	}
	l.unsaved.era = era
	return nil
}

// enrol gives the learner an id.
func (l *Learner) enrol() (err error) {
	if err := l.followReplacement(); err != nil {
		return err
	}
	var stored profile.Profile
	switch {
	case l.who.ID != 0:
		return nil
	case l.who.Name == "":
		stored, err = l.store.Unnamed()
	case l.isNewcomer:
		stored, err = l.store.Add(l.who.Name)
	default:
		stored, err = l.store.FindOrAdd(l.who.Name)
	}
	l.who.ID = stored.ID
	return err
}
