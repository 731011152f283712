package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/school/roster"
)

func namesIn(s *Store, class roster.ClassID) (names []string) {
	for _, p := range must(s.Pupils(class)) {
		names = append(names, p.Name)
	}
	return names
}

func TestAListAddsOnlyThoseWhoAreNew(t *testing.T) {
	s, list := open(t, t.TempDir()), []string{"Seán Ó Sé", "Úna O'Neill", "Seán Ó Sé", "Éabha", "Zofia", "Fionn"}
	equal(t, must(s.Enrol("Rang Ó", list)), roster.Enrolment{Class: roster.Class{ID: 1, Name: "Rang Ó", Size: 6}, Added: 6, Known: 0, Unlisted: 0})
	equal(t, namesIn(s, 1), []string{"Éabha", "Fionn", "Seán Ó Sé", "Seán Ó Sé", "Úna O'Neill", "Zofia"})
	ok(t, s.Rename(3, "Seán Óg"))
	equal(t, must(s.Enrol("rang o", list)), roster.Enrolment{Class: roster.Class{ID: 1, Name: "Rang Ó", Size: 6}, Added: 0, Known: 6, Unlisted: 0})
	equal(t, must(s.Enrol("Rang Ó", []string{"Seán Óg", "ÚNA O’NEILL", "Eabha"})), roster.Enrolment{Class: roster.Class{ID: 1, Name: "Rang Ó", Size: 7}, Added: 1, Known: 2, Unlisted: 4})

	_, err := s.Enrol("Rang 5", []string{"Pól", " "})
	equal(t, err, profile.ErrBlankName)
	equal(t, len(must(s.Classes())), 1)
}

func TestALearnerJoinsAClassWithTheirWork(t *testing.T) {
	s := open(t, t.TempDir())
	aoife := must(s.Add("aoife"))
	must(s.Add("Tom"))
	must(s.Add("Tom"))
	must(s.Enrol("A", []string{"Aoife", "Aoife", "Tom"}))
	must(s.Enrol("B", []string{"Aoife"}))
	var ids []profile.ID
	for _, p := range append(must(s.Pupils(1)), must(s.Pupils(2))...) {
		ids = append(ids, p.ID)
	}
	equal(t, ids, []profile.ID{aoife.ID, 4, 5, 6}) // there is no telling which Tom was meant
	equal(t, must(s.Export(aoife.ID)).Class, "A")
}

func TestALoginOutlastsARestartButNotItsCard(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	_, err := s.PupilWithCode("")
	equal(t, err, roster.ErrNoPupil)
	must(s.Enrol("A", []string{"Aoife"}))
	old := must(s.Pupil(1))
	ok(t, s.Close())

	s = open(t, folder)
	equal(t, must(s.PupilWithCode(strings.ToLower(old.Code.String()))), old)
	refuses := func(p roster.Pupil) {
		_, err := s.PupilWithCode(string(p.Code))
		equal(t, err, roster.ErrNoPupil)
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
	work := assignment.Assignment{Kind: assignment.Lesson, Item: "ri", Only: []profile.ID{1}}
	ok(t, s.Assign(1, work, work))
	equal(t, len(must(s.Assignments(1))), 1)
	equal(t, s.Assign(1, assignment.Assignment{Kind: assignment.Daily}, assignment.Assignment{Kind: assignment.Daily, Only: []profile.ID{3}}), roster.ErrNoPupil)
	equal(t, s.Unassign(2, 2), assignment.ErrNotSet)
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
	ok(t, s.Assign(1, assignment.Assignment{Kind: assignment.Lesson, Item: "ri"}))
	ok(t, s.EraseClass(1))
	for _, file := range must(filepath.Glob(filepath.Join(folder, "*"))) {
		for _, trace := range []string{"Dreoilíní", gone.Name, string(gone.Code), gone.ListedAs} {
			if bytes.Contains(must(os.ReadFile(file)), []byte(trace)) {
				t.Errorf("%s holds %s", file, trace)
			}
		}
	}
	equal(t, namesIn(s, 2), []string{"Pól"})
	equal(t, errors.Is(s.EraseClass(1), roster.ErrNoClass), true)
}

func TestABackupWithoutItsClassTablesIsDamaged(t *testing.T) {
	s, backup := open(t, t.TempDir()), filepath.Join(t.TempDir(), "b.db")
	must(s.Enrol("A", []string{"Aoife"}))
	ok(t, s.Backup(backup))
	ok(t, execute(t, backup, "DROP TABLE assignee").Close())
	_, err := Open(t.TempDir()).Inspect(backup)
	equal(t, storage.ProblemOf(err), storage.Damaged)
}

func TestAPupilIsKnownByAnAliasButNeverTwice(t *testing.T) {
	s := open(t, t.TempDir())
	must(s.Enrol("A", []string{"John O'Shea", "Byrne Aoife", "Eva Ryan"}))
	ok(t, s.Rename(3, "Evie"))
	list := roster.List{Pupils: []roster.Listed{
		{Name: "Seán Ó Sé", Aliases: []string{"John O'Shea"}}, {Name: "Eoin Ó Sé", Aliases: []string{"John O'Shea"}},
		{Name: "Aoife Byrne", Aliases: []string{"Byrne Aoife"}}, {Name: "Aoife Ní Riain", Aliases: []string{"Eva Ryan"}},
	}}
	class := roster.Class{ID: 1, Name: "A", Size: 4}
	equal(t, must(s.EnrolList("A", list)), roster.Enrolment{Class: class, Added: 1, Known: 3, UnderAlias: 2})
	list.Rename = true
	equal(t, must(s.EnrolList("A", list)), roster.Enrolment{Class: class, Known: 4, Renamed: 2})
	equal(t, namesIn(s, 1), []string{"Aoife Byrne", "Eoin Ó Sé", "Evie", "Seán Ó Sé"})
}

func TestAMovedPupilKeepsTheirCardAndTheirOwnWork(t *testing.T) {
	s := open(t, t.TempDir())
	must(s.Enrol("A", []string{"Aoife", "Tom"}))
	ok(t, s.Save(1, answer("b2")))
	ok(t, s.Assign(1,
		assignment.Assignment{Kind: assignment.Lesson, Item: "ri", Again: true, Set: time.UnixMilli(5000), Only: []profile.ID{1, 2}},
		assignment.Assignment{Kind: assignment.Lesson, Item: "easpag", Only: []profile.ID{1}},
		assignment.Assignment{Kind: assignment.Lesson, Item: "ridire"},
	))
	ok(t, s.Save(2, answer("b2"))) // work that is carried must not seem to be set after this
	pupil, record, work := must(s.Pupil(1)), must(s.Record(1)), must(s.AssignedTo(1))
	_, err := s.Move(1, roster.Class{Name: "B"}, 1, 9)
	equal(t, err, roster.ErrNoPupil)
	equal(t, len(must(s.Classes())), 1)

	to := must(s.Move(1, roster.Class{Name: "B"}, 1))
	equal(t, to, roster.Class{ID: 2, Name: "B", Size: 1})
	pupil.Class = to.ID
	equal(t, must(s.PupilWithCode(string(pupil.Code))), pupil)
	sameWork(t, must(s.Record(1)), record)
	carried := must(s.AssignedTo(1))
	equal(t, len(carried), 2)
	for i, a := range carried {
		work[i].ID, work[i].Only = a.ID, []profile.ID{1}
		equal(t, a, work[i])
	}
	equal(t, len(must(s.AssignedTo(2))), 2)
	equal(t, len(must(s.Assignments(1))), 2)
	ok(t, s.EraseClass(1))
	equal(t, len(must(s.AssignedTo(1))), 2)
}

func TestAnInvisibleNameIsRefusedButOneThatIsStoredOpens(t *testing.T) {
	s := open(t, t.TempDir())
	must(s.Enrol("A", []string{"Aoife\u200b"}))
	equal(t, namesIn(s, 1), []string{"Aoife"})
	for _, name := range []string{"\u200b", "\ufeff \u2060", "\u200d", "\u3164", "\u2800", "\u00ad", "\ufe0f", "\u0301", "\U000e0041"} {
		_, err := s.FindOrAdd(name)
		equal(t, err, profile.ErrInvisibleName)
		equal(t, s.RenameClass(1, name), profile.ErrInvisibleName)
	}
	ok(t, execute(t, s.Path(), "UPDATE learner SET name = char(8203); UPDATE class SET name = char(8203)").Close())
	equal(t, must(s.FindOrAdd("\u200b")).ID, 1)
	equal(t, must(s.Enrol("\u200b", []string{"Tom"})).Class.ID, 1)
}
