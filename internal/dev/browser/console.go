package browser

import (
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

// console fails the test when a page complains, or asks for what it should not.
type console struct {
	allowsBreach atomic.Bool

	mutex sync.Mutex
	t     testing.TB
	// only is the address whose host alone may be asked, or nil if any on loopback may.
	only *url.URL
}

func newConsole(t testing.TB) *console { return &console{t: t} }

// tell changes which test is failed.
func (c *console) tell(t testing.TB) (last testing.TB) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	last, c.t = c.t, t
	return last
}

func (c *console) scriptError(words string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.t.Errorf("the browser says: %s", words)
}

func (c *console) breach(words string) {
	if !c.allowsBreach.Load() {
		c.scriptError(words)
	}
}

func (c *console) request(address *url.URL) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	isLocal := slices.Contains([]string{"blob", "data", "about"}, address.Scheme)
	if c.only != nil && !isLocal && address.Host != c.only.Host {
		c.t.Errorf("the browser asked another host for %s", address)
	}
}

// KeepTo fails the test if any tab of the browser asks for something that is not at the host and port
// of an address. A file has none, so then every request to a network fails it.
func (b *Tab) KeepTo(address string) {
	b.t.Helper()
	only, err := url.Parse(address)
	b.must(err)
	b.console.mutex.Lock()
	defer b.console.mutex.Unlock()
	b.console.only = only
}
