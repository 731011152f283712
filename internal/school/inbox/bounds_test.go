package inbox

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
)

func TestAZipCannotGiveReceiptsWithoutBound(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("read"))
	stubs := func(count int) string { return strings.Repeat("FICHEALL0H", count) }
	class := zipOf(t, map[string]string{"bad": stubs(mostFromEntry + 1), "good": s.finishes(s.pupils[0])})
	many := map[string]string{}
	for i := range mostFromZip/mostFromEntry + 1 {
		many[fmt.Sprint(i)] = stubs(mostFromEntry)
	}
	receipts := s.Take(t.Context(), File{Name: "a", Data: []byte(class)}, File{Name: "b", Data: []byte(zipOf(t, many))})
	expect.Equal(t, linesOf(receipts), []string{"a/bad oversized", "a/good taken Aoife", "b oversized"})
}

func TestOnePupilCannotUseUpTheTimeOfAnother(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian")
	s.set(lesson("two"))
	text := s.finishes(s.pupils[0]) + s.finishes(s.pupils[1])
	allowed := newAllowance(pupilsTime)
	allowed.charge(s.pupils[0].ID, time.Now().Add(-2*pupilsTime))
	receipts := s.takeWithin(t.Context(), allowed, 0, []File{{Data: []byte(text)}})
	expect.Equal(t, []int{receipts[0].Unjudged, receipts[1].Unjudged, receipts[1].Work.Done}, []int{2, 0, 1})
}

func TestOnlyTheVerySameInputsAreNotJudgedAgain(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("two"))
	text := s.finishes(s.pupils[0])
	s.collect(text)
	s.forge(text, func(h *homework.HandIn) {
		handed := &h.Attempts[0]
		fresh, _ := open(withClub, handed, irishNotation)
		a, isRecalled := s.recall(s.record(s.pupils[0]), fresh, handed)
		expect.Equal(t, isRecalled && a.Solved(), true)

		handed.Inputs[len(handed.Inputs)-1].Action = "reset"
		_, isRecalled = s.recall(s.record(s.pupils[0]), fresh, handed)
		expect.Equal(t, isRecalled, false)
	})
}

func TestAHandInHasOnePlaceInEachLesson(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("two"))
	forged := s.forge(s.finishes(s.pupils[0]), func(h *homework.HandIn) { h.Places = slices.Repeat(h.Places, 2) })
	expect.Equal(t, s.status(forged), "damaged")
}

func TestAFastClockDoesNotMakeAPupilActiveInTheFuture(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("two"))
	home := s.device(s.pupils[0], withClub, 3*365*aDay)
	home.open(s.link())
	home.doesAll(1)
	s.collect(home.handIn())
	collected := progress.DayOf(s.clock)
	s.pass(2 * aDay)
	expect.Equal(t, new(expect.Must(s.room.Entry(s.pupils[0]))).LastDay(), collected.String())
}

// erasing erases a pupil once their hand-in has been judged and they have been found again.
type erasing struct{ *sqlite.Store }

func (e erasing) Pupils(class roster.ClassID) ([]roster.Pupil, error) {
	pupils, err := e.Store.Pupils(class)
	if err == nil && pupils[0].Name == "Aoife" {
		err = e.Erase(pupils[0].ID)
	}
	return pupils, err
}

func TestAPupilWhoIsErasedMeanwhileIsNotStoredAgain(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian")
	s.set(lesson("two"))
	file := File{Name: "a", Data: []byte(s.finishes(s.pupils[0]) + s.finishes(s.pupils[1]))}
	receipts := New(erasing{s.db}, withClub, s.now).Take(t.Context(), file)
	expect.Equal(t, linesOf(receipts), []string{"a (1) unknown-code", "a (2) taken Brian"})
	expect.Equal(t, []int{len(expect.Must(s.db.Learners())), len(expect.Must(s.HandedIn(theClass)))}, []int{1, 1})
}
