package server

import (
	"net/http"
	"testing"
)

func TestVisitorsNeedNoClassAndADoubtfulListIsAskedAbout(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.teacherDevice()
	teacher.get("/teacher").wants(t, http.StatusOK, tournamentsPath)
	teacher.post(tournamentsPath, "names", "Name, Team\nMia Ryan, Scoil A\nJack <b>Daly, Scoil B\nTom and Ann Ryan, Scoil B").
		wants(t, http.StatusOK, `id="doubted"`).lacks(t, "<b>Daly")
	asked := teacher.post(tournamentsPath, "name", "Féile", "names", "Name, Team\nMia Ryan, Scoil A\nTom and Ann Ryan, Scoil B")
	teacher.post(asked.path).wants(t, formRefused, `id="doubted"`)
	for range 2 {
		teacher.post(asked.path, "name-3", "Tom Ryan", "keep-3", "yes").isAt(t, firstEvent+"/players").wants(t, http.StatusOK, "Féile", "Team: Scoil B (1)", "Tom Ryan")
	}
	teacher.post(firstEvent+"/players", "sibling", "1", "sibling", "2", "pair", "yes").wants(t, http.StatusOK, "are in the same family")
}

// uploadVisitors sends the form for a new tournament with a file.
func (d *device) uploadVisitors(pasted, file string) reply {
	return d.uploadWith(tournamentsPath, file, "names", pasted, "name", "Féile", "rounds", "2")
}

func TestAFileOfVisitorsMakesATournament(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.teacherDevice()
	const list = "Imreoir;Foireann;Teaghlach;Notes\r\nMia Ryan;Scoil A;Ryan;Asthma\r\nTom Ryan;Scoil B;Ryan;\r\nSeán Ó Sé;Scoil B;;\r\n"
	teacher.uploadVisitors("Ann Daly", list).wants(t, formRefused, `id="problem"`)
	teacher.uploadVisitors("", "").wants(t, formRefused, `id="problem"`)
	teacher.uploadVisitors("", "%PDF-1.4\n").wants(t, formRefused, `id="problem"`)
	teacher.uploadVisitors("", list).isAt(t, firstEvent+"/players").wants(t, http.StatusOK, "Team: Scoil A (1)", "Team: Scoil B (2)", "Seán Ó Sé")
	if families := s.firstTournament().Families(); len(families) != 1 || len(families[0]) != 2 {
		t.Errorf("the families are %v", families)
	}
	s.wantNowhereOnDisk("Asthma")
}

func TestAQuestionAboutVisitorsIsAnsweredOnItsPage(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.teacherDevice()
	asked := teacher.uploadVisitors("", "Team,Name\nReds,Mia Ryan\n,Tom Daly\nBlues,Ann Byrne\n").wants(t, http.StatusOK, "blank-team=above", "Tom Daly (Reds)")
	teacher.post(asked.path).wants(t, formRefused, "blank-team=above")
	answered := asked.path + "?blank-team=above"
	teacher.get(answered).wants(t, http.StatusOK, "Ann Byrne")
	teacher.post(answered).isAt(t, firstEvent+"/players").wants(t, http.StatusOK, "Team: Reds (2)", "Rounds: 2")
	teacher.get(asked.path).isAt(t, firstEvent+"/players")
	teacher.get(visitorsPath+"gone").wants(t, http.StatusNotFound)
}
