package browser

import (
	"encoding/json"
	"fmt"
	"time"
)

// Value returns the value of a JavaScript expression, which must not be a promise.
func Value[T any](b *Tab, expression string) (value T) {
	b.t.Helper()
	encoded, err := b.driver.evaluate(expression)
	b.must(err)
	b.must(json.Unmarshal(encoded, &value))
	return value
}

// Run runs statements in the page. Only what they put on window outlasts them.
func (b *Tab) Run(script string) {
	b.t.Helper()
	_, err := b.driver.evaluate("(() => {" + script + "\n})(), null")
	b.must(err)
}

// isLoaded also waits for the offline edition's shell, which marks the root element while a page is on its way.
const isLoaded = `document.readyState == "complete" && !document.documentElement.hasAttribute("data-busy")`

// Until waits for a JavaScript condition, even across a change of page.
func (b *Tab) Until(condition string) {
	b.t.Helper()
	const pause = 15 * time.Millisecond
	for deadline := time.Now().Add(patience); ; time.Sleep(pause) {
		met, err := b.driver.evaluate(isLoaded + ` && Boolean(` + condition + `)`)
		if string(met) == "true" {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("waited in vain for %s (error: %v) on a page that says:\n%s", condition, err, b.Text("body"))
		}
	}
}

// See waits for something that matches a CSS selector.
func (b *Tab) See(selector string) {
	b.t.Helper()
	b.Until(fmt.Sprintf("document.querySelector(%q)", selector))
}

// Read waits for words to be on the page.
func (b *Tab) Read(words string) {
	b.t.Helper()
	b.Until(fmt.Sprintf("document.body.innerText.includes(%q)", words))
}

// Text returns the words of the first thing that matches a selector, or none if nothing does.
func (b *Tab) Text(selector string) string {
	b.t.Helper()
	return Value[string](b, fmt.Sprintf("document.querySelector(%q)?.innerText ?? ''", selector))
}
