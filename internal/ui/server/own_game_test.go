package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"ficheall/internal/school/hall"
)

const gameWithFriend = "/games/start?with=friend&side=white&coach=false"

func TestGamesThatAreTurnedOffTakeNoMove(t *testing.T) {
	s := newSchool(t)
	pupil := s.newPupil("Aoife")
	d := s.deviceOf(pupil)
	turn := func(off bool) {
		if err := s.hall.SetSettings(pupil.Class, hall.Settings{Off: off}); err != nil {
			t.Fatal(err)
		}
	}
	d.get("/games").wants(t, http.StatusOK, `href="/classmates"`)
	page := d.answer(d.get(gameWithFriend), "move", "e2e4")

	turn(true)
	d.get("/").lacks(t, `href="/games"`)
	d.answer(page, "move", "c7c5").wants(t, http.StatusOK, `id="games-off"`)
	for _, path := range []string{"/games", "/games/mini", "/games/choose", gameWithFriend, page.path} {
		d.get(path).wants(t, http.StatusOK, `id="games-off"`)
	}

	turn(false)
	s.stop()
	s.startAgain()
	d.answer(page, "move", "e7e5").wants(t, http.StatusOK, "1. e4 e5")
	file := d.get("/review/1/pgn").wants(t, http.StatusOK, "1. e4 e5 *")
	if saveAs := file.header.Get("Content-Disposition"); !strings.HasSuffix(saveAs, ".pgn") {
		t.Errorf("the game is sent as %q", saveAs)
	}
}

// stayAwake lets time pass in steps, since the hall takes a leap for the laptop's sleep.
func (s *school) stayAwake(clock *testClock, span time.Duration) {
	for range span / time.Second {
		clock.pass(time.Second)
		s.hall.Tick()
	}
}

func TestAnInterruptionCostsNoTimeAtOneTablet(t *testing.T) {
	clock := &testClock{}
	s := newSchool(t, clock.set)
	p := s.newPlayer("Aoife")
	page := p.answer(p.answer(p.get(gameWithFriend+"&clock=5-0"), "move", "e2e4"), "move", "e7e5")
	for _, interrupt := range []func(){
		func() { clock.pass(time.Hour) },
		s.hall.Interrupt,
		func() {
			s.setGames(p.Class, hall.Settings{Off: true})
			s.setGames(p.Class, hall.Settings{})
		},
	} {
		s.stayAwake(clock, 10*time.Second)
		p.get(page.attribute("data-url")).wants(t, http.StatusOK, "data-running>4:50<")
		interrupt()
		p.get(page.attribute("data-url")).wants(t, http.StatusOK, "data-running>5:00<")
	}
}
