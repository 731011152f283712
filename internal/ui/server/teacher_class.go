package server

import (
	"bytes"
	"net/url"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/school/classlist"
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

func (v *teacherVisit) newClass() {
	if name := v.r.PostFormValue("class"); strings.TrimSpace(name) != "" {
		v.enrol(name, v.classes)
		return
	}
	v.problem = v.Text("teacher.list.no-name")
	v.classes()
}

func (v *teacherVisit) addList() { v.enrol(v.class.Name, v.roll) }

func (v *teacherVisit) enrol(class string, form func()) {
	pasted := v.r.PostFormValue("names")
	list, err := classlist.Read(strings.NewReader(pasted))
	if file, _, noFile := v.r.FormFile("file"); noFile == nil {
		defer func() { _ = file.Close() }() // it is in memory
		if strings.TrimSpace(pasted) != "" {
			v.problem = v.Text("teacher.list.both")
			form()
			return
		}
		list, err = classlist.Read(file)
	}
	var e roster.Enrolment
	if err == nil {
		e, err = v.store.Enrol(class, list.Names)
	}
	outcome := url.Values{"added": {strconv.Itoa(e.Added)}, "unlisted": {strconv.Itoa(e.Unlisted)}}
	for _, line := range list.Skipped[:min(len(list.Skipped), classroom.LinesShown+1)] {
		outcome.Add("skipped", strconv.Itoa(line))
	}
	v.then(err, classPath(e.Class.ID)+"?"+outcome.Encode(), form)
}

// enrolled words the outcome that enrol put in the address.
func (v *teacherVisit) enrolled() []string {
	query := v.r.URL.Query()
	added, err := strconv.Atoi(query.Get("added"))
	if err != nil {
		return nil
	}
	unlisted, _ := strconv.Atoi(query.Get("unlisted"))
	var skipped []int
	for _, text := range query["skipped"] {
		line, _ := strconv.Atoi(text)
		skipped = append(skipped, line)
	}
	return classroom.Enrolled(v.Presenter, roster.Enrolment{Class: v.class, Added: added, Unlisted: unlisted}, skipped)
}

func (v *teacherVisit) start() {
	page := struct {
		desk
		Pupils    []roster.Pupil
		Namesakes bool
		On        bool
		URLs      []string
	}{desk: v.desk("", v.root()), Pupils: v.pupils, On: v.server.tabletsMayJoin(), URLs: v.server.ClassURLs()}
	page.Notices = append(page.Notices, v.enrolled()...)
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
		v.attach(v.class.Name+" "+v.server.now().Format(time.DateOnly)+".csv", "text/csv; charset=utf-8")
		_, _ = sheet.WriteTo(v.w) // a browser that has gone asks again
	}
}
