package browser

import (
	"context"
	"encoding/json"
	"iter"
	"net/url"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"ficheall/internal/dev/testenv"
)

// chromium is a headless Chromium, which is driven through its DevTools protocol.
type chromium struct {
	t       testing.TB
	console *console
	front   *chromiumTab
	// first is the first tab's. A tab that was opened from any other would be closed with it.
	first context.Context
}

type chromiumTab struct {
	browser *chromium
	ctx     context.Context
	touches bool
	end     func()
}

// needlessFeatures would take half of the time that Chromium needs to start. Most draw bars that nobody sees.
const needlessFeatures = "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI," +
	"SpareRendererForSitePerProcess,RenderDocument"

// ChromiumOptions start a headless Chromium that can reach nothing but loopback.
func ChromiumOptions() []chromedp.ExecAllocatorOption {
	return slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-features", needlessFeatures), chromedp.WSURLReadTimeout(patience),
	})
}

func startChromium(t testing.TB, console *console) (driver, error) {
	t.Helper()
	options := append(ChromiumOptions(), chromedp.ExecPath(testenv.Program(t, "chromium")))
	// The test's own context ends too soon for the browser to be closed in good order.
	ctx, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(release)
	return (&chromium{t: t, console: console}).openTab(ctx)
}

func (c *chromium) openTab(parent context.Context) (driver, error) {
	ctx, closeTab := chromedp.NewContext(parent)
	if err := chromedp.Do(ctx); err != nil {
		closeTab()
		return nil, err
	}
	if c.first == nil {
		c.first = ctx
	}
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	var watchers sync.WaitGroup
	watchers.Go(func() { c.watchRequests(requests) })
	watchers.Go(func() {
		for message, err := range messages {
			switch {
			case err != nil:
				return
			case message.IsException():
				c.console.scriptError(message.String())
			case message.Source == "security":
				c.console.breach(message.String())
			}
		}
	})
	end := sync.OnceFunc(func() {
		closeTab()
		watchers.Wait()
	})
	c.t.Cleanup(end)
	c.front = &chromiumTab{browser: c, ctx: ctx, end: end}
	return c.front, nil
}

func (c *chromium) watchRequests(requests iter.Seq2[network.EventRequestWillBeSent, error]) {
	for sent, err := range requests {
		if err != nil {
			return
		}
		if address, err := url.Parse(sent.Request.URL); err == nil {
			c.console.request(address)
		}
	}
}

// run brings the tab to the front, and does something in it.
func run[T any](c *chromiumTab, action chromedp.Action[T]) (result T, err error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	if c.browser.front != c {
		if _, err := chromedp.Call(ctx, page.BringToFront, struct{}{}); err != nil {
			return result, err
		}
		c.browser.front = c
	}
	return chromedp.Run(ctx, action)
}

func (c *chromiumTab) do(action chromedp.Action[chromedp.Void]) error {
	_, err := run(c, action)
	return err
}

func (c *chromiumTab) newTab() (driver, error) { return c.browser.openTab(c.browser.first) }

func (c *chromiumTab) close() error {
	c.end()
	return nil
}

func (c *chromiumTab) open(address string) error { return c.do(chromedp.Navigate(address)) }

func (c *chromiumTab) reload() error { return c.do(chromedp.Reload()) }

func (c *chromiumTab) evaluate(expression string) (json.RawMessage, error) {
	return run(c, chromedp.Evaluate[[]byte]("("+expression+")"))
}

func (c *chromiumTab) screenshot() ([]byte, error) { return run(c, chromedp.CaptureScreenshot()) }

func (c *chromiumTab) upload(selector, file string) error {
	return c.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{file}))
}

func (c *chromiumTab) resize(to Screen) error {
	var options []chromedp.EmulateViewportOption
	if c.touches {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	return c.do(chromedp.EmulateViewport(int64(to.Width), int64(to.Height), options...))
}
