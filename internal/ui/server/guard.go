package server

import (
	"context"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// doorKey finds a request's door in its context.
type doorKey struct{}

// guard is what every request goes through.
func (s *Server) guard(d *door) http.Handler {
	var crossOrigin http.CrossOriginProtection
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		// The next child must not find the last one's pages behind the Back button.
		header.Set("Cache-Control", "no-store")
		r = r.WithContext(context.WithValue(r.Context(), doorKey{}, d))
		switch origin := r.Header.Get("Origin"); {
		case !d.answersTo(r.Host):
			s.visit(w, r).refuse(http.StatusMisdirectedRequest, "web.refused.host")
		case origin != "" && origin != "http://"+r.Host, crossOrigin.Check(r) != nil:
			s.visit(w, r).refuse(http.StatusForbidden, "web.refused.origin")
		default:
			s.routes.ServeHTTP(w, r)
		}
	})
}

// answersTo takes no name but localhost, since another site can point a name of its own at this computer.
func (d *door) answersTo(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, _ := netip.ParseAddr(name)
	return address == d.address.Addr() || d.isOwn() && strings.EqualFold(name, "localhost")
}

// public adds a route that anyone may use. Its form is read before handle is called.
func (s *Server) public(pattern string, handle func(*visit)) {
	s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if v := s.visit(w, r); v.readForm(largestRequest) {
			v.serve(handle)
		}
	})
}

// teacher adds a route that needs the teacher's secret. Its form, with any files,
// is read before handle is called.
func (s *Server) teacher(pattern string, handle func(*visit)) {
	s.teacherTaking(largestUpload, pattern, handle)
}

// teacherTaking is teacher for a form of up to so many bytes.
func (s *Server) teacherTaking(limit int64, pattern string, handle func(*visit)) {
	s.bareTeacher(pattern, func(v *visit) {
		if v.readForm(limit) {
			s.followPacks()
			v.serve(handle)
		}
		if v.r.Method == http.MethodPost {
			s.streams.wake(theTeacher)
		}
	})
}

// bareTeacher only asks for the secret. Its handler reads the request's body itself,
// and may be running while a backup is restored.
func (s *Server) bareTeacher(pattern string, handle func(*visit)) {
	s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if v := s.visit(w, r); v.isTeacher() {
			handle(v)
		} else {
			v.refuse(http.StatusForbidden, "web.refused.teacher")
		}
	})
}

// serve keeps a backup from being restored between finding out who is there and saving their work.
func (v *visit) serve(handle func(*visit)) {
	v.server.serving.RLock()
	defer v.server.serving.RUnlock()
	handle(v)
}

func (v *visit) isTeacher() bool { return v.knowsSecret(v.cookie(teacherCookie)) }

// knowsSecret holds only on the laptop itself, so the secret never crosses the school's network.
func (v *visit) knowsSecret(offered string) bool {
	return v.door.isOwn() && subtle.ConstantTimeCompare([]byte(offered), []byte(v.server.secret)) == 1
}

// enterAsTeacher moves the secret into a cookie, and so out of the address bar of a projected screen.
func (s *Server) enterAsTeacher(v *visit) {
	if !v.knowsSecret(v.r.FormValue("key")) {
		v.refuse(http.StatusForbidden, "web.refused.teacher")
		return
	}
	v.setCookie(teacherCookie, s.secret, 0)
	v.redirect("/teacher")
}

// readForm keeps files in memory, so that no class list is left in a temporary folder.
func (v *visit) readForm(limit int64) bool {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, limit)
	err := v.r.ParseForm()
	if err == nil {
		err = v.r.ParseMultipartForm(limit)
	}
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge || v.r.ContentLength > limit:
		v.refuse(http.StatusRequestEntityTooLarge, "web.refused.too-large")
	case err != nil && !errors.Is(err, http.ErrNotMultipart):
		v.badRequest()
	default:
		return true
	}
	return false
}
