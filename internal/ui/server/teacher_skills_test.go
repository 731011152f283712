package server

import (
	"net/http"
	"testing"

	"ficheall/internal/learn/progress"
)

func TestTheSkillsTableSetsADrillForThoseWhoNeedIt(t *testing.T) {
	s := newSchool(t)
	teacher := s.withClass("Rang 4", "Aoife\nTom")
	aoife, tom := s.deviceOf(s.classPupils()[0]), s.deviceOf(s.classPupils()[1])
	teacher.get(firstClass+"/skills").wants(t, http.StatusOK, "Níor thosaigh aon dalta")
	for i := range 6 {
		right := progress.Attempt{Occasion: progress.InDrill, Item: "ridire", Step: progress.DrillStep("ridire", 1, i), Stars: 3}
		wrong := right
		wrong.Mistakes = 1
		if s.store.Save(1, progress.Change{Attempt: &right}) != nil || s.store.Save(2, progress.Change{Attempt: &wrong}) != nil {
			t.Fatal("not saved")
		}
	}
	teacher.get(firstClass+"/skills").wants(t, http.StatusOK,
		"daltaí: An Ridire (dalta amháin).", `aria-label="ar eolas"`, `aria-label="le cleachtadh"`, `name="pupil" value="2"`, `name="drill" value="ridire"`)
	teacher.get(firstClass+"/skills.csv").wants(t, http.StatusOK, "Ainm,id,", "Tom,2,nua,")

	press := []string{"pupil", "2", "positions", "10", "drill", "ridire", "due"}
	teacher.post(firstClass+"/work", append(press, "2001-01-01")...).wants(t, http.StatusUnprocessableEntity, "Tá an lá sin thart", `value="ridire" selected`)
	teacher.post(firstClass+"/work", append(press, progress.DayOf(s.now().AddDate(0, 1, 0)).String())...).wants(t, http.StatusOK, "Spriocdháta: ")
	tom.get("/").wants(t, http.StatusOK, "Druil: An Ridire (×10)", "spriocdháta: ")
	tom.get("/work/1").wants(t, http.StatusOK, "Druil: An Ridire (1/10)")
	aoife.get("/").lacks(t, "×10")
}
