// Package deadline tells a search when to stop.
package deadline

import (
	"context"
	"time"
)

// Err is ctx.Err, but it also looks at the clock. WebAssembly never preempts a
// busy loop, so there the timer that would cancel the context cannot fire.
func Err(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if end, limited := ctx.Deadline(); limited && !time.Now().Before(end) {
		return context.DeadlineExceeded
	}
	return nil
}
