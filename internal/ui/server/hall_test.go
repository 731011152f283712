package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ficheall/internal/school/hall"
)

func TestAnErasureFromTheTerminalReachesTheSeatsAndTheOpponentsPage(t *testing.T) {
	s := newSchool(t)
	stays, goes := s.newPupil("Aoife"), s.newPupil("Brian")
	tablet := s.device()
	tablet.post("/join", "code", goes.Code.String())
	tablet.post("/join", "code", stays.Code.String())
	id, err := s.hall.Seat(stays.ID, goes.ID, hall.Terms{})
	if err != nil {
		t.Fatal(err)
	}
	namesHim := func() bool { return strings.Contains(tablet.get(fmt.Sprint("/match/", id)).body, goes.Name) }
	hasSeat := func() bool {
		s.register.mutex.Lock()
		defer s.register.mutex.Unlock()
		return s.register.seats[goes.ID] != nil
	}
	if !namesHim() || !hasSeat() {
		t.Fatal("the pupil was not there to begin with")
	}
	if err := s.store.Erase(goes.ID); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); hasSeat() && time.Now().Before(deadline); {
		time.Sleep(hall.TickEvery)
	}
	if hasSeat() || namesHim() {
		t.Errorf("he has a seat: %t; the opponent's page names him: %t", hasSeat(), namesHim())
	}
}
