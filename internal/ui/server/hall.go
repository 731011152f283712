package server

import (
	"context"
	"net/http"
	"sync"
	"time"
)

// usherEvery is how long a change to a tournament that the terminal makes may take to reach the tablets.
const usherEvery = 2 * time.Second

// every does something regularly until it is stopped, but never while a backup is restored.
func (s *Server) every(interval time.Duration, tick func()) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var ticking sync.WaitGroup
	ticking.Go(func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				s.serving.RLock()
				tick()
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

// followTournaments gives the tablet boards their games. A round's page shows which have none, and the next tick tries again.
func (s *Server) followTournaments() { _ = s.usher.Follow() }
