package zone

import (
	"syscall/js"
	"testing"
	"time"
)

func TestLocalTimeFollowsTheDevice(t *testing.T) {
	// None of these has summer time.
	for place, want := range map[string]string{"Africa/Lagos": "+01:00", "Asia/Kolkata": "+05:30", "Pacific/Honolulu": "-10:00"} {
		js.Global().Get("process").Get("env").Set("TZ", place)
		Follow()
		if got := time.Now().Format("-07:00"); got != want {
			t.Errorf("the offset in %s is %s, not %s", place, got, want)
		}
	}
}
