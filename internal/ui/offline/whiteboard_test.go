package offline

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/ui/pages"
)

// projector is a teacher's tab, in English, on a device that no child has used.
type projector struct {
	*testing.T
	edition *Edition
	session string
}

// unused has no children, and panics at any other use.
type unused struct{ Store }

func (unused) Learners() ([]profile.Profile, error) { return nil, nil }

func newProjector(t *testing.T, session string) *projector {
	scratch := func() study.Store { return &memory.Store{} }
	return &projector{t, New(Options{Library: library.New(), Store: unused{}, NewScratch: scratch, Now: time.Now}), session}
}

// ask follows redirects, as the shell does.
func (p *projector) ask(r Request) Reply {
	r.Session = p.session
	reply := p.edition.Open(p.Context(), r)
	p.session = reply.Session
	if reply.Redirect != "" {
		return p.ask(Request{Address: reply.Redirect})
	}
	return reply
}

func (p *projector) sees(r Request, status int, texts ...string) string {
	p.Helper()
	reply := p.ask(r)
	if reply.Status != status {
		p.Errorf("%s has the status %d, not %d", r.Address, reply.Status, status)
	}
	for _, text := range texts {
		if !strings.Contains(string(reply.HTML), text) {
			p.Errorf("%s lacks %s", r.Address, text)
		}
	}
	return string(reply.HTML)
}

func (p *projector) opens(address string, texts ...string) string {
	p.Helper()
	return p.sees(Request{Address: address}, statusOK, texts...)
}

func (p *projector) sendsPGN(file string, status int, texts ...string) string {
	p.Helper()
	upload := pages.Upload{Field: "file", Name: "club.pgn", Data: []byte(file)}
	return p.sees(Request{Address: pages.PGNPath, Form: url.Values{"text": {""}}, Uploads: []pages.Upload{upload}}, status, texts...)
}

const twoGames = "[White \"Seán\"]\n[Black \"Úna\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"Tom\"]\n\n1. e4 *\n"

var linkedAddress = regexp.MustCompile(`(?:href|src)="([^"#][^"]*)"`)

func TestNoLinkOfTheWhiteboardIsDead(t *testing.T) {
	p := newProjector(t, "")
	p.sendsPGN(twoGames, statusOK)
	seen := map[string]bool{"/whiteboard": true}
	for waiting := []string{"/whiteboard"}; len(waiting) > 0; waiting = waiting[1:] {
		page := p.opens(waiting[0])
		for _, found := range linkedAddress.FindAllStringSubmatch(page, -1) {
			address := html.UnescapeString(found[1])
			path, _, _ := strings.Cut(address, "?") // one puzzle or step stands for the rest
			if !seen[path] {
				seen[path] = true
				waiting = append(waiting, address)
			}
		}
	}
	for _, path := range []string{whoPath, "/whiteboard/plan/30", "/whiteboard/lesson/ridire", "/whiteboard/drill/gabhal", pages.PGNPath} {
		if !seen[path] {
			t.Errorf("no link leads to %s", path)
		}
	}
	for path := range seen {
		if !isNobodys(path) && !strings.HasPrefix(path, "/static/") {
			t.Errorf("a link leads away, to %s", path)
		}
	}
}

func TestATeacherComesBackToTheirWeek(t *testing.T) {
	p := newProjector(t, "language=en")
	p.opens("/whiteboard/plan", "<h1>Week 1: ")
	p.opens("/whiteboard/plan/2", `href="/whiteboard/lesson/easpag"`, `id="open-show"`, `id="home" href="/whiteboard"`)
	p.opens("/whiteboard/lesson/easpag", `id="home" href="/whiteboard/plan/2"`)
	p.sees(Request{Address: "/whiteboard/plan/31"}, statusNotFound)

	nextDay := newProjector(t, p.session)
	nextDay.opens("/whiteboard", "Week 2: ")
	nextDay.opens("/whiteboard/plan", "<h1>Week 2: ")
	nextDay.opens("/whiteboard")
	nextDay.opens("/whiteboard/lesson/easpag", `id="home" href="/whiteboard"`)
}

func TestAPGNFileIsShownWithNoServer(t *testing.T) {
	p := newProjector(t, "language=en")
	list := p.sendsPGN(twoGames, statusOK, "Games: 2")
	walk := regexp.MustCompile(`/whiteboard/walk/[^"]+`).FindString(list)
	p.opens(walk+"?at=4", "Seán against Úna", `data-on="h4"`)
	p.sendsPGN("Dia duit", statusRefused, "club.pgn: There is no game")
	p.sees(Request{Address: "/whiteboard/game/1"}, statusNotFound)
	newProjector(t, p.session).sees(Request{Address: walk}, statusNotFound, "no longer open")
}
