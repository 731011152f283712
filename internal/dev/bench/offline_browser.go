package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"ficheall/internal/dev/browser"
)

//go:embed offline.js
var handScript string

// scriptPatience is for one call of the hand, which may play a whole game.
const scriptPatience = 3 * time.Minute

// window is a Chromium with one tab.
type window struct{ ctx context.Context }

// inChromium starts a browser afresh, with all that an earlier one left in the same profile, and closes it in good order.
func inChromium(profile string, use func(window) error) error {
	allocator, release := chromedp.NewExecAllocator(context.Background(), append(browser.ChromiumOptions(), chromedp.UserDataDir(profile))...)
	defer release()
	ctx, closeTab := chromedp.NewContext(allocator)
	defer closeTab()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(int64(browser.Tablet.Width), int64(browser.Tablet.Height))); err != nil {
		return err
	}
	if _, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: handScript}); err != nil {
		return err
	}
	// A browser that has only just started is still busy with itself.
	time.Sleep(time.Second)
	return errors.Join(use(window{ctx}), chromedp.Cancel(ctx))
}

// await returns what an expression promises.
func await[T any](w window, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(w.ctx, scriptPatience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// call runs a function of offline.js.
func call[T, A any](w window, function string, argument A) (result T, err error) {
	written, err := json.Marshal(argument)
	if err != nil {
		return result, err
	}
	return await[T](w, fmt.Sprintf("bench.%s(%s)", function, written))
}
