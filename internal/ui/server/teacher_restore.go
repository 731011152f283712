package server

import (
	"crypto/rand"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"sync"

	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

const restorePath = "/teacher/restore"

// restoring is how far the teacher has got with restoring a backup.
type restoring struct {
	mutex  sync.Mutex
	latest upload
}

// upload is a backup that the teacher has sent, and that has been found sound.
type upload struct {
	// Key ties the teacher's yes to the backup that they were shown.
	Key string
	// Name is the teacher's own for the file.
	Name string
	roster.Contents
	path string
	// aside is where the data that it replaced was put.
	aside      string
	isRestored bool
}

// waits is false once the backup has been restored, or dropped by erasing.
func (u upload) waits() bool {
	_, err := os.Stat(u.path)
	return err == nil
}

// restoreRoutes do not look for a class first, since they must work when the database is damaged.
func (s *Server) restoreRoutes() {
	for pattern, handle := range map[string]func(*restoreVisit){
		"GET " + restorePath:               (*restoreVisit).showStep,
		"POST " + restorePath:              (*restoreVisit).receive,
		"POST " + restorePath + "/confirm": (*restoreVisit).confirm,
		"POST " + restorePath + "/cancel":  (*restoreVisit).cancel,
	} {
		s.bareTeacher(pattern, func(v *visit) {
			v.allow(backupTime)
			s.restoring.mutex.Lock()
			defer s.restoring.mutex.Unlock()
			handle(&restoreVisit{&teacherVisit{visit: v, store: s.store}, &s.restoring.latest})
		})
	}
}

// restoreVisit has the latest upload to itself.
type restoreVisit struct {
	*teacherVisit
	latest *upload
}

func (v *restoreVisit) key() string { return v.r.URL.Query().Get("backup") }

func (v *restoreVisit) address() string { return restorePath + "?backup=" + v.latest.Key }

// showStep asks for a file, asks whether to restore it, or says that it has been.
func (v *restoreVisit) showStep() {
	switch {
	case v.key() == "":
		v.askForFile()
	case v.key() == v.latest.Key && v.latest.isRestored:
		v.show("teacher-restored.html", struct {
			desk
			Learners int
			Aside    string
		}{v.desk("", v.address()), len(v.latest.Learners), v.latest.aside})
	case v.key() == v.latest.Key && v.latest.waits():
		v.askToRestore()
	default:
		v.problem = v.Text("keep.restore.gone")
		v.askForFile()
	}
}

func (v *restoreVisit) askForFile() { v.show("teacher-restore.html", v.desk("", restorePath)) }

func (v *restoreVisit) askToRestore() {
	page := struct {
		desk
		Backup *upload
		// Present is nil if the database cannot be read.
		Present *roster.Contents
		Unsaved string
	}{desk: v.desk("", v.address()), Backup: v.latest, Unsaved: study.UnsavedNames(v.Presenter, v.server.keeper.Unsaved())}
	classes, classesErr := v.store.Classes()
	learners, learnersErr := v.store.Learners()
	if classesErr == nil && learnersErr == nil {
		page.Present = &roster.Contents{Classes: classes, Learners: learners}
	}
	v.show("teacher-restore-ask.html", page)
}

func (v *restoreVisit) receive() {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, largestBackup)
	err := v.readUpload()
	if err == nil {
		v.redirect(v.address())
		return
	}
	v.store.DropReceived()
	_, _ = io.Copy(io.Discard, v.r.Body) // a browser shows no answer until it has sent everything
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		v.problem = v.Text("keep.restore.too-large")
	case storage.ProblemOf(err) == "":
		v.problem = v.Text("keep.restore.no-file")
	default:
		v.problem = v.explain(err)
	}
	v.askForFile()
}

// readUpload streams the file to the store, since it may be too large for memory.
func (v *restoreVisit) readUpload() error {
	file, err := v.uploadedFile()
	if err != nil {
		return err
	}
	*v.latest = upload{Key: rand.Text(), Name: textfile.OneLine(file.FileName())}
	if v.latest.path, err = v.store.Receive(file); err == nil {
		v.latest.Contents, err = v.store.Inspect(v.latest.path)
	}
	return err
}

func (v *restoreVisit) uploadedFile() (*multipart.Part, error) {
	form, err := v.r.MultipartReader()
	if err != nil {
		return nil, err
	}
	for {
		if part, err := form.NextPart(); err != nil || part.FileName() != "" {
			return part, err
		}
	}
}

// explain calls the backup by the name that the teacher knows.
func (v *restoreVisit) explain(err error) string {
	if e, ok := errors.AsType[*storage.Error](err); ok && e.Path == v.latest.path {
		if e.Problem == storage.Empty {
			return v.Say("keep.restore.empty", locales.Args{File: v.latest.Name})
		}
		err = &storage.Error{Problem: e.Problem, Path: v.latest.Name, Err: e.Err}
	}
	return study.Explain(v.Presenter, err)
}

func (v *restoreVisit) confirm() {
	switch {
	case !v.readForm(largestRequest):
	case v.key() != v.latest.Key || !v.latest.waits():
		v.redirect(restorePath + "?" + v.r.URL.RawQuery)
	case v.r.PostFormValue("sure") != "yes":
		v.problem = v.Text("keep.restore.not-sure")
		v.askToRestore()
	default:
		if err := v.server.restore(v.latest); err != nil {
			v.problem = v.explain(err)
			v.askToRestore()
			return
		}
		v.redirect(v.address())
	}
}

func (v *restoreVisit) cancel() {
	if v.key() == v.latest.Key {
		v.store.DropReceived()
	}
	v.redirect("/teacher/classes")
}

// restore makes every other request wait, so that none sees both the old data and the new.
func (s *Server) restore(backup *upload) error {
	s.serving.Lock()
	defer s.serving.Unlock()
	s.keeper.Retry() // what is put aside should be as complete as it can be
	return s.keeper.Replace(func() (err error) {
		if backup.aside, err = s.store.Restore(backup.path, s.now()); err != nil {
			return err
		}
		backup.isRestored = true
		s.store.DropReceived()
		_ = s.store.Prepare() // the teacher's pages tell of any trouble
		s.reseat()
		s.batches.dropAll()
		s.hall.Reload()
		s.streams.endAll()
		return nil
	})
}
