package server

import (
	"net/http"
	"strings"
	"testing"

	"ficheall/internal/learn/progress"
)

func TestTheSkillsTableSetsADrillForThoseWhoNeedIt(t *testing.T) {
	s := newSchool(t)
	teacher, aoife, tom := s.teacherDevice(), s.joined("Aoife"), s.joined("Tom")
	teacher.get("/teacher/class/1/skills").mustSay(t, http.StatusOK, "Níor thosaigh aon dalta")
	for i := range 6 {
		right := progress.Attempt{Occasion: progress.InDrill, Item: "ridire", Step: progress.DrillStep("ridire", 1, i), Stars: 3}
		wrong := right
		wrong.Mistakes = 1
		if s.store.Save(1, progress.Change{Attempt: &right}) != nil || s.store.Save(2, progress.Change{Attempt: &wrong}) != nil {
			t.Fatal("not saved")
		}
	}
	teacher.get("/teacher/class/1/skills").mustSay(t, http.StatusOK,
		"daltaí: An Ridire (dalta amháin).", `aria-label="ar eolas"`, `aria-label="le cleachtadh"`, `name="pupil" value="2"`, `name="drill" value="ridire"`)
	teacher.get("/teacher/class/1/skills.csv").mustSay(t, http.StatusOK, "Ainm,id,", "Tom,2,nua,")

	press := []string{"pupil", "2", "positions", "10", "drill", "ridire", "due"}
	teacher.post("/teacher/class/1/work", append(press, "2001-01-01")...).mustSay(t, http.StatusUnprocessableEntity, "Tá an lá sin thart", `value="ridire" selected`)
	teacher.post("/teacher/class/1/work", append(press, progress.DayOf(s.now().AddDate(0, 1, 0)).String())...).mustSay(t, http.StatusOK, "Spriocdháta: ")
	tom.get("/").mustSay(t, http.StatusOK, "Druil: An Ridire (×10)", "spriocdháta: ")
	tom.get("/work/1").mustSay(t, http.StatusOK, "Druil: An Ridire (1/10)")
	if strings.Contains(aoife.get("/").body, "×10") {
		t.Error("the drill was set for a pupil who does not need it")
	}
}
