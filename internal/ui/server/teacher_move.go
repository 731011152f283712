package server

import (
	"slices"
	"strconv"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
)

func (v *teacherVisit) askToMove() {
	page := struct {
		desk
		Pupils []roster.Pupil
		Ticked map[profile.ID]bool
		Others []roster.Class
	}{desk: v.desk("/pupils", v.root()+"/move"), Pupils: v.pupils, Ticked: map[profile.ID]bool{}}
	page.Others = slices.DeleteFunc(slices.Clone(v.all), func(c roster.Class) bool { return c.ID == v.class.ID })
	for _, pupil := range v.pupils {
		page.Ticked[pupil.ID] = slices.Contains(v.r.Form["pupil"], idText(pupil.ID))
	}
	v.show("teacher-move.html", page)
}

// toMove is the whole class, or those who were ticked.
func (v *teacherVisit) toMove() (ids []profile.ID, err error) {
	everyone, ticked := v.r.PostFormValue("who") == "all", v.r.PostForm["pupil"]
	if slices.ContainsFunc(ticked, func(id string) bool { return v.pupilWithID(id) < 0 }) {
		return nil, roster.ErrNoPupil
	}
	for _, pupil := range v.pupils {
		if everyone || slices.Contains(ticked, idText(pupil.ID)) {
			ids = append(ids, pupil.ID)
		}
	}
	return ids, nil
}

func (v *teacherVisit) move() {
	ids, err := v.toMove()
	to := roster.Class{Name: v.r.PostFormValue("name")}
	switch chosen := v.r.PostFormValue("to"); {
	case v.classWithID(chosen) >= 0:
		to = v.all[v.classWithID(chosen)]
	case chosen != "" && chosen != "new":
		err = roster.ErrNoClass
	case to.Name == "":
		v.problem = v.Text("teacher.move.no-class")
		v.askToMove()
		return
	}
	if err == nil {
		to, err = v.store.Move(v.class.ID, to, ids...)
	}
	v.then(err, classPath(to.ID)+"?moved="+strconv.Itoa(len(ids)), v.askToMove)
}

// moved words what move put in the address.
func (v *teacherVisit) moved() []string {
	if count := v.number("moved"); count > 0 {
		return []string{classroom.Moved(v.Presenter, v.class, count)}
	}
	return nil
}
