package study

import (
	"cmp"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/internal/store/sqlite"
)

// note adds an input to an attempt, and saves it along with any place.
func (l *Learner) note(a *attempt, in progress.Input, score exercise.Score, place *progress.Place) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	a.inputs = append(a.inputs, in)
	a.Note(score, in.At)
	if !slices.Contains(l.attempts, a) {
		l.attempts = append(l.attempts, a)
	}
	if place != nil {
		l.places.SetPlace(*place)
	}
	l.save()
}

func (l *Learner) moveTo(place progress.Place) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.places.SetPlace(place)
	l.save()
}

// reopen fetches the inputs of an attempt from the record, or returns nil.
func (l *Learner) reopen(found *progress.Attempt) *attempt {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if found == nil {
		return nil
	}
	if i := slices.IndexFunc(l.attempts, func(a *attempt) bool { return a.Attempt == *found }); i >= 0 {
		return l.attempts[i]
	}
	if l.store == nil {
		return nil
	}
	inputs, err := l.store.Inputs(found.ID)
	l.trouble = cmp.Or(err, l.trouble)
	if err != nil || len(inputs) != found.Inputs {
		return nil
	}
	return &attempt{*found, inputs}
}

func (l *Learner) save() {
	if l.store != nil {
		l.trouble = l.saveAll()
	}
}

func (l *Learner) saveAll() error {
	if err := l.enrol(); err != nil {
		return err
	}
	// The first of each go together, so that an answer is usually one transaction.
	for len(l.attempts)+len(l.places.Places) > 0 {
		var work sqlite.Work
		attempts, places := l.attempts, l.places.Places
		if len(attempts) > 0 {
			work.Attempt, work.Inputs, attempts = &attempts[0].Attempt, attempts[0].inputs, attempts[1:]
		}
		if len(places) > 0 {
			work.Place, places = &places[0], places[1:]
		}
		if err := l.store.Save(l.who.ID, work); err != nil {
			return err
		}
		l.attempts, l.places.Places = attempts, places
	}
	if l.preferences != (sqlite.Preferences{}) {
		if err := l.store.Prefer(l.who.ID, l.preferences); err != nil {
			return err
		}
		l.preferences = sqlite.Preferences{}
	}
	if l.gameChanged {
		if err := l.store.SaveGame(l.who.ID, l.game); err != nil {
			return err
		}
		l.gameChanged = false
	}
	return nil
}

// enrol gives the learner an id.
func (l *Learner) enrol() (err error) {
	var stored sqlite.Learner
	switch {
	case l.who.ID != 0:
		return nil
	case l.who.Name == "":
		stored, err = l.store.Unnamed()
	default:
		stored, err = l.store.FindOrAdd(l.who.Name)
	}
	l.who.ID = stored.ID
	return err
}
