package browser

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/storetest"
)

func TestTheContract(t *testing.T) {
	storetest.Run(t, func(*testing.T) (study.Store, study.Store) {
		backend := &Memory{}
		return New(backend), New(backend)
	})
}

const roundsInATab = 40

// workBesideOthers adds to one child's record, games and homework.
func workBesideOthers(t *testing.T, s *Store) {
	for n := range roundsInATab {
		id := must(s.FindOrAdd("Aoife")).ID
		err := errors.Join(s.Save(id, answer(n)), s.SaveGame(gameOf(id, 0)),
			s.ChangeHomework(id, func(old []byte) ([]byte, error) { return append(old, 0xff), nil }))
		if err != nil {
			t.Error(err)
		}
	}
}

func wantTheWorkOf(t *testing.T, s *Store, tabs int) {
	t.Helper()
	id := must(profile.Find(must(s.Learners()), "Aoife")).ID
	wantAttempts(t, s, id, tabs*roundsInATab)
	equal(t, len(must(s.Games(id, 999))), tabs*roundsInATab)
	equal(t, len(must(s.Homework(id))), tabs*roundsInATab)
}

// yielding lets other tabs in between any two calls.
type yielding struct{ Memory }

func (y *yielding) Write(batch Batch) error {
	runtime.Gosched()
	return y.Memory.Write(batch)
}

func TestTabsAtOnceLoseNothing(t *testing.T) {
	backend := &yielding{}
	tabs := []*Store{New(backend), New(backend), New(backend)}
	var group sync.WaitGroup
	for _, s := range tabs {
		group.Go(func() { workBesideOthers(t, s) })
	}
	group.Wait()
	for _, s := range append(tabs, New(backend)) {
		wantTheWorkOf(t, s, len(tabs))
	}
}

// watched notes what is read.
type watched struct {
	Backend
	prefixes []string
}

func (w *watched) Read(prefix string) ([]Entry, error) {
	w.prefixes = append(w.prefixes, prefix)
	return w.Backend.Read(prefix)
}

func (w *watched) take() (besidesTheHead []string) {
	besidesTheHead = slices.DeleteFunc(w.prefixes, func(prefix string) bool { return prefix == headPrefix })
	w.prefixes = nil
	return besidesTheHead
}

func TestARecordIsReadOnlyWhenAnotherTabHasChangedIt(t *testing.T) {
	backend := &watched{Backend: &Memory{}}
	other := New(backend.Backend)
	aoife, cian := must(other.Add("Aoife")).ID, must(other.Add("Cian")).ID
	s := New(backend)
	must(s.Learners())
	wantAttempts(t, s, aoife, 0)
	equal(t, backend.take(), []string{profilePrefix, recordPrefix(aoife)})

	check(t, s.Save(aoife, answer(1)))
	check(t, other.Save(cian, answer(2)))
	backend.take()
	wantAttempts(t, s, aoife, 1)
	equal(t, len(backend.take()), 0)

	check(t, other.Save(aoife, answer(3)))
	check(t, s.Save(aoife, answer(4)))
	wantAttempts(t, s, aoife, 3)
}

func TestErasureLeavesNoTrace(t *testing.T) { testErasure(t, &Memory{}) }

func testErasure(t *testing.T, backend Backend) {
	s := New(backend)
	cian := must(s.Add("Cian")).ID
	check(t, s.Save(cian, answer(1)))
	before := must(backend.Read(""))

	aoife := must(s.Add("Aoife")).ID
	shared := giveEverything(t, s, aoife, cian)
	check(t, backend.Write(Batch{Guard: "nothing", Put: []Entry{{profileKey(aoife), "Aoife, damaged"}}}))
	s = New(backend)
	check(t, s.Prefer(aoife, profile.Preferences{Language: "ga"})) // which sets the name aside
	wantAttempts(t, s, aoife, 1)
	check(t, s.Erase(aoife))

	for _, entry := range must(backend.Read("")) {
		isCians := slices.Contains(before, entry) || entry.Key == gameKey(shared.ID) || strings.HasPrefix(entry.Key, playedPrefix(cian))
		if strings.Contains(entry.Value, "Aoife") || !isCians && !strings.HasPrefix(entry.Key, headPrefix) {
			t.Errorf("%v is left", entry)
		}
	}
	equal(t, must(s.Games(cian, 9))[0].Players, [2]game.Player{{}, {Learner: int64(cian), Name: "Cian"}})
	wantAttempts(t, s, aoife, 0)
	equal(t, s.Save(aoife, answer(1)), profile.ErrNoLearner)
	equal(t, s.Erase(aoife), profile.ErrNoLearner)

	check(t, s.Erase(cian))
	equal(t, len(must(backend.Read(""))), len(headKeys))
	equal(t, must(s.Add("Aoife")).ID, aoife+1)
}

func TestSetWork(t *testing.T) {
	s := &Store{}
	aoife, cian := must(s.Add("Aoife")).ID, must(s.Add("Cian")).ID
	rook := assignment.Assignment{Kind: assignment.Lesson, Item: "caiseal", Set: noon}
	first := must(s.Assign(aoife, rook))
	daily := must(s.Assign(aoife, assignment.Assignment{Kind: assignment.Daily, Level: 2}))
	check(t, s.Save(aoife, answer(int(daily.After)+7)))
	again := must(s.Assign(aoife, rook))
	equal(t, again.After, progress.Order.Next(daily.After+7))
	equal(t, must(s.AssignedTo(aoife)), []assignment.Assignment{first, daily, again})
	equal(t, len(must(s.AssignedTo(cian))), 0)

	check(t, s.Unassign(aoife, first.ID))
	equal(t, s.Unassign(aoife, first.ID), assignment.ErrNotSet)
	equal(t, s.Unassign(cian, daily.ID), assignment.ErrNotSet)
	check(t, s.Unassign(aoife, daily.ID))
	equal(t, must(s.AssignedTo(aoife)), []assignment.Assignment{again})
}

func TestAChangeOfHomeworkMayUseTheStoreOrFail(t *testing.T) {
	s, refusal := &Store{}, errors.New("no")
	id := must(s.Add("Aoife")).ID
	check(t, s.ChangeHomework(id, func([]byte) ([]byte, error) { return []byte("kept"), s.Save(id, answer(1)) }))
	equal(t, s.ChangeHomework(id, func([]byte) ([]byte, error) { return []byte("lost"), refusal }), refusal)
	equal(t, string(must(s.Homework(id))), "kept")
	equal(t, s.ChangeHomework(id+1, func([]byte) ([]byte, error) { return nil, nil }), profile.ErrNoLearner)
}
