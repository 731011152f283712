package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"ficheall/internal/school/hall"
)

// listener reads a stream as live.js does.
type listener struct {
	t     *testing.T
	lines *bufio.Scanner
}

type event struct {
	name     eventName
	id, data string
}

func (d *device) follow(page string) *listener {
	d.t.Helper()
	return d.listen("/events?page=" + url.QueryEscape(page))
}

// followOwn opens the stream that a page names.
func (d *device) followOwn(page reply) *listener {
	d.t.Helper()
	return d.listen(page.attribute("data-events"))
}

func (d *device) listen(path string) *listener {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), 30*time.Second)
	d.t.Cleanup(cancel)
	response, err := d.client.Do(d.request(http.MethodGet, path, nil).WithContext(ctx))
	if err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _ = response.Body.Close() })
	if kind := response.Header.Get("Content-Type"); kind != "text/event-stream" {
		d.t.Fatalf("%s is %s, with status %d", path, kind, response.StatusCode)
	}
	return &listener{d.t, bufio.NewScanner(response.Body)}
}

func (l *listener) next() (e event, isOpen bool) {
	for l.lines.Scan() {
		switch field, value, _ := strings.Cut(l.lines.Text(), ": "); field {
		case "event":
			e.name = eventName(value)
		case "id":
			e.id = value
		case "data":
			e.data += value
		default:
			return e, true
		}
	}
	return e, false
}

// expect passes over other events. Only a stage's data may have more than is given.
func (l *listener) expect(name eventName, data string) event {
	l.t.Helper()
	for {
		e, isOpen := l.next()
		if !isOpen {
			l.t.Fatalf("the stream ended (%v) with no %s that has %q", l.lines.Err(), name, data)
		}
		if e.name == name && (e.data == data || name == stageEvent && strings.Contains(e.data, data)) {
			return e
		}
	}
}

func (l *listener) expectEnd() {
	l.t.Helper()
	for isOpen := true; isOpen; {
		_, isOpen = l.next()
	}
	if errors.Is(l.lines.Err(), context.DeadlineExceeded) {
		l.t.Fatal("the stream did not end")
	}
}

func countOf(t *testing.T, stamp string) int {
	t.Helper()
	_, text, _ := strings.Cut(stamp, " ")
	count, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return count
}

func TestAStreamBringsTheOpponentsMoveWithALaterStamp(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{})
	page := black.get(firstMatch)
	stream := black.followOwn(page)
	stream.expect(stageEvent, "Seal an imreora eile")
	white.play("move", "e2e4")
	moved := stream.expect(stageEvent, `data-on="e4"`)
	if countOf(t, moved.id) <= countOf(t, page.header.Get(drawnHeader)) {
		t.Errorf("the move has the stamp %s, and the page before it %s", moved.id, page.header.Get(drawnHeader))
	}
	black.post(firstMatch, "move", "e7e5", "turn", reply{body: moved.data}.turn())
	s.wantMoves("e2e4 e7e5")
}

func TestAnIdleStreamOnlyBeatsAndHoldsNothing(t *testing.T) {
	s := newSchool(t, func(o *Options) { o.heartbeat = 10 * time.Millisecond })
	aoife := s.newPlayer("Aoife")
	stream := aoife.follow("/summons")
	stream.expect(stageEvent, `id="summons"`)
	s.serving.Lock()
	s.library = s.packs.Load().Library // as a change of packs would
	s.serving.Unlock()
	aoife.get("/course").wants(t, http.StatusOK)
	for range 3 {
		if e, _ := stream.next(); e.name != beatEvent {
			t.Fatalf("an idle stream sent %+v", e)
		}
	}
}

func TestAStreamEndsWithItsLoginOrItsServer(t *testing.T) {
	for name, end := range map[string]func(*school, player){
		"logout": func(_ *school, p player) { p.post("/leave") },
		"card": func(s *school, p player) {
			s.teacherDevice().post(fmt.Sprintf("%s/pupil/%d/card", firstClass, p.ID))
		},
		"shut out": func(s *school, _ player) { s.teacherDevice().post("/whiteboard/lan", "on", "false") },
		"restore":  func(s *school, _ player) { s.restoreItself() },
		"stop":     func(s *school, _ player) { s.stop(); s.startAgain() },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSchool(t, func(o *Options) { o.LAN, o.heartbeat, o.searchTime = true, time.Hour, time.Hour })
			p := player{s.device(), s.newPupil("Aoife")}
			p.base = s.ClassURLs()[0]
			p.post("/join", "code", p.Code.String())
			stream := p.follow(lobby)
			stream.expect(stageEvent, `id="lobby"`)
			end(s, p)
			stream.expectEnd()
		})
	}
}

// restoreItself restores a backup of the school as it is.
func (s *school) restoreItself() {
	s.t.Helper()
	path, err := s.store.Receive(strings.NewReader(s.teacherDevice().get("/teacher/backup").body))
	if err == nil {
		err = s.restore(&upload{path: path})
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

func TestAPupilsOldestStreamMakesRoom(t *testing.T) {
	s := newSchool(t)
	aoife := s.newPlayer("Aoife")
	oldest := aoife.follow(lobby)
	for range streamsPerPupil {
		aoife.follow(lobby).expect(stageEvent, "")
	}
	oldest.expect(restEvent, "")
	oldest.expectEnd()
}

func TestOnlyALivePageOfOnesOwnIsStreamed(t *testing.T) {
	s := newSchool(t)
	s.device().follow(lobby).expect(goEvent, "/")
	aoife := s.newPlayer("Aoife")
	for _, page := range []string{"", "/teacher", "/lesson/caiseal", "/events?page=/summons"} {
		aoife.get("/events?page="+url.QueryEscape(page)).wants(t, http.StatusBadRequest)
	}
}

func TestAStreamThatIsNotRenewedAsPromisedEnds(t *testing.T) {
	s := newSchool(t, func(o *Options) { o.heartbeat = 10 * time.Millisecond })
	stream := s.newPlayer("Aoife").listen("/events?page=/summons&renews")
	stream.expect(stageEvent, `id="summons"`)
	stream.expectEnd()
}

func TestTheTeachersLivePagesSayToOpenTheNewLink(t *testing.T) {
	s := newSchool(t, inEnglish)
	s.seated(hall.Terms{})
	for _, path := range []string{classGamesPath, "/whiteboard/games", "/whiteboard/game/1", "/whiteboard/join"} {
		s.teacherDevice().get(path).wants(t, http.StatusOK, "open the new link").lacks(t, "nothing is lost")
	}
}
