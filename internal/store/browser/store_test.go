package browser

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/dev/expect"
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
		id := expect.Must(s.FindOrAdd("Aoife")).ID
		err := errors.Join(s.Save(id, answer(n)), s.SaveGame(gameOf(id, 0)),
			s.ChangeHomework(id, func(old []byte) ([]byte, error) { return append(old, 0xff), nil }))
		if err != nil {
			t.Error(err)
		}
	}
}

func wantTheWorkOf(t *testing.T, s *Store, tabs int) {
	t.Helper()
	id := expect.Must(profile.Find(expect.Must(s.Learners()), "Aoife")).ID
	wantAttempts(t, s, id, tabs*roundsInATab)
	expect.Equal(t, len(expect.Must(s.Games(id, 999))), tabs*roundsInATab)
	expect.Equal(t, len(expect.Must(s.Homework(id))), tabs*roundsInATab)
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
	aoife, cian := expect.Must(other.Add("Aoife")).ID, expect.Must(other.Add("Cian")).ID
	s := New(backend)
	expect.Must(s.Learners())
	wantAttempts(t, s, aoife, 0)
	expect.Equal(t, backend.take(), []string{profilePrefix, recordPrefix(aoife)})

	expect.OK(t, s.Save(aoife, answer(1)))
	expect.OK(t, other.Save(cian, answer(2)))
	backend.take()
	wantAttempts(t, s, aoife, 1)
	expect.Equal(t, len(backend.take()), 0)

	expect.OK(t, other.Save(aoife, answer(3)))
	expect.OK(t, s.Save(aoife, answer(4)))
	wantAttempts(t, s, aoife, 3)
}

func TestErasureLeavesNoTrace(t *testing.T) { testErasure(t, &Memory{}) }

func testErasure(t *testing.T, backend Backend) {
	s := New(backend)
	cian := expect.Must(s.Add("Cian")).ID
	expect.OK(t, s.Save(cian, answer(1)))
	before := expect.Must(backend.Read(""))

	aoife := expect.Must(s.Add("Aoife")).ID
	shared := giveEverything(t, s, aoife, cian)
	expect.OK(t, backend.Write(Batch{Guard: "nothing", Put: []Entry{{profileKey(aoife), "Aoife, damaged"}}}))
	s = New(backend)
	expect.OK(t, s.Prefer(aoife, profile.Preferences{Language: "ga"})) // which sets the name aside
	wantAttempts(t, s, aoife, 1)
	expect.OK(t, s.Erase(aoife))

	for _, entry := range expect.Must(backend.Read("")) {
		isCians := slices.Contains(before, entry) || entry.Key == gameKey(shared.ID) || strings.HasPrefix(entry.Key, playedPrefix(cian))
		if strings.Contains(entry.Value, "Aoife") || !isCians && !strings.HasPrefix(entry.Key, headPrefix) {
			t.Errorf("%v is left", entry)
		}
	}
	expect.Equal(t, expect.Must(s.Games(cian, 9))[0].Players, [2]game.Player{{}, {Learner: int64(cian), Name: "Cian"}})
	wantAttempts(t, s, aoife, 0)
	expect.Equal(t, s.Save(aoife, answer(1)), profile.ErrNoLearner)
	expect.Equal(t, s.Erase(aoife), profile.ErrNoLearner)

	expect.OK(t, s.Erase(cian))
	expect.Equal(t, len(expect.Must(backend.Read(""))), len(headKeys))
	expect.Equal(t, expect.Must(s.Add("Aoife")).ID, aoife+1)
}

func TestSetWork(t *testing.T) {
	s := &Store{}
	aoife, cian := expect.Must(s.Add("Aoife")).ID, expect.Must(s.Add("Cian")).ID
	rook := assignment.Assignment{Kind: assignment.Lesson, Item: "caiseal", Set: noon}
	first := expect.Must(s.Assign(aoife, rook))
	daily := expect.Must(s.Assign(aoife, assignment.Assignment{Kind: assignment.Daily, Level: 2}))
	expect.OK(t, s.Save(aoife, answer(int(daily.After)+7)))
	again := expect.Must(s.Assign(aoife, rook))
	expect.Equal(t, again.After, progress.Order.Next(daily.After+7))
	expect.Equal(t, expect.Must(s.AssignedTo(aoife)), []assignment.Assignment{first, daily, again})
	expect.Equal(t, len(expect.Must(s.AssignedTo(cian))), 0)

	expect.OK(t, s.Unassign(aoife, first.ID))
	expect.Equal(t, s.Unassign(aoife, first.ID), assignment.ErrNotSet)
	expect.Equal(t, s.Unassign(cian, daily.ID), assignment.ErrNotSet)
	expect.OK(t, s.Unassign(aoife, daily.ID))
	expect.Equal(t, expect.Must(s.AssignedTo(aoife)), []assignment.Assignment{again})
}

func TestAChangeOfHomeworkMayUseTheStoreOrFail(t *testing.T) {
	s, refusal := &Store{}, errors.New("no")
	id := expect.Must(s.Add("Aoife")).ID
	expect.OK(t, s.ChangeHomework(id, func([]byte) ([]byte, error) { return []byte("kept"), s.Save(id, answer(1)) }))
	expect.Equal(t, s.ChangeHomework(id, func([]byte) ([]byte, error) { return []byte("lost"), refusal }), refusal)
	expect.Equal(t, string(expect.Must(s.Homework(id))), "kept")
	expect.Equal(t, s.ChangeHomework(id+1, func([]byte) ([]byte, error) { return nil, nil }), profile.ErrNoLearner)
}
