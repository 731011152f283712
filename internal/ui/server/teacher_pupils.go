package server

import (
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

func (v *teacherVisit) pupilPath(pupil roster.Pupil) string {
	return v.root() + "/pupil/" + idText(pupil.ID)
}

func (v *teacherVisit) roll() {
	if roll, err := v.school.Roll(v.class.ID); !v.failed(err) {
		v.show("teacher-pupils.html", struct {
			desk
			Roll []classroom.Entry
		}{v.desk("/pupils", v.root()+"/pupils"), roll})
	}
}

func (v *teacherVisit) addPupil() {
	pupil, err := v.store.AddPupil(v.class.ID, v.r.PostFormValue("name"))
	v.then(err, v.pupilPath(pupil)+"?done=added", v.roll)
}

// standingView is how far a pupil is through a lesson or a piece of work.
type standingView struct {
	Title         string
	Solved, Total int
	Done, IsLate  bool
}

func (v *teacherVisit) pupilPage() {
	entry, err := v.school.Entry(v.pupil)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Pupil                roster.Pupil
		Path                 string
		Totals               []string
		Tasks, Past, Lessons []standingView
		Advice               []progress.Need
	}{desk: v.desk("/pupils", v.pupilPath(v.pupil)), Pupil: v.pupil, Path: v.pupilPath(v.pupil), Totals: v.Totals(&entry.Overview), Advice: entry.Advice}
	if id := map[string]locales.ID{"added": "class.done.added", "card": "class.done.new-card"}[v.r.URL.Query().Get("done")]; id != "" {
		page.Notices = []string{v.Say(id, locales.Args{Name: v.pupil.Name, Value: v.pupil.Code.String()})}
	}
	for _, task := range entry.Tasks {
		view := standingView{v.WorkTitle(&task.Work), task.Solved, task.Total, task.Done, task.IsLate()}
		if task.IsPast() {
			page.Past = append(page.Past, view)
		} else {
			page.Tasks = append(page.Tasks, view)
		}
	}
	for _, s := range entry.Course {
		if s.Started {
			page.Lessons = append(page.Lessons, standingView{Title: v.Authored(s.Lesson.Title), Solved: s.Solved, Total: s.Exercises, Done: s.Done})
		}
	}
	v.show("teacher-pupil.html", page)
}

func (v *teacherVisit) renamePupil() {
	v.then(v.store.Rename(v.pupil.ID, v.r.PostFormValue("name")), v.pupilPath(v.pupil)+"?done=renamed", v.pupilPage)
}

func (v *teacherVisit) replaceCard() {
	_, err := v.store.ReplaceCard(v.pupil.ID)
	v.server.streams.wake(v.pupil.ID)
	v.then(err, v.pupilPath(v.pupil)+"?done=card", v.pupilPage)
}

// cards are in the pupils' language, whichever the teacher is using.
func (v *teacherVisit) cards() {
	pupils, language := v.pupils, v.server.options.Language
	if only := v.r.FormValue("pupil"); only != "" {
		at := v.pupilWithID(only)
		if at < 0 {
			v.failed(roster.ErrNoPupil)
			return
		}
		pupils = pupils[at : at+1]
	}
	v.show("teacher-cards.html", struct {
		desk
		Pupils   []roster.Pupil
		Language locales.Language
		How      string
	}{v.desk("/cards", v.root()+"/cards"), pupils, language, v.server.library.Catalogue(language).Text("teacher.cards.on-card")})
}

// askToErase is about the pupil in the address or, with none, the class.
func (v *teacherVisit) askToErase() {
	page := struct {
		desk
		Consequence, Back string
		Asides            []string
	}{desk: v.desk("/pupils", v.r.URL.Path), Asides: v.store.Asides()}
	page.Consequence, page.Back = v.Say("class.erase.class", locales.Args{Name: v.class.Name, Number: v.class.Size}), v.root()+"/pupils"
	if v.pupil.ID != 0 {
		page.Consequence, page.Back = v.Say("class.erase.pupil", locales.Args{Name: page.Labels[v.pupil.ID]}), v.pupilPath(v.pupil)
	}
	v.show("teacher-erase.html", page)
}

func (v *teacherVisit) erase() {
	switch {
	case v.r.PostFormValue("sure") != "yes":
		v.problem = v.Text("teacher.erase.not-sure")
		v.askToErase()
	case v.pupil.ID != 0:
		if !v.failed(v.store.Erase(v.pupil.ID)) {
			v.redirect(v.root() + "/pupils?done=erased")
		}
	case !v.failed(v.store.EraseClass(v.class.ID)):
		v.redirect("/teacher/classes?done=erased")
	}
}
