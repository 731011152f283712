package offline

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/browser"
)

// tab does what the shell does, and keeps the latest page.
type tab struct {
	*testing.T
	edition *Edition
	session string
	keeping Keeping
	shown   Reply
}

func newTab(t *testing.T, device browser.Backend) *tab {
	scratch := func() study.Store { return &browser.Store{} }
	edition := New(Options{Library: library.New(), Store: browser.New(device), NewScratch: scratch, Now: time.Now})
	t.Cleanup(func() { edition.keeper.Close() })
	return &tab{T: t, edition: edition, keeping: Lasting}
}

func (p *tab) withSession(session string) *tab {
	p.session = session
	return p
}

// ask follows redirects.
func (p *tab) ask(r Request) Reply {
	r.Session, r.Keeping = p.session, p.keeping
	p.shown = p.edition.Open(p.Context(), r)
	p.session = p.shown.Session
	if p.shown.Redirect != "" {
		return p.ask(Request{Address: p.shown.Redirect})
	}
	return p.shown
}

func (p *tab) sees(r Request, status int, texts ...string) string {
	p.Helper()
	reply := p.ask(r)
	if reply.Status != status {
		p.Errorf("%s has the status %d, not %d", r.Address, reply.Status, status)
	}
	for _, text := range texts {
		if !p.shows(text) {
			p.Errorf("%s lacks %s", r.Address, text)
		}
	}
	return string(reply.HTML)
}

func (p *tab) shows(text string) bool {
	page := string(p.shown.HTML)
	return strings.Contains(page, text) || strings.Contains(html.UnescapeString(page), text)
}

func (p *tab) opens(address string, texts ...string) string {
	p.Helper()
	return p.sees(Request{Address: address}, http.StatusOK, texts...)
}

func (p *tab) posts(address string, form url.Values, texts ...string) {
	p.Helper()
	p.sees(Request{Address: address, Form: form}, http.StatusOK, texts...)
}

func (p *tab) joins(name string) *tab {
	p.Helper()
	p.posts(whoPath, url.Values{"name": {name}}, "<bdi>"+name+"</bdi>", `id="carry-on"`)
	return p
}

// value is that of the first field or button with a name on the latest page.
func (p *tab) value(name string) string {
	p.Helper()
	found := regexp.MustCompile(`name="` + name + `" value="([^"]*)"`).FindSubmatch(p.shown.HTML)
	if found == nil {
		p.Fatalf("the page has no %s", name)
	}
	return html.UnescapeString(string(found[1]))
}

const (
	starStep = "/lesson/caiseal?at=2"
	// threeStars is on home after starStep has been solved.
	threeStars = `aria-label="Réaltaí: 3"`
)

func (p *tab) solvesAStep() *tab {
	p.Helper()
	p.opens(starStep)
	p.posts(starStep, url.Values{"turn": {p.value("turn")}, "move": {"c2c7"}}, `id="next"`)
	return p
}
