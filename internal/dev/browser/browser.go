// Package browser lets one test scenario drive Ficheall's pages in Chromium and in WebKit,
// with real input. A script error, or a breach of the content security policy, fails the test.
package browser

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"
)

// Engine names a browser's engine.
type Engine string

// WebKit is WebKitGTK, which shares its engine with Safari.
const (
	Chromium Engine = "chromium"
	WebKit   Engine = "webkit"
)

var engines = []Engine{Chromium, WebKit}

// patience is how long anything is waited for. It is long, since only a failing test waits it out.
const patience = 60 * time.Second

// driver is what an engine does for one tab.
type driver interface {
	open(address string) error
	reload() error
	// evaluate returns the value of a JavaScript expression in the page.
	evaluate(expression string) (json.RawMessage, error)
	perform(gesture []stroke) error
	press(keys string) error
	pressShiftTab() error
	upload(selector, file string) error
	// download returns the file that is saved when something is done.
	download(cause func()) (File, error)
	resize(to Screen) error
	screenshot() ([]byte, error)
	newTab() (driver, error)
	close() error
}

// Tab is one tab of a browser. A method that cannot do its work fails the test.
type Tab struct {
	t        testing.TB
	engine   Engine
	driver   driver
	console  *console
	screen   Screen
	isClosed bool
}

// Each runs a scenario in a new browser of each engine, as subtests. They run in parallel
// with each other and with other scenarios, so each must set up its own server.
func Each(t *testing.T, scenario func(t *testing.T, b *Tab)) {
	t.Helper()
	inEach(t, engines, scenario)
}

// In is [Each] in one engine, for a scenario that is not worth the time of both.
func In(t *testing.T, engine Engine, scenario func(t *testing.T, b *Tab)) {
	t.Helper()
	inEach(t, []Engine{engine}, scenario)
}

func inEach(t *testing.T, chosen []Engine, scenario func(t *testing.T, b *Tab)) {
	t.Helper()
	t.Parallel()
	for _, engine := range chosen {
		t.Run(string(engine), func(t *testing.T) {
			t.Parallel()
			scenario(t, New(t, engine))
		})
	}
}

// New starts a browser that has no cookies and a tablet's screen, and ends it with the test.
func New(t testing.TB, engine Engine) *Tab {
	t.Helper()
	b := &Tab{t: t, engine: engine, console: newConsole(t)}
	start := map[Engine]func(testing.TB, *console) (driver, error){Chromium: startChromium, WebKit: startWebKit}[engine]
	started, err := start(t, b.console)
	b.must(err)
	b.driver = started
	b.Resize(Tablet)
	return b
}

// NewTab opens another tab, which shares this one's cookies. Using a tab brings it to the front.
func (b *Tab) NewTab() *Tab {
	b.t.Helper()
	return b.newTabFor(b.t)
}

// Lend opens a tab for a subtest, which saves starting a browser. Until it ends, the browser's faults are the subtest's.
func (b *Tab) Lend(t testing.TB) *Tab {
	t.Helper()
	owner := b.console.tell(t)
	t.Cleanup(func() { b.console.tell(owner) })
	return b.newTabFor(t)
}

func (b *Tab) newTabFor(t testing.TB) *Tab {
	t.Helper()
	opened, err := b.driver.newTab()
	other := &Tab{t: t, engine: b.engine, driver: opened, console: b.console}
	other.must(err)
	t.Cleanup(other.Close)
	other.Resize(b.screen)
	return other
}

// Close closes a tab that is not the browser's first.
func (b *Tab) Close() {
	b.t.Helper()
	if !b.isClosed {
		b.isClosed = true
		b.must(b.driver.close())
	}
}

// Engine says which engine the tab is in.
func (b *Tab) Engine() Engine { return b.engine }

// AllowBreach is for a test of the content security policy itself.
func (b *Tab) AllowBreach() { b.console.allowsBreach.Store(true) }

// Open goes to an address on loopback, or to a file of this computer.
func (b *Tab) Open(address string) {
	b.t.Helper()
	parsed, err := url.Parse(address)
	b.must(err)
	isFile := parsed.Scheme == "file" && parsed.Host == ""
	if !isFile && !isLoopback(parsed) {
		b.t.Fatalf("%s is not on loopback", address)
	}
	if b.isInDocument(address) {
		b.Run(fmt.Sprintf("location.assign(%q)", address))
	} else {
		b.must(b.driver.open(address))
	}
	b.awaitPage()
}

// isInDocument reports whether an address is a fragment of the open document. Nothing would load, for a driver to wait on.
func (b *Tab) isInDocument(address string) bool {
	b.t.Helper()
	document, _, hasFragment := strings.Cut(address, "#")
	return hasFragment && Value[string](b, `location.href.split("#")[0]`) == document
}

func (b *Tab) awaitPage() {
	b.t.Helper()
	b.Until("true")
}

func isLoopback(address *url.URL) bool {
	host, err := netip.ParseAddr(address.Hostname())
	return err == nil && host.IsLoopback()
}

// Reload loads the page again.
func (b *Tab) Reload() {
	b.t.Helper()
	b.must(b.driver.reload())
	b.awaitPage()
}

func (b *Tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}
