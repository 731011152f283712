// Package zone keeps local time right in a browser, where Go asks for the offset only once.
package zone

import (
	"syscall/js"
	"time"
)

// Follow sets [time.Local] to the device's present offset. Without it, a tab that is open
// when the clocks change would begin each day an hour early or late.
func Follow() {
	behindUTC := time.Duration(js.Global().Get("Date").New().Call("getTimezoneOffset").Int()) * time.Minute
	time.Local = time.FixedZone("Local", -int(behindUTC.Seconds()))
}
