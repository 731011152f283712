package browser

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/locales"
)

// failing is a backend that can be made to fail.
type failing struct {
	Memory
	reading, writing error
	// answering fails a write that has been made.
	answering error
}

func (f *failing) Read(prefix string) ([]Entry, error) {
	if f.reading != nil {
		return nil, f.reading
	}
	return f.Memory.Read(prefix)
}

func (f *failing) Write(batch Batch) error {
	if f.writing != nil {
		return f.writing
	}
	return errors.Join(f.Memory.Write(batch), f.answering)
}

func TestAStoreThatIsRefusedRunsInMemoryAndSaysWhy(t *testing.T) {
	s := New(&failing{reading: failure(storage.Refused, nil)})
	id := expect.Must(s.Add("Aoife")).ID
	expect.OK(t, s.Save(id, answer(1)))
	wantAttempts(t, s, id, 1)
	wantProblem(t, s.Trouble(), storage.Refused)
}

func TestAFailedWriteChangesNothingAndCanBeTriedAgain(t *testing.T) {
	backend := &failing{}
	s, change := New(backend), answer(1)
	id := expect.Must(s.Add("Aoife")).ID
	wantAttempts(t, s, id, 0)
	g := gameOf(id, 0)

	backend.writing = failure(storage.Full, nil)
	wantProblem(t, s.Save(id, change), storage.Full)
	wantProblem(t, s.SaveGame(g), storage.Full)
	who, err := s.Add("Cian")
	wantProblem(t, err, storage.Full)
	expect.Equal(t, []int64{change.Attempt.ID, g.ID, int64(who.ID)}, []int64{0, 0, 0})
	wantAttempts(t, s, id, 0)
	wantProblem(t, s.Trouble(), storage.Full)

	backend.writing, backend.answering = nil, failure(storage.Failed, nil)
	expect.OK(t, s.Save(id, change))
	expect.OK(t, s.Trouble())
	wantAttempts(t, New(backend), id, 1)
}

func TestAChildCarriesOnWhileTheBrowserDoesNotAnswer(t *testing.T) {
	backend := &failing{}
	s := New(backend)
	id := expect.Must(s.Add("Aoife")).ID
	expect.Must(s.Learners())
	expect.OK(t, s.Save(id, answer(1)))
	wantAttempts(t, s, id, 1)
	expect.OK(t, s.Prefer(id, profile.Preferences{Language: "en"}))

	backend.reading = failure(storage.Failed, nil)
	expect.Equal(t, expect.Must(s.Learners())[0].Language, "en")
	wantAttempts(t, s, id, 1)
	wantProblem(t, s.Save(id, answer(2)), storage.Failed)
}

func TestNoWorkGoesToAnotherChildOnceTheBrowserIsCleared(t *testing.T) {
	backend := &Memory{}
	s := New(backend)
	id := expect.Must(s.Add("Aoife")).ID
	backend.entries = nil
	expect.Equal(t, expect.Must(New(backend).Add("Cian")).ID, id)
	before := slices.Clone(backend.entries)
	wantProblem(t, s.Save(id, answer(1)), storage.Cleared)
	wantProblem(t, s.Erase(id), storage.Cleared)
	_, err := s.Record(id)
	wantProblem(t, err, storage.Cleared)
	wantProblem(t, s.Trouble(), storage.Cleared)
	expect.Equal(t, backend.entries, before)
}

func TestWhatCannotBeUnderstoodIsLeftAlone(t *testing.T) {
	for name, test := range map[string]struct {
		change Batch
		want   storage.Problem
	}{
		"a newer version": {Batch{Put: []Entry{sealText(headKeys[1], `{"version":999,"learners":"in another form"}`)}}, storage.Newer},
		"both heads":      {Batch{Put: []Entry{{headKeys[0], "?"}, {headKeys[1], "?"}}}, storage.Damaged},
	} {
		t.Run(name, func(t *testing.T) {
			backend := currentFixture()
			open := New(backend)
			test.change.Guard = "nothing"
			expect.OK(t, backend.Write(test.change))
			before := slices.Clone(backend.entries)
			wantProblem(t, open.Save(fixtureChild, answer(1)), test.want)
			later := New(backend)
			expect.OK(t, later.Save(expect.Must(later.Add("Aoife")).ID, answer(1)))
			wantProblem(t, later.Trouble(), test.want)
			expect.Equal(t, backend.entries, before)
		})
	}
}

func TestAStoreThatHasLostItsHeadIsNotTakenForANewOne(t *testing.T) {
	backend := currentFixture()
	expect.OK(t, backend.Write(Batch{Guard: "nothing", Delete: []string{headPrefix}}))
	wantProblem(t, New(backend).Trouble(), storage.Damaged)
}

// readEverything counts the things of the fixture's that can still be read.
func readEverything(s *Store) (things int, err error) {
	count := func(n int, failure error) {
		things += n
		err = errors.Join(err, failure)
	}
	record, failure := s.Record(fixtureChild)
	count(len(record.Attempts)+len(record.Places), failure)
	inputs, failure := s.Inputs(1)
	count(min(len(inputs), 1), failure)
	games, failure := s.Games(fixtureChild, 9)
	count(len(games), failure)
	tally, failure := s.Tally(fixtureChild)
	count(min(len(tally), 1), failure)
	homework, failure := s.Homework(fixtureChild)
	count(min(len(homework), 1), failure)
	work, failure := s.AssignedTo(fixtureChild)
	count(len(work), failure)
	everyone, failure := s.Learners()
	count(len(everyone), failure)
	return things, err
}

func TestADamagedValueCostsOnlyItselfAndIsKept(t *testing.T) {
	whole := expect.Must(readEverything(New(currentFixture())))
	for i, sound := range currentFixture().entries {
		if strings.Contains(sound.Key, "/played/") {
			continue // only its key is read
		}
		t.Run(sound.Key, func(t *testing.T) {
			backend := currentFixture()
			damaged := sound.Value[:len(sound.Value)-2] + "\x01" + sound.Value[len(sound.Value)-1:]
			backend.entries[i].Value = damaged
			s := New(backend)
			if left := expect.Must(readEverything(s)); left < whole-1 {
				t.Errorf("%d things are left of %d", left, whole)
			}
			wantProblem(t, s.Damage(), storage.Damaged)

			extended, g := answer(11), gameOf(fixtureChild, 0)
			extended.Attempt.ID, extended.Attempt.Inputs, g.ID, g.Saved = 1, 2, 1, 2
			expect.OK(t, errors.Join(s.Save(fixtureChild, extended), s.SaveGame(g), s.Rename(fixtureFriend, "Cian")))
			giveEverything(t, s, fixtureChild, fixtureFriend)
			expect.OK(t, s.Trouble())
			if !slices.ContainsFunc(backend.entries, func(e Entry) bool { return e.Value == damaged }) {
				t.Error("the damaged value is gone")
			}
		})
	}
}

func TestEveryProblemIsWordedForABrowser(t *testing.T) {
	for _, language := range []locales.Language{locales.Irish, locales.English} {
		p := present.Presenter{Catalogue: locales.For(language)}
		for _, problem := range []storage.Problem{storage.Refused, storage.Full, storage.Newer, storage.Damaged, storage.Cleared, storage.Failed} {
			words := study.Explain(p, failure(problem, errors.New("UnknownError")))
			if !strings.Contains(words, "browser") && !strings.Contains(words, "rabhsálaí") || strings.Contains(words, "problem.") {
				t.Errorf("%s is worded %q", problem, words)
			}
		}
	}
}

// FuzzAValue gives any text a good checksum, since damage would not get past that.
func FuzzAValue(f *testing.F) {
	entries := currentFixture().entries
	for i, entry := range entries {
		_, text, _ := strings.Cut(entry.Value, " ")
		f.Add(uint8(i), text)
		f.Add(uint8(i), "null")
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		backend := &Memory{entries: slices.Clone(entries)}
		changed := &backend.entries[int(which)%len(entries)]
		*changed = sealText(changed.Key, text)
		s := New(backend)
		_, err := readEverything(s)
		expect.OK(t, err)
		id := expect.Must(s.Add("Aoife")).ID
		expect.OK(t, s.Save(id, answer(1)))
		if len(expect.Must(s.Record(id)).Attempts) == 0 {
			t.Error("new work was lost")
		}
		if err := s.Erase(fixtureChild); !errors.Is(err, profile.ErrNoLearner) {
			expect.OK(t, err)
		}
	})
}
