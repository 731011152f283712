package inbox

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/transfer"
	"ficheall/internal/school/roster"
)

// finishes does all that is set, and hands it in.
func (s *school) finishes(pupil roster.Pupil) string {
	home := s.device(pupil, withClub, 0)
	home.open(s.link())
	home.doesAll(uint64(pupil.ID))
	return home.handIn()
}

func zipOf(t testing.TB, files map[string]string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		expect.Must(expect.Must(archive.Create(name)).Write([]byte(files[name])))
	}
	expect.OK(t, archive.Close())
	return data.String()
}

func linesOf(receipts []Receipt) (lines []string) {
	for _, r := range receipts {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(r.Source(english), " ", r.Status(), " ", r.Label)))
	}
	return lines
}

func TestEachBadFileIsNamedAndCostsOnlyItself(t *testing.T) {
	s, other := newSchool(t, "Aoife", "Brian", "Cáit", "Dara", "Éabha"), newSchool(t, "Aoife")
	s.set(lesson("two"))
	other.set(lesson("two"))
	var texts []string
	for _, pupil := range s.pupils {
		texts = append(texts, s.finishes(pupil))
	}
	expect.OK(t, s.db.Erase(s.pupils[1].ID))
	word := zipOf(t, map[string]string{"word/document.xml": "<w:p><w:t>" + strings.ReplaceAll(texts[3], "\n", "</w:t></w:p><w:p><w:t>") + "</w:t></w:p>"})
	var files []File
	for _, f := range [][2]string{
		{"cut", texts[0][:200]},
		{"changed", texts[0][:100] + "\nSent from my phone\n" + texts[0][100:]},
		{"erased", texts[1]},
		{"other", other.finishes(other.pupils[0])},
		{"link", s.link()},
		{"saved", string(expect.Must(transfer.Save(s.db, s.pupils[0].ID)))},
		{"empty", ""},
		{"big", strings.Repeat("a", homework.MostFileBytes+1)},
		{"", texts[0][:200] + "\nAnd again:\n" + texts[0] + texts[0]},
		{"class.zip", zipOf(t, map[string]string{"Cáit/obair.txt": texts[2], "Dara.docx": word, "__MACOSX/._Dara.docx": "x", "photo.jpg": "\xff\xd8"})},
		{"torn.zip", word[:len(word)/2]},
		{"good", texts[4]},
	} {
		files = append(files, File{Name: f[0], Data: []byte(f[1])})
	}
	receipts := s.Take(t.Context(), files...)
	expect.Equal(t, linesOf(receipts), []string{
		"cut cut-off", "changed damaged", "erased unknown-code", "other other-teacher", "link link", "saved work-file", "empty no-hand-in", "big oversized",
		"Pasted text (1) cut-off", "Pasted text (2) taken Aoife", "Pasted text (3) nothing-new Aoife",
		"class.zip/Cáit/obair.txt taken Cáit", "class.zip/Dara.docx taken Dara", "class.zip/photo.jpg no-hand-in", "torn.zip damaged", "good taken Éabha",
	})
	expect.Equal(t, receipts[2].Words(english), "erased: No card has its code. The code was mistyped, or the card was replaced, or the pupil was erased. The name on the device: Brian.")
	expect.Equal(t, receipts[9].Words(english), "Aoife: New work was added. Done: 1 of 1.")
	expect.Equal(t, Summary(english, receipts), "Pupils whose work was collected: 4. Files or texts not accepted: 11.")
}

func TestAZipCannotSwellWithoutBound(t *testing.T) {
	data := zipOf(t, map[string]string{"a": "123456", "b": "123456"})
	items := (&unpacker{bytesLeft: 10}).items(File{Data: []byte(data)}, 0)
	expect.Equal(t, []error{items[0].Err, items[1].Err}, []error{homework.ErrNoHandIn, homework.ErrOversized})
}

func TestAnUnknownCodeIsCreditedOnlyOnTheTeachersWord(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian")
	aoife, brian := s.pupils[0], s.pupils[1]
	s.set(lesson("two"))
	texts := s.finishes(aoife) + s.finishes(brian)
	expect.Must(s.db.ReplaceCard(aoife.ID))
	receipts := s.Take(t.Context(), File{Data: []byte(texts)})
	expect.Equal(t, []any{receipts[0].IsUnmatched(), receipts[0].DeviceName, len(s.record(aoife).Attempts)}, []any{true, "Aoife", 0})

	expect.Equal(t, errors.Is(s.GiveTo(t.Context(), 99, &receipts[0]).Err, roster.ErrNoPupil), true)
	receipts[0] = s.GiveTo(t.Context(), aoife.ID, &receipts[0])
	expect.Equal(t, linesOf(receipts), []string{"Pasted text (1) taken Aoife", "Pasted text (2) taken Brian"})
}

func TestAnotherChildsNameOnTheDeviceIsTold(t *testing.T) {
	s := newSchool(t, "Seán Ó Sé")
	s.set(lesson("read"))
	for name, isTold := range map[string]bool{"sean": false, "Seán Ó Sé": false, "Máire": true, "Se": true} {
		called := s.pupils[0]
		called.Name = name
		expect.Equal(t, strings.Contains(new(s.collect(s.finishes(called))).Words(english), "The name on the device: "+name), isTold)
	}
}

func TestAStepThatHasChangedCostsOnlyItself(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("two"), assignment.Assignment{Kind: assignment.Pack, Item: "club"}, drill(1))
	home := s.device(s.pupils[0], libraryOf(strings.Replace(twoSteps, `"c3"`, `"a3"`, 1), strings.Replace(clubPuzzles, "1R2K3", "2R1K3", 1)), 0)
	home.open(s.link())
	home.doesAll(1)
	receipt := s.collect(s.forge(home.handIn(), func(h *homework.HandIn) { h.Attempts[len(h.Attempts)-1].Seed++ }))
	tasks := s.tasks(s.pupils[0])
	expect.Equal(t, []int{receipt.Changed, tasks[0].Solved, tasks[1].Solved, receipt.Work.Done}, []int{3, 1, 1, 0})
	expect.Equal(t, strings.HasSuffix(receipt.Words(english), "are not on this computer: 3."), true)
}

func TestWhatThereWasNoTimeToJudgeIsTakenNextTime(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("two"))
	text := s.finishes(s.pupils[0])
	over, cancel := context.WithCancel(t.Context())
	cancel()
	first := s.Take(over, File{Data: []byte(text)})[0]
	expect.Equal(t, []int{first.Unjudged, first.Work.Done}, []int{2, 0})
	expect.Equal(t, s.collect(text).Work.Done, 1)
}

func TestAHandInThatIsSentTwiceAtOnceIsStoredOnce(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(lesson("two"))
	file := File{Data: []byte(s.finishes(s.pupils[0]))}
	var tabs sync.WaitGroup
	for range 4 {
		tabs.Go(func() { New(s.db, withClub, s.now).Take(t.Context(), file) })
	}
	tabs.Wait()
	expect.Equal(t, len(s.record(s.pupils[0]).Attempts), 2)
}

func TestWhenAPupilHandedInIsKeptUntilTheyAreErased(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian")
	aoife := s.pupils[0]
	s.set(mates(1))
	text := s.finishes(aoife)
	collected := s.clock
	s.collect(text)
	s.pass(aDay)
	s.collect(text)
	handedIn := expect.Must(s.HandedIn(theClass))
	expect.Equal(t, len(handedIn) == 1 && handedIn[aoife.ID].Equal(collected) && expect.Must(s.db.Export(aoife.ID)).HandedIn.Equal(collected), true)

	expect.OK(t, s.db.Erase(aoife.ID))
	expect.Equal(t, expect.Must(s.HandedIn(theClass)), map[profile.ID]time.Time{})
	expect.Equal(t, len(expect.Must(s.db.Assignments(theClass))[0].Earmarks), 0)
}

func TestRestoringABackupFromBeforeTheLinkLosesNoHandIn(t *testing.T) {
	s := newSchool(t, "Aoife")
	backup := filepath.Join(t.TempDir(), "old.db")
	expect.OK(t, s.db.Backup(backup))
	s.set(mates(1), lesson("two"))
	text := s.finishes(s.pupils[0])
	s.collect(text)
	expect.Must(s.db.Restore(backup, s.clock))

	s.set(mates(2)) // it has the lost work's id
	expect.Equal(t, s.status(text), Taken)
	expect.Equal(t, []any{s.record(s.pupils[0]).Place("two").Done, s.tasks(s.pupils[0])[0].Solved}, []any{true, 0})
}

func TestALinkUnderANewKeyBringsBackWhatWasDone(t *testing.T) {
	s := newSchool(t, "Aoife")
	s.set(mates(2))
	folder := t.TempDir()
	expect.OK(t, s.db.Backup(filepath.Join(folder, "ficheall.db")))
	home := s.device(s.pupils[0], withClub, 0)
	home.open(s.link())
	home.doesAll(1)

	newLaptop := openSchool(t, folder)
	expect.Equal(t, newLaptop.status(home.handIn()), "other-teacher")
	expect.Equal(t, home.open(newLaptop.link()).New, 0)
	expect.Equal(t, []any{len(expect.Must(home.Folders())), home.folder().HasCode}, []any{1, false})
	expect.Equal(t, newLaptop.collect(home.handIn()).Work.Done, 1)
}

func TestTwoTeachersEachGetTheirOwn(t *testing.T) {
	s, club := newSchool(t, "Aoife"), newSchool(t, "Aoife")
	club.pass(time.Minute)
	s.set(lesson("two"), mates(1))
	club.set(lesson("two"), mates(1), drill(1))
	home := s.device(s.pupils[0], withClub, 0)
	home.open(s.link())
	home.open(club.link())
	home.doesAll(1)
	home.code = club.pupils[0].Code
	expect.Equal(t, club.collect(home.handIn()).Work, assignment.Tally{Set: 3, Done: 3})

	expect.Equal(t, home.open(s.link()).New, 0)
	home.code = s.pupils[0].Code
	expect.Equal(t, s.collect(home.handIn()).Work, assignment.Tally{Set: 2, Done: 2})
	expect.Equal(t, len(s.record(s.pupils[0]).DrillAttempts("caiseal")), 0)
}

// BenchmarkThirty collects a week of the plan from a whole class.
func BenchmarkThirty(b *testing.B) {
	var names []string
	for i := range 30 {
		names = append(names, fmt.Sprint("Pupil ", i))
	}
	for _, number := range []int{3, 20} {
		b.Run(fmt.Sprint("week ", number), func(b *testing.B) {
			s := newSchool(b, names...)
			expect.Must(s.room.SetWeek(theClass, library.New().Plan()[number-1]))
			backup := filepath.Join(b.TempDir(), "set.db")
			var files []File
			for _, pupil := range s.pupils {
				files = append(files, File{Data: []byte(s.finishes(pupil))})
			}
			expect.OK(b, s.db.Backup(backup))
			for b.Loop() {
				b.StopTimer()
				expect.Must(s.db.Restore(backup, s.clock))
				b.StartTimer()
				for _, r := range s.Take(b.Context(), files...) {
					expect.Equal(b, r.Status(), Taken)
				}
			}
			b.ReportMetric(float64(len(files[0].Data)), "characters/hand-in")
		})
	}
}
