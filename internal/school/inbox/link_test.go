package inbox

import (
	"errors"
	"strings"
	"testing"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
)

func TestEachWeekOfThePlanMakesAShortLink(t *testing.T) {
	s, longest := newSchool(t, "Aoife"), 0
	for _, week := range library.New().Plan() {
		before := len(must(s.db.Assignments(theClass)))
		if _, err := s.room.SetWeek(theClass, week); err != nil {
			continue // it sets nothing
		}
		var ids []int64
		for _, a := range must(s.db.Assignments(theClass))[before:] {
			ids = append(ids, a.ID)
		}
		link := s.link(ids...)
		longest = max(longest, len(link))
		home := s.device(s.pupils[0], library.New(), 0)
		equal(t, home.open(link).New, len(ids))
		equal(t, len(home.folder().Lacking), 0)
	}
	t.Log("the longest has", longest, "characters")
	equal(t, 0 < longest && longest < 300, true)
}

func TestALinkSaysNothingOfWhomItIsFor(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian")
	work := must(s.room.Work(theClass))
	for _, pupil := range s.pupils {
		work = append(work, assignment.Work{Assignment: lesson("two")})
		work[len(work)-1].Only = append(work[len(work)-1].Only, pupil.ID)
	}
	equal(t, homework.PieceOf(&work[0]), homework.PieceOf(&work[1]))

	ids := s.set(work[0].Assignment)
	_, err := s.Link(theClass)
	equal(t, err, ErrNoWork)
	equal(t, len(must(s.Link(theClass, ids...)).Work), 1)
	_, err = s.Link(theClass, ids[0]+1)
	equal(t, err, assignment.ErrNotSet)
}

func TestOnlyTheAddressOfASiteIsKept(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("two"))
	for typed, want := range map[string]string{
		"https://scoil.example":                          "https://scoil.example/",
		"HTTP://scoil.example:8000/f/index.html#/course": "http://scoil.example:8000/f/index.html",
		"https://scoil.example/ríomh/?a=1":               "https://scoil.example/r%C3%ADomh/?a=1",
	} {
		ok(t, s.SetSite(" "+typed+"\n"))
		equal(t, strings.HasPrefix(s.link(), want+"#/homework/FICHEALL0L"), true)
	}
	kept := must(s.Site())
	for _, typed := range []string{
		"scoil.example", "javascript:alert(1)", "file:///E:/ficheall.html", "https://", "https://me:secret@scoil.example/",
		"https://scoil.example/a b", "https://scoil.example/\x1b[2J", "https://scoil.example/" + strings.Repeat("a", longestSite),
	} {
		_, isRefused := errors.AsType[*SiteError](s.SetSite(typed))
		equal(t, []any{typed, isRefused, must(s.Site())}, []any{typed, true, kept})
	}
	ok(t, s.SetSite(""))
	equal(t, strings.HasPrefix(s.link(), "FICHEALL0L"), true)
}
