package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"
)

// site serves a green page that notes its input, under a policy that forbids inline scripts.
func site(t *testing.T) string {
	const head = `<!doctype html><html><head><link rel="stylesheet" href="page.css"><script src="page.js"></script></head>`
	files := http.FileServerFS(fstest.MapFS{
		"index.html":  {Data: []byte(head + `<button id="one">1</button><p><input id="field"></p><button id="two">2</button>`)},
		"faulty.html": {Data: []byte(head + `<script src="faulty.js"></script><script>"inline"</script>`)},
		"page.css":    {Data: []byte(`html { background: #00ff00 } p { margin: 100px 0 }`)},
		"faulty.js":   {Data: []byte(`Promise.reject(new Error("broken promise")); throw new Error("thrown while loading")`)},
		"page.js": {Data: []byte(`window.noted = [];
			for (const type of ["pointerdown", "pointerup"]) {
				addEventListener(type, (event) => event.isTrusted && noted.push({What: type + " " + event.target.id, When: event.timeStamp}));
			}`)},
	})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// listener is a test that keeps its errors, and does not fail by them.
type listener struct {
	testing.TB
	mutex sync.Mutex
	heard string
}

func (l *listener) Errorf(format string, args ...any) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.heard += fmt.Sprintf(format, args...)
}

func (l *listener) hasHeard(words string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return strings.Contains(l.heard, words)
}

func TestAPagesFaultsFailTheTest(t *testing.T) {
	for _, engine := range engines {
		t.Run(string(engine), func(t *testing.T) {
			test := &listener{TB: t}
			New(test, engine).NewTab().Open(site(t) + "/faulty.html")
			deadline := time.Now().Add(patience)
			for _, fault := range []string{"thrown while loading", "broken promise", "inline"} {
				for ; !test.hasHeard(fault); time.Sleep(10 * time.Millisecond) {
					if time.Now().After(deadline) {
						t.Fatalf("the test was not told of %q", fault)
					}
				}
			}
		})
	}
}

func TestALentTabFailsItsOwnTestByAskingAnotherHost(t *testing.T) {
	Each(t, func(t *testing.T, first *Tab) {
		own, other, borrower := site(t), site(t), &listener{TB: t}
		first.KeepTo(own)
		b := first.Lend(borrower)
		b.Open(own)
		b.Open(other)
		for deadline := time.Now().Add(patience); !borrower.hasHeard(other); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("the test was not told of %s", other)
			}
		}
		b.Close()
		first.Open(own)
		if borrower.hasHeard(own + "/") {
			t.Errorf("the test was told of its own host")
		}
	})
}

func TestInputIsRealAndTimed(t *testing.T) {
	Each(t, func(t *testing.T, b *Tab) {
		const gap = 150 * time.Millisecond
		b.Open(site(t))
		atMost := b.DoubleTap("#one", gap)
		b.Tap("#one")
		b.Drag("#one", "#two")
		var events []string
		var times []time.Duration
		for _, event := range Value[[]struct {
			What string
			When float64
		}](b, "noted") {
			events, times = append(events, event.What), append(times, time.Duration(event.When*float64(time.Millisecond)))
		}
		want := append(slices.Repeat([]string{"pointerdown one", "pointerup one"}, 3), "pointerdown one", "pointerup two")
		if !slices.Equal(events, want) {
			t.Fatalf("the page saw %q, want %q", events, want)
		}
		// A page's clock is coarse.
		const slack = 10 * time.Millisecond
		if seen := times[2] - times[1]; seen < gap-slack || seen > atMost+slack {
			t.Errorf("the double tap's gap was %v, want from %v to %v", seen, gap, atMost)
		}

		b.TabTo("#field")
		b.Press("Óx" + KeyBackspace + "rla" + KeyLeft + "-")
		b.Until(`field.value == "Órl-a"`)
	})
}

func TestATabSharesCookiesAndHasAScreenOfItsOwn(t *testing.T) {
	Each(t, func(t *testing.T, first *Tab) {
		address := site(t)
		first.Open(address)
		first.Resize(SmallPhone)
		first.Run(`document.cookie = "who=Aoife"`)
		second := first.NewTab()
		second.Resize(Whiteboard)
		second.Open(address)
		second.Until(`document.cookie == "who=Aoife" && document.hasFocus()`)
		wantAllOfThePage(t, second, Whiteboard)
		first.Until(`document.hasFocus()`)
		wantAllOfThePage(t, first, SmallPhone)
	})
}

func wantAllOfThePage(t *testing.T, b *Tab, screen Screen) {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(b.Screenshot()))
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size != image.Pt(screen.Width, screen.Height) {
		t.Fatalf("the screenshot is %v, want %v", size, screen)
	}
	for _, corner := range []image.Point{{}, {screen.Width - 1, screen.Height - 1}} {
		if red, green, blue, _ := picture.At(corner.X, corner.Y).RGBA(); red != 0 || green != 0xffff || blue != 0 {
			t.Errorf("at %v the screenshot does not show the page", corner)
		}
	}
}

func TestOnlyLoopbackAddressesAreLetThrough(t *testing.T) {
	for host, want := range map[string]bool{"127.0.0.1:8064": true, "192.0.2.7:8064": false, "127.0.0.1.example": false, "": false} {
		if got := isLoopback(&url.URL{Host: host}); got != want {
			t.Errorf("isLoopback(%q) is %v", host, got)
		}
	}
}
