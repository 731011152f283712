package server

import (
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
)

func sheetText(t *testing.T, r reply, file string) string {
	t.Helper()
	if got := r.header.Get("Content-Disposition"); r.status != http.StatusOK || got != "attachment; filename="+file {
		t.Fatalf("%s: status %d, %q", r.path, r.status, got)
	}
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "pdftotext"), "-raw", "-", "-")
	cmd.Stdin = strings.NewReader(r.body)
	text, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sheetClass(t *testing.T, s *school) string {
	t.Helper()
	enrolled, err := s.store.Enrol("Rang <4>", []string{"Seán Ó Sé", "Méabh Ní Bhriain", "李伟"})
	if err != nil {
		t.Fatal(err)
	}
	return idText(enrolled.Class.ID)
}

func TestWorksheetsForAClass(t *testing.T) {
	s := newSchool(t)
	class, teacher := sheetClass(t, s), s.teacherDevice()
	teacher.get("/teacher/sheets").wants(t, http.StatusOK, "Rang &lt;4&gt;", "An Caiseal", "de láimh: 李伟")
	for _, c := range []struct {
		query, file string
		pages       int
		want        string
	}{
		{"pages?make=puzzles&mate=2&seed=7&count=12", "fadhbanna-7.pdf", 6, "Bileog 2, síol 7 · Seán Ó Sé"},
		{"key?make=puzzles&mate=2&seed=7&count=12", "fadhbanna-7-freagrai.pdf", 1, "Seán Ó Sé · Bileog 2, síol 7"},
		{"pages?make=lesson&lesson=caiseal&language=en", "ceacht-caiseal.pdf", 0, "The Rook · Méabh Ní Bhriain"},
		{"key?make=lesson&lesson=caiseal&letters=en", "ceacht-caiseal-freagrai.pdf", 0, "1. Rc7"},
		{"pages?make=week&week=2027-03-17&level=2", "seachtain-2027-03-17.pdf", 3, "Dé Luain 15 Márta 2027"},
		{"pages?make=certificates&reason=Curadh", "teastais.pdf", 3, "Seán Ó Sé\nCuradh"},
		{"pages?make=certificates&name=Aoife", "teastais.pdf", 1, "Aoife"},
		{"pages?make=poster&language=both", "postaer.pdf", 1, "The chess pieces"},
	} {
		text := sheetText(t, teacher.get("/teacher/sheets/"+c.query+"&class="+class), c.file)
		if pages := strings.Count(text, "\f"); c.pages > 0 && pages != c.pages || !strings.Contains(text, c.want) {
			t.Errorf("%s: want %d pages with %q, got %d: %s", c.query, c.pages, c.want, pages, text)
		}
	}
}

func TestWorksheetsRefuse(t *testing.T) {
	s := newSchool(t)
	for _, path := range []string{"", "/pages?make=poster", "/key?make=puzzles"} {
		s.device().get("/teacher/sheets"+path).wants(t, http.StatusForbidden)
	}
	teacher := s.teacherDevice()
	for _, query := range []string{
		"", "lesson&lesson=none", "puzzles&pupils=121", "puzzles&pupils=-1", "puzzles&count=25", "puzzles&count=0", "puzzles&seed=x",
		"puzzles&difficulty=x", "week&level=4", "week&week=soon", "poster&language=fr", "certificates&name=" + strings.Repeat("a", 301),
	} {
		teacher.get("/teacher/sheets/pages?make="+query).wants(t, http.StatusBadRequest)
	}
	for query, why := range map[string]string{
		"pages?make=puzzles&mate=5": "Níl aon fhadhb", "pages?make=puzzles&class=99": "Níl aon dalta", "key?make=poster": "Níl aon fhreagraí",
	} {
		teacher.get("/teacher/sheets/"+query).wants(t, http.StatusUnprocessableEntity, why)
	}
}

func TestEveryButtonOfTheWorksheetsPageGivesAPDF(t *testing.T) {
	s, b := newSchool(t), newBrowser(t)
	sheetClass(t, s)
	b.open(s.TeacherURL())
	b.click(`a[href^="/teacher/sheets"]`)
	b.see(`button[value="poster"]`)
	b.photograph("worksheets")
	b.run(`Promise.all([...document.querySelectorAll("button[name=make]")].map(async button => {
		const fields = new URLSearchParams(new FormData(button.form, button))
		const reply = await fetch((button.getAttribute("formaction") ?? button.form.action) + "?" + fields)
		return (await reply.text()).startsWith("%PDF") && button.form.checkValidity()
	})).then(results => window.good = results.filter(Boolean).length), undefined`)
	b.until(`window.good === 8`)
}
