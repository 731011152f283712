package server

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func (s *school) wantNames(want ...string) {
	s.t.Helper()
	var names []string
	for _, pupil := range s.classPupils() {
		names = append(names, pupil.Name)
	}
	if !slices.Equal(names, want) {
		s.t.Errorf("the class has %q, want %q", names, want)
	}
}

func (s *school) wantNowhereOnDisk(secrets ...string) {
	s.t.Helper()
	files, err := filepath.Glob(filepath.Join(filepath.Dir(s.store.Path()), "*"))
	if err != nil || len(files) == 0 {
		s.t.Fatalf("found %v, %v", files, err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		noError(s.t, err)
		for _, secret := range secrets {
			if bytes.Contains(data, []byte(secret)) {
				s.t.Errorf("%s holds %q", file, secret)
			}
		}
	}
}

func (d *device) previewOf(class, list string) reply {
	d.t.Helper()
	return d.post("/teacher/classes", "class", class, "names", list, "preview", "yes")
}

func TestAListIsShownAndSettledBeforeItIsStored(t *testing.T) {
	s := newSchool(t)
	d := s.teacherDevice()
	d.get("/teacher/classes").wants(t, http.StatusOK, `name="preview"`)
	const list = "Name,Class,DOB,Mother\nAoife Byrne (nut allergy),4th,14-Mar-16,Gobnait Byrne\nJak Murphy,4th,,\nTom Daly,4th,,\nMia Ryan,5th,,\nMiss Lee,4th,,"
	asked := d.previewOf("Rang 4", list).wants(t, http.StatusOK, "Cén rang?", "?class=4th").lacks(t, `id="confirm"`)
	d.post(asked.path, "class", "Rang 4").wants(t, formRefused, "Cén rang?")
	shown := d.get(asked.path+"?class=4th").wants(t, http.StatusOK, "Daltaí: 3", `value="Aoife Byrne"`, "ní choinneofar an nóta", "i rang eile", "duine fásta")
	d.post("/language", "language", "en", "back", shown.path).wants(t, http.StatusOK, "Pupils: 3", "in another class")
	d.post(shown.path, "class", "Rang 4", "keep-2", "yes", "name-2", "Aoife 14/03/2016").wants(t, formRefused, "does not look like a name")
	s.wantNames()

	form := []string{"class", "Rang 4", "keep-2", "yes", "name-2", "Aoife Byrne", "keep-3", "yes", "name-3", "Jack Murphy", "name-4", "Tom Daly", "keep-6", "yes", "name-6", "Missy Lee"}
	for range 2 { // the second press changes nothing, and tells of the first
		d.post(shown.path, form...).wants(t, http.StatusOK, "New pupils: 3. Pupils in all: 3.")
	}
	s.wantNames("Aoife Byrne", "Jack Murphy", "Missy Lee")
	s.wantNowhereOnDisk("allergy", "Mar-16", "Gobnait", "Tom Daly", "Mia Ryan")
	d.get("/teacher/list/unknown").wants(t, http.StatusNotFound, "no longer here")
	s.deviceOf(s.classPupils()[0]).get(shown.path).wants(t, http.StatusForbidden)
}

func TestANewClassWithAnOldNameIsAskedAbout(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("Rang 4", "Jack Murphy\nMia Ryan")
	d.post("/teacher/classes", "class", "rang 4", "names", "Jack Murphy\nTom Daly").wants(t, formRefused, `id="taken"`)
	page := d.previewOf("Rang 4", "Jack Murphy\nTom Daly").wants(t, http.StatusOK, `id="taken"`)
	d.post(page.path, "class", "Rang 4").wants(t, formRefused, `id="taken"`)
	d.post(page.path, "class", "Rang 4 (2027)", "merge", "Rang 4").wants(t, http.StatusOK, "Daltaí nua: 2. Daltaí ar fad: 2.")
	s.wantNames("Jack Murphy", "Mia Ryan")

	page = d.previewOf("Rang 4", "Jack Murphy\nAnn Lee")
	d.post(page.path, "class", "Rang 4", "merge", "Rang 4").wants(t, http.StatusOK, "Daltaí nua: 1. Daltaí ar fad: 3.")
	d.post("/teacher/classes", "class", "Rang 4", "names", "Jack Murphy\nAnn Lee\nMia Ryan").wants(t, http.StatusOK, "Daltaí nua: 0.")
}

func TestAnOldMisreadingCanBePutRight(t *testing.T) {
	s := newSchool(t)
	_, err := s.store.Enrol("Rang 4", []string{"Aoife Byrne (nut allergy)"})
	noError(t, err)
	d := s.teacherDevice()
	page := d.post(firstClass+"/list", "names", "Aoife Byrne (nut allergy)", "preview", "yes").wants(t, http.StatusOK, "sa rang cheana faoin ainm seo", `name="rename"`)
	d.post(page.path, "rename", "yes").wants(t, http.StatusOK, "Daltaí nua: 0.", "Ainmneacha a athraíodh: 1.")
	s.wantNames("Aoife Byrne")
	s.wantNowhereOnDisk("allergy")
}

func TestMovingPupilsFromThePage(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("Rang 4", "Aoife\nMia\nTom")
	s.withClass("Rang 5", "Aoife")
	aoife := s.classPupils()[0]
	child := s.deviceOf(aoife)
	d.post(firstClass+"/work", "lesson", "ri", "pupil", "1")
	d.post(firstClass+"/work", "lesson", "easpag")
	d.post("/teacher/class/2/work", "lesson", "ridire")
	s.saveSolved(aoife, s.library.Lesson("ri"), 1)
	child.get("/").wants(t, http.StatusOK, "Aoife")

	d.get(firstClass+"/move?pupil=1").wants(t, http.StatusOK, `value="1" checked`)
	d.post(firstClass+"/move", "to", "2").wants(t, formRefused, "Níor roghnaíodh")
	d.post(firstClass+"/move", "pupil", "1").wants(t, formRefused, "Roghnaigh rang", `value="1" checked`)
	d.post(firstClass+"/move", "pupil", "1", "to", "new", "name", "rang 5").wants(t, formRefused, "ar rang eile")
	d.post(firstClass+"/move", "pupil", "1", "to", "2").wants(t, http.StatusOK, "aistríodh isteach: 1. Daltaí ar fad: 2.", "Aoife (1)", "Aoife (2)")
	d.post(firstClass+"/move", "pupil", "1", "to", "2").wants(t, formRefused, "Níl an dalta sin")
	d.get("/teacher/class/2/pupil/1").wants(t, http.StatusOK, aoife.Code.String(), "An Rí", "An Ridire", "1 as ").lacks(t, "An tEaspag")
	d.get("/teacher/class/2/cards").wants(t, http.StatusOK, "Aoife (2)").lacks(t, "id:")
	child.get("/").wants(t, http.StatusOK, "Aoife")

	d.post(firstClass+"/move", "who", "all", "to", "new", "name", "Rang 6").wants(t, http.StatusOK, "Rang 6. Daltaí a aistríodh isteach: 2.")
	s.wantNames()
}

func TestABadNameIsRefusedInPlainWords(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("Rang 4", "Aoife")
	for name, cause := range map[string]string{"\u200b": "nach féidir a fheiceáil", "\u3164 \u2060": "nach féidir a fheiceáil", " ": `id="problem"`, "id:7": "id:", strings.Repeat("a", 81): "80"} {
		for _, path := range []string{"/pupils", "/rename", "/pupil/1/rename", "/move"} {
			d.post(firstClass+path, "name", name, "who", "all").wants(t, formRefused, cause).lacks(t, "`")
		}
		d.post("/teacher/classes", "class", name, "names", "Tom").wants(t, formRefused, cause).lacks(t, "`")
	}
	s.wantNames("Aoife")
}
