package offline

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"ficheall/internal/store/browser"
	"ficheall/internal/ui/pages"
)

func (p *tab) sendsPGN(file string, status int, texts ...string) string {
	p.Helper()
	upload := pages.Upload{Field: "file", Name: "club.pgn", Data: []byte(file)}
	return p.sees(Request{Address: pages.PGNPath, Form: url.Values{"text": {""}}, Uploads: []pages.Upload{upload}}, status, texts...)
}

const twoGames = "[White \"Seán\"]\n[Black \"Úna\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"Tom\"]\n\n1. e4 *\n"

var linkedAddress = regexp.MustCompile(`(?:href|src)="([^"#][^"]*)"`)

func TestNoLinkOfTheWhiteboardIsDead(t *testing.T) {
	p := newTab(t, &browser.Memory{})
	p.sendsPGN(twoGames, http.StatusOK)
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
		if !isNobodys(path) && path != openPath && !strings.HasPrefix(path, "/static/") {
			t.Errorf("a link leads away, to %s", path)
		}
	}
}

func TestATeacherComesBackToTheirWeek(t *testing.T) {
	p := newTab(t, &browser.Memory{}).withSession("language=en")
	p.opens("/whiteboard/plan", "<h1>Week 1: ")
	p.opens("/whiteboard/plan/2", `href="/whiteboard/lesson/easpag"`, `id="open-show"`, `id="home" href="/whiteboard"`)
	p.opens("/whiteboard/lesson/easpag", `id="home" href="/whiteboard/plan/2"`)
	p.sees(Request{Address: "/whiteboard/plan/31"}, http.StatusNotFound)

	nextDay := newTab(t, &browser.Memory{}).withSession(p.session)
	nextDay.opens("/whiteboard", "Week 2: ")
	nextDay.opens("/whiteboard/plan", "<h1>Week 2: ")
	nextDay.opens("/whiteboard")
	nextDay.opens("/whiteboard/lesson/easpag", `id="home" href="/whiteboard"`)
}

func TestAPGNFileIsShownWithNoServer(t *testing.T) {
	p := newTab(t, &browser.Memory{}).withSession("language=en")
	list := p.sendsPGN(twoGames, http.StatusOK, "Games: 2")
	walk := regexp.MustCompile(`/whiteboard/walk/[^"]+`).FindString(list)
	p.opens(walk+"?at=4", "Seán against Úna", `data-on="h4"`)
	p.sendsPGN("Dia duit", http.StatusUnprocessableEntity, "club.pgn: There is no game")
	p.sees(Request{Address: "/whiteboard/game/1"}, http.StatusNotFound)
	newTab(t, &browser.Memory{}).withSession(p.session).sees(Request{Address: walk}, http.StatusNotFound, "no longer open")
}
