package server

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"ficheall/internal/dev/testenv"
)

// browser is a headless Chromium with a profile of its own. Any script error or
// breach of the content security policy fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context
	// expectsBreach is for the test of the policy itself.
	expectsBreach atomic.Bool
}

// screen is the size of a display.
type screen struct {
	name          string
	width, height int64
}

var (
	phone      = screen{"phone", 390, 720}
	tablet     = screen{"tablet", 1024, 700}
	upright    = screen{"upright", 768, 960}
	whiteboard = screen{"whiteboard", 1920, 1000}
)

const browserPatience = 30 * time.Second

func newBrowser(t *testing.T) *browser {
	t.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.DisableGPU, chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	})
	// The test's own context ends too soon for the browser to be closed in good order.
	ctx, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	if err := chromedp.Do(ctx); err != nil {
		release()
		t.Fatal(err)
	}
	b := &browser{t: t, ctx: ctx}
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" && !b.expectsBreach.Load() {
				t.Errorf("the browser says: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		release()
		<-watched
	})
	b.resize(tablet)
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	result(b, chromedp.Steps(steps...))
}

func result[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, browserPatience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b *browser) open(url string) { b.t.Helper(); b.do(chromedp.Navigate(url)) }

func (b *browser) run(script string) { b.t.Helper(); b.do(chromedp.Evaluate[chromedp.Void](script)) }

func (b *browser) resize(s screen) { b.t.Helper(); b.do(chromedp.EmulateViewport(s.width, s.height)) }

// until waits for a JavaScript condition, even across a change of page.
func (b *browser) until(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(browserPatience); ; time.Sleep(15 * time.Millisecond) {
		if met, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState == "complete" && Boolean(`+condition+`)`)); met {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s on a page that says:\n%s", condition, b.text("body"))
		}
	}
}

// see waits for something that matches a CSS selector.
func (b *browser) see(selector string) {
	b.t.Helper()
	b.until(fmt.Sprintf("document.querySelector(%q)", selector))
}

// read waits for words to be on the page.
func (b *browser) read(words string) {
	b.t.Helper()
	b.until(fmt.Sprintf("document.body.innerText.includes(%q)", words))
}

func (b *browser) text(selector string) string {
	b.t.Helper()
	return result(b, chromedp.Evaluate[string](fmt.Sprintf("document.querySelector(%q)?.innerText ?? ''", selector)))
}

// middle brings something into view, and returns where it is.
func (b *browser) middle(selector string) (x, y float64) {
	b.t.Helper()
	b.see(selector)
	at := result(b, chromedp.Evaluate[[]float64](fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)))
	return at[0], at[1]
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.middle(selector)))
}

// write clicks a field and types in it. "\r" is Enter.
func (b *browser) write(selector, text string) {
	b.t.Helper()
	b.click(selector)
	b.do(chromedp.KeyEvent(text))
}

// photograph saves the page at every size, if FICHEALL_SCREENSHOTS names a folder.
func (b *browser) photograph(name string) {
	b.t.Helper()
	folder := os.Getenv("FICHEALL_SCREENSHOTS")
	if folder == "" {
		return
	}
	for _, s := range []screen{phone, upright, whiteboard, tablet} {
		b.resize(s)
		file := filepath.Join(folder, strings.Join([]string{name, s.name}, "-")+".png")
		if err := os.WriteFile(file, result(b, chromedp.FullScreenshot(100)), 0o600); err != nil {
			b.t.Fatal(err)
		}
	}
}
