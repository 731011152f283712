package inbox

import (
	"math/rand/v2"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/transfer"
)

// bothWays has one pupil hand in and then move their file, and another do the opposite.
func bothWays(t *testing.T, work assignment.Assignment, does func(*device)) {
	s := newSchool(t, "Aoife", "Brian")
	s.set(work)
	for i, pupil := range s.pupils {
		home := s.device(pupil, withClub, 0)
		home.open(s.link())
		does(home)
		file := expect.Must(transfer.Read(expect.Must(transfer.Save(home.store, home.learner.Who().ID))))
		ways := []func(){
			func() { expect.Equal(t, s.collect(home.handIn()).Work.Done, 1) },
			func() { expect.Must(file.Into(s.db, pupil.ID, withClub)) },
		}
		ways[i]()
		ways[1-i]()
		expect.Equal(t, resultsOf(s.record(pupil).Attempts), resultsOf(expect.Must(home.store.Record(home.learner.Who().ID)).Attempts))
	}
}

func TestFiveMinutesInAHandInAndInAFileCountOnce(t *testing.T) {
	work := assignment.Assignment{Kind: assignment.Drill, Item: (&progress.Record{}).FiveMinutes(withClub, 0).Skills[0].ID(), Count: 4}
	bothWays(t, work, func(home *device) {
		child{t, rand.New(rand.NewPCG(3, 3))}.plays(home.learner.FiveMinutes(irishNotation), endless)
	})
}

func TestAMoveThatTheDeviceHadNoTimeForChangesNothingAndCountsOnce(t *testing.T) {
	bothWays(t, assignment.Assignment{Kind: assignment.Puzzle, Item: "p1"}, func(home *device) {
		puzzle := withClub.Puzzle("p1")
		e, a := exercise.ForPuzzle(puzzle, irishNotation), progress.AttemptAtPuzzle(puzzle, progress.InPractice)
		at, answer := tuesday.Add(aDay/4), expect.Must(e.Answer(t.Context()))
		undecided := []exercise.Event{exercise.NewEvent(exercise.Noted, exercise.Undecided)}
		inputs := []progress.Input{
			progress.Judged(exercise.Typed("Ca2"), e.Letters(), undecided, at),
			progress.Judged(answer, e.Letters(), e.Do(t.Context(), answer), at),
		}
		a.Note(e.Score(), at)
		expect.Must(transfer.Merge(home.store, home.learner.Who().ID, transfer.Work{Attempts: []transfer.Attempt{{Attempt: a, Given: inputs}}}))
	})
}

func TestOldWorkStaysOnTheDeviceUntilItHasBeenInAHandIn(t *testing.T) {
	s := newSchool(t, "Aoife")
	home := s.device(s.pupils[0], withClub, 0)
	s.set(lesson("two"), lesson("read"), mates(1))
	home.open(s.link())
	home.doesAll(1)
	home.open(s.link(s.set(drill(1))...))

	s.pass(40 * aDay)
	link := s.link(s.set(lesson("caiseal"))...)
	home.open(link)
	expect.Equal(t, s.collect(home.handIn()).Work, assignment.Tally{Set: 4, Done: 3})
	home.open(link)
	expect.Equal(t, len(home.folder().Tasks), 1)
}
