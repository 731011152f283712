package homework

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/browser"
	"ficheall/locales"
)

var (
	english = present.Presenter{Catalogue: locales.For(locales.English)}
	builtIn = library.New()
)

type device struct {
	*Bag
	learner *study.Learner
}

func newDevice() *device {
	store := browser.New(&browser.Memory{})
	who := must(store.Add("Aoife"))
	now := func() time.Time { return time.Unix(setAt, 0) }
	return &device{NewBag(store, who, builtIn, now), study.NewLearner(store, who, builtIn, now)}
}

// assigned lists the items of the work that the store has.
func (d *device) assigned() (items []string) {
	for _, a := range must(d.store.AssignedTo(d.who.ID)) {
		items = append(items, a.Item)
	}
	return items
}

func lessonPiece(serial int64, id string) Piece { return pieceOf(serial, assignment.Lesson, id) }

func TestASecondLinkAddsToTheFirst(t *testing.T) {
	d, rook, bishop := newDevice(), lessonPiece(1, "caiseal"), lessonPiece(2, "easpag")
	for i, sheet := range []*Sheet{sheetOf(rook), sheetOf(rook), sheetOf(rook, bishop), sheetOf(rook)} {
		equal(t, must(d.Take(sheet)).New, []int{1, 0, 1, 0}[i])
	}
	equal(t, d.assigned(), []string{"caiseal", "easpag"})
}

func TestWorkThatIsSetAgainReplacesTheOldWhicheverLinkComesFirst(t *testing.T) {
	old, changed := pieceOf(1, assignment.Drill, "caiseal"), pieceOf(2, assignment.Drill, "caiseal")
	old.Count, changed.Count = 5, 3
	for _, order := range [][]Piece{{old, changed, old}, {changed, old}} {
		d := newDevice()
		for _, piece := range order {
			must(d.Take(sheetOf(piece)))
		}
		equal(t, []int{len(d.assigned()), must(d.Folders())[0].Tasks[0].Count}, []int{1, 3})
	}
}

func TestOldWorkLeavesTheBag(t *testing.T) {
	d := newDevice()
	for week, id := range []string{"caiseal", "easpag", "banrion", "ri", "ridire"} {
		piece := lessonPiece(int64(week), id)
		piece.Set += int64(week) * 7 * 24 * 60 * 60
		must(d.Take(sheetOf(piece)))
	}
	equal(t, d.assigned(), []string{"easpag", "banrion", "ri", "ridire"})
}

func TestTabsThatOpenALinkAtOnceSetItsWorkOnce(t *testing.T) {
	for range 20 {
		d := newDevice()
		var tabs sync.WaitGroup
		for range 4 {
			tabs.Go(func() { must(d.Take(sheetOf(lessonPiece(1, "caiseal"), lessonPiece(2, "easpag")))) })
		}
		tabs.Wait()
		folder := must(d.Folders())[0]
		equal(t, []int{len(d.assigned()), len(folder.Tasks), len(folder.Lacking)}, []int{2, 2, 0})
	}
}

// closingTab fails from its second change of the bag on.
type closingTab struct {
	Store
	changes int
}

var errClosed = errors.New("the tab was closed")

func (c *closingTab) ChangeHomework(id profile.ID, change func([]byte) ([]byte, error)) error {
	c.changes++
	if c.changes > 1 {
		return errClosed
	}
	return c.Store.ChangeHomework(id, change)
}

func TestWhatAClosedTabLeftIsFinished(t *testing.T) {
	d := newDevice()
	closing := NewBag(&closingTab{Store: d.store}, d.who, builtIn, d.now)
	equal(t, errorOf(closing.Take(sheetOf(lessonPiece(1, "caiseal"), lessonPiece(2, "easpag")))), errClosed)
	equal(t, len(must(d.Folders())[0].Tasks), 2)
	equal(t, d.assigned(), []string{"caiseal", "easpag"})
}

func TestWorkThatTheEditionLacksIsNamedAndComesWithItsPack(t *testing.T) {
	d := newDevice()
	longMates := pieceOf(4, assignment.Mates, "")
	longMates.Number, longMates.Count = 9, 2
	sheet := sheetOf(
		lessonPiece(1, "caiseal"), lessonPiece(2, "nua"), pieceOf(3, assignment.Pack, "club"), longMates,
		pieceOf(5, assignment.Tactics, "zugzwang-nua"), pieceOf(6, "later", ""),
	)
	must(d.Take(must(ReadLink(sheet.Token()))))
	folder := must(d.Folders())[0]
	equal(t, []int{len(folder.Tasks), len(folder.Lacking)}, []int{1, 5})
	equal(t, folder.LackingWords(english), "This work is not on this device: nua, club, Mate in 9 moves (×2), zugzwang-nua and a new kind of work. Tell your teacher.")

	lesson := *builtIn.Lesson("caiseal")
	lesson.ID = "nua"
	pack := &library.Pack{}
	pack.Lessons = append(pack.Lessons, &lesson)
	d.library = library.New(pack)
	equal(t, len(must(d.Folders())[0].Tasks), 2)
}

func TestTheCodeIsCheckedSealedAndCanBeCorrected(t *testing.T) {
	d := newDevice()
	teacher := must(d.Take(sheetOf(lessonPiece(1, "caiseal")))).Teacher
	equal[error](t, errorOf(d.HandIn(teacher)), ErrNoCode)
	for _, typed := range []string{"", "KM47", "KM47PX391", "4KM7PX39", "KA47PX39", "KM41PX39", "KM47PXΩ"} {
		equal[error](t, d.UseCode(teacher, roster.ReadCode(typed)), ErrBadCode)
	}
	equal[error](t, d.UseCode("another", roster.NewCode()), ErrNoHomework)

	for _, typed := range []string{"cd22 cd22", "km47-px39"} {
		equal(t, d.UseCode(teacher, roster.ReadCode(typed)), nil)
	}
	equal(t, must(openText(must(d.HandIn(teacher)))).Code, "KM47 PX39")
	card := must(d.read()).Teachers[0].Card
	equal(t, bytes.Contains(card, []byte("KM47")) || bytes.Contains(must(d.store.Homework(d.who.ID)), []byte("KM47")), false)
}

// Every release must read the file, so it is never made again.
func TestTheFirstBagStillOpens(t *testing.T) {
	c := must(decodeContents(must(os.ReadFile(filepath.Join("testdata", "bag-1.json")))))
	first := c.Teachers[0]
	equal(t, []any{first.Key.ID(), len(first.Card), len(first.Entries)}, []any{TeacherID("0301309c1b80680f"), 57, 6})
	equal(t, *first.Entries[2], entry{Piece: Piece{Origin: Origin{3, 1796731201, assignment.Mates, ""}, Number: 1, Count: 2, Due: 20798}, Assigned: 3})
}
