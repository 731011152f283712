package classroom

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

const day = 24 * time.Hour

func (r *room) inDays(days progress.Day) progress.Day { return progress.DayOf(r.now()) + days }

// offered is the set work on a pupil's home.
func (r *room) offered(name string) (offers []study.Offer) {
	return slices.DeleteFunc(r.learner(name).Home().Offers, func(o study.Offer) bool { return o.To != study.ToTask })
}

func (r *room) labels(name string) (labels []string) {
	for _, offer := range r.offered(name) {
		labels = append(labels, strings.TrimPrefix(offer.Label(english), "From your teacher: "))
	}
	return labels
}

// finishes has Aoife solve an offer to its end, and counts its positions.
func (r *room) finishes(offer study.Offer) (solved int) {
	run := must(r.learner("Aoife").Start(offer, rules.Notation{}))
	for hasMore := true; hasMore; hasMore = run.Next() {
		for !run.State().Solved {
			run.Do(r.t.Context(), must(run.Exercise().Answer(r.t.Context())))
		}
		solved++
	}
	return solved
}

func TestDueWorkGrowsLateAndThenPastAndCanStillBeDone(t *testing.T) {
	r := newRoom(t, "Aoife", "Tom")
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "drill", Due: r.inDays(8)})
	r.does("Tom", "drill", "a1a5 > b1c3 >")
	for _, then := range []struct {
		daysOn     time.Duration
		label      string
		late, past int
	}{
		{0, "due: Wednesday 10 March 2027", 0, 0}, {1, "for next week", 0, 0}, {1, "due: Wednesday", 0, 0}, {5, "for tomorrow", 0, 0}, {1, "for today", 0, 0},
		{1, "you can still do it", 1, 0}, {5, "you can still do it", 1, 0}, {1, "from an earlier week", 1, 1},
	} {
		r.pass(then.daysOn * day)
		work := must(r.Progress(1))
		_, past := Fold(work)
		equal(t, r.labels("Aoife"), []string{"Drill (" + then.label + ")"})
		equal(t, []int{len(work[0].Late()), len(past)}, []int{then.late, then.past})
		equal(t, must(r.Grid(1))[0].Late, then.late-then.past)
	}
	r.finishes(r.offered("Aoife")[0])
	equal(t, len(must(r.Progress(1))[0].Done), 2)
	equal(t, len(r.offered("Aoife")), 0)
}

func TestNobodyIsLateWithWorkWhosePackIsMissing(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "drill", Due: r.inDays(1)})
	r.pass(2 * day)
	work := must(r.Progress(1))[0]
	equal(t, len(work.Late()), 1)
	work.Lesson = nil
	equal(t, len(work.Late()), 0)
}

func TestADueDateMustBePlainAndToCome(t *testing.T) {
	r := newRoom(t, "Aoife")
	equal(t, must(r.ReadDue(" 2027-3-2 ")), r.inDays(0))
	for typed, want := range map[string]string{
		"03/04/2027": "like this: 2027-03-09", "2027-02-30": "can't be read", "2027-03-01": "has gone", "1970-01-01": "has gone", "2072-03-09": "Check the year",
	} {
		if _, err := r.ReadDue(typed); err == nil || !strings.Contains(Explain(english, err), want) {
			t.Errorf("%s: got %v, want %q", typed, err, want)
		}
	}
}

func TestWeekThirtyIsAsShortAsWeekTwo(t *testing.T) {
	r := newRoom(t, "Aoife")
	course := r.library.Lessons()
	for week := 1; week <= 30; week++ {
		work := []assignment.Assignment{
			{Kind: assignment.Lesson, Item: course[week].ID}, {Kind: assignment.Drill, Item: []string{"caiseal", "easpag"}[week%2], Count: 2},
			{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 1}, {Kind: assignment.Daily, Level: 1},
		}
		for i := range work {
			work[i].Week, work[i].Due = week, r.inDays(7)
		}
		r.set(work...)
		if week < 30 {
			r.pass(7 * day)
		}
	}
	current, past := Fold(must(r.Progress(1)))
	equal(t, []int{len(current), len(past)}, []int{8, 112})
	offers := r.offered("Aoife")
	equal(t, len(offers), 7) // the mates and the daily puzzle once each, and one old piece
	equal(t, offers[6].Lesson, course[1])

	// What is solved now counts for this fortnight's drill, and not for the thirteen before it.
	equal(t, r.finishes(offers[1]), 2)
	current, past = Fold(must(r.Progress(1)))
	equal(t, len(current[1].Done), 1)
	equal(t, slices.ContainsFunc(past, func(w Progress) bool { return len(w.Done) > 0 }), false)
}

func TestAWeekIsPastOnceTwoLaterOnesHaveBegun(t *testing.T) {
	for daysApart, wantCurrent := range map[progress.Day]int{0: 2, 7: 5} {
		r := newRoom(t, "Aoife")
		for i := range 5 {
			r.set(assignment.Assignment{Kind: assignment.Drill, Item: "caiseal", Count: 1, Week: i + 1, Due: r.inDays(7 + daysApart*progress.Day(i))})
		}
		current, _ := Fold(must(r.Progress(1)))
		equal(t, len(current), wantCurrent)
		equal(t, r.finishes(r.offered("Aoife")[0]), 1)
		current, _ = Fold(must(r.Progress(1)))
		equal(t, len(current[0].Done), 1)
	}
}

func TestAPacksPuzzlesAreOnePieceOfWork(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.does("Aoife", "p1", "a1a8")
	r.set(assignment.Assignment{Kind: assignment.Pack, Item: "CLUB"})
	equal(t, r.labels("Aoife"), []string{"club (3 puzzles) (1 out of 3)"})
	equal(t, r.finishes(r.offered("Aoife")[0]), 2)
	equal(t, r.tasks("Aoife"), []string{"3/3 true"})
	r.set(assignment.Assignment{Kind: assignment.Pack, Item: "club", Again: true})
	equal(t, r.tasks("Aoife"), []string{"0/3 false"})
}

func TestAKeptPackDoesNotHideTheBank(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.library.Pack("club").IsKept = true
	r.set(assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 3})
	equal(t, r.finishes(r.offered("Aoife")[0]), 3)
	attempts := r.learner("Aoife").Record().Attempts
	equal(t, []string{attempts[0].Item, attempts[1].Item, attempts[2].Item[:3]}, []string{"p1", "p2", "m1-"})
}

func TestSetMatesPassOverThePuzzlesThatOtherWorkWouldTake(t *testing.T) {
	for _, isKept := range []bool{true, false} {
		r := newRoom(t, "Aoife")
		r.library.Pack("club").IsKept = isKept
		r.set(
			assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 2},
			assignment.Assignment{Kind: assignment.Pack, Item: "club"},
		)
		equal(t, r.finishes(r.offered("Aoife")[0]), 2)
		equal(t, r.tasks("Aoife"), []string{"2/2 true", "0/3 false"})
	}
}

func TestNoTotalFallsWithoutAPack(t *testing.T) {
	r := newRoom(t, "Aoife", "Tom")
	r.does("Tom", "drill", "a1a5 > b1c3 >")
	r.set(
		assignment.Assignment{Kind: assignment.Lesson, Item: "drill", Again: true},
		assignment.Assignment{Kind: assignment.Tactics, Item: "fork", Count: 1},
	)
	r.does("Aoife", "drill", "a1a5 > b1c3 >")
	r.does("Aoife", "t1", "d5c7 c7a8")
	r.set(assignment.Assignment{Kind: assignment.Pack, Item: "club"})
	totals := func() (all []int) {
		for _, e := range must(r.Roll(1)) {
			all = append(all, e.TasksDone(), len(e.Tasks), e.LessonsDone, e.Stars, e.PuzzlesSolved)
		}
		return all
	}
	loaded := totals()
	equal(t, []int{loaded[0], loaded[1], loaded[5]}, []int{2, 3, 0})

	r.library = library.New()
	equal(t, totals(), loaded)
	equal(t, english.WorkTally(must(r.Grid(1))[0].Tally), "Work: 2 out of 3; in a pack that is not open: 2")
	equal(t, must(r.Report(1, 1)).Absent, []string{"club", "drill"})
	home := r.learner("Aoife").Home()
	equal(t, home.AbsentWork(english), "This work is in a pack that is not open: drill and club. Tell your teacher.")
	equal(t, slices.Contains(english.Totals(&home.Overview), "Stars from a pack that is not open: 6"), true)
	var csv strings.Builder
	equal(t, WriteCSV(&csv, english, must(r.Roll(1))), nil)
	equal(t, strings.Contains(csv.String(), ",drill (in a pack that is not open),Work in a pack that is not open\n"), true)
	equal(t, strings.HasSuffix(csv.String(), ",6,2\n"), true)
}
