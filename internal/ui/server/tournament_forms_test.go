package server

import (
	"net/http"
	"testing"
	"time"

	"ficheall/internal/school/scorebook"
)

func TestATournamentsSettingsAreSavedTogetherOrNotAtAll(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	const settings = firstEvent + "/settings"
	teacher.post(settings, "name", "Féile", "rounds", "4", "minutes", "999").wants(t, formRefused, `value="Féile"`, `name="was-name" value="Chess tournament"`)
	if event := s.firstTournament(); event.Name == "Féile" || event.RoundsWanted != 0 {
		t.Errorf("a refused form left %+v", event.Heading)
	}
	teacher.post(settings, "name", "Féile", "rounds", "4", "minutes", "10").wants(t, http.StatusOK, "Saved")

	// A page that is out of date changes only what was changed on it.
	s.succeeds(s.director().StartTimer(1))
	teacher.post(settings, "name", "Old", "was-name", "Old", "minutes", "20", "was-minutes", "20", "rounds", "5", "was-rounds", "3")
	if event := s.firstTournament(); event.Name != "Féile" || event.Planned != 5 || event.Timer.Length != 10*time.Minute || !event.Timer.IsRunning() {
		t.Errorf("the settings are %+v", event.Heading)
	}
}

func TestAPlayersChangesAreSavedTogetherOrNotAtAll(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	teacher.post(firstEvent+"/players", "visitor", "Mia")
	teacher.post(firstEvent+"/player/6", "name", " ", "team", "Laochra", "attendance", "withdrawn").wants(t, formRefused, `value="Laochra"`)
	if mia := s.firstTournament().Player(6); mia.Team != "" || !mia.IsHere() {
		t.Errorf("a refused form left %+v", mia)
	}
	teacher.post(firstEvent+"/player/6", "name", "Mia Ryan", "team", "Laochra", "attendance", "withdrawn")
	if mia := s.firstTournament().Player(6); mia.Name != "Mia Ryan" || mia.Team != "Laochra" || mia.Attendance != scorebook.Withdrawn {
		t.Errorf("the player is %+v", mia)
	}
}

func TestTicksAreKeptBeforeTheFirstRound(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", fivePupils)
	teacher.post(tournamentsPath, "class", "1").wants(t, http.StatusOK, `id="save"`, `id="then"`)
	teacher.post(firstEvent+"/players", "was-here", "1").isAt(t, firstEvent+"/players").wants(t, http.StatusOK, "Saved")
	teacher.post(firstEvent+"/players", "was-here", "2", "then", firstEvent+"/settings").isAt(t, firstEvent+"/settings")
	if event := s.firstTournament(); event.Player(1).IsHere() || event.Player(2).IsHere() || len(event.Rounds) > 0 {
		t.Errorf("a tick was lost, or a round was paired: %+v", event)
	}
}

func TestAnUntouchedCountChangesNoResult(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	teacher.postAt(s.board(1), "result", "result", "1-0")
	var count []string
	for _, counted := range countedKinds {
		count = append(count, "white-"+counted.kind.String(), "0", "black-"+counted.kind.String(), "0")
	}
	teacher.postAt(s.board(1), "count", count...).wants(t, formRefused, "No piece was counted", "Queen: 9 points", "Pawn: 1 point")
	if result := s.board(1).Result(); result != scorebook.WhiteWon {
		t.Errorf("the result is %q", result)
	}
}
