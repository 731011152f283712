package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func namesIn(s *Store, class ClassID) (names []string) {
	for _, p := range must(s.Pupils(class)) {
		names = append(names, p.Name)
	}
	return names
}

func TestAListAddsOnlyThoseWhoAreNew(t *testing.T) {
	s, list := open(t, t.TempDir()), []string{"Seán Ó Sé", "Úna O'Neill", "Seán Ó Sé", "Éabha", "Zofia", "Fionn"}
	equal(t, must(s.Enrol("Rang Ó", list)), Enrolment{Class{1, "Rang Ó", 6}, 6, 0, 0})
	equal(t, namesIn(s, 1), []string{"Éabha", "Fionn", "Seán Ó Sé", "Seán Ó Sé", "Úna O'Neill", "Zofia"})
	ok(t, s.Rename(3, "Seán Óg"))
	equal(t, must(s.Enrol("rang o", list)), Enrolment{Class{1, "Rang Ó", 6}, 0, 6, 0})
	equal(t, must(s.Enrol("Rang Ó", []string{"Seán Óg", "ÚNA O’NEILL", "Eabha"})), Enrolment{Class{1, "Rang Ó", 7}, 1, 2, 4})

	_, err := s.Enrol("Rang 5", []string{"Pól", " "})
	equal(t, err, ErrBadName)
	equal(t, len(must(s.Classes())), 1)
}

func TestALearnerJoinsAClassWithTheirWork(t *testing.T) {
	s := open(t, t.TempDir())
	aoife := must(s.Add("aoife"))
	must(s.Add("Tom"))
	must(s.Add("Tom"))
	must(s.Enrol("A", []string{"Aoife", "Aoife", "Tom"}))
	must(s.Enrol("B", []string{"Aoife"}))
	var ids []LearnerID
	for _, p := range append(must(s.Pupils(1)), must(s.Pupils(2))...) {
		ids = append(ids, p.ID)
	}
	equal(t, ids, []LearnerID{aoife.ID, 4, 5, 6}) // there is no telling which Tom was meant
	equal(t, must(s.Export(aoife.ID)).Class, "A")
}

func TestCodesAreEasyToRead(t *testing.T) {
	shape, seen := regexp.MustCompile(`^[CDFHJKMNPRTVWX]{2}[2-9]{2} [CDFHJKMNPRTVWX]{2}[2-9]{2}$`), map[Code]bool{}
	for range 2000 {
		code := newCode()
		seen[code] = true
		if !shape.MatchString(code.String()) || readCode(code.String()) != code || strings.Contains(string(code), "FK") {
			t.Fatalf("made %q", code)
		}
	}
	equal(t, len(seen) > 1990, true)
	equal(t, readCode(" km-zs\u00a0Ｐx.gb\n"), "KM25PX68")
}

func TestALoginOutlastsARestartButNotItsCard(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	_, err := s.PupilWithCode("")
	equal(t, err, ErrNoPupil)
	must(s.Enrol("A", []string{"Aoife"}))
	old := must(s.Pupil(1))
	ok(t, s.Close())

	s = open(t, folder)
	equal(t, must(s.PupilWithCode(strings.ToLower(old.Code.String()))), old)
	refuses := func(p Pupil) {
		_, err := s.PupilWithCode(string(p.Code))
		equal(t, err, ErrNoPupil)
	}
	fresh := must(s.ReplaceCard(1))
	refuses(old)
	equal(t, must(s.Pupil(1)), fresh)
	equal(t, fresh.Login == old.Login, false)
	ok(t, s.Erase(1))
	refuses(fresh)
}

func TestWorkForAnErasedPupilDoesNotPassToTheClass(t *testing.T) {
	s := open(t, t.TempDir())
	must(s.Enrol("A", []string{"Aoife", "Tom"}))
	must(s.Enrol("B", []string{"Pól"}))
	work := Assignment{Kind: LessonWork, Item: "ri", Only: []LearnerID{1}}
	ok(t, s.Assign(1, work, work))
	equal(t, len(must(s.Assignments(1))), 1)
	equal(t, s.Assign(1, Assignment{Kind: DailyWork}, Assignment{Kind: DailyWork, Only: []LearnerID{3}}), ErrNoPupil)
	equal(t, s.Unassign(2, 2), ErrNoAssignment)
	ok(t, s.Erase(1))
	equal(t, len(must(s.Assignments(1))), 0)
}

func TestErasingAClassLeavesNoTrace(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	must(s.Enrol("Na Dreoilíní", []string{"Gobnait"}))
	must(s.Enrol("B", []string{"Pól"}))
	gone := must(s.Pupil(1))
	ok(t, s.Save(gone.ID, answer("b2")))
	ok(t, s.Assign(1, Assignment{Kind: LessonWork, Item: "ri"}))
	ok(t, s.EraseClass(1))
	for _, file := range must(filepath.Glob(filepath.Join(folder, "*"))) {
		for _, trace := range []string{"Dreoilíní", gone.Name, string(gone.Code), gone.listedAs} {
			if bytes.Contains(must(os.ReadFile(file)), []byte(trace)) {
				t.Errorf("%s holds %s", file, trace)
			}
		}
	}
	equal(t, namesIn(s, 2), []string{"Pól"})
	equal(t, errors.Is(s.EraseClass(1), ErrNoClass), true)
}

func TestABackupWithoutItsClassTablesIsDamaged(t *testing.T) {
	s, backup := open(t, t.TempDir()), filepath.Join(t.TempDir(), "b.db")
	must(s.Enrol("A", []string{"Aoife"}))
	ok(t, s.Backup(backup))
	ok(t, execute(t, backup, "DROP TABLE assignee").Close())
	_, err := Inspect(backup)
	equal(t, ProblemOf(err), Damaged)
}
