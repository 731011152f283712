package browser

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

var newFixture = flag.String("new-fixture", "", "write what this version stores to a file that does not exist yet")

// What the fixtures hold, besides an answer and two games.
var (
	fixturePreferences = profile.Preferences{Language: "en", Letters: "ga", BoardStyle: profile.BoardASCII}
	fixtureTally       = progress.Tally{progress.LongestRun: 7, progress.WholeGames: 1}
	fixtureHomework    = []byte{0, 0xff, '\n'}
	fixtureWork        = assignment.Assignment{
		ID: 1, Kind: assignment.Mates, Item: "x", Mates: puzzlekind.MateIn(2), Count: 5, Level: 1, Again: true, Afresh: true,
		Set: noon, After: 1048585, Due: 20810, Week: 3, PackPuzzles: []string{"a", "b"},
	}
)

const fixtureChild, fixtureFriend profile.ID = 1, 2

// giveEverything gives a learner one of each thing that is stored, and returns their game with the friend.
func giveEverything(t testing.TB, s *Store, id, friend profile.ID) *game.Record {
	t.Helper()
	shared := gameOf(id, friend)
	check(t, s.Prefer(id, fixturePreferences))
	check(t, s.Save(id, answer(9)))
	check(t, s.SaveGame(gameOf(id, 0)))
	check(t, s.SaveGame(shared))
	check(t, s.RaiseTally(id, fixtureTally))
	check(t, s.ChangeHomework(id, func([]byte) ([]byte, error) { return fixtureHomework, nil }))
	must(s.Assign(id, fixtureWork))
	return shared
}

// fixture reads a file with a key and its value on each line.
func fixture(path string) *Memory {
	backend := &Memory{}
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		backend.entries = append(backend.entries, Entry{key, value})
	}
	return backend
}

func currentFixture() *Memory { return fixture(fmt.Sprintf("testdata/version-%d.txt", version)) }

// If this fails, what is stored has changed: raise version, and add a fixture. Never write an old one again.
func TestWhatIsStoredIsAsInThisVersionsFixture(t *testing.T) {
	backend := &Memory{}
	s := New(backend)
	giveEverything(t, s, must(s.Add("Órla")).ID, must(s.Add("Cian")).ID)
	if *newFixture != "" {
		file := must(os.OpenFile(*newFixture, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600))
		for _, entry := range backend.entries {
			must(fmt.Fprintln(file, entry.Key, entry.Value))
		}
		check(t, file.Close())
	}
	isHead := func(e Entry) bool { return strings.HasPrefix(e.Key, headPrefix) }
	want := currentFixture()
	wantHead := New(want).head
	s.head.Origin, s.head.Stamp = wantHead.Origin, wantHead.Stamp // which are drawn by lot
	equal(t, []Entry{seal(headKeys[0], s.head)}, must(want.Read(headKeys[0])))
	equal(t, slices.DeleteFunc(backend.entries, isHead), slices.DeleteFunc(want.entries, isHead))
}

func TestEveryReleasedVersionOpensWhole(t *testing.T) {
	for released := 1; released <= version; released++ {
		s := New(fixture(fmt.Sprintf("testdata/version-%d.txt", released)))
		const id = fixtureChild
		equal(t, must(s.Learners()), []profile.Profile{{ID: id, Name: "Órla", Preferences: fixturePreferences}, {ID: fixtureFriend, Name: "Cian"}})

		change, record := answer(9), must(s.Record(id))
		attempt := change.Attempt.WithStumbles(nil, change.Inputs, 0)
		attempt.ID, attempt.Inputs = 1, 2
		equal(t, record.Attempts, []progress.Attempt{attempt})
		equal(t, record.Places, []progress.Place{*change.Place})
		equal(t, must(s.Inputs(1)), change.Inputs)
		equal(t, must(s.LatestOrder()), fixtureWork.After)

		alone, shared := gameOf(id, 0), gameOf(id, fixtureFriend)
		alone.ID, alone.Saved, shared.ID, shared.Saved = 1, 2, 2, 2
		shared.Players[0].Name, shared.Players[1].Name = "Órla", "Cian"
		equal(t, must(s.Games(id, 9)), []game.Record{*alone, *shared})
		equal(t, must(s.Tally(id)), fixtureTally)
		equal(t, must(s.Homework(id)), fixtureHomework)
		equal(t, must(s.AssignedTo(id)), []assignment.Assignment{fixtureWork})

		check(t, s.Save(id, answer(10)))
		wantAttempts(t, s, id, 2)
		equal(t, must(s.Add("Tadhg")).ID, 3)
		check(t, errors.Join(s.Trouble(), s.Damage()))
	}
}
