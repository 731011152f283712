package server

import (
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/school/classroom"
)

func TestOnePressSetsAWeekOnce(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("Rang 4", "Aoife\nTom")
	d.get(firstClass+"/plan").wants(t, http.StatusOK, "<h1>Seachtain 1: ", `id="set-week"`, "/whiteboard/lesson/caiseal").lacks(t, `id="week-set"`)
	for range 2 {
		d.post(firstClass+"/plan/2").wants(t, http.StatusOK, `id="week-set"`, "Spriocdháta: ").lacks(t, `id="set-week"`)
		if set, err := s.store.Assignments(1); err != nil || len(set) != 4 || set[0].ID != 1 {
			t.Fatalf("the class has %v, %v", set, err)
		}
	}
	d.get(firstClass+"/plan").wants(t, http.StatusOK, "<h1>Seachtain 2: ")
	d.post(firstClass+"/plan/31").wants(t, http.StatusNotFound, "ó 1 go 30")

	pupil := s.deviceOf(s.classPupils()[0])
	pupil.get("/").wants(t, http.StatusOK, "An tEaspag")
	pupil.post(firstClass+"/plan/3").wants(t, http.StatusForbidden)
	for _, path := range []string{"/plan", "/plan.pdf?term=1", "/record.pdf"} {
		pupil.get(firstClass+path).wants(t, http.StatusForbidden)
	}
}

func TestThePlanAndTheRecordAreSentAsPDF(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("Rang 4", "Aoife")
	for _, path := range []string{"/plan.pdf?week=7", "/plan.pdf?term=3", "/record.pdf?month=" + s.now().Format(classroom.MonthLayout)} {
		if got := d.get(firstClass + path); got.header.Get("Content-Type") != pdfType || !strings.HasPrefix(got.body, "%PDF") {
			t.Errorf("%s gives %d, %s", path, got.status, got.header.Get("Content-Type"))
		}
	}
	d.get(firstClass+"/plan.pdf?term=4").wants(t, http.StatusBadRequest)
	d.get(firstClass+"/record.pdf?month=Samhain").wants(t, http.StatusBadRequest)
	d.get(firstClass+"/record.pdf?month=2999-01").wants(t, formRefused, "Níor thosaigh an mhí sin")
}

func TestEveryWeeksPositionOpensOnTheWhiteboard(t *testing.T) {
	s := newSchool(t)
	d := s.withClass("Rang 4", "Aoife")
	link := regexp.MustCompile(`id="open-show" href="([^"]+)"`)
	for _, week := range s.library.Plan() {
		found := link.FindStringSubmatch(d.get(firstClass + "/plan/" + strconv.Itoa(week.Number)).body)
		if found == nil {
			t.Fatalf("week %d has no link", week.Number)
		}
		board := d.get(html.UnescapeString(found[1])).wants(t, http.StatusOK, `data-takes="move"`)
		if got, want := strings.Count(board.body, "data-on="), week.Show.Position.Occupied().Count(); got != want {
			t.Errorf("week %d shows %d pieces, not %d", week.Number, got, want)
		}
	}
}

func TestATeacherFollowsTheFirstWeekInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t)
		s.withClass("Rang 4", "Aoife\nTom")
		b.Open(s.TeacherURL())
		b.Open(s.URL() + firstClass + "/plan")
		b.TapAll("set-week")
		b.Read("Tá obair na seachtaine seo socraithe")
		b.Photograph("plan-week")
		b.Open(browser.Value[string](b, `document.querySelector("#open-show").href`))
		b.TapAll("d4", "h4")
		b.Read("sa bhealach")
		b.TapAll("d4", "d7")
		b.SeePiece("white-rook", "d7")
		inspect(t, b, "teacher-plan", s.URL()+firstClass+"/plan/2")
	})
}
