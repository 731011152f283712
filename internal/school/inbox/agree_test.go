package inbox

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/transfer"
	"ficheall/internal/school/roster"
)

func mates(count int) assignment.Assignment {
	return assignment.Drawn(library.Filter{Kind: puzzlekind.MateIn(1)}, count)
}

func drill(count int) assignment.Assignment {
	return assignment.Assignment{Kind: assignment.Drill, Item: "caiseal", Count: count}
}

var daily = assignment.Assignment{Kind: assignment.Daily, Level: 1}

func everyKind() []assignment.Assignment {
	return []assignment.Assignment{
		lesson("two"), lesson("read"), lesson("caiseal"), {Kind: assignment.Puzzle, Item: "p1"}, {Kind: assignment.Pack, Item: "club"},
		mates(3), drill(3), daily,
		assignment.Drawn(library.Filter{Kind: puzzlekind.Tactic}, 1), assignment.Drawn(library.Filter{Kind: puzzlekind.Tactic, Theme: "fork"}, 1),
	}
}

// result is what must be the same at home and at school.
type result struct {
	Item                   string
	Stars, Mistakes, Hints int
	Slips                  []string
}

func resultsOf(attempts []progress.Attempt) (all []result) {
	for _, a := range attempts {
		r := result{Item: a.Item, Stars: a.Stars, Mistakes: a.Mistakes, Hints: a.Hints}
		for _, s := range a.Stumbles {
			r.Slips = append(r.Slips, fmt.Sprint(s.Outcome, s.Fault))
		}
		all = append(all, r)
	}
	return all
}

// agree holds the teacher's view of a pupil against their own.
func (s *school) agree(pupil roster.Pupil, home *device) {
	s.t.Helper()
	atSchool := s.tasks(pupil)
	for _, task := range home.folder().Tasks {
		at := slices.IndexFunc(atSchool, func(other assignment.Task) bool {
			return other.AsksTheSame(&task.Assignment) && other.Set.Unix() == task.Set.Unix()
		})
		if at < 0 {
			continue // it was set again
		}
		if here := atSchool[at]; task.Done && (!here.Done || here.IsLate()) || here.Solved < task.Solved {
			s.t.Errorf("%s %s: %d solved at home, done %t; %d at school, done %t", task.Kind, task.Item, task.Solved, task.Done, here.Solved, here.Done)
		}
	}
}

// hasResults checks that each of some results is in a pupil's record.
func (s *school) hasResults(pupil roster.Pupil, wanted []result) {
	s.t.Helper()
	kept := resultsOf(s.record(pupil).Attempts)
	for _, r := range wanted {
		at := slices.IndexFunc(kept, func(other result) bool { return fmt.Sprint(other) == fmt.Sprint(r) })
		if at < 0 {
			s.t.Fatalf("the teacher lacks %+v", r)
		}
		kept = slices.Delete(kept, at, at+1)
	}
}

func (d *device) attempts() []progress.Attempt { return d.learner.Record().Attempts }

var seeds = flag.Uint64("seeds", 12, "how many random fortnights of homework to try")

func TestWhatIsDoneAtHomeIsDoneAtSchool(t *testing.T) {
	clocks := []time.Duration{0, 0, -8 * 365 * aDay, -20 * time.Hour, 3 * time.Hour, 3 * 365 * aDay}
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s, lot := newSchool(t, "Aoife"), rand.New(rand.NewPCG(seed, 1))
			pupil, c := s.pupils[0], child{t, lot}
			home := s.device(pupil, withClub, clocks[int(seed)%len(clocks)])
			work := everyKind()
			lot.Shuffle(len(work), func(a, b int) { work[a], work[b] = work[b], work[a] })
			work = work[:3]

			var handIns []string
			for week := 1; week <= 2; week++ {
				for i := range work {
					work[i].Week, work[i].Due, work[i].Again = week, progress.DayOf(s.clock)+progress.Day(2+lot.IntN(5)), lot.IntN(2) == 0
				}
				ids := s.set(slices.Clone(work)...)
				for _, id := range ids {
					c.does(s.atDesk(pupil), id, lot.IntN(3)*lot.IntN(5))
				}
				// The first week's link leaves some work at school, which must not take what is done at home.
				home.open(s.link(ids[2-week:]...))
				earlier := len(home.attempts())
				for _, inputs := range []int{lot.IntN(4), endless * lot.IntN(week+1)} {
					for _, task := range home.folder().Tasks {
						c.does(home.learner, task.ID, inputs)
					}
					handIns = append(handIns, home.handIn())
					expect.OK(t, s.collect(handIns[len(handIns)-1]).Err)
					s.agree(pupil, home)
					s.hasResults(pupil, resultsOf(home.attempts()[earlier:]))
				}
				for _, id := range ids {
					c.does(s.atDesk(pupil), id, endless*lot.IntN(2))
				}
				s.pass(aDay)
			}

			before := s.record(pupil)
			for _, text := range slices.Backward(handIns) {
				expect.Equal(t, s.status(text), NothingNew)
			}
			expect.Equal(t, []any{s.record(pupil).Attempts, s.record(pupil).Places}, []any{before.Attempts, before.Places})
		})
	}
}

func TestEveryKindOfWorkIsDoneAndNotLateWhenItIsCollectedLater(t *testing.T) {
	for _, wrongBy := range []time.Duration{0, -8 * 365 * aDay} {
		s := newSchool(t, "Aoife")
		work := everyKind()
		for i := range work {
			work[i].Due = progress.DayOf(s.clock) + 1
		}
		s.set(work...)
		home := s.device(s.pupils[0], withClub, wrongBy)
		home.open(s.link())
		home.doesAll(1)
		text := home.handIn()
		s.pass(3 * aDay)

		expect.Equal(t, s.collect(text).Work, assignment.Tally{Set: len(work), Done: len(work)})
		record := s.record(s.pupils[0])
		expect.Equal(t, resultsOf(record.Attempts), resultsOf(home.attempts()))
		expect.Equal(t, record.Place("two").Done && record.Place("read").Done, true)
		report := expect.Must(s.room.Report(theClass, 7))
		expect.Equal(t, report.Active == 1 && len(report.Topics) > 0, true)
	}
}

func TestALessonThatIsSetAgainIsOwedWholeAtHome(t *testing.T) {
	s := newSchool(t, "Aoife")
	pupil, c := s.pupils[0], child{t, rand.New(rand.NewPCG(2, 2))}
	home := s.device(pupil, withClub, 0)
	first := s.set(lesson("two"))
	home.open(s.link())
	for home.folder().Tasks[0].Solved == 0 {
		c.does(home.learner, home.folder().Tasks[0].ID, 1)
	}
	s.collect(home.handIn())
	c.does(s.atDesk(pupil), first[0], endless)

	s.set(again(lesson("two")))
	home.open(s.link())
	expect.Equal(t, home.folder().Tasks[0].Solved, 0)
	home.doesAll(3)
	expect.Equal(t, s.collect(home.handIn()).Work, assignment.Tally{Set: 1, Done: 1})
}

func TestOldWorkThatComesInLateIsNotASecondGo(t *testing.T) {
	s := newSchool(t, "Aoife")
	pupil := s.pupils[0]
	home := s.device(pupil, withClub, 0)
	first := s.set(inWeek(1, lesson("two")))
	child{t, rand.New(rand.NewPCG(2, 2))}.does(s.atDesk(pupil), first[0], endless)
	home.open(s.link())
	home.doesAll(1)

	s.set(again(inWeek(2, lesson("two"))))
	home.open(s.link())
	expect.Equal(t, s.collect(home.handIn()).Work, assignment.Tally{Set: 1})
}

func TestPuzzlesCountOnlyForTheWorkThatTheyWereDoneFor(t *testing.T) {
	s := newSchool(t, "Aoife")
	pupil := s.pupils[0]
	ids := s.set(inWeek(1, mates(2)), inWeek(2, mates(2)))
	home := s.device(pupil, withClub, 0)
	home.open(s.link(ids[1]))
	home.doesAll(1)
	s.collect(home.handIn())
	tasks := s.tasks(pupil)
	expect.Equal(t, []int{tasks[0].Solved, tasks[1].Solved}, []int{0, 2})
}

func TestWorkForOnePupilFollowsThemToAnotherClass(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian")
	pupil, work := s.pupils[0], mates(2)
	work.Only = append(work.Only, pupil.ID)
	home := s.device(pupil, withClub, 0)
	home.open(s.link(s.set(work)...))
	home.doesAll(1)
	expect.Must(s.db.Move(theClass, roster.Class{Name: "Rang 5"}, pupil.ID))
	expect.Equal(t, s.collect(home.handIn()).Work, assignment.Tally{Set: 1, Done: 1})
	expect.Must(s.db.Move(theClass+1, roster.Class{Name: "Rang 6"}, pupil.ID))
	expect.Equal(t, len(expect.Must(s.db.AssignedTo(pupil.ID))[0].Earmarks), 2)
}

func TestLastNightsDailyPuzzleStandsForTheDayOnWhichItIsCollected(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(daily)
	home := s.device(s.pupils[0], withClub, 0)
	home.open(s.link())
	home.doesAll(1)
	text := home.handIn()
	s.pass(aDay)
	expect.Equal(t, s.collect(text).Work.Done, 1)
	s.pass(aDay)
	expect.Equal(t, s.collect(text).Work.Done, 0)
}

func TestTheFiveMinutesOfADayCountTowardsADrill(t *testing.T) {
	s := newSchool(t, "Aoife")
	pupil, c := s.pupils[0], child{t, rand.New(rand.NewPCG(3, 3))}
	s.set(assignment.Assignment{Kind: assignment.Drill, Item: (&progress.Record{}).FiveMinutes(withClub, 0).Skills[0].ID(), Count: 4})
	home := s.device(pupil, withClub, 0)
	home.open(s.link())
	c.plays(home.learner.FiveMinutes(irishNotation), endless)
	expect.Equal(t, s.collect(home.handIn()).Work.Done, 1)
	expect.Equal(t, resultsOf(s.record(pupil).Attempts), resultsOf(home.attempts()[:4]))
}

func TestFiveMinutesThatCannotBeMadeAgainAreNotMisjudged(t *testing.T) {
	s := newSchool(t, "Aoife")
	pupil, c := s.pupils[0], child{t, rand.New(rand.NewPCG(3, 3))}
	s.set(assignment.Assignment{Kind: assignment.Drill, Item: (&progress.Record{}).FiveMinutes(withClub, 0).Skills[0].ID(), Count: 2})
	home := s.device(pupil, withClub, 0)
	home.open(s.link())
	c.plays(home.learner.Lesson(withClub.Lesson("two"), irishNotation), 1)
	c.plays(s.atDesk(pupil).FiveMinutes(irishNotation), endless)
	expect.Must(expect.Must(transfer.Read(expect.Must(transfer.Save(s.db, pupil.ID)))).Into(home.store, home.learner.Who().ID, withClub))
	receipt := s.collect(home.handIn())
	expect.Equal(t, []any{receipt.Status(), receipt.Changed > 0}, []any{NothingNew, true})
}

func TestAHandInHasOnlyWhatBearsOnTheHomework(t *testing.T) {
	s := newSchool(t, "Aoife")
	pupil, c := s.pupils[0], child{t, rand.New(rand.NewPCG(4, 4))}
	home := s.device(pupil, withClub, 0)
	c.plays(home.learner.Lesson(withClub.Lesson("two"), irishNotation), endless)
	bearing := resultsOf(home.attempts())
	c.plays(home.learner.Lesson(withClub.Lesson("caiseal"), irishNotation), endless)

	s.set(lesson("two"), drill(2))
	home.open(s.link())
	expect.Equal(t, s.collect(home.handIn()).Work, assignment.Tally{Set: 2, Done: 1})
	expect.Equal(t, resultsOf(s.record(pupil).Attempts), bearing)
}

// forge changes what a hand-in says, as anyone who has the link could.
func (s *school) forge(text string, change func(*homework.HandIn)) string {
	keys := expect.Must(s.keys())
	h := expect.Must(expect.Must(homework.FindHandIns([]byte(text)))[0].Open(keys))
	change(h)
	return expect.Must(h.SealFor(keys[0].Public())).Text()
}

func TestAClaimEarnsNothing(t *testing.T) {
	s := newSchool(t, "Aoife")
	pupil := s.pupils[0]
	s.set(lesson("two"), mates(2), drill(2), daily)
	home := s.device(pupil, withClub, 0)
	home.open(s.link())
	home.doesAll(1)
	forged := s.forge(home.handIn(), func(h *homework.HandIn) {
		for i := range h.Attempts {
			h.Attempts[i].Inputs = []homework.Input{{Action: "type", Value: "solved", Letters: "en"}}
		}
		reading := h.Attempts[0]
		reading.Key = progress.Steps(withClub.Lesson("two"))[0].Key
		h.Attempts = append(h.Attempts, reading)
	})
	expect.Equal(t, s.collect(forged).Work, assignment.Tally{Set: 4})
	expect.Equal(t, new(s.record(pupil).Overview(withClub, s.clock)).TotalStars(), 0)
}

func TestOneSolvedPuzzleCannotStandForMany(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(inWeek(1, mates(2)), inWeek(2, mates(1)), drill(1))
	home := s.device(s.pupils[0], withClub, 0)
	home.open(s.link())
	home.doesAll(1)
	forged := s.forge(home.handIn(), func(h *homework.HandIn) {
		one := h.Attempts[0]
		one.For = []int{0, 1, 2}
		twin := one
		twin.Began++
		h.Attempts = []homework.Attempt{one, twin}
	})
	expect.Equal(t, s.collect(forged).Work, assignment.Tally{Set: 3})
}
