package browser

import (
	"context"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var chromiumKeys = strings.NewReplacer(
	KeyBackspace, kb.Backspace, KeyTab, kb.Tab, KeyEnter, kb.Enter, KeyEscape, kb.Escape,
	KeyPageUp, kb.PageUp, KeyPageDown, kb.PageDown, KeyLeft, kb.ArrowLeft, KeyUp, kb.ArrowUp, KeyRight, kb.ArrowRight, KeyDown, kb.ArrowDown,
)

func (c *chromiumTab) press(keys string) error {
	var steps []chromedp.Action[chromedp.Void]
	for _, key := range chromiumKeys.Replace(keys) {
		events := kb.Encode(key)
		pressed, released := *events[0], *events[len(events)-1]
		// Sent as an event of its own, the character would reach a page that had refused the key.
		pressed.Text = events[len(events)-2].Text
		steps = append(steps, send(input.DispatchKeyEvent, pressed), send(input.DispatchKeyEvent, released))
	}
	return c.do(chromedp.Steps(steps...))
}

func (c *chromiumTab) pressShiftTab() error {
	return c.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift)))
}

func (c *chromiumTab) perform(gesture []stroke) error {
	var steps []chromedp.Action[chromedp.Void]
	isDown := false
	for _, s := range gesture {
		switch {
		case s.motion == rest:
			steps = append(steps, chromedp.Sleep(s.rest))
		case !c.touches:
			steps = append(steps, byMouse(s, isDown))
		case isDown || s.motion == down: // a finger does not hover
			steps = append(steps, byFinger(s))
		}
		isDown = s.motion == down || isDown && s.motion != up
	}
	return c.do(chromedp.Steps(steps...))
}

// byMouse counts every click as a first one, as iOS does.
func byMouse(s stroke, isDown bool) chromedp.Action[chromedp.Void] {
	kind := map[motion]input.DispatchMouseEventType{move: chromedp.MouseMoved, down: chromedp.MousePressed, up: chromedp.MouseReleased}[s.motion]
	var options []chromedp.MouseOption
	if isDown || s.motion == down {
		options = append(options, chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	return chromedp.MouseEvent(kind, float64(s.at.X), float64(s.at.Y), options...)
}

func byFinger(s stroke) chromedp.Action[chromedp.Void] {
	touch := input.DispatchTouchEventParams{
		Type:        map[motion]input.DispatchTouchEventType{move: "touchMove", down: "touchStart", up: "touchEnd"}[s.motion],
		TouchPoints: []*input.TouchPoint{},
	}
	if s.motion != up {
		touch.TouchPoints = append(touch.TouchPoints, &input.TouchPoint{X: float64(s.at.X), Y: float64(s.at.Y)})
	}
	return send(input.DispatchTouchEvent, touch)
}

func send[Parameters, Result any](command cdp.Command[Parameters, Result], parameters Parameters) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, command, parameters)
		return err
	})
}
