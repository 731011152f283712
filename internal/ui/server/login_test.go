package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

const asksForCode = `id="code"`

// passOf returns the cookie that a device got in with.
func (d *device) passOf() *http.Cookie {
	for _, cookie := range d.client.Jar.Cookies(d.request(http.MethodGet, "/", nil).URL) {
		if strings.HasSuffix(cookie.Name, string(pupilCookie)) {
			return cookie
		}
	}
	d.t.Fatal("the device is not logged in")
	return nil
}

func (s *school) homeWith(cookie *http.Cookie) reply {
	d := s.device()
	request := d.request(http.MethodGet, "/", nil)
	request.AddCookie(cookie)
	return d.send(request)
}

func TestWhatEndsALogin(t *testing.T) {
	var clock testClock
	s := newSchool(t, clock.set)
	for name, end := range map[string]func(*device, roster.Pupil) error{
		"Leaving":  func(d *device, _ roster.Pupil) error { d.post("/leave"); return nil },
		"New Card": func(_ *device, p roster.Pupil) error { _, err := s.store.ReplaceCard(p.ID); return err },
		"Erased":   func(_ *device, p roster.Pupil) error { return s.store.Erase(p.ID) },
		"Evening":  func(*device, roster.Pupil) error { clock.pass(loginLife + time.Second); return nil },
	} {
		pupil := s.newPupil(name)
		d := s.deviceOf(pupil)
		cookie := d.passOf()
		s.homeWith(cookie).wants(t, http.StatusOK, name)
		if err := end(d, pupil); err != nil {
			t.Fatal(err)
		}
		s.homeWith(cookie).wants(t, http.StatusOK, asksForCode).lacks(t, name)
	}
}

func TestAPupilWhoLeavesCanComeStraightBack(t *testing.T) {
	var clock testClock
	s := newSchool(t, clock.set)
	pupil := s.newPupil("Aoife")
	d := s.deviceOf(pupil)
	d.post("/language", "language", "en").wants(t, http.StatusOK, "Welcome!")
	d.post("/leave").wants(t, http.StatusOK, asksForCode, `<html lang="ga"`)
	d.post("/join", "code", string(pupil.Code)).wants(t, http.StatusOK, "Aoife")
}

func TestLoginsTakeOneSeatEachAndGiveItUp(t *testing.T) {
	var clock testClock
	s := newSchool(t, withTestPack(t), clock.set)
	pupil, other := s.newPupil("Aoife"), s.newPupil("Cian")
	d := s.deviceOf(pupil)
	var joining sync.WaitGroup
	for range 6 * guessesPerBrowser.atOnce {
		joining.Go(func() {
			if page := s.device().post("/join", "code", string(pupil.Code)); page.status != http.StatusOK {
				t.Errorf("a right code got status %d", page.status)
			}
		})
	}
	joining.Wait()
	step := d.answer(d.get(starsStep), "move", "a1a3")
	clock.pass(seatIdleTime + time.Second)
	s.deviceOf(other)
	if len(s.register.seats) != 1 || len(s.guesses.paidUntil) != 0 {
		t.Errorf("%d seats and %d guessers are held, want 1 and 0", len(s.register.seats), len(s.guesses.paidUntil))
	}
	d.answer(step, "move", "a3a5").wants(t, http.StatusOK, `data-on="a5"`)
}

func TestAPupilCannotReachAnothersWork(t *testing.T) {
	s := newSchool(t, withTestPack(t))
	aoife, cian := s.newPupil("Aoife"), s.newPupil("Cian")
	if err := s.store.Assign(aoife.Class, assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 2, Only: []profile.ID{aoife.ID}}); err != nil {
		t.Fatal(err)
	}
	hers, his := s.deviceOf(aoife), s.deviceOf(cian)
	hers.get("/work/1").wants(t, http.StatusOK)
	his.get("/work/1").wants(t, http.StatusNotFound)
	his.get("/").lacks(t, "Aoife", "/work/1", string(aoife.Code), string(cian.Code))

	// Her page, left open on a tablet that is now his, counts for neither.
	step := hers.get(starsStep)
	his.answer(step, "move", "a1a5", "pupil", fmt.Sprint(int64(aoife.ID))).wants(t, http.StatusOK, `data-on="a1"`)
	s.device().answer(step, "move", "a1a5").wants(t, http.StatusOK, asksForCode)
	forged := his.passOf()
	_, rest, _ := strings.Cut(forged.Value, "-")
	forged.Value = fmt.Sprint(int64(aoife.ID), "-", rest)
	s.homeWith(forged).wants(t, http.StatusOK, asksForCode)
	for _, pupil := range []roster.Pupil{aoife, cian} {
		if inputs, _ := s.inputsOf(pupil); inputs != 0 {
			t.Errorf("%s has %d inputs", pupil.Name, inputs)
		}
	}
}

func TestGuessingIsSlowedWithoutLockingOutTheClass(t *testing.T) {
	var clock testClock
	s := newSchool(t, clock.set)
	aoife, cian := s.newPupil("Aoife"), s.newPupil("Cian")
	atWork, guesser := s.deviceOf(cian), s.device()
	guesser.get("/")
	for i := range 2 * guessesPerAddress.atOnce {
		want := http.StatusUnprocessableEntity
		if i >= guessesPerBrowser.atOnce {
			want = http.StatusTooManyRequests
		}
		guesser.post("/join", "code", strconv.Itoa(i)).wants(t, want)
		s.device().post("/join", "code", strconv.Itoa(i)).wants(t, want) // it keeps no cookies
	}
	// Even a right guess tells nothing now.
	guesser.post("/join", "code", string(aoife.Code)).wants(t, http.StatusTooManyRequests, "Fan nóiméad")
	s.deviceOf(aoife)
	atWork.get("/").wants(t, http.StatusOK, "Cian")
	clock.pass(guessesPerBrowser.pause)
	guesser.post("/join", "code", string(aoife.Code)).wants(t, http.StatusOK, "Aoife")
}

func TestPassingForManyBrowsersMeetsTheLimitOfTheAddress(t *testing.T) {
	g, now, allowed := guesses{paidUntil: map[guesser]time.Time{}}, time.Now(), 0
	wrong := func() bool { return true }
	for i := range 1000 {
		if g.try(guesser{netip.MustParseAddr("192.0.2.20"), strconv.Itoa(i)}, now, wrong) == 0 {
			allowed++
		}
	}
	if allowed != guessesPerAddress.atOnce || len(g.paidUntil) != allowed+1 {
		t.Errorf("%d guesses were allowed and %d guessers are held", allowed, len(g.paidUntil))
	}
	if wait := g.try(guesser{netip.MustParseAddr("192.0.2.21"), "1"}, now, wrong); wait != 0 {
		t.Errorf("another tablet must wait %v", wait)
	}
}
