package sqlite

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

func TestEachWeekKeepsItsOwnWork(t *testing.T) {
	s := open(t, t.TempDir())
	class := expect.Must(s.Enrol("Rang 4", []string{"Aoife"})).Class.ID
	due := progress.DayOf(noon)
	drill := func(week int) assignment.Assignment {
		return assignment.Assignment{Kind: assignment.Drill, Item: "caiseal", Count: 5, Week: week, Due: due}
	}
	pack := assignment.Assignment{Kind: assignment.Pack, Item: "club", PackPuzzles: []string{"a 1", "a-2"}}
	expect.OK(t, s.Assign(class, drill(1), drill(2), drill(1), pack))
	work := expect.Must(s.Assignments(class))
	expect.Equal(t, len(work), 3)
	expect.Equal(t, []int{work[0].Week, work[1].Week}, []int{2, 1})
	expect.Equal(t, []progress.Day{work[0].Due, work[2].Due}, []progress.Day{due, 0})
	expect.Equal(t, work[2].PackPuzzles, pack.PackPuzzles)

	exported := expect.Must(s.Export(1)).Work[0]
	expect.Equal(t, exported.Due, due.String())
	expect.Equal(t, exported.Week, 2)

	forNobody := drill(4)
	forNobody.Only = []profile.ID{99}
	expect.Equal(t, s.Assign(class, drill(3), forNobody) != nil, true)
	expect.Equal(t, expect.Must(s.Assignments(class)), work)
}

func TestTheExportTellsTheBeginnersLevelFromNone(t *testing.T) {
	s := open(t, t.TempDir())
	class := expect.Must(s.Enrol("Rang 4", []string{"Aoife"})).Class.ID
	expect.OK(t, s.Assign(class, assignment.Assignment{Kind: assignment.Daily}, assignment.Assignment{Kind: assignment.Lesson, Item: "caiseal"}))
	written := string(expect.Must(json.Marshal(expect.Must(s.Export(1)).Work)))
	expect.Equal(t, strings.Count(written, `"level":0`), 1)
}

// A backup is read as it is, without the columns that a migration would add.
func TestWorkFromBeforeDueDatesIsRead(t *testing.T) {
	contents := expect.Must(open(t, t.TempDir()).Inspect(filepath.Join("testdata", "version-4.db")))
	expect.Equal(t, len(contents.Classes), 1)
	for _, s := range openFixture(t, "version-4.db") {
		work := expect.Must(s.Assignments(1))
		expect.Equal(t, len(work), 2)
		expect.Equal(t, work[0].Due, 0)
	}
}
