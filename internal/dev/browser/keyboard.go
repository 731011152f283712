package browser

import "fmt"

// The keys that write nothing, with WebDriver's codes for them.
const (
	KeyBackspace = "\ue003"
	KeyTab       = "\ue004"
	KeyEnter     = "\ue006"
	KeyEscape    = "\ue00c"
	KeyPageUp    = "\ue00e"
	KeyPageDown  = "\ue00f"
	KeyLeft      = "\ue012"
	KeyUp        = "\ue013"
	KeyRight     = "\ue014"
	KeyDown      = "\ue015"
)

// Press presses each key in turn, as a child does who means the first.
func (b *Tab) Press(keys string) {
	b.t.Helper()
	b.mean()
	b.PressAgain(keys)
}

// PressAgain presses keys at once, however lately one was pressed before.
func (b *Tab) PressAgain(keys string) {
	b.t.Helper()
	b.must(b.driver.press(keys))
}

// TabTo waits for something, and presses Tab, or Shift and Tab, until it has the focus.
func (b *Tab) TabTo(selector string) {
	b.t.Helper()
	b.See(selector)
	const mostStops = 100
	for range mostStops {
		target := Value[struct{ HasFocus, IsEarlier bool }](b, fmt.Sprintf(`(target => ({
			HasFocus: target == document.activeElement,
			IsEarlier: Boolean(document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING),
		}))(document.querySelector(%q))`, selector))
		switch {
		case target.HasFocus:
			return
		case target.IsEarlier:
			b.must(b.driver.pressShiftTab())
		default:
			b.must(b.driver.press(KeyTab))
		}
	}
	b.t.Fatalf("the Tab key does not reach %s", selector)
}

// Write taps a field and types in it.
func (b *Tab) Write(selector, keys string) {
	b.t.Helper()
	b.Tap(selector)
	b.Press(keys)
}

// Upload chooses a file for a field that asks for one.
func (b *Tab) Upload(selector, file string) {
	b.t.Helper()
	b.See(selector)
	b.must(b.driver.upload(selector, file))
}
