package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
)

// seat is one pupil's pages, or the whiteboard's, with the means to share them between requests.
type seat struct {
	*pages.Seat
	// turnstile lets in one request at a time, and so one search.
	turnstile chan struct{}
	// learner is nil on the whiteboard.
	learner *study.Learner
	// login is the secret of the card that the seat was made for.
	login roster.Login
	// used belongs to the register that holds the seat.
	used time.Time
}

func newSeat(at *pages.Seat, learner *study.Learner) *seat {
	return &seat{Seat: at, turnstile: make(chan struct{}, 1), learner: learner}
}

// take waits for the seat, unless the browser gives up first.
func (s *seat) take(ctx context.Context) bool {
	select {
	case s.turnstile <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s *seat) leave() { <-s.turnstile }

// openAt answers with the page that a seat gives. The seat must be taken.
func (v *visit) openAt(s *seat) {
	request := pages.Request{URL: v.r.URL, Part: v.wantsPart(), Presenter: v.Presenter}
	if v.r.Method == http.MethodPost {
		request.Form, request.Uploads = v.r.PostForm, v.uploads
	}
	// A dropped connection must not cut the judging short.
	page, err := s.Open(context.WithoutCancel(v.r.Context()), request)
	switch {
	case errors.Is(err, pages.ErrNotFound):
		v.notFound()
	case errors.Is(err, pages.ErrBadRequest):
		v.badRequest()
	case page.Redirect != "":
		v.redirect(page.Redirect)
	case page.File != nil:
		v.attach(page.File.Name, page.File.MediaType)
		_, _ = v.w.Write(page.File.Data) // a browser that has gone asks again
	default:
		v.send(page.Refusal.Status(), page.HTML, err)
	}
}
