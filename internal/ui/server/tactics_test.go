package server

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

// solveTactic plays the solver's moves of the tactic on a page.
func (s *school) solveTactic(d *device, page reply) reply {
	s.t.Helper()
	address, _ := url.Parse(page.path)
	line := s.library.Puzzle(address.Query().Get("at")).Line
	for i := 0; i < len(line); i += 2 {
		page = d.answer(page, "move", line[i].String())
	}
	return page
}

func TestATeacherSetsForksAndAPupilSolvesThem(t *testing.T) {
	s := newSchool(t)
	pupil, teacher := s.deviceOf(s.newPupil("Aoife")), s.teacherDevice()
	teacher.get(firstClass+"/work").wants(t, http.StatusOK, `<option value="fork">Gabhal`, `<option value="0">Beartaíocht mheasctha`)
	teacher.post(firstClass+"/work", "mate", "fork", "count", "1").wants(t, http.StatusOK, "Gabhal (×1)", "Déanta: 0 as 1")
	s.solveTactic(pupil, pupil.get("/work/1").wants(t, http.StatusOK, "Buaigh an oiread pointí")).wants(t, http.StatusOK, "Críochnaigh")
	teacher.get(firstClass+"/work").wants(t, http.StatusOK, "Déanta: 1 as 1")
	if page := teacher.post(firstClass+"/work", "mate", "spoon", "count", "1"); !strings.Contains(page.body, "Níl aon fhadhb den chineál sin ann.") {
		t.Error("a theme that no puzzle has was not refused")
	}
}

func TestTheWhiteboardOffersEveryTacticAndANewPupilNone(t *testing.T) {
	s := newSchool(t)
	teacher := s.teacherDevice()
	teacher.get("/whiteboard").wants(t, http.StatusOK, `href="/whiteboard/practice"`)
	teacher.get("/whiteboard/practice").wants(t, http.StatusOK, `href="/whiteboard/practice/0"`, `href="/whiteboard/practice/skewer"`)
	s.solveTactic(teacher, teacher.get("/whiteboard/practice/skewer")).wants(t, http.StatusOK, `id="next"`)

	pupil := s.deviceOf(s.newPupil("Aoife"))
	if menu := pupil.get("/practice").wants(t, http.StatusOK, `href="/practice/1"`); strings.Contains(menu.body, "Beartaíocht") {
		t.Error("tactics are offered before any lesson is done")
	}
}

func TestChoosingForksForASheetIsEnough(t *testing.T) {
	teacher := newSchool(t).teacherDevice()
	pdf := teacher.get("/teacher/sheets/pages?make=puzzles&language=en&mate=1&theme=fork").wants(t, http.StatusOK)
	if text := pdfText(t, strings.NewReader(pdf.body)); strings.Count(text, "Win as many points as you can") != 6 {
		t.Errorf("the sheet has no six tactics:\n%s", text)
	}
}
