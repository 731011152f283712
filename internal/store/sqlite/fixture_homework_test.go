package sqlite

import (
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

func TestTheFirstHomeworkStillOpens(t *testing.T) {
	const collectedOn progress.Day = 20795
	for _, s := range openFixture(t, "version-8.db") {
		expect.Equal(t, expect.Must(s.Site()), "https://scoil.example/ficheall/")
		expect.Equal(t, len(expect.Must(s.HomeworkKeys())), 1)
		handedIn := expect.Must(s.HandedIn(1))
		expect.Equal(t, []int64{int64(len(handedIn)), handedIn[1].UnixMilli()}, []int64{1, 1796731392972})
		expect.Equal(t, expect.Must(s.Assignments(1))[2].Earmarks, map[int64]progress.Day{2: collectedOn, 3: collectedOn})
		expect.Equal(t, expect.Must(s.HandedInFor(1))[3], []profile.ID{1})
		expect.Equal(t, len(expect.Must(s.AssignedTo(2))[2].Earmarks), 0)
	}
}
