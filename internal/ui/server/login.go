package server

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// register holds a seat for each pupil at work, however many tablets they use.
type register struct {
	mutex sync.Mutex
	seats map[profile.ID]*seat
	// ended is when the latest login that each pupil has left began.
	ended map[profile.ID]int64
	swept time.Time
}

// pass is what a pupil's cookie holds. It is signed with their card's secret, so it
// outlasts a restart but not a new card.
func pass(pupil roster.Pupil, began int64) string {
	claim := fmt.Sprintf("%d-%d-", pupil.ID, began)
	signature := hmac.New(sha256.New, []byte(pupil.Login))
	signature.Write([]byte(claim))
	return fmt.Sprintf("%s%x", claim, signature.Sum(nil))
}

// loggedIn returns whose browser it is and when they came in, or [roster.ErrNoPupil].
func (s *Server) loggedIn(v *visit) (pupil roster.Pupil, began int64, err error) {
	var id int64
	cookie := v.cookie(pupilCookie)
	if _, err := fmt.Sscanf(cookie, "%d-%d-", &id, &began); err != nil {
		return pupil, 0, roster.ErrNoPupil
	}
	if pupil, err = s.store.Pupil(profile.ID(id)); err != nil {
		return pupil, 0, err
	}
	isOver := s.now().Sub(time.UnixMilli(began)) > loginLife || began <= s.register.endedFor(pupil.ID)
	if isOver || !hmac.Equal([]byte(cookie), []byte(pass(pupil, began))) {
		return roster.Pupil{}, 0, roster.ErrNoPupil
	}
	return pupil, began, nil
}

// pupil adds a route to a page of a pupil's seat. Who they are comes only from their cookie.
func (s *Server) pupil(pattern string) {
	s.public(pattern, func(v *visit) {
		pupil, _, err := s.loggedIn(v)
		switch {
		case errors.Is(err, roster.ErrNoPupil) && v.r.URL.Path == "/":
			v.askForCode(http.StatusOK, "")
		case errors.Is(err, roster.ErrNoPupil):
			v.redirect("/")
		case err != nil:
			v.storeTrouble(err)
		default:
			seat := s.seatOf(pupil)
			if !seat.take(v.r.Context()) {
				return
			}
			defer seat.leave()
			v.speak(languageOr(pupil.Language, s.options.Language), languageOr(pupil.Letters, ""))
			seat.SetName(pupil.Name)
			v.openAt(seat)
		}
	})
}

func languageOr(code string, otherwise locales.Language) locales.Language {
	if code == string(locales.Irish) || code == string(locales.English) {
		return locales.Language(code)
	}
	return otherwise
}

func (s *Server) seatOf(pupil roster.Pupil) *seat {
	r, now := &s.register, s.now()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if now.Sub(r.swept) > seatIdleTime {
		r.swept = now
		for id, seat := range r.seats {
			// One with unsaved work is kept, so that the pupil comes back to it.
			if now.Sub(seat.used) > seatIdleTime && !s.keeper.Holds(seat.learner) {
				delete(r.seats, id)
			}
		}
	}
	if r.seats[pupil.ID] == nil {
		r.seats[pupil.ID] = s.pupilSeat(s.keeper.Learner(pupil.Profile, s.library, s.now), pupil.Login)
	}
	r.seats[pupil.ID].used = now
	return r.seats[pupil.ID]
}

func (s *Server) pupilSeat(learner *study.Learner, login roster.Login) *seat {
	seat := newSeat(s.site.PupilSeat(learner), learner)
	seat.login = login
	return seat
}

// reseat follows a restore, after which an id may be another child's. Every seat goes,
// and unsaved work stays only with a pupil who has the same name and card as before.
func (s *Server) reseat() {
	r := &s.register
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for id, old := range r.seats {
		delete(r.seats, id)
		if !s.keeper.Holds(old.learner) {
			continue
		}
		if pupil, err := s.store.Pupil(id); err == nil && pupil.Login == old.login && pupil.Name == old.learner.Who().Name {
			r.seats[id] = s.pupilSeat(old.learner, old.login)
		} else {
			old.learner.Abandon()
		}
	}
}

func (r *register) endedFor(id profile.ID) int64 {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.ended[id]
}

func (r *register) end(id profile.ID, began int64) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.ended[id] = max(r.ended[id], began)
}

func (v *visit) askForCode(status int, problem string) {
	if v.cookie(deviceCookie) == "" {
		v.setCookie(deviceCookie, rand.Text(), 0)
	}
	v.pageWithStatus(status, "join.html", struct{ Code, Problem string }{v.r.PostFormValue("code"), problem})
}

func (s *Server) join(v *visit) {
	var pupil roster.Pupil
	var err error
	wait := s.guesses.try(guesser{addressOf(v.r.RemoteAddr).Addr(), v.cookie(deviceCookie)}, s.now(), func() bool {
		pupil, err = s.store.PupilWithCode(v.r.PostFormValue("code"))
		return errors.Is(err, roster.ErrNoPupil)
	})
	switch {
	case wait > 0:
		v.w.Header().Set("Retry-After", strconv.Itoa(int(wait/time.Second)+1))
		v.askForCode(http.StatusTooManyRequests, v.Text("web.join.wait"))
	case errors.Is(err, roster.ErrNoPupil):
		v.askForCode(http.StatusUnprocessableEntity, v.Text("web.join.wrong"))
	case err != nil:
		v.storeTrouble(err)
	default:
		v.setCookie(pupilCookie, pass(pupil, max(s.now().UnixMilli(), s.register.endedFor(pupil.ID)+1)), loginLife)
		v.redirect("/")
	}
}

// handOver leaves the tablet as the next child should find it.
func (s *Server) handOver(v *visit) {
	if pupil, began, err := s.loggedIn(v); err == nil {
		s.register.end(pupil.ID, began)
		s.hall.LogOut(pupil.ID)
		s.streams.wake(pupil.ID)
	}
	s.keeper.Retry()
	v.clearCookie(pupilCookie)
	v.clearCookie(pupilLanguageCookie)
	v.redirect("/")
}
