package inbox

import (
	"errors"
	"strings"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
)

func TestEachWeekOfThePlanMakesAShortLink(t *testing.T) {
	s, longest := newSchool(t, "Aoife"), 0
	for _, week := range library.New().Plan() {
		before := len(expect.Must(s.db.Assignments(theClass)))
		if _, err := s.room.SetWeek(theClass, week); err != nil {
			continue // it sets nothing
		}
		var ids []int64
		for _, a := range expect.Must(s.db.Assignments(theClass))[before:] {
			ids = append(ids, a.ID)
		}
		link := s.link(ids...)
		longest = max(longest, len(link))
		home := s.device(s.pupils[0], library.New(), 0)
		expect.Equal(t, home.open(link).New, len(ids))
		expect.Equal(t, len(home.folder().Lacking), 0)
	}
	t.Log("the longest has", longest, "characters")
	expect.Equal(t, 0 < longest && longest < 300, true)
}

func TestALinkSaysNothingOfWhomItIsFor(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian")
	work := expect.Must(s.room.Work(theClass))
	for _, pupil := range s.pupils {
		work = append(work, assignment.Work{Assignment: lesson("two")})
		work[len(work)-1].Only = append(work[len(work)-1].Only, pupil.ID)
	}
	expect.Equal(t, homework.PieceOf(&work[0]), homework.PieceOf(&work[1]))

	ids := s.set(work[0].Assignment)
	_, err := s.Link(theClass)
	expect.Equal(t, err, ErrNoWork)
	expect.Equal(t, len(expect.Must(s.Link(theClass, ids...)).Work), 1)
	_, err = s.Link(theClass, ids[0]+1)
	expect.Equal(t, err, assignment.ErrNotSet)
}

func TestOnlyTheAddressOfASiteIsKept(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("two"))
	for typed, want := range map[string]string{
		"https://scoil.example":                          "https://scoil.example/",
		"HTTP://scoil.example:8000/f/index.html#/course": "http://scoil.example:8000/f/index.html",
		"https://scoil.example/ríomh/?a=1":               "https://scoil.example/r%C3%ADomh/?a=1",
	} {
		expect.OK(t, s.SetSite(" "+typed+"\n"))
		expect.Equal(t, strings.HasPrefix(s.link(), want+"#/homework/FICHEALL0L"), true)
	}
	kept := expect.Must(s.Site())
	for _, typed := range []string{
		"scoil.example", "javascript:alert(1)", "file:///E:/ficheall.html", "https://", "https://me:secret@scoil.example/",
		"https://scoil.example/a b", "https://scoil.example/\x1b[2J", "https://scoil.example/" + strings.Repeat("a", longestSite),
	} {
		_, isRefused := errors.AsType[*SiteError](s.SetSite(typed))
		expect.Equal(t, []any{typed, isRefused, expect.Must(s.Site())}, []any{typed, true, kept})
	}
	expect.OK(t, s.SetSite(""))
	expect.Equal(t, strings.HasPrefix(s.link(), "FICHEALL0L"), true)
}
