package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"ficheall/internal/school/hall"
)

// tickHall keeps the hall's time until it is stopped.
func (s *Server) tickHall() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var ticking sync.WaitGroup
	ticking.Go(func() {
		ticker := time.NewTicker(hall.TickEvery)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				s.serving.RLock()
				s.hall.Tick()
				s.serving.RUnlock()
			}
		}
	})
	return func() {
		cancel()
		ticking.Wait()
	}
}

// tellHall follows a request by which the teacher may have erased, renamed or moved a pupil.
func (s *Server) tellHall(r *http.Request) {
	if r.Method == http.MethodPost {
		_ = s.hall.Refresh() // its ticks try again
	}
}
