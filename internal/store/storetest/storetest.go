// Package storetest is the contract of [study.Store], as a test that every store must pass.
package storetest

import (
	"errors"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
)

// Open makes an empty store, and returns two ways into it, which may be one and the same.
type Open func(t *testing.T) (first, second study.Store)

// Run tests a store.
func Run(t *testing.T, open Open) {
	for name, test := range map[string]func(contract){
		"an empty store has nothing":         contract.emptyStore,
		"learners are found and added":       contract.learners,
		"work comes back as it was saved":    contract.work,
		"two at one attempt keep both":       contract.sharedAttempt,
		"a lesson's id has one spelling":     contract.spellings,
		"games are kept, finished or not":    contract.games,
		"two at one game keep both":          contract.sharedGame,
		"a game keeps its clock and rules":   contract.gameApart,
		"a tally never falls":                contract.tally,
		"nothing is saved for nobody":        contract.unknownLearner,
		"many goroutines can use it at once": contract.goroutines,
	} {
		t.Run(name, func(t *testing.T) {
			first, second := open(t)
			test(contract{t, first, second})
		})
	}
}

type contract struct {
	*testing.T
	first, second study.Store
}

// noon is in whole milliseconds, which is as fine as a store need be.
var noon = time.UnixMilli(1_797_768_000_000)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](c contract, got, want T) {
	c.Helper()
	if !reflect.DeepEqual(got, want) {
		c.Fatalf("got %+v\nwant %+v", got, want)
	}
}

func (c contract) emptyStore() {
	equal(c, len(must(c.first.Learners())), 0)
	equal(c, must(c.first.Record(1)), progress.Record{})
	equal(c, len(must(c.first.Inputs(1))), 0)
	equal(c, len(must(c.first.Games(0, 1))), 0)
	equal(c, len(must(c.first.AssignedTo(must(c.first.Unnamed()).ID))), 0)
}

func (c contract) learners() {
	for _, name := range []string{"Seán", "Órla", "Orla", "Aoife", "aoife", "Tadhg O’Neill"} {
		must(c.first.Add(name))
	}
	for who, want := range map[string]profile.ID{"seán": 1, "Sea\u0301n": 1, " sean ": 1, "Órla": 2, "orla": 3, "id:5": 5, "tadhg o'neill": 6} {
		equal(c, must(c.second.FindOrAdd(who)).ID, want)
	}
	_, err := c.first.FindOrAdd("AOIFE")
	ambiguous, _ := errors.AsType[*profile.AmbiguousError](err)
	equal(c, ambiguous.IDs(), []string{"id:4", "id:5"})
	for who, want := range map[string]error{"id:99": profile.ErrNoLearner, "\x1b": profile.ErrBlankName, strings.Repeat("é", 81): profile.ErrBadName} {
		_, err := c.first.FindOrAdd(who)
		equal(c, err, want)
	}
	equal(c, must(c.first.FindOrAdd("'); DROP TABLE learner\x1b[2J")), profile.Profile{ID: 7, Name: "'); DROP TABLE learner[2J"})

	unnamed := must(c.first.Unnamed())
	equal(c, must(c.second.Unnamed()), unnamed)
	equal(c, c.first.Rename(unnamed.ID, " "), profile.ErrBlankName)
	equal(c, c.first.Rename(unnamed.ID, " Cian "), nil)
	equal(c, c.first.Prefer(unnamed.ID, profile.Preferences{Language: "en", Letters: "ga"}), nil)
	equal(c, c.first.Prefer(unnamed.ID, profile.Preferences{BoardStyle: profile.BoardASCII}), nil)
	want := profile.Preferences{Language: "en", Letters: "ga", BoardStyle: profile.BoardASCII}
	equal(c, must(c.second.Learners())[7], profile.Profile{ID: 8, Name: "Cian", Preferences: want})
}

func (c contract) unknownLearner() {
	must(c.first.Unnamed())
	const nobody = 99
	equal(c, c.first.Save(nobody, answer()), profile.ErrNoLearner)
	equal(c, c.first.Rename(nobody, "Cian"), profile.ErrNoLearner)
	equal(c, c.first.Prefer(nobody, profile.Preferences{Language: "en"}), profile.ErrNoLearner)
	equal(c, c.first.SaveGame(gameBetween(1, nobody)), profile.ErrNoLearner)
	equal(c, len(must(c.second.Games(1, 1))), 0)
}

func (c contract) goroutines() {
	var group sync.WaitGroup
	for range 30 {
		group.Go(func() {
			id := must(c.first.Add("dalta")).ID
			for n := range 5 {
				if err := c.first.Save(id, answer()); err != nil || len(must(c.first.Record(id)).Attempts) != n+1 {
					c.Errorf("answer %d is not there: %v", n, err)
				}
			}
		})
	}
	group.Wait()
}
