package server

import (
	"html/template"
	"net/http"
	"strings"

	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/locales"
)

// SavingTrouble returns why work is not being saved, or nil.
func (s *Server) SavingTrouble() error {
	if waiting := s.keeper.Unsaved(); len(waiting) > 0 {
		return waiting[0].Cause
	}
	if s.store.Trouble() == nil {
		return nil
	}
	// With no work to retry, only a trial write can show that the trouble is over.
	return s.store.Prepare()
}

// savingView is the warning that work is not being saved.
type savingView struct {
	Cause, Remedy string
	// Names are of those whose answers are waiting.
	Names string
	// IsUnusable offers to restore a backup, where otherwise one could be made.
	IsUnusable bool
}

// remedies say what the teacher can do, where the cause does not say it.
var remedies = map[storage.Problem]locales.ID{
	storage.Full:     "keep.failing.make-room",
	storage.ReadOnly: "keep.failing.get-help",
	storage.Failed:   "keep.failing.get-help",
}

// isAtDesk leaves out the whiteboard, which the class can see.
func (v *visit) isAtDesk() bool { return strings.HasPrefix(v.r.URL.Path, "/teacher") && v.isTeacher() }

// savingWarning is empty while all is well, and for anyone but the teacher.
func (v *visit) savingWarning() ([]byte, error) {
	if !v.isAtDesk() {
		return nil, nil
	}
	cause := v.server.SavingTrouble()
	if cause == nil {
		return nil, nil
	}
	problem := storage.ProblemOf(cause)
	view := savingView{
		Cause: study.Explain(v.Presenter, cause), Names: study.UnsavedNames(v.Presenter, v.server.keeper.Unsaved()),
		IsUnusable: problem.IsLasting(),
	}
	if remedy, known := remedies[problem]; known {
		view.Remedy = v.Text(remedy)
	}
	return v.server.site.Renderer.Stage(v.Catalogue, "saving-warning.html", view)
}

// savingBanner is the place for the warning on each of the teacher's pages, with the script that keeps it fresh.
func (v *visit) savingBanner() (template.HTML, error) {
	warning, err := v.savingWarning()
	if err != nil || !v.isAtDesk() {
		return "", err
	}
	banner, err := v.server.site.Renderer.Stage(v.Catalogue, "saving-banner.html", template.HTML(warning))
	return template.HTML(banner), err
}

func (v *visit) tellOfSaving() {
	warning, err := v.savingWarning()
	v.send(http.StatusOK, warning, err)
}
