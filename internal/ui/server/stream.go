package server

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"ficheall/internal/learn/profile"
)

// watch subscribes to whatever a page shows. It is called while serving is held. It returns
// a nil channel if nothing tells of changes, and always a way to stop.
type watch func(*visit) (changes <-chan struct{}, stop func())

// teacherStream adds the route PATTERN/events, which streams the stage of the teacher's page
// at PATTERN, with the same query. The stage is drawn again at each change, after each of the
// teacher's posts, and at each heartbeat.
func (s *Server) teacherStream(pattern string, subscribe watch) {
	s.bareTeacher("GET "+pattern+eventsPath, func(v *visit) {
		page := *v.r.URL
		page.Path, page.RawPath = page.Path[:len(page.Path)-len(eventsPath)], ""
		query := page.Query()
		query.Del(renewsField)
		page.RawQuery = query.Encode()
		v.stream(theTeacher, &page, subscribe)
	})
}

const (
	eventsPath = "/events"
	// renewsField is given by a client that opens a new stream every so often. Writing to a tablet
	// that has dropped off the network succeeds for many minutes, so only that shows that it is there.
	renewsField = "renews"
)

// eventName is a kind of server-sent event that live.js knows.
type eventName string

const (
	// stageEvent has the page's stage.
	stageEvent eventName = "stage"
	// goEvent has the address that the page must make way for.
	goEvent eventName = "go"
	// beatEvent only shows that the connection is alive.
	beatEvent eventName = "beat"
	// restEvent ends a stream that is not to come back until its page is used.
	restEvent eventName = "rest"
)

// follower sends one page's stage to one browser, whenever it is different.
type follower struct {
	*visit
	page *url.URL
	sent []byte
}

// stream answers with server-sent events until the browser or the server has had enough.
// It must not be called while serving is held. It draws a page by asking the page's own route,
// so each drawing passes that route's guards, and nothing is held in between.
func (v *visit) stream(owner profile.ID, page *url.URL, subscribe watch) {
	var changes <-chan struct{}
	var stop func()
	var line *openStream
	v.serve(func(v *visit) {
		changes, stop = subscribe(v)
		line = v.server.streams.open(owner)
	})
	defer stop()
	defer v.server.streams.forget(line)

	v.beginEvents()
	beats := time.NewTicker(v.server.options.heartbeat)
	defer beats.Stop()
	var lapsed <-chan time.Time
	if v.r.URL.Query().Has(renewsField) {
		lapsed = time.After(beatsPerLease * v.server.options.heartbeat)
	}
	f := &follower{visit: v, page: page}
	for goesOn := f.refresh(); goesOn; {
		select {
		case _, isOpen := <-changes:
			goesOn = isOpen && f.refresh()
		case <-line.woken:
			goesOn = f.refresh()
		case <-beats.C:
			goesOn = f.emit(beatEvent, "", nil)
			// The terminal may have changed what the teacher sees. Pupils are many, and the hall tells of all that they see.
			if goesOn && owner == theTeacher {
				goesOn = f.refresh()
			}
		case <-line.crowdedOut:
			f.emit(restEvent, "", nil)
			return
		case <-lapsed:
			return
		case <-line.ended:
			return
		case <-v.r.Context().Done():
			return
		}
	}
}

// refresh draws the page, and reports whether there is still a page to follow.
func (f *follower) refresh() (goesOn bool) {
	request := f.r.Clone(f.r.Context())
	request.URL = f.page
	request.Header.Set(partHeader, "stage")
	drawn := &drawing{header: http.Header{}}
	f.server.routes.ServeHTTP(drawn, request)
	switch {
	case drawn.status == http.StatusSeeOther:
		f.emit(goEvent, "", []byte(drawn.header.Get("Location")))
		return false
	case drawn.status == http.StatusNotFound:
		f.emit(goEvent, "", []byte(f.wayOut()))
		return false
	case drawn.status != http.StatusOK:
		return false // the script says that the connection is lost, and tries again
	case f.sent != nil && bytes.Equal(drawn.Bytes(), f.sent):
		return true
	}
	f.sent = drawn.Bytes()
	return f.emit(stageEvent, drawn.header.Get(drawnHeader), f.sent)
}

// beginEvents frees the request from its time limit.
func (v *visit) beginEvents() {
	v.w.Header().Set("Content-Type", "text/event-stream")
	_ = http.NewResponseController(v.w).SetReadDeadline(time.Time{}) // fails only on a connection that has gone
}

// emit reports whether the browser is still there.
func (v *visit) emit(name eventName, id string, data []byte) bool {
	connection := http.NewResponseController(v.w)
	_ = connection.SetWriteDeadline(time.Now().Add(eventTime)) // the write fails too
	// A line of data ends at a carriage return as well.
	data = bytes.ReplaceAll(data, []byte("\r"), nil)
	data = bytes.ReplaceAll(data, []byte("\n"), []byte("\ndata: "))
	_, err := fmt.Fprintf(v.w, "event: %s\nid: %s\ndata: %s\n\n", name, id, data)
	return err == nil && connection.Flush() == nil
}

// drawing is an answer that is kept instead of being sent.
type drawing struct {
	bytes.Buffer
	header http.Header
	status int
}

func (d *drawing) Header() http.Header    { return d.header }
func (d *drawing) WriteHeader(status int) { d.status = status }
