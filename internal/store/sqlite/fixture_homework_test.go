package sqlite

import (
	"testing"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

func TestTheFirstHomeworkStillOpens(t *testing.T) {
	const collectedOn progress.Day = 20795
	for _, s := range openFixture(t, "version-8.db") {
		equal(t, must(s.Site()), "https://scoil.example/ficheall/")
		equal(t, len(must(s.HomeworkKeys())), 1)
		handedIn := must(s.HandedIn(1))
		equal(t, []int64{int64(len(handedIn)), handedIn[1].UnixMilli()}, []int64{1, 1796731392972})
		equal(t, must(s.Assignments(1))[2].Earmarks, map[int64]progress.Day{2: collectedOn, 3: collectedOn})
		equal(t, must(s.HandedInFor(1))[3], []profile.ID{1})
		equal(t, len(must(s.AssignedTo(2))[2].Earmarks), 0)
	}
}
