package server

import (
	"io"

	"ficheall/internal/learn/transfer"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// This file moves one pupil's work to and from a file.

// workFile has another name than its pupil's, and waits for the teacher's word.
type workFile struct {
	id    string
	file  *transfer.File
	pupil roster.Login
}

func (s *Server) transferRoutes() {
	const path = "/teacher/class/{class}/pupil/{pupil}/work"
	s.teacherPage("GET "+path+".json", (*teacherVisit).sendWorkFile)
	s.teacherTaking(transfer.MaxSize+formOverhead, "POST "+path, s.inClass((*teacherVisit).takeWorkFile))
	s.teacherPage("GET "+path+"/{draft}", (*teacherVisit).askWhoseWork)
	s.teacherPage("POST "+path+"/{draft}", (*teacherVisit).settleWhoseWork)
}

func (v *teacherVisit) sendWorkFile() {
	if data, err := transfer.Save(v.store, v.pupil.ID); !v.failed(err) {
		v.attach(v.pupil.Name+".json", "application/json")
		_, _ = v.w.Write(data) // a browser that has gone asks again
	}
}

func (v *teacherVisit) takeWorkFile() {
	upload, _, err := v.r.FormFile("file")
	if err != nil {
		v.problem = v.Text("transfer.page.no-file")
		v.pupilPage()
		return
	}
	data, _ := io.ReadAll(upload) // it is in memory
	switch file, err := transfer.Read(data); {
	case err != nil:
		v.problem = transfer.Explain(v.Presenter, err)
		v.pupilPage()
	case file.IsOf(v.pupil.Profile):
		v.addWork(file)
	default:
		held := v.server.workFiles.hold(func(id string) workFile { return workFile{id, file, v.pupil.Login} })
		v.redirect(v.pupilPath(v.pupil) + "/work/" + held.id)
	}
}

// addWork answers with the pupil's page itself, since sending the same file again adds nothing.
func (v *teacherVisit) addWork(file *transfer.File) {
	added, err := file.Into(v.store, v.pupil.ID, v.server.library)
	if err != nil {
		v.problem = transfer.Explain(v.Presenter, err) + " " + classroom.Explain(v.Presenter, err)
	} else {
		v.news = added.Words(v.Presenter)
	}
	v.pupilPage()
}

// heldWork is only for the card that it was sent for, since a restored backup may give the id to another child.
func (v *teacherVisit) heldWork() (*transfer.File, bool) {
	held, isHeld := v.server.workFiles.find(v.r.PathValue("draft"))
	if !isHeld || held.pupil != v.pupil.Login {
		v.problem = v.Text("transfer.page.gone")
		v.pupilPage()
		return nil, false
	}
	return held.file, true
}

func (v *teacherVisit) askWhoseWork() {
	file, isHeld := v.heldWork()
	if !isHeld {
		return
	}
	page := struct {
		desk
		Doubt string
	}{desk: v.desk("/pupils", v.r.URL.Path)}
	names := locales.Args{Name: file.Name, Value: page.Labels[v.pupil.ID]}
	page.Doubt = v.Say("transfer.other-name", names)
	if file.Name == "" {
		page.Doubt = v.Say("transfer.page.no-name", names)
	}
	v.show("teacher-transfer.html", page)
}

// settleWhoseWork keeps a file that was taken, so that a second press finds it too.
func (v *teacherVisit) settleWhoseWork() {
	if v.r.PostFormValue("sure") != "yes" {
		v.server.workFiles.drop(v.r.PathValue("draft"))
		v.redirect(v.pupilPath(v.pupil))
	} else if file, isHeld := v.heldWork(); isHeld {
		v.addWork(file)
	}
}
