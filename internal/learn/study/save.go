package study

import (
	"cmp"
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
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
}

// keptGame is a game's record, and the side of the learner who keeps it.
type keptGame struct {
	game.Record
	side rules.Color
}

// addTo lays the unsaved work over a record that was read from the store.
func (u *unsaved) addTo(record *progress.Record) {
	for i, a := range u.attempts {
		shown := a.Attempt
		if shown.ID == 0 {
			shown.ID = -int64(i + 1) // so that its stumbles can point to it
		}
		shown.Inputs = len(a.inputs)
		record.Attempts = slices.DeleteFunc(record.Attempts, func(old progress.Attempt) bool { return old.ID == shown.ID })
		record.Attempts = append(record.Attempts, shown)
		record.AddStumbles(shown.ID, a.inputs, a.Inputs)
	}
	for _, place := range u.places {
		record.SetPlace(place)
	}
}

func (u *unsaved) addPlace(place progress.Place) {
	waiting := progress.Record{Places: u.places}
	waiting.SetPlace(place)
	u.places = waiting.Places
}

// note adds an input to an attempt, and saves it along with any place.
func (l *Learner) note(a *attempt, in progress.Input, score exercise.Score, place *progress.Place) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	a.inputs = append(a.inputs, in)
	a.Note(score, in.At)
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

// latestGame returns nil if the learner has played none.
func (l *Learner) latestGame() *keptGame {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if waiting := l.unsaved.games; len(waiting) > 0 {
		return waiting[len(waiting)-1]
	}
	games, err := l.store.Games(l.who.ID, 1)
	l.trouble = cmp.Or(err, l.trouble)
	if len(games) == 0 {
		return nil
	}
	kept := &keptGame{Record: games[0], side: rules.White}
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
	for _, saveSome := range []func() error{l.enrol, l.saveAnswers, l.savePreferences, l.saveGames} {
		l.trouble = saveSome()
		if l.trouble != nil {
			return
		}
	}
}

// saveAnswers takes an attempt and a place together, so that an answer is usually one transaction.
func (l *Learner) saveAnswers() error {
	for len(l.unsaved.attempts)+len(l.unsaved.places) > 0 {
		var change progress.Change
		attempts, places := l.unsaved.attempts, l.unsaved.places
		if len(attempts) > 0 {
			change.Attempt, change.Inputs = &attempts[0].Attempt, attempts[0].inputs
			attempts = attempts[1:]
		}
		if len(places) > 0 {
			change.Place = &places[0]
			places = places[1:]
		}
		if err := l.store.Save(l.who.ID, change); err != nil {
			return err
		}
		l.unsaved.attempts, l.unsaved.places = attempts, places
	}
	return nil
}

func (l *Learner) savePreferences() error {
	if l.unsaved.preferences == (profile.Preferences{}) {
		return nil
	}
	err := l.store.Prefer(l.who.ID, l.unsaved.preferences)
	if err == nil {
		l.unsaved.preferences = profile.Preferences{}
	}
	return err
}

func (l *Learner) saveGames() error {
	for len(l.unsaved.games) > 0 {
		kept := l.unsaved.games[0]
		kept.Players[kept.side].Learner = int64(l.who.ID) // they may have had no id when it began
		if err := l.store.SaveGame(&kept.Record); err != nil {
			return err
		}
		l.unsaved.games = l.unsaved.games[1:]
	}
	return nil
}

// enrol gives the learner an id.
func (l *Learner) enrol() (err error) {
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
