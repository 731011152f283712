package server

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classlist"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
)

// listVisit is a visit to the pages that take in a class list.
type listVisit struct {
	*teacherVisit
	drafts *drafts
}

func (s *Server) listRoutes() {
	held := &drafts{}
	for pattern, handle := range map[string]func(listVisit){
		"POST /teacher/classes":            listVisit.newClass,
		"POST /teacher/class/{class}/list": listVisit.addList,
		"GET /teacher/list/{draft}":        listVisit.look,
		"POST /teacher/list/{draft}":       listVisit.confirm,
	} {
		s.teacherPage(pattern, func(v *teacherVisit) { handle(listVisit{v, held}) })
	}
}

func (v listVisit) newClass() {
	name, problem := v.className()
	if problem != "" {
		v.problem = problem
		v.classes()
		return
	}
	v.receive(roster.Class{Name: name}, v.classes)
}

// className is the name that was typed for a new class, or else what is wrong with it.
func (v listVisit) className() (name, problem string) {
	typed := v.r.PostFormValue("class")
	if strings.TrimSpace(typed) == "" {
		return "", v.Text("teacher.list.no-name")
	}
	name, err := profile.CleanName(typed)
	if err != nil {
		return "", classroom.Explain(v.Presenter, err)
	}
	return name, ""
}

func (v listVisit) addList() { v.receive(v.class, v.roll) }

var errBothLists = errors.New("names were pasted, and a file was chosen too")

func (v listVisit) posted(class roster.Class) (d draft, err error) {
	pasted := v.r.PostFormValue("names")
	file, _, noFile := v.r.FormFile("file")
	if noFile != nil {
		return draft{class: class, data: []byte(pasted), pasted: true}, nil
	}
	defer func() { _ = file.Close() }() // it is in memory
	if strings.TrimSpace(pasted) != "" {
		return d, errBothLists
	}
	data, err := classlist.Load(file)
	return draft{class: class, data: data}, err
}

// receive shows a list to the teacher if the form asks for that. Otherwise it enrols one that is clear.
func (v listVisit) receive(class roster.Class, form func()) {
	d, err := v.posted(class)
	if errors.Is(err, errBothLists) {
		v.problem = v.Text("teacher.list.both")
		form()
		return
	}
	var reading *classlist.Reading
	if err == nil {
		reading, err = classlist.Read(d.data, classlist.Choices{})
	}
	if err != nil {
		v.then(err, "", form)
		return
	}
	if v.r.PostFormValue("preview") != "" {
		v.redirect(v.drafts.add(d).path())
		return
	}
	preview, err := classroom.PreviewOf(v.store, class.Name, reading, false)
	if v.failed(err) {
		return
	}
	// A list that has everyone in the class of that name is that class's own.
	mayBeAnotherClass := class.ID == 0 && preview.Unlisted > 0
	if len(reading.Doubts()) > 0 || mayBeAnotherClass {
		v.problem = v.Text("teacher.preview.not-yet")
		v.preview(v.drafts.add(d), reading)
		return
	}
	e, err := v.store.EnrolList(class.Name, roster.List{Pupils: reading.Pupils()})
	v.then(err, outcomePath(classroom.Outcome{Enrolment: e, Skipped: reading.Skipped(), WithNotes: reading.WithNotes()}), form)
}

// draft answers the request itself if the list is no longer waiting.
func (v listVisit) draft() (draft, bool) {
	d, found := v.drafts.find(v.r.PathValue("draft"))
	switch at := v.classWithID(idText(d.class.ID)); {
	case !found:
		v.refuse(http.StatusNotFound, "teacher.preview.gone")
	case d.outcome != "":
		v.redirect(d.outcome)
	case d.class.ID == 0:
		return d, true
	case at < 0:
		v.failed(roster.ErrNoClass)
	default:
		d.class = v.all[at]
		return d, true
	}
	return d, false
}

// answers are in the address, so that the Back button and a change of language keep them.
func (v listVisit) answers() map[classlist.Topic]string {
	answers := map[classlist.Topic]string{}
	for _, topic := range classlist.Topics {
		answers[topic] = v.r.URL.Query().Get(string(topic))
	}
	return answers
}

// read answers the request itself if the choices are of no use.
func (v listVisit) read(d draft, edits map[classlist.Place]classlist.Edit) (*classlist.Reading, bool) {
	read := classlist.Read
	if d.event != nil {
		read = classlist.ReadPlayers
	}
	reading, err := read(d.data, classlist.Choices{Answers: v.answers(), Edits: edits})
	if err != nil {
		v.trouble(http.StatusUnprocessableEntity, classroom.Explain(v.Presenter, err))
	}
	return reading, err == nil
}

func (v listVisit) look() {
	d, ok := v.draft()
	if !ok {
		return
	}
	if reading, ok := v.read(d, nil); ok {
		v.preview(d, reading)
	}
}

// edits has one for each row that the page showed, ticked or not.
func (v listVisit) edits() map[classlist.Place]classlist.Edit {
	edits := map[classlist.Place]classlist.Edit{}
	for field := range v.r.PostForm {
		if place, isRow := strings.CutPrefix(field, "name-"); isRow {
			edits[classlist.Place(place)] = classlist.Edit{Keep: v.r.PostForm.Has("keep-" + place), Name: v.r.PostForm.Get(field)}
		}
	}
	return edits
}

func (v listVisit) confirm() {
	v.drafts.enrolling.Lock()
	defer v.drafts.enrolling.Unlock()
	d, ok := v.draft()
	if !ok {
		return
	}
	reading, ok := v.read(d, v.edits())
	if !ok {
		return
	}
	if d.class.ID == 0 {
		d.class.Name, v.problem = v.className()
		if _, taken := roster.FindClass(v.all, d.class.Name); taken && v.r.PostFormValue("merge") != d.class.Name {
			v.problem = v.Text("teacher.preview.not-yet")
		}
	}
	if len(reading.Doubts()) > 0 {
		v.problem = v.Text("teacher.preview.not-yet")
	}
	if v.problem != "" {
		v.preview(d, reading)
		return
	}
	e, err := v.store.EnrolList(d.class.Name, roster.List{Pupils: reading.Pupils(), Rename: v.r.PostForm.Has("rename")})
	outcome := outcomePath(classroom.Outcome{Enrolment: e})
	if err == nil {
		v.drafts.finish(d.id, outcome)
	}
	v.then(err, outcome, func() { v.preview(d, reading) })
}

// outcomePath is the class's first page, with the outcome in its address.
func outcomePath(o classroom.Outcome) string {
	query := url.Values{"added": {strconv.Itoa(o.Added)}, "unlisted": {strconv.Itoa(o.Unlisted)}}
	if o.Renamed > 0 {
		query.Set("renamed", strconv.Itoa(o.Renamed))
	}
	for field, lines := range map[string][]int{"skipped": o.Skipped, "notes": o.WithNotes} {
		for _, line := range lines[:min(len(lines), classroom.LinesShown+1)] {
			query.Add(field, strconv.Itoa(line))
		}
	}
	return classPath(o.Class.ID) + "?" + query.Encode()
}

// enrolled words what outcomePath put in the address.
func (v *teacherVisit) enrolled() []string {
	if !v.r.URL.Query().Has("added") {
		return nil
	}
	e := roster.Enrolment{Class: v.class, Added: v.number("added"), Unlisted: v.number("unlisted"), Renamed: v.number("renamed")}
	return classroom.Enrolled(v.Presenter, classroom.Outcome{Enrolment: e, Skipped: v.numbers("skipped"), WithNotes: v.numbers("notes")})
}

// number is 0 if the address has none in a field.
func (v *teacherVisit) number(field string) int {
	n, _ := strconv.Atoi(v.r.URL.Query().Get(field))
	return n
}

func (v *teacherVisit) numbers(field string) (all []int) {
	for _, text := range v.r.URL.Query()[field] {
		if n, err := strconv.Atoi(text); err == nil {
			all = append(all, n)
		}
	}
	return all
}
