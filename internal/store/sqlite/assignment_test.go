package sqlite

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

func TestEachWeekKeepsItsOwnWork(t *testing.T) {
	s := open(t, t.TempDir())
	class := must(s.Enrol("Rang 4", []string{"Aoife"})).Class.ID
	due := progress.DayOf(noon)
	drill := func(week int) assignment.Assignment {
		return assignment.Assignment{Kind: assignment.Drill, Item: "caiseal", Count: 5, Week: week, Due: due}
	}
	pack := assignment.Assignment{Kind: assignment.Pack, Item: "club", PackPuzzles: []string{"a 1", "a-2"}}
	ok(t, s.Assign(class, drill(1), drill(2), drill(1), pack))
	work := must(s.Assignments(class))
	equal(t, len(work), 3)
	equal(t, []int{work[0].Week, work[1].Week}, []int{2, 1})
	equal(t, []progress.Day{work[0].Due, work[2].Due}, []progress.Day{due, 0})
	equal(t, work[2].PackPuzzles, pack.PackPuzzles)

	exported := must(s.Export(1)).Work[0]
	equal(t, exported.Due, due.String())
	equal(t, exported.Week, 2)

	forNobody := drill(4)
	forNobody.Only = []profile.ID{99}
	equal(t, s.Assign(class, drill(3), forNobody) != nil, true)
	equal(t, must(s.Assignments(class)), work)
}

func TestTheExportTellsTheBeginnersLevelFromNone(t *testing.T) {
	s := open(t, t.TempDir())
	class := must(s.Enrol("Rang 4", []string{"Aoife"})).Class.ID
	ok(t, s.Assign(class, assignment.Assignment{Kind: assignment.Daily}, assignment.Assignment{Kind: assignment.Lesson, Item: "caiseal"}))
	written := string(must(json.Marshal(must(s.Export(1)).Work)))
	equal(t, strings.Count(written, `"level":0`), 1)
}

// A backup is read as it is, without the columns that a migration would add.
func TestWorkFromBeforeDueDatesIsRead(t *testing.T) {
	contents := must(open(t, t.TempDir()).Inspect(filepath.Join("testdata", "version-4.db")))
	equal(t, len(contents.Classes), 1)
	for _, s := range openFixture(t, "version-4.db") {
		work := must(s.Assignments(1))
		equal(t, len(work), 2)
		equal(t, work[0].Due, 0)
	}
}
