package inbox

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
)

// fixture reads a file that every release must read, and that is therefore never made again.
func fixture(name string) string {
	return string(expect.Must(os.ReadFile(filepath.Join("testdata", name))))
}

// firstSchool made the first link, and has the key to its hand-ins.
func firstSchool(t testing.TB) *school {
	folder := t.TempDir()
	expect.OK(t, os.WriteFile(filepath.Join(folder, sqlite.FileName), []byte(fixture("teacher-1.db")), 0o600))
	s := openSchool(t, folder)
	s.pupils = expect.Must(s.db.Pupils(theClass))
	return s
}

func TestTheFirstLinkStillOpens(t *testing.T) {
	s, link := firstSchool(t), fixture("link-1.txt")
	sheet := expect.Must(homework.ReadLink(link))
	expect.Equal(t, sheet.Work[0], homework.Piece{
		Origin: homework.Origin{Serial: 1, Set: 1796731201, Kind: assignment.Lesson, Item: "caiseal"}, Again: true, Due: 20798,
	})
	expect.Equal(t, s.link(1, 2, 3, 4, 5, 6), strings.TrimSpace(link))

	home := s.device(roster.Pupil{Profile: profile.Profile{Name: "Aoife"}}, library.New(), 0)
	expect.Equal(t, []int{home.open(link).New, len(home.folder().Tasks)}, []int{6, 6})
}

func TestTheFirstHandInsStillOpen(t *testing.T) {
	s := firstSchool(t)
	receipt := s.collect(fixture("hand-in-1.txt"))
	expect.OK(t, receipt.Err)
	expect.Equal(t, []any{receipt.Label, receipt.Added.Attempts, receipt.Changed, receipt.Work.Done}, []any{"Aoife Ní Bhriain", 17, 0, 6})
	expect.Equal(t, new(s.record(receipt.Pupil).Overview(withClub, s.clock)).TotalStars(), 50)

	mistyped := s.collect(fixture("hand-in-1-mistyped.txt"))
	expect.Equal(t, []any{mistyped.IsUnmatched(), mistyped.DeviceName}, []any{true, "Seán Ó Sé"})
}

// FuzzJudging gives the judge and the store whatever a forger could seal.
func FuzzJudging(f *testing.F) {
	s := firstSchool(f)
	keys := expect.Must(s.keys())
	sound := expect.Must(expect.Must(homework.FindHandIns([]byte(fixture("hand-in-1.txt"))))[0].Open(keys))
	for _, a := range sound.Attempts[len(sound.Attempts)/2:] {
		one := *sound
		one.Card, one.Attempts = nil, []homework.Attempt{a}
		f.Add(expect.Must(json.Marshal(one)))
	}
	f.Fuzz(func(t *testing.T, plain []byte) {
		var h homework.HandIn
		if json.Unmarshal(plain, &h) != nil {
			return
		}
		h.Card = sound.Card
		file := File{Data: []byte(expect.Must(h.SealFor(keys[0].Public())).Text())}
		first, second := s.Take(t.Context(), file)[0], s.Take(t.Context(), file)[0]
		expect.Equal(t, first.Status() != Failed && second.Added.IsNothing(), true)
	})
}
