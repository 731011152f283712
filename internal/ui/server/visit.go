package server

import (
	"cmp"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/disk"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

// visit is one request, with the language to answer it in.
type visit struct {
	present.Presenter
	w      http.ResponseWriter
	r      *http.Request
	server *Server
	door   *door
	// uploads are those of a form that is passed on to a seat.
	uploads []pages.Upload
}

func (s *Server) visit(w http.ResponseWriter, r *http.Request) *visit {
	v := &visit{w: w, r: r, server: s, door: r.Context().Value(doorKey{}).(*door)}
	v.speak(s.options.Language, "")
	return v
}

// speak uses the language that this browser has chosen, or else the usual one.
func (v *visit) speak(usual, letters locales.Language) {
	if chosen := locales.Language(v.cookie(languageCookie(v.r.URL.Path))); chosen == usual.Other() {
		usual = chosen
	}
	v.Presenter = present.Presenter{Catalogue: v.server.packs.Load().Library.Catalogue(usual), Letters: cmp.Or(v.server.options.Letters, letters, usual).Letters()}
}

// cookieName is a cookie, without the port that keeps two classrooms on one computer apart.
type cookieName string

const (
	teacherCookie         cookieName = "teacher"
	teacherLanguageCookie cookieName = "teacher-language"
	pupilCookie           cookieName = "pupil"
	deviceCookie          cookieName = "device"
	pupilLanguageCookie   cookieName = "language"
)

// languageCookie lets a teacher work in English while the whiteboard stays in Irish.
func languageCookie(path string) cookieName {
	if strings.HasPrefix(path, "/teacher") {
		return teacherLanguageCookie
	}
	return pupilLanguageCookie
}

func (v *visit) fullName(name cookieName) string {
	return "ficheall-" + strconv.Itoa(int(v.door.address.Port())) + "-" + string(name)
}

func (v *visit) cookie(name cookieName) string {
	if cookie, err := v.r.Cookie(v.fullName(name)); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie takes a life of 0 to mean until the browser is closed.
func (v *visit) setCookie(name cookieName, value string, life time.Duration) {
	http.SetCookie(v.w, &http.Cookie{
		Name: v.fullName(name), Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

func (v *visit) clearCookie(name cookieName) { v.setCookie(name, "", -time.Second) }

func (v *visit) redirect(path string) { http.Redirect(v.w, v.r, path, http.StatusSeeOther) }

// attach makes the answer a file to be saved.
func (v *visit) attach(name, kind string) {
	v.w.Header().Set("Content-Type", kind)
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": disk.SafeName(name)}))
}

func (s *Server) switchLanguage(v *visit) {
	back := pages.OwnPath(v.r.PostFormValue("back"))
	language, known := locales.Match(v.r.PostFormValue("language"))
	if !known {
		v.badRequest()
		return
	}
	name, life := languageCookie(back), time.Duration(0)
	if name == teacherLanguageCookie {
		life = 365 * 24 * time.Hour
	}
	v.setCookie(name, string(language), life)
	v.redirect(back)
}

// trouble answers with a page that says only what went wrong.
func (v *visit) trouble(status int, sentence string) {
	v.pageWithStatus(status, "trouble.html", struct{ Sentence, Home string }{sentence, v.wayOut()})
}

func (v *visit) wayOut() string {
	path := v.r.URL.Path
	if v.isTeacher() && (strings.HasPrefix(path, "/teacher") || strings.HasPrefix(path, "/whiteboard")) {
		return "/teacher"
	}
	return "/"
}

func (v *visit) refuse(status int, why locales.ID) { v.trouble(status, v.Text(why)) }
func (v *visit) notFound()                         { v.refuse(http.StatusNotFound, "web.refused.not-found") }
func (v *visit) badRequest()                       { v.refuse(http.StatusBadRequest, "web.refused.bad-request") }

// storeTrouble words an error of the store.
func (v *visit) storeTrouble(err error) {
	v.trouble(http.StatusInternalServerError, study.Explain(v.Presenter, err))
}
