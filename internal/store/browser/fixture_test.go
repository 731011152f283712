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
	"ficheall/internal/dev/expect"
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
	expect.OK(t, s.Prefer(id, fixturePreferences))
	expect.OK(t, s.Save(id, answer(9)))
	expect.OK(t, s.SaveGame(gameOf(id, 0)))
	expect.OK(t, s.SaveGame(shared))
	expect.OK(t, s.RaiseTally(id, fixtureTally))
	expect.OK(t, s.ChangeHomework(id, func([]byte) ([]byte, error) { return fixtureHomework, nil }))
	expect.Must(s.Assign(id, fixtureWork))
	return shared
}

// fixture reads a file with a key and its value on each line.
func fixture(path string) *Memory {
	backend := &Memory{}
	for line := range strings.Lines(string(expect.Must(os.ReadFile(path)))) {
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
	giveEverything(t, s, expect.Must(s.Add("Órla")).ID, expect.Must(s.Add("Cian")).ID)
	if *newFixture != "" {
		file := expect.Must(os.OpenFile(*newFixture, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600))
		for _, entry := range backend.entries {
			expect.Must(fmt.Fprintln(file, entry.Key, entry.Value))
		}
		expect.OK(t, file.Close())
	}
	isHead := func(e Entry) bool { return strings.HasPrefix(e.Key, headPrefix) }
	want := currentFixture()
	wantHead := New(want).head
	s.head.Origin, s.head.Stamp = wantHead.Origin, wantHead.Stamp // which are drawn by lot
	expect.Equal(t, []Entry{seal(headKeys[0], s.head)}, expect.Must(want.Read(headKeys[0])))
	expect.Equal(t, slices.DeleteFunc(backend.entries, isHead), slices.DeleteFunc(want.entries, isHead))
}

func TestEveryReleasedVersionOpensWhole(t *testing.T) {
	for released := 1; released <= version; released++ {
		s := New(fixture(fmt.Sprintf("testdata/version-%d.txt", released)))
		const id = fixtureChild
		expect.Equal(t, expect.Must(s.Learners()), []profile.Profile{{ID: id, Name: "Órla", Preferences: fixturePreferences}, {ID: fixtureFriend, Name: "Cian"}})

		change, record := answer(9), expect.Must(s.Record(id))
		attempt := change.Attempt.WithStumbles(nil, change.Inputs, 0)
		attempt.ID, attempt.Inputs = 1, 2
		expect.Equal(t, record.Attempts, []progress.Attempt{attempt})
		expect.Equal(t, record.Places, []progress.Place{*change.Place})
		expect.Equal(t, expect.Must(s.Inputs(1)), change.Inputs)
		expect.Equal(t, expect.Must(s.LatestOrder()), fixtureWork.After)

		alone, shared := gameOf(id, 0), gameOf(id, fixtureFriend)
		alone.ID, alone.Saved, shared.ID, shared.Saved = 1, 2, 2, 2
		shared.Players[0].Name, shared.Players[1].Name = "Órla", "Cian"
		expect.Equal(t, expect.Must(s.Games(id, 9)), []game.Record{*alone, *shared})
		expect.Equal(t, expect.Must(s.Tally(id)), fixtureTally)
		expect.Equal(t, expect.Must(s.Homework(id)), fixtureHomework)
		expect.Equal(t, expect.Must(s.AssignedTo(id)), []assignment.Assignment{fixtureWork})

		expect.OK(t, s.Save(id, answer(10)))
		wantAttempts(t, s, id, 2)
		expect.Equal(t, expect.Must(s.Add("Tadhg")).ID, 3)
		expect.OK(t, errors.Join(s.Trouble(), s.Damage()))
	}
}
