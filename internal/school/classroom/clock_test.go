package classroom

import (
	"testing"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
)

const year = 365 * 24 * time.Hour

// wrongly does something while the clock is out, and then puts it right.
func (r *room) wrongly(out time.Duration, do func()) {
	r.pass(out)
	do()
	r.pass(-out)
}

// seen is the first pupil's cell on the grid.
func (r *room) seen() string {
	cell := must(r.Grid(1))[0]
	return string(cell.State) + ": " + cell.Where(english)
}

func eachWrongClock(t *testing.T, test func(t *testing.T, r *room, out time.Duration)) {
	for _, out := range []time.Duration{time.Hour, -time.Hour, year, -20 * year} {
		t.Run(out.String(), func(t *testing.T) { test(t, newRoom(t, "Aoife"), out) })
	}
}

func TestTheGridShowsTheLatestWorkWhateverTheClockSaid(t *testing.T) {
	eachWrongClock(t, func(t *testing.T, r *room, out time.Duration) {
		r.wrongly(out, func() { r.does("Aoife", "caiseal", "> >") })
		r.does("Aoife", "drill", "a1a5")
		equal(t, r.seen(), "working: Drill (2/2)")
		equal(t, r.learner("Aoife").Home().CarryOn.Lesson.ID, "drill")
		r.pass(48 * time.Hour)
		equal(t, r.seen(), "absent: ")
	})
}

func TestWorkCountsFromWhenItWasSetWhateverTheClockSaid(t *testing.T) {
	work := func() []assignment.Assignment {
		return []assignment.Assignment{
			{Kind: assignment.Lesson, Item: "drill", Again: true},
			{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 1},
		}
	}
	doBoth := func(r *room) {
		r.does("Aoife", "drill", "a1a5 > b1c3 >")
		r.does("Aoife", "p1", "a1a8")
	}
	for wrongStep := range 3 {
		eachWrongClock(t, func(t *testing.T, r *room, out time.Duration) {
			var outAt [3]time.Duration
			outAt[wrongStep] = out
			r.wrongly(outAt[0], func() { doBoth(r) })
			r.wrongly(outAt[1], func() { r.set(work()...) })
			equal(t, r.tasks("Aoife"), []string{"0/2 false", "0/1 false"})
			r.wrongly(outAt[2], func() { doBoth(r) })
			equal(t, r.tasks("Aoife"), []string{"2/2 true", "1/1 true"})
		})
	}
}

func TestTheReportHasWorkThatAWrongClockDated(t *testing.T) {
	eachWrongClock(t, func(t *testing.T, r *room, out time.Duration) {
		r.does("Aoife", "p1", "a1a8")
		r.pass(30 * 24 * time.Hour)
		r.wrongly(out, func() { r.does("Aoife", "drill", "a1b2 a1c3 a1d4") })
		report := must(r.Report(1, progress.RecentDays))
		equal(t, report.Active, 1)
		equal(t, report.Topics[0].Lesson.ID, "caiseal")

		// It grows old along with the work that follows it.
		r.does("Aoife", "p2", "b1b8")
		r.pass(30 * 24 * time.Hour)
		report = must(r.Report(1, progress.RecentDays))
		equal(t, []int{report.Active, len(report.Topics)}, []int{0, 0})
	})
}

func TestAPupilWhoHasOnlyOpenedSomethingIsHere(t *testing.T) {
	r := newRoom(t, "Aoife")
	equal(t, r.seen(), "absent: ")
	r.does("Aoife", "drill", "")
	equal(t, r.seen(), "working: Drill (1/2)")
	equal(t, must(r.Report(1, 1)).Active, 0)
	r.does("Aoife", "drill", "a1a5")
	equal(t, r.seen(), "working: Drill (2/2)")
	r.does("Aoife", "p1", "")
	equal(t, r.seen(), "working: Mate in one move")
	r.pass(quietAfter)
	equal(t, r.seen(), "quiet: Mate in one move")
	r.pass(24 * time.Hour)
	equal(t, r.seen(), "absent: ")
}
