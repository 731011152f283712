package server

import (
	"errors"
	"net/http"
	"net/url"

	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
)

func (s *Server) classmateRoutes() {
	s.routes.HandleFunc("GET "+eventsPath, func(w http.ResponseWriter, r *http.Request) { s.pupilStream(s.visit(w, r)) })
	s.pupil("GET /summons")
	for _, path := range []string{"/classmates", "/match/{id}"} {
		s.pupil("GET " + path)
		s.pupil("POST " + path)
	}
}

// pupilStream follows the page that the query names. The pupil is here for as long as it lasts.
func (s *Server) pupilStream(v *visit) {
	page, err := url.ParseRequestURI(v.r.URL.Query().Get("page"))
	if err != nil || !pages.IsLive(page) {
		v.badRequest()
		return
	}
	var pupil roster.Pupil
	v.serve(func(v *visit) { pupil, _, err = s.loggedIn(v) })
	switch {
	case errors.Is(err, roster.ErrNoPupil):
		v.beginEvents()
		v.emit(goEvent, "", []byte("/"))
	case err != nil:
		v.storeTrouble(err)
	default:
		v.stream(pupil.ID, page, func(*visit) (<-chan struct{}, func()) { return s.hall.Watch(pupil.ID) })
	}
}
