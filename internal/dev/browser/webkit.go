package browser

import (
	_ "embed"
	"encoding/json"
	"image"
	"net/http"
)

// webKit is a session of WebKitGTK's MiniBrowser, which is driven through WebDriver.
type webKit struct {
	session webDriver
	display display
	console *console
	front   *webKitTab
}

// webKitTab has a window to itself, since MiniBrowser does not show the tab that WebDriver turns to.
type webKitTab struct {
	browser *webKit
	window  window
	// page is where on the display the page is, while the tab is in front.
	page image.Rectangle
}

// toFront makes this the tab that the session's commands are for, and gives it the focus.
func (w *webKitTab) toFront() error {
	if w.browser.front == w {
		return nil
	}
	if err := w.browser.putAside(); err != nil {
		return err
	}
	w.browser.front = w
	if err := tell(w.browser.session, "/window", w.window); err != nil {
		return err
	}
	return tell(w.browser.session, "/window/rect", focusedPlace)
}

// putAside takes the window that is in front from under the pointer, unless it has been closed.
func (w *webKit) putAside() error {
	if w.front == nil {
		return nil
	}
	return tell(w.session, "/window/rect", place{})
}

func inTab[Value, Body any](w *webKitTab, path string, body Body) (value Value, err error) {
	if err := w.toFront(); err != nil {
		return value, err
	}
	return post[Value](w.browser.session, path, body)
}

func tellTab[Body any](w *webKitTab, path string, body Body) error {
	_, err := inTab[json.RawMessage](w, path, body)
	return err
}

func (w *webKitTab) newTab() (driver, error) {
	opened, err := inTab[window](w, "/window/new", map[string]string{"type": "window"})
	return &webKitTab{browser: w.browser, window: opened}, err
}

func (w *webKitTab) close() error {
	if err := w.toFront(); err != nil {
		return err
	}
	w.browser.front = nil
	_, err := command[json.RawMessage](w.browser.session, http.MethodDelete, "/window", nil)
	return err
}

func (w *webKitTab) open(address string) error {
	return tellTab(w, "/url", map[string]string{"url": address})
}

func (w *webKitTab) reload() error { return tellTab(w, "/refresh", nothing{}) }

// A page from a file or a service worker has not passed the proxy, so its faults are fetched with each value.
//
//go:embed unreported.js
var takeUnreported string

func (w *webKitTab) evaluate(expression string) (json.RawMessage, error) {
	got, err := inTab[struct {
		Value  json.RawMessage
		Faults []struct {
			Words    string
			IsBreach bool
		}
	}](w, "/execute/sync", script{Body: takeUnreported + "return {Value: (" + expression + ") ?? null, Faults: takeUnreported()}"})
	for _, fault := range got.Faults {
		if fault.IsBreach {
			w.browser.console.breach(fault.Words)
		} else {
			w.browser.console.scriptError(fault.Words)
		}
	}
	return got.Value, err
}

func (w *webKitTab) perform(gesture []stroke) error { return w.act(mouseInput(gesture)) }

func (w *webKitTab) press(keys string) error { return w.act(keyboardInput(keys)) }

func (w *webKitTab) pressShiftTab() error { return w.act(withShift(keyboardInput(KeyTab))) }

func (w *webKitTab) act(source inputSource) error {
	return tellTab(w, "/actions", map[string][]inputSource{"actions": {source}})
}

func (w *webKitTab) upload(selector, file string) error {
	const idOfElement = "element-6066-11e4-a52e-4f735466cecf"
	found, err := inTab[map[string]string](w, "/element", map[string]string{"using": "css selector", "value": selector})
	if err != nil {
		return err
	}
	return tellTab(w, "/element/"+found[idOfElement]+"/value", map[string]string{"text": file})
}

// screenshot photographs the display, since the driver's own command never returns.
func (w *webKitTab) screenshot() ([]byte, error) {
	const afterPainting = "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0], 200)))"
	if err := tellTab(w, "/execute/async", script{Body: afterPainting}); err != nil {
		return nil, err
	}
	return w.browser.display.photograph(w.page)
}

func (w *webKitTab) resize(to Screen) error {
	toolbar, err := inTab[int](w, "/execute/sync", script{Body: "return outerHeight - innerHeight"})
	if err != nil {
		return err
	}
	w.page = image.Rect(0, 0, to.Width, to.Height).Add(image.Pt(focusedPlace.X, focusedPlace.Y+toolbar))
	return tellTab(w, "/window/rect", frame{focusedPlace, to.Width, to.Height + toolbar})
}
