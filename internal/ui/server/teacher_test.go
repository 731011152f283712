package server

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
	"ficheall/lessons"
)

const firstClass = "/teacher/class/1"

const formRefused = http.StatusUnprocessableEntity

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *school) classPupils() []roster.Pupil {
	s.t.Helper()
	pupils, err := s.store.Pupils(1)
	noError(s.t, err)
	return pupils
}

func (s *school) saveSolved(pupil roster.Pupil, lesson *lessons.Lesson, index int) {
	noError(s.t, s.store.Save(pupil.ID, progress.Change{Attempt: &progress.Attempt{
		Occasion: progress.InLesson, Item: lesson.ID, Step: progress.Steps(lesson)[index], Updated: s.now(), Day: progress.DayOf(s.now()), Stars: 3,
	}}))
}

// withClass returns the teacher of a new class.
func (s *school) withClass(class, names string) *device {
	s.t.Helper()
	d := s.teacherDevice()
	d.post("/teacher/classes", "class", class, "names", names).wants(s.t, http.StatusOK, `id="done"`)
	return d
}

func (d *device) upload(path, pasted, file string) reply {
	return d.uploadWith(path, file, "class", "Rang 4", "names", pasted)
}

// uploadWith takes the form's other fields as names and values.
func (d *device) uploadWith(path, file string, fields ...string) reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for field := range slices.Chunk(fields, 2) {
		noError(d.t, form.WriteField(field[0], field[1]))
	}
	part, err := form.CreateFormFile("file", "liosta.csv")
	noError(d.t, err)
	_, err = part.Write([]byte(file))
	noError(d.t, err)
	noError(d.t, form.Close())
	request := d.request(http.MethodPost, path, &body)
	request.Header.Set("Content-Type", form.FormDataContentType())
	return d.send(request)
}

var classPages = []string{"", "/cards", "/plan", "/work", "/homework", "/live", "/games", "/report", "/skills", "/pupils", "/pupil/1", "/pupil/1/erase", "/erase", "/move"}

func TestAPupilCanUseNoneOfTheTeachersPages(t *testing.T) {
	s := newSchool(t)
	s.withClass("Rang 4", "Aoife\nTom")
	before := s.classPupils()
	pupil := s.deviceOf(before[0])
	for _, path := range append([]string{"/export.csv"}, classPages...) {
		pupil.get(firstClass+path).wants(t, http.StatusForbidden).lacks(t, "Tom")
	}
	for _, path := range []string{"/teacher", "/teacher/classes", "/teacher/backup"} {
		pupil.get(path).wants(t, http.StatusForbidden)
	}
	for _, path := range []string{"/work", "/unset", "/pupils", "/list", "/rename", "/erase", "/move", "/pupil/2/rename", "/pupil/2/card", "/pupil/2/erase"} {
		pupil.post(firstClass+path, "sure", "yes", "name", "X", "names", "X").wants(t, http.StatusForbidden)
	}
	if after := s.classPupils(); len(after) != 2 || after[1] != before[1] {
		t.Errorf("the class is now %v", after)
	}
}

func TestARefusedListChangesNothingAndIsNotLost(t *testing.T) {
	s := newSchool(t)
	d := s.teacherDevice()
	d.post("/teacher/classes", "class", "Rang 4", "names", "Murphy,John\nWalsh,Mary").wants(t, formRefused, "Líne 1: ní léir", "Walsh,Mary</textarea>", `value="Rang 4"`)
	d.post("/teacher/classes", "class", " ", "names", "Aoife").wants(t, formRefused, "Scríobh ainm an ranga.")
	d.upload("/teacher/classes", "Aoife", "Tom").wants(t, formRefused, "ná déan an dá rud")
	d.upload("/teacher/classes", "", "%PDF-1.4").wants(t, formRefused, "mar .xlsx nó .csv")
	if classes, err := s.store.Classes(); err != nil || len(classes) > 0 {
		t.Fatalf("got %v, %v", classes, err)
	}
	d.post("/teacher/classes", "class", "Rang 4", "names", "Ainm").wants(t, formRefused, "Níl aon ainm sa liosta")
	d.upload("/teacher/classes", "", "Liosta\nAinm,Aois\nTom,9").wants(t, http.StatusOK, "Daltaí nua: 1.", "gan ainm): 1.")
	d.upload(firstClass+"/list", "", "Tom\nTom").wants(t, http.StatusOK, "Daltaí nua: 1. Daltaí ar fad: 2.", "Tom (2)")
	d.get("/teacher").wants(t, http.StatusOK, "Tom (1)")
}

func TestNamesStayTextOnTheTeachersPages(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("<i>Rang</i>", "<b>Úna\x1b[2J</b>\n=SUM(1)\n\"><script>x</script>")
	una := s.classPupils()[0]
	for _, pupil := range s.classPupils() {
		if pupil.ID == 1 {
			una = pupil
		}
	}
	child := s.deviceOf(una)
	child.answer(child.get("/lesson/caiseal?at=3"), "move", "g2h3")
	d.post(firstClass+"/work", "lesson", "caiseal", "pupil", "1")
	for _, path := range classPages {
		page := d.get(firstClass+path).wants(t, http.StatusOK, "&lt;i&gt;Rang").lacks(t, "<b>", "<i>", "<script>x", "\x1b")
		if !slices.Contains([]string{"/erase", "/plan", "/games"}, path) {
			page.wants(t, http.StatusOK, "&lt;b&gt;Úna[2J&lt;/b&gt;")
		}
	}
	sheet := d.get(firstClass+"/export.csv").wants(t, http.StatusOK, "\ufeffAinm,", "\n'=SUM(1),2,").lacks(t, string(una.Code), una.Code.String())
	if !strings.HasPrefix(sheet.header.Get("Content-Disposition"), `attachment; filename="-i-Rang`) {
		t.Errorf("the sheet comes with %v", sheet.header)
	}
}

func TestANewCardEndsTheOldOne(t *testing.T) {
	s := newSchool(t)
	d, old := s.withClass("Rang 4", "Aoife\nTom"), s.classPupils()[0]
	child := s.deviceOf(old)
	page := d.post(firstClass + "/pupil/1/card")
	fresh := s.classPupils()[0]
	page.wants(t, http.StatusOK, fresh.Code.String()).lacks(t, old.Code.String())
	child.get("/").lacks(t, "Aoife")
	d.get(firstClass+"/cards?pupil=1").wants(t, http.StatusOK, fresh.Code.String()).lacks(t, "Tom")
	s.deviceOf(fresh)
}

func TestAddingRenamingAndErasing(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("Rang 4", "Aoife")
	s.withClass("Rang 5", "Pól")
	d.post(firstClass+"/pupils", "name", "Tom").wants(t, http.StatusOK, "Dalta nua: Tom.")
	d.post(firstClass+"/pupil/3/rename", "name", " ").wants(t, formRefused, `id="problem"`)
	d.post(firstClass+"/pupil/3/rename", "name", "Tomás").wants(t, http.StatusOK, "<h1>Tomás</h1>")
	d.post(firstClass+"/rename", "name", "rang 5").wants(t, formRefused, "ar rang eile")
	d.post(firstClass+"/pupil/2/erase", "sure", "yes").wants(t, http.StatusNotFound) // of the other class
	d.post(firstClass+"/pupil/3/erase").wants(t, formRefused, "Níor scriosadh")
	d.post(firstClass+"/pupil/3/erase", "sure", "yes").wants(t, http.StatusOK, "Scriosta go deo.", ">Aoife<").lacks(t, "Tomás")
	d.post(firstClass+"/erase", "sure", "yes").wants(t, http.StatusOK, "Scriosta go deo.", "Rang 5")
	d.get(firstClass).wants(t, http.StatusNotFound)
	d.get("/teacher").wants(t, http.StatusOK, "Pól")
}

func TestSettingWorkFromThePage(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("Rang 4", "Aoife\nTom")
	d.post(firstClass+"/work", "count", "5").wants(t, formRefused, "Roghnaigh ceacht")
	d.post(firstClass+"/work", "lesson", "ri", "puzzles", "x9").wants(t, formRefused, "x9", `value="ri" checked`, "Níl aon obair socraithe")
	d.post(firstClass+"/work", "lesson", "ri", "pupil", "9").wants(t, formRefused, "Níl an dalta sin")
	d.post(firstClass+"/work", "lesson", "ri", "puzzles", "m1-0001, m1-0002", "mate", "2", "count", "3", "daily", "1").
		wants(t, http.StatusOK, ">An Rí</h2>", ">Fadhb m1-0002</h2>", "in dhá bheart (×3)</h2>", "leibhéal 1</h2>")
	d.post(firstClass+"/unset", "work", "1").wants(t, http.StatusOK).lacks(t, ">An Rí</h2>")
	d.post(firstClass+"/unset", "work", "1").wants(t, formRefused)
}

func TestTheBackupThatIsDownloadedCanBeRestored(t *testing.T) {
	s := newSchool(t)
	backup := s.withClass("Rang 4", "Aoife").get("/teacher/backup").wants(t, http.StatusOK)
	file, other := filepath.Join(t.TempDir(), "b.db"), sqlite.Open(t.TempDir())
	noError(t, os.WriteFile(file, []byte(backup.body), 0o600))
	_, err := other.Restore(file, s.now())
	noError(t, err)
	if pupil, err := other.PupilWithCode(s.classPupils()[0].Code.String()); err != nil || pupil.Name != "Aoife" {
		t.Errorf("got %v, %v", pupil, err)
	}
	noError(t, other.Close())
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(s.store.Path()), ".backup-*")); len(left) > 0 {
		t.Errorf("left behind %v", left)
	}
}
