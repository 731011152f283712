package server

import (
	"context"
	"net/http"
	"slices"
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

func (s *Server) tickHall() {
	s.hall.Tick()
	s.forgetErased()
}

// forgetErased drops the seats of pupils who have been erased, and every review that might name them.
func (s *Server) forgetErased() {
	erased := s.hall.Erased()
	if len(erased) == 0 {
		return
	}
	go s.whiteboard.forgetReview()
	s.register.mutex.Lock()
	defer s.register.mutex.Unlock()
	for id, seat := range s.register.seats {
		if slices.Contains(erased, id) {
			delete(s.register.seats, id)
		} else {
			go seat.forgetReview()
		}
	}
}

// forgetReview waits for the seat, which may be busy with a search.
func (s *seat) forgetReview() {
	s.take(context.Background())
	defer s.leave()
	s.ForgetReview()
}

// tellHall follows a request by which the teacher may have erased, renamed or moved a pupil.
func (s *Server) tellHall(r *http.Request) {
	if r.Method == http.MethodPost {
		_ = s.hall.Refresh() // its ticks try again
	}
}

// followTournaments gives the tablet boards their games. A round's page shows which have none, and the next tick tries again.
func (s *Server) followTournaments() { _ = s.usher.Follow() }
