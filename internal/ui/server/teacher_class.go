package server

import (
	"bytes"
	"slices"
	"time"

	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
)

const classMemory = 365 * 24 * time.Hour

// arrive goes to the class that was last open, or else the newest.
func (v *teacherVisit) arrive() {
	switch at := v.classWithID(v.cookie(classCookie)); {
	case at >= 0:
		v.redirect(classPath(v.all[at].ID))
	case len(v.all) > 0:
		v.redirect(classPath(v.all[len(v.all)-1].ID))
	default:
		v.classes()
	}
}

func (v *teacherVisit) classes() {
	v.show("teacher-classes.html", struct {
		desk
		Classes []roster.Class
	}{v.desk("", "/teacher/classes"), v.all})
}

func (v *teacherVisit) start() {
	page := struct {
		desk
		Pupils    []roster.Pupil
		Namesakes bool
		On        bool
		URLs      []string
	}{desk: v.desk("", v.root()), Pupils: v.pupils, On: v.server.tabletsMayJoin(), URLs: v.server.ClassURLs()}
	page.Notices = slices.Concat(page.Notices, v.enrolled(), v.moved())
	for _, pupil := range v.pupils {
		page.Namesakes = page.Namesakes || page.Labels[pupil.ID] != pupil.Name
	}
	v.show("teacher-start.html", page)
}

func (v *teacherVisit) renameClass() {
	v.then(v.store.RenameClass(v.class.ID, v.r.PostFormValue("name")), v.root()+"/pupils?done=renamed", v.roll)
}

func (v *teacherVisit) export() {
	roll, err := v.school.Roll(v.class.ID)
	var sheet bytes.Buffer
	if err == nil {
		err = classroom.WriteCSV(&sheet, v.Presenter, roll)
	}
	if !v.failed(err) {
		v.attachCSV(v.class.Name)
		_, _ = sheet.WriteTo(v.w) // a browser that has gone asks again
	}
}

// attachCSV adds the day to the file's name.
func (v *teacherVisit) attachCSV(name string) {
	v.attach(name+" "+v.server.now().Format(time.DateOnly)+".csv", csvType)
}
