// Package browser lets one test scenario drive Ficheall's pages in Chromium and in WebKit,
// with real input. A script error, or a breach of the content security policy, fails the test.
package browser

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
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
}

// Tab is one tab of a browser. A method that cannot do its work fails the test.
type Tab struct {
	t       testing.TB
	engine  Engine
	driver  driver
	console *console
	screen  Screen
}

// console fails the test when a page complains.
type console struct {
	t            testing.TB
	allowsBreach atomic.Bool
}

func (c *console) scriptError(words string) { c.t.Errorf("the browser says: %s", words) }

func (c *console) breach(words string) {
	if !c.allowsBreach.Load() {
		c.scriptError(words)
	}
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
	b := &Tab{t: t, engine: engine, console: &console{t: t}}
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
	opened, err := b.driver.newTab()
	b.must(err)
	other := &Tab{t: b.t, engine: b.engine, driver: opened, console: b.console}
	other.Resize(b.screen)
	return other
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
