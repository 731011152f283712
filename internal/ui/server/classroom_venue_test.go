package server

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ficheall/internal/dev/browser"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
)

// classroomVenue is a server, with a relay between it and the browser.
type classroomVenue struct {
	t      *testing.T
	tab    *browser.Tab
	server *school
	clock  testClock
	url    string
	// work is set once the class has a pupil.
	work []string

	gate    sync.RWMutex
	prelude string
	pages   atomic.Int32
}

// inClassroom plays a scenario with the test pack.
func inClassroom(play scenario) func(*testing.T, *browser.Tab) {
	return inClassroomWith(testPack, play)
}

func inClassroomWith(pack func(*testing.T) *library.Pack, play scenario) func(*testing.T, *browser.Tab) {
	return func(t *testing.T, b *browser.Tab) {
		v := &classroomVenue{t: t, tab: b}
		v.server = newSchool(t, withPack(pack(t)), v.clock.set)
		target, err := url.Parse(v.server.URL())
		noError(t, err)
		relay := httputil.NewSingleHostReverseProxy(target)
		// The page must find that the connection is lost, and not be given an error of the relay's.
		relay.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
		relay.ModifyResponse = v.passOn
		front := httptest.NewServer(relay)
		t.Cleanup(front.Close)
		t.Cleanup(func() { v.server.streams.shut() }) // or closing would wait for the page's stream
		v.url = front.URL
		play(&rig{Tab: b, pupilVenue: v, t: t})
	}
}

func (v *classroomVenue) passOn(response *http.Response) error {
	v.gate.RLock()
	defer v.gate.RUnlock()
	request := response.Request
	if request.URL.Query().Has("at") && request.Header.Get(partHeader) == "" {
		v.pages.Add(1)
	}
	if request.URL.Path != "/static/echo.js" {
		return nil
	}
	script, err := io.ReadAll(response.Body)
	_ = response.Body.Close() // it has been read
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(append(script, v.prelude...))), -1
	response.Header.Del("Content-Length")
	return err
}

func (v *classroomVenue) address(path string) string { return v.url + path }

func (v *classroomVenue) entrance() (field, nonsense string) { return "#code", "xx" }

func (v *classroomVenue) admit(b *browser.Tab, name string) {
	v.t.Helper()
	pupil := v.server.newPupil(name)
	if v.work != nil {
		v.server.teacherDevice().post(firstClass+"/work", v.work...).wants(v.t, http.StatusOK)
		v.work = nil
	}
	b.Join(v.url, strings.ToLower(pupil.Code.String()))
}

func (v *classroomVenue) admitTeacher() { v.tab.Open(v.server.TeacherURL()) }

func (v *classroomVenue) setWork(fields ...string) { v.work = fields }

func (v *classroomVenue) addWork(name string, work func(study.Store, profile.Profile)) {
	work(v.store(), profileOf(v.t, v.store(), name))
}

func (v *classroomVenue) runFirst(script string) { v.slowly(func() { v.prelude = script }) }

func (v *classroomVenue) slowly(child func()) {
	v.gate.Lock()
	defer v.gate.Unlock()
	child()
}

func (v *classroomVenue) loads() int { return int(v.pages.Load()) }

func (v *classroomVenue) passTime(span time.Duration) { v.server.stayAwake(&v.clock, span) }

func (v *classroomVenue) store() study.Store { return v.server.database() }

func (v *classroomVenue) school() *school { return v.server }
