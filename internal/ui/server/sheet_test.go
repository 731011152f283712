package server

import (
	"archive/zip"
	"errors"
	"html"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/dev/testenv"
	"ficheall/internal/ui/sheet"
)

func sheetText(t *testing.T, r reply, file string) string {
	t.Helper()
	if got := r.header.Get("Content-Disposition"); r.status != http.StatusOK || got != "attachment; filename="+file {
		t.Fatalf("%s: status %d, %q", r.path, r.status, got)
	}
	return pdfText(t, strings.NewReader(r.body))
}

func pdfText(t *testing.T, pdf io.Reader) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "pdftotext"), "-raw", "-", "-")
	cmd.Stdin = pdf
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
		{"pages?make=puzzles&mate=2&seed=7&count=12", "fadhbanna-7.pdf", 6, "Bileog 1, síol 7 · Seán Ó Sé"},
		{"key?make=puzzles&mate=2&seed=7&count=12", "fadhbanna-7-freagrai.pdf", 1, "Seán Ó Sé · Bileog 1, síol 7"},
		{"pages?make=lesson&lesson=caiseal&language=en", "ceacht-caiseal.pdf", 0, "The Rook · Méabh Ní Bhriain"},
		{"key?make=lesson&lesson=caiseal&letters=en", "ceacht-caiseal-freagrai.pdf", 0, "1. Rc7"},
		{"pages?make=drill&drill=ridire&drill-seed=4", "druil-ridire-4.pdf", 6, "Druil: An Ridire (síol 4) · Seán Ó Sé"},
		{"key?make=drill&drill=ridire&drill-seed=4&drill-count=3", "druil-ridire-4-freagrai.pdf", 1, "Freagraí: Druil: An Ridire"},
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

func TestEveryButtonOfTheWorksheetsPageGivesAFile(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t)
		sheetClass(t, s)
		b.Open(s.TeacherURL())
		b.Tap(`a[href^="/teacher/sheets"]`)
		b.See(`button[value="poster"]`)
		b.Photograph("worksheets")
		b.Run(`Promise.all([...document.querySelectorAll("button[name=make]")].map(async button => {
		const fields = new URLSearchParams(new FormData(button.form, button))
		const reply = await fetch((button.getAttribute("formaction") ?? button.form.action) + "?" + fields)
		return /^(%PDF|PK)/.test(await reply.text()) && button.form.checkValidity()
	})).then(results => window.good = results.filter(Boolean).length), undefined`)
		b.Until(`window.good === 7`)
	})
}

// unzipped gives the text of each PDF in a download, by its name.
func unzipped(t *testing.T, r reply) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(r.body), int64(len(r.body)))
	if err != nil {
		t.Fatalf("%s: status %d: %v", r.path, r.status, err)
	}
	texts := map[string]string{}
	for _, file := range archive.File {
		pdf, err := file.Open()
		if err != nil {
			t.Fatal(err)
		}
		texts[file.Name] = pdfText(t, pdf)
	}
	return texts
}

func TestSheetsAndTheirKeyComeTogether(t *testing.T) {
	s := newSchool(t)
	class, teacher := sheetClass(t, s), s.teacherDevice()
	teacher.get("/teacher/sheets").wants(t, http.StatusOK, `action="/teacher/sheets/together"`)
	for query, want := range map[string]struct{ name, onSheets, inKey string }{
		"puzzles&seed=7":        {"fadhbanna-7", "Bileog 1, síol 7 · Seán Ó Sé", "Seán Ó Sé · Bileog 1, síol 7"},
		"lesson&lesson=caiseal": {"ceacht-caiseal", "An Caiseal · Seán Ó Sé", "Freagraí: An Caiseal"},
		"week&week=2027-03-17":  {"seachtain-2027-03-17", "15 Márta 2027", "15 Márta 2027"},
	} {
		files := unzipped(t, teacher.get("/teacher/sheets/together?class="+class+"&make="+query))
		if len(files) != 2 || !strings.Contains(files[want.name+".pdf"], want.onSheets) || !strings.Contains(files[want.name+"-freagrai.pdf"], want.inKey) {
			t.Errorf("%s gives %q", query, files)
		}
	}
	sheetText(t, teacher.get("/teacher/sheets/together?make=poster"), "postaer.pdf")
}

func TestAKeyFetchedAloneStillAgreesWhenTheClassHasChanged(t *testing.T) {
	s := newSchool(t)
	query := "/teacher/sheets/key?make=puzzles&mate=1&seed=7&class=" + sheetClass(t, s)
	answersOf := func(key, name string) string {
		_, own, _ := strings.Cut(key, name+" · ")
		return strings.Join(strings.Split(own, "\n")[:1+sheet.PerPage], "\n")
	}
	before := sheetText(t, s.teacherDevice().get(query), "fadhbanna-7-freagrai.pdf")
	const sean, meabh = 1, 2
	if err := errors.Join(s.store.Erase(meabh), s.database().Rename(sean, "Tadhg")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Aoife", "Bríd"} {
		if _, err := s.store.AddPupil(1, name); err != nil {
			t.Fatal(err)
		}
	}
	s.stop()
	s.startAgain()
	after := sheetText(t, s.teacherDevice().get(query), "fadhbanna-7-freagrai.pdf")
	if answersOf(after, "Tadhg") != answersOf(before, "Seán Ó Sé") || strings.Contains(after, "Méabh") {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}

func TestTooFewPuzzlesAreToldOnTheForm(t *testing.T) {
	s := newSchool(t)
	choices, teacher := "?make=puzzles&mate=1&seed=41&class="+sheetClass(t, s), s.teacherDevice()
	const remedy, anyway = "roghnaigh téama eile", "mar sin féin"
	none := teacher.get("/teacher/sheets/together" + choices + "&theme=sacrifice")
	none.wants(t, http.StatusUnprocessableEntity, "Níl aon fhadhb", remedy, `value="sacrifice" selected`, `name="seed" value="41"`)
	if strings.Contains(none.body, anyway) {
		t.Error("sheets with no puzzles are offered")
	}
	teacher.get("/teacher/sheets/pages"+choices+"&theme=underPromotion").wants(t, http.StatusUnprocessableEntity, anyway)
	few := teacher.get("/teacher/sheets/together" + choices + "&theme=underPromotion")
	few.wants(t, http.StatusUnprocessableEntity, "Fadhbanna ar gach bileog: 1", "bileog dhifriúil", remedy, anyway)
	link := regexp.MustCompile(`href="([^"]*anyway[^"]*)"`).FindStringSubmatch(few.body)[1]
	if sheets := unzipped(t, teacher.get(html.UnescapeString(link)))["fadhbanna-41.pdf"]; strings.Count(sheets, "✎") != 3 {
		t.Errorf("three pupils should have a puzzle each: %s", sheets)
	}
}

func TestThePrintedReportNamesItsClass(t *testing.T) {
	s := newSchool(t)
	s.teacherDevice().get("/teacher/class/"+sheetClass(t, s)+"/report").wants(t, http.StatusOK, "<h1>Rang &lt;4&gt;: ")
}

func TestAShortageIsInViewAndTheFormStillWorks(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t)
		sheetClass(t, s)
		b.Open(s.TeacherURL())
		b.Tap(`a[href^="/teacher/sheets"]`)
		b.See(`select[name="theme"]`)
		b.Run(`document.querySelector("[name=theme]").value = "underPromotion"`)
		b.Tap(`button[value="puzzles"]`)
		b.Until(`document.activeElement.id === "hitch" && document.activeElement.getBoundingClientRect().top < innerHeight`)
		b.Until(`document.querySelector("[name=theme]").value === "underPromotion" && document.querySelector("main form").checkValidity()`)
		b.Photograph("worksheets-shortage")
	})
}
