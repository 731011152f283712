package server

import (
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

const (
	firstEvent = "/teacher/tournament/1"
	firstRound = firstEvent + "/round/1"
	firstRoom  = roomPath + "1"
	fivePupils = "Aoife\nBrian\nCiara\nDara\nEoin"
)

// director works on the store as the terminal does, without the server's knowing.
func (s *school) director() tournament.Director {
	return tournament.NewDirector(s.store, present.Presenter{Catalogue: locales.For(locales.English)}, s.now)
}

func (s *school) succeeds(_ tournament.Change, err error) {
	s.t.Helper()
	noError(s.t, err)
}

func (s *school) firstTournament() *tournament.Tournament {
	s.t.Helper()
	event, err := s.director().Open(1)
	noError(s.t, err)
	return event
}

// board is one of the latest round's.
func (s *school) board(number int) tournament.Board {
	s.t.Helper()
	board, found := s.firstTournament().Latest().Board(number)
	if !found {
		s.t.Fatalf("there is no board %d", number)
	}
	return board
}

// withRoundOne returns the teacher of five pupils, who has paired them on two boards.
func (s *school) withRoundOne(where venue) *device {
	s.t.Helper()
	teacher := s.withClass("Rang 4", fivePupils)
	teacher.post(tournamentsPath, "class", "1", "venue", string(where)).isAt(s.t, firstEvent+"/players")
	teacher.post(firstEvent+"/players", "pair", "yes").isAt(s.t, firstRound)
	return teacher
}

// postAt sends one of a board's forms from a page that showed the board as it is given.
func (d *device) postAt(board tournament.Board, form string, fields ...string) reply {
	d.t.Helper()
	path := fmt.Sprintf("%s/round/%d/board/%d/%s", firstEvent, board.Round, board.Number, form)
	return d.post(path, append(fields, "white", entrantText(board.White), "black", entrantText(board.Black))...)
}

func entrantText(player *tournament.Player) string { return strconv.Itoa(int(player.ID)) }

func TestADoubledPressMakesOneTournamentAndPairsOneRound(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", fivePupils)
	form := teacher.get(tournamentsPath).wants(t, http.StatusOK, `value="1" checked`).attribute(`name="form" value`)
	for range 2 {
		teacher.post(tournamentsPath, "class", "1", "form", form).isAt(t, firstEvent+"/players")
	}
	for range 2 {
		teacher.post(firstEvent+"/players", "was-here", "2", "pair", "yes").isAt(t, firstRound).wants(t, http.StatusOK, "Results to come: 2 of 2").lacks(t, "Brian")
	}
	teacher.postAt(s.board(1), "result", "result", "1-0")
	teacher.postAt(s.board(2), "result", "result", "0-1").wants(t, http.StatusOK, "Pair round 2")
	for range 2 {
		teacher.post(firstEvent+"/pair", "round", "2").isAt(t, firstEvent+"/round/2")
	}
	for range 2 {
		teacher.post(firstEvent+"/round/2/undo", "sure", "yes", "seen", "0").isAt(t, firstRound)
	}
	teacher.post(tournamentsPath, "class", "1").wants(t, http.StatusOK, "Chess tournament 2")
}

func TestBadInputToATournamentChangesNothing(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	before, err := s.store.Tournaments()
	noError(t, err)
	board, elsewhere, swapped := s.board(1), s.board(1), s.board(1)
	elsewhere.Number = 9
	swapped.White = s.board(2).White

	teacher.post(tournamentsPath).wants(t, formRefused, "Choose a class")
	teacher.post(tournamentsPath, "names", "Mia Ryan").wants(t, formRefused, "at least two players", "Mia Ryan")
	teacher.post(tournamentsPath, "class", "7").wants(t, formRefused, `id="problem"`)
	teacher.post(tournamentsPath, "class", "1", "name", "chess TOURNAMENT").wants(t, formRefused, "has that name already")
	teacher.post(tournamentsPath, "class", "1", "rounds", "six").wants(t, formRefused, "number of rounds")
	teacher.post(tournamentsPath, "class", "1", "venue", "both", "tablet-boards", "0").wants(t, formRefused, "from 1 to 150")
	teacher.post(firstEvent+"/pair", "round", "2").wants(t, formRefused, "Round 1 is not finished")
	teacher.postAt(elsewhere, "result", "result", "1-0").wants(t, formRefused, "There is no board 9")
	teacher.postAt(board, "result", "result", "2-0").wants(t, formRefused, "is not a result")
	teacher.postAt(board, "result").wants(t, http.StatusBadRequest)
	teacher.postAt(board, "count", "white-queen", "-3").wants(t, http.StatusBadRequest)
	teacher.postAt(board, "seat", "side", "red", "player", "1").wants(t, http.StatusBadRequest)
	teacher.postAt(board, "seat", "side", "white", "player", "99").wants(t, formRefused, "not in the tournament")
	for _, form := range []string{"result", "seat", "tablets", "bell"} {
		teacher.postAt(swapped, form, "result", "1-0", "side", "black", "player", "1", "tablets", "true").wants(t, formRefused, "has changed in the meantime")
	}
	teacher.post(firstRound+"/board/1/result", "result", "1-0", "white", "0").wants(t, formRefused, "has changed in the meantime")
	teacher.post(firstRound+"/undo").wants(t, http.StatusOK, `id="sure"`)
	teacher.post(firstEvent+"/delete").wants(t, http.StatusOK, `id="sure"`)
	teacher.post(firstEvent+"/players", "visitor", "aoife").wants(t, formRefused, `id="namesake"`)
	teacher.post(firstEvent+"/players", "sibling", "1", "sibling", "").wants(t, formRefused, "at least two")
	teacher.post(firstEvent+"/player/1", "erase", "yes").wants(t, formRefused, `id="problem"`)
	teacher.post(firstEvent+"/settings", "minutes", "0").wants(t, formRefused, "number of minutes")
	teacher.post(firstEvent+"/timer", "timer", "faster").wants(t, http.StatusBadRequest)
	for _, path := range []string{"/teacher/tournament/2", "/teacher/tournament/x/players", firstRound + "/board/9", firstEvent + "/player/9", roomPath + "2"} {
		teacher.get(path).wants(t, http.StatusNotFound)
	}

	pupil := s.deviceOf(s.classPupils()[0])
	for _, path := range []string{tournamentsPath, firstRound, firstEvent + "/standings", firstRoom, "/whiteboard/tournaments"} {
		pupil.get(path).wants(t, http.StatusForbidden)
	}
	pupil.postAt(board, "result", "result", "1-0").wants(t, http.StatusForbidden)

	after, err := s.store.Tournaments()
	if err != nil || !reflect.DeepEqual(before, after) {
		t.Errorf("the tournaments were %+v, and are %+v (%v)", before, after, err)
	}
}

func TestComingsAndGoingsInARound(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	seated := s.board(1).White
	teacher.post(firstRound+"/bye", "player", entrantText(seated)).wants(t, http.StatusOK, "but one point: "+seated.Name)
	teacher.post(firstEvent+"/players", "visitor", "Mia").isAt(t, firstRound).wants(t, http.StatusOK, "Board 3: ", "Mia").lacks(t, "but one point")
	teacher.get(firstRound).lacks(t, `id="done"`)
	teacher.post(firstEvent+"/player/"+entrantText(s.board(1).Black), "attendance", "withdrawn").wants(t, http.StatusOK, "1–0 (forfeit)")

	// Two knights and a bishop are just three points ahead of a rook and a pawn.
	count := []string{"white-rook", "1", "white-pawn", "1", "black-knight", "2", "black-bishop", "1"}
	for _, field := range []string{"white-queen", "white-bishop", "white-knight", "black-queen", "black-rook", "black-pawn"} {
		count = append(count, field, "0")
	}
	teacher.postAt(s.board(2), "count", count...).wants(t, http.StatusOK, "0–1 (count: 6–9)")
	teacher.postAt(s.board(2), "result", "result", string(scorebook.NoResult)).wants(t, http.StatusOK, "Results to come: 2 of 3")

	teacher.post(firstEvent+"/delete", "sure", "yes").wants(t, http.StatusOK, "New tournament").lacks(t, firstEvent)
	s.wantNowhereOnDisk("Mia")
}

func TestTheRoomSeesNamesInOrderAndNoStandingsUntilTheyAreShown(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	teacher.postAt(s.board(1), "result", "result", "1/2-1/2")
	room := teacher.get("/whiteboard/tournaments").isAt(t, firstRoom).wants(t, http.StatusOK, "You have no game this round")
	var places []int
	for name := range strings.SplitSeq(fivePupils, "\n") {
		places = append(places, strings.Index(room.body, `"><bdi>`+name+"</bdi></strong>"))
	}
	if places[0] < 0 || !slices.IsSorted(places) {
		t.Errorf("the names are at %v in %s", places, room.main())
	}
	teacher.get(firstRoom+"?standings").lacks(t, "½", "Points", "Standings")
	teacher.postAt(s.board(2), "result", "result", "1-0")
	teacher.get(firstRoom).wants(t, http.StatusOK, "The round is over").lacks(t, "½", "Aoife")
	teacher.post(firstEvent+"/standings", "shown", "true").wants(t, http.StatusOK, "Buchholz")
	teacher.get(firstRoom).wants(t, http.StatusOK, `id="standings"`, "½")
	s.deviceOf(s.classPupils()[0]).get("/").lacks(t, "½", "Standings")
	teacher.post(firstEvent+"/standings", "shown", "false")
	teacher.get(firstRoom).lacks(t, "½")
}

func TestTheRoomsTimerIsKeptByTheServer(t *testing.T) {
	clock := &testClock{}
	s := newSchool(t, clock.set)
	teacher := s.withRoundOne(onBoards)
	press := func(button string) reply {
		return teacher.post(firstEvent+"/timer", "timer", button, "back", firstRoom)
	}
	press("start").wants(t, http.StatusOK, "20:00", "data-running")
	clock.pass(90 * time.Second)
	press("pause").wants(t, http.StatusOK, "18:30").lacks(t, "data-running")
	clock.pass(time.Minute)
	press("start").wants(t, http.StatusOK, "18:30")
	s.stop()
	clock.pass(19 * time.Minute)
	s.startAgain()
	teacher = s.teacherDevice()
	teacher.get(firstRoom).wants(t, http.StatusOK, `class="face up"`)
	press("reset").wants(t, http.StatusOK, "20:00")
}

func TestAnOldQuestionUndoesNoResultThatItDidNotCount(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	seen := teacher.get(firstRound + "/undo").attribute(`name="seen" value`)
	teacher.postAt(s.board(1), "result", "result", "1-0")
	asked := teacher.post(firstRound+"/undo", "sure", "yes", "seen", seen).wants(t, formRefused, "will be lost: 1")
	teacher.post(firstRound+"/undo", "sure", "yes", "seen", asked.attribute(`name="seen" value`)).isAt(t, firstEvent+"/players")
}

func TestACountTakesEveryPawnPromoted(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	teacher.get(firstRound+"/board/1").wants(t, http.StatusOK, `id="white-queen-9"`, `id="black-rook-10"`).lacks(t, `id="white-pawn-9"`)
	count := []string{"white-queen", "9", "black-rook", "10"}
	for field := range strings.FieldsSeq("white-rook white-bishop white-knight white-pawn black-queen black-bishop black-knight black-pawn") {
		count = append(count, field, "0")
	}
	teacher.postAt(s.board(1), "count", count...).wants(t, http.StatusOK, "1–0 (count: 81–50)")
}
