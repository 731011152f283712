package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/school/roster"
)

func namesIn(s *Store, class roster.ClassID) (names []string) {
	for _, p := range expect.Must(s.Pupils(class)) {
		names = append(names, p.Name)
	}
	return names
}

func TestAListAddsOnlyThoseWhoAreNew(t *testing.T) {
	s, list := open(t, t.TempDir()), []string{"Seán Ó Sé", "Úna O'Neill", "Seán Ó Sé", "Éabha", "Zofia", "Fionn"}
	expect.Equal(t, expect.Must(s.Enrol("Rang Ó", list)), roster.Enrolment{Class: roster.Class{ID: 1, Name: "Rang Ó", Size: 6}, Added: 6, Known: 0, Unlisted: 0})
	expect.Equal(t, namesIn(s, 1), []string{"Éabha", "Fionn", "Seán Ó Sé", "Seán Ó Sé", "Úna O'Neill", "Zofia"})
	expect.OK(t, s.Rename(3, "Seán Óg"))
	expect.Equal(t, expect.Must(s.Enrol("rang o", list)), roster.Enrolment{Class: roster.Class{ID: 1, Name: "Rang Ó", Size: 6}, Added: 0, Known: 6, Unlisted: 0})
	expect.Equal(t, expect.Must(s.Enrol("Rang Ó", []string{"Seán Óg", "ÚNA O’NEILL", "Eabha"})), roster.Enrolment{Class: roster.Class{ID: 1, Name: "Rang Ó", Size: 7}, Added: 1, Known: 2, Unlisted: 4})

	_, err := s.Enrol("Rang 5", []string{"Pól", " "})
	expect.Equal(t, err, profile.ErrBlankName)
	expect.Equal(t, len(expect.Must(s.Classes())), 1)
}

func TestALearnerJoinsAClassWithTheirWork(t *testing.T) {
	s := open(t, t.TempDir())
	aoife := expect.Must(s.Add("aoife"))
	expect.Must(s.Add("Tom"))
	expect.Must(s.Add("Tom"))
	expect.Must(s.Enrol("A", []string{"Aoife", "Aoife", "Tom"}))
	expect.Must(s.Enrol("B", []string{"Aoife"}))
	var ids []profile.ID
	for _, p := range append(expect.Must(s.Pupils(1)), expect.Must(s.Pupils(2))...) {
		ids = append(ids, p.ID)
	}
	expect.Equal(t, ids, []profile.ID{aoife.ID, 4, 5, 6}) // there is no telling which Tom was meant
	expect.Equal(t, expect.Must(s.Export(aoife.ID)).Class, "A")
}

func TestALoginOutlastsARestartButNotItsCard(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	_, err := s.PupilWithCode("")
	expect.Equal(t, err, roster.ErrNoPupil)
	expect.Must(s.Enrol("A", []string{"Aoife"}))
	old := expect.Must(s.Pupil(1))
	expect.OK(t, s.Close())

	s = open(t, folder)
	expect.Equal(t, expect.Must(s.PupilWithCode(strings.ToLower(old.Code.String()))), old)
	refuses := func(p roster.Pupil) {
		_, err := s.PupilWithCode(string(p.Code))
		expect.Equal(t, err, roster.ErrNoPupil)
	}
	fresh := expect.Must(s.ReplaceCard(1))
	refuses(old)
	expect.Equal(t, expect.Must(s.Pupil(1)), fresh)
	expect.Equal(t, fresh.Login == old.Login, false)
	expect.OK(t, s.Erase(1))
	refuses(fresh)
}

func TestWorkForAnErasedPupilDoesNotPassToTheClass(t *testing.T) {
	s := open(t, t.TempDir())
	expect.Must(s.Enrol("A", []string{"Aoife", "Tom"}))
	expect.Must(s.Enrol("B", []string{"Pól"}))
	work := assignment.Assignment{Kind: assignment.Lesson, Item: "ri", Only: []profile.ID{1}}
	expect.OK(t, s.Assign(1, work, work))
	expect.Equal(t, len(expect.Must(s.Assignments(1))), 1)
	expect.Equal(t, s.Assign(1, assignment.Assignment{Kind: assignment.Daily}, assignment.Assignment{Kind: assignment.Daily, Only: []profile.ID{3}}), roster.ErrNoPupil)
	expect.Equal(t, s.Unassign(2, 2), assignment.ErrNotSet)
	expect.OK(t, s.Erase(1))
	expect.Equal(t, len(expect.Must(s.Assignments(1))), 0)
}

func TestErasingAClassLeavesNoTrace(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	expect.Must(s.Enrol("Na Dreoilíní", []string{"Gobnait"}))
	expect.Must(s.Enrol("B", []string{"Pól"}))
	gone := expect.Must(s.Pupil(1))
	expect.OK(t, s.Save(gone.ID, answer("b2")))
	expect.OK(t, s.Assign(1, assignment.Assignment{Kind: assignment.Lesson, Item: "ri"}))
	expect.OK(t, s.EraseClass(1))
	for _, file := range expect.Must(filepath.Glob(filepath.Join(folder, "*"))) {
		for _, trace := range []string{"Dreoilíní", gone.Name, string(gone.Code), gone.ListedAs} {
			if bytes.Contains(expect.Must(os.ReadFile(file)), []byte(trace)) {
				t.Errorf("%s holds %s", file, trace)
			}
		}
	}
	expect.Equal(t, namesIn(s, 2), []string{"Pól"})
	expect.Equal(t, errors.Is(s.EraseClass(1), roster.ErrNoClass), true)
}

func TestABackupWithoutItsClassTablesIsDamaged(t *testing.T) {
	s, backup := open(t, t.TempDir()), filepath.Join(t.TempDir(), "b.db")
	expect.Must(s.Enrol("A", []string{"Aoife"}))
	expect.OK(t, s.Backup(backup))
	expect.OK(t, execute(t, backup, "DROP TABLE assignee").Close())
	_, err := Open(t.TempDir()).Inspect(backup)
	expect.Equal(t, storage.ProblemOf(err), storage.Damaged)
}

func TestAPupilIsKnownByAnAliasButNeverTwice(t *testing.T) {
	s := open(t, t.TempDir())
	expect.Must(s.Enrol("A", []string{"John O'Shea", "Byrne Aoife", "Eva Ryan"}))
	expect.OK(t, s.Rename(3, "Evie"))
	list := roster.List{Pupils: []roster.Listed{
		{Name: "Seán Ó Sé", Aliases: []string{"John O'Shea"}}, {Name: "Eoin Ó Sé", Aliases: []string{"John O'Shea"}},
		{Name: "Aoife Byrne", Aliases: []string{"Byrne Aoife"}}, {Name: "Aoife Ní Riain", Aliases: []string{"Eva Ryan"}},
	}}
	class := roster.Class{ID: 1, Name: "A", Size: 4}
	expect.Equal(t, expect.Must(s.EnrolList("A", list)), roster.Enrolment{Class: class, Added: 1, Known: 3, UnderAlias: 2})
	list.Rename = true
	expect.Equal(t, expect.Must(s.EnrolList("A", list)), roster.Enrolment{Class: class, Known: 4, Renamed: 2})
	expect.Equal(t, namesIn(s, 1), []string{"Aoife Byrne", "Eoin Ó Sé", "Evie", "Seán Ó Sé"})
}

func TestAMovedPupilKeepsTheirCardAndTheirOwnWork(t *testing.T) {
	s := open(t, t.TempDir())
	expect.Must(s.Enrol("A", []string{"Aoife", "Tom"}))
	expect.OK(t, s.Save(1, answer("b2")))
	expect.OK(t, s.Assign(1,
		assignment.Assignment{Kind: assignment.Lesson, Item: "ri", Again: true, Set: time.UnixMilli(5000), Only: []profile.ID{1, 2}},
		assignment.Assignment{Kind: assignment.Lesson, Item: "easpag", Only: []profile.ID{1}},
		assignment.Assignment{Kind: assignment.Lesson, Item: "ridire"},
	))
	expect.OK(t, s.Save(2, answer("b2"))) // work that is carried must not seem to be set after this
	pupil, record, work := expect.Must(s.Pupil(1)), expect.Must(s.Record(1)), expect.Must(s.AssignedTo(1))
	_, err := s.Move(1, roster.Class{Name: "B"}, 1, 9)
	expect.Equal(t, err, roster.ErrNoPupil)
	expect.Equal(t, len(expect.Must(s.Classes())), 1)

	to := expect.Must(s.Move(1, roster.Class{Name: "B"}, 1))
	expect.Equal(t, to, roster.Class{ID: 2, Name: "B", Size: 1})
	pupil.Class = to.ID
	expect.Equal(t, expect.Must(s.PupilWithCode(string(pupil.Code))), pupil)
	sameWork(t, expect.Must(s.Record(1)), record)
	carried := expect.Must(s.AssignedTo(1))
	expect.Equal(t, len(carried), 2)
	for i, a := range carried {
		work[i].ID, work[i].Only = a.ID, []profile.ID{1}
		expect.Equal(t, a, work[i])
	}
	expect.Equal(t, len(expect.Must(s.AssignedTo(2))), 2)
	expect.Equal(t, len(expect.Must(s.Assignments(1))), 2)
	expect.OK(t, s.EraseClass(1))
	expect.Equal(t, len(expect.Must(s.AssignedTo(1))), 2)
}

func TestAnInvisibleNameIsRefusedButOneThatIsStoredOpens(t *testing.T) {
	s := open(t, t.TempDir())
	expect.Must(s.Enrol("A", []string{"Aoife\u200b"}))
	expect.Equal(t, namesIn(s, 1), []string{"Aoife"})
	for _, name := range []string{"\u200b", "\ufeff \u2060", "\u200d", "\u3164", "\u2800", "\u00ad", "\ufe0f", "\u0301", "\U000e0041"} {
		_, err := s.FindOrAdd(name)
		expect.Equal(t, err, profile.ErrInvisibleName)
		expect.Equal(t, s.RenameClass(1, name), profile.ErrInvisibleName)
	}
	expect.OK(t, execute(t, s.Path(), "UPDATE learner SET name = char(8203); UPDATE class SET name = char(8203)").Close())
	expect.Equal(t, expect.Must(s.FindOrAdd("\u200b")).ID, 1)
	expect.Equal(t, expect.Must(s.Enrol("\u200b", []string{"Tom"})).Class.ID, 1)
}
