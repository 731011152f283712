package server

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"ficheall/internal/dev/browser"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
)

// rig is a pupil at a browser, with a relay between them and the server. The relay can
// hold answers back, and run a script in each page before the page's own.
type rig struct {
	*browser.Tab
	school *school
	pupil  roster.Pupil
	url    string
	gate   sync.RWMutex
	// pages counts the whole pages of a step that were asked for.
	pages atomic.Int32
}

func newRig(t *testing.T, b *browser.Tab, prelude string) *rig {
	t.Helper()
	r := &rig{Tab: b, school: newSchool(t, withTestPack(t), (&testClock{}).set)}
	target, err := url.Parse(r.school.URL())
	if err != nil {
		t.Fatal(err)
	}
	relay := httputil.NewSingleHostReverseProxy(target)
	relay.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	relay.ModifyResponse = func(response *http.Response) error {
		r.gate.RLock()
		defer r.gate.RUnlock()
		request := response.Request
		if request.URL.Query().Has("at") && request.Header.Get(partHeader) == "" {
			r.pages.Add(1)
		}
		if request.URL.Path != "/static/echo.js" {
			return nil
		}
		script, err := io.ReadAll(response.Body)
		_ = response.Body.Close() // it has been read
		response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(append(script, prelude...))), -1
		response.Header.Del("Content-Length")
		return err
	}
	front := httptest.NewServer(relay)
	t.Cleanup(front.Close)
	t.Cleanup(func() { r.school.streams.shut() }) // or closing would wait for the page's stream
	r.url, r.pupil = front.URL, r.school.newPupil("Aoife")
	b.Join(r.url, r.pupil.Code.String())
	return r
}

func (r *rig) visit(path string) { r.school.t.Helper(); r.Open(r.url + path) }

// slowly holds the server's answers back until a child has done something.
func (r *rig) slowly(child func()) {
	r.gate.Lock()
	defer r.gate.Unlock()
	child()
}

// tally is what has been saved of a pupil's work.
type tally struct{ inputs, mistakes, hints, solutions, slips int }

func tallyOf(record *progress.Record) (sum tally) {
	for _, attempt := range record.Attempts {
		sum.inputs += attempt.Inputs
		sum.mistakes += attempt.Mistakes
		sum.hints += attempt.Hints
		if attempt.Revealed {
			sum.solutions++
		}
		for _, stumble := range attempt.Stumbles {
			if stumble.Gap() != nil {
				sum.slips++
			}
		}
	}
	return sum
}

// saved waits for any answer that is on its way, and then checks all that the pupil has done.
func (r *rig) saved(want tally) {
	t := r.school.t
	t.Helper()
	r.Settle()
	record, err := r.school.store.Record(r.pupil.ID)
	if err != nil {
		t.Fatal(err)
	}
	if got := tallyOf(&record); got != want {
		t.Fatalf("saved %+v, want %+v, on a page that says:\n%s", got, want, r.Text("main"))
	}
}
