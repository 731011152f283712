package classroom

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/tomlfile"
)

const schoolDay = 24 * time.Hour

const shortPlan = `format = 1
week = [
  {number = 1, title.en = "Routes", lessons = ["drill", "DRILL"], mate = 1, game.title.en = "Race"},
  {number = 2, title.en = "Again", drills = ["caiseal"], mate = 1, count = 1},
  {number = 3, title.en = "Lost", lessons = ["ri", "nowhere"]},
  {number = 4, title.en = "Party"},
]`

// follows gives the room's pack a plan of its own.
func (r *room) follows(weeks string) {
	var files []tomlfile.Source
	for i, text := range []string{drill, mates, weeks} {
		files = append(files, tomlfile.Source{Name: fmt.Sprint(i, ".toml"), Data: []byte(text)})
	}
	pack := library.ReadFiles(files...)
	equal(r.t, len(pack.Faults), 0)
	r.School = New(r.store, library.New(pack), r.now)
}

func (r *room) setWeek(number int) (bool, error) { return r.SetWeek(1, r.library.Plan().Week(number)) }

func TestAWeekIsSetOnceAndWholeOrNotAtAll(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.follows(shortPlan)
	equal(t, must(r.setWeek(1)), true)
	set := must(r.store.Assignments(1))
	equal(t, len(set), 2)
	equal(t, []string{set[0].DueDate(), set[1].DueDate()}, []string{"2027-03-09", "2027-03-09"})
	equal(t, set[1].Count, 2) // the pack has only two mates

	r.pass(schoolDay)
	equal(t, must(r.setWeek(1)), false)
	for number, why := range map[int]string{3: "nowhere", 4: "no work to set"} {
		if _, err := r.setWeek(number); err == nil || !strings.Contains(Explain(english, err), why) {
			t.Errorf("week %d: %v", number, err)
		}
	}
	equal(t, must(r.store.Assignments(1)), set)

	// What was taken away comes back, and the rest is left alone.
	equal(t, r.store.Unassign(1, set[1].ID), nil)
	equal(t, must(r.Year(1)).Weeks[0].IsSet(), false)
	equal(t, must(r.setWeek(1)), true)
	equal(t, must(r.store.Assignments(1))[0], set[0])

	// A later week with the same mates does not take the place of this one's.
	must(r.setWeek(2))
	year := must(r.Year(1))
	equal(t, []bool{year.Week(1).IsSet(), year.Week(2).IsSet(), year.Week(3).IsSet(), year.Week(4).IsSet()}, []bool{true, true, false, false})
}

func TestEveryWeekOfTheBuiltInPlanCanBeSet(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.School = New(r.store, library.New(), r.now)
	for _, week := range r.library.Plan() {
		if isNew, err := r.SetWeek(1, week); err != nil || !isNew {
			t.Errorf("week %d: %v", week.Number, err)
		}
	}
	r.pass(7 * schoolDay)
	equal(t, must(r.Year(1)).Reached, 30)
}

func TestTheWeekThatAClassHasReached(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.follows(shortPlan)
	reached := func() int { return must(r.Year(1)).Reached }
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "ri"})
	equal(t, reached(), 1)
	must(r.setWeek(2))
	equal(t, reached(), 2)
	must(r.setWeek(1))
	r.pass(6 * schoolDay)
	equal(t, reached(), 1)
	r.pass(schoolDay)
	equal(t, reached(), 3)
}

// counts gives each line of a month's record, under its heading.
func (r *room) counts(month time.Month) (lines []string) {
	found := must(r.Month(1, time.Date(2027, month, 15, 0, 0, 0, 0, time.UTC)))
	lines = []string{fmt.Sprint(found.Active, " of ", found.Pupils, " by ", found.Counted)}
	for _, part := range AccountOf(english, r.library, "A", &found).Parts {
		lines = append(lines, part.Heading)
		for _, count := range part.Counts {
			lines = append(lines, count.Work+", "+count.Done)
		}
	}
	return lines
}

func TestAMonthsRecordClaimsOnlyWhatWasDoneByItsEnd(t *testing.T) {
	r := newRoom(t, "Aoife", "Tom", "Úna")
	r.follows(shortPlan)
	r.pass(29 * schoolDay)
	must(r.setWeek(1))
	r.set(assignment.Assignment{Kind: assignment.Puzzle, Item: "t1", Only: []profile.ID{3}})
	r.does("Aoife", "drill", "a1a5 > b1c3 >")
	r.does("Tom", "drill", "a1a5 >")
	march := []string{
		"2 of 3 by 2027-03-31",
		"Week 1: Routes", "Drill, Finished: 1 of 3", "Mate in one move (×2), Finished: 0 of 3",
		"Other work that was set", "Puzzle t1, Finished: 0 of 1",
	}
	equal(t, r.counts(time.March), march)

	r.pass(2 * schoolDay)
	r.does("Tom", "drill", "b1c3 >")
	equal(t, r.counts(time.March), march)
	equal(t, r.counts(time.April), []string{"1 of 3 by 2027-04-02", "Week 1: Routes", "Drill, Finished: 2 of 3"})
	equal(t, r.counts(time.February), []string{"0 of 3 by 2027-02-28"})
	equal(t, len(must(r.Months(1))), 2)
	if _, err := r.Month(1, r.clock.AddDate(0, 1, 0)); err == nil {
		t.Error("a month to come has a record")
	}
}

func TestARecordDoesNotPutWorkUnderAnotherPlansWeek(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.follows(shortPlan)
	must(r.setWeek(2))
	r.does("Aoife", "drill", "a1a5 > b1c3 >")
	r.follows(`format = 1
week = [{number = 1, title.en = "One"}, {number = 2, title.en = "Two", lessons = ["ri"]}]`)
	lines := r.counts(time.March)
	equal(t, lines[1], "Other work that was set")
	equal(t, lines[4:], []string{"Other lessons that pupils finished", "Drill, Finished: 1 of 1"})
}
