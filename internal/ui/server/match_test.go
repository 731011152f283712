package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

const firstMatch = "/match/1"

// player is a pupil at a device.
type player struct {
	*device
	roster.Pupil
}

func (s *school) newPlayer(name string) player {
	pupil := s.newPupil(name)
	return player{s.deviceOf(pupil), pupil}
}

func (p player) id() string { return idText(p.ID) }

// seated starts the school's first game.
func (s *school) seated(terms hall.Terms) (white, black player) {
	s.t.Helper()
	white, black = s.newPlayer("Aoife"), s.newPlayer("Seán")
	if _, err := s.hall.Seat(white.ID, black.ID, terms); err != nil {
		s.t.Fatal(err)
	}
	return white, black
}

// play answers the first game as it stands.
func (p player) play(fields ...string) reply {
	p.t.Helper()
	return p.answer(p.get(firstMatch), fields...)
}

// wantMoves checks what is stored of the first game.
func (s *school) wantMoves(want string) {
	s.t.Helper()
	stored, err := s.store.SharedGame(1)
	if err != nil {
		s.t.Fatal(err)
	}
	var moves []string
	for _, in := range stored.Inputs {
		if in.Action == game.Move {
			moves = append(moves, in.Move.String())
		}
	}
	if got := strings.Join(moves, " "); got != want {
		s.t.Fatalf("the game has %q, want %q", got, want)
	}
}

func (s *school) setGames(class roster.ClassID, settings hall.Settings) {
	s.t.Helper()
	if err := s.hall.SetSettings(class, settings); err != nil {
		s.t.Fatal(err)
	}
}

func TestOnlyThePlayerToMoveMovesAndOnlyOnce(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{})
	black.play("move", "e7e5").wants(t, http.StatusOK, "ag smaoineamh fós")
	black.play("move", "e2e4")
	start := white.get(firstMatch)
	black.answer(start, "move", "e2e4")
	white.play("move", "e2e5").wants(t, http.StatusOK, `id="remarks"`)
	s.wantMoves("")

	page := white.get(firstMatch)
	white.answer(page, "move", "e2e4")
	white.answer(page, "move", "e2e4")
	black.play("move", "e7e5")
	white.answer(page, "move", "d2d4")
	s.wantMoves("e2e4 e7e5")
}

func TestAnotherPupilsMatchIsNotFound(t *testing.T) {
	s := newSchool(t)
	s.seated(hall.Terms{})
	other := s.newPlayer("Niamh")
	for _, path := range []string{firstMatch, "/match/2", "/match/x"} {
		other.get(path).wants(t, http.StatusNotFound).lacks(t, "Aoife")
	}
	for _, fields := range [][]string{{"move", "e2e4"}, {"say", "good-luck"}, {"leave", "yes"}} {
		other.post(firstMatch, append(fields, "turn", other.id()+"/1/0/0/0")...).wants(t, http.StatusNotFound)
	}
	other.follow(firstMatch).expect(goEvent, "/")
	s.wantMoves("")
}

func TestOnlyTheCoursesPhrasesReachAnOpponent(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{})
	white.play("say", "amadán")
	white.play("text", "amadán")
	white.play("say", string(hall.Checkmate))
	black.get(firstMatch).lacks(t, "amadán", `id="heard"`)
	white.play("say", string(hall.GoodLuck))
	black.post("/language", "language", "en", "back", firstMatch).wants(t, http.StatusOK, "<strong>Go n-éirí leat! (Good luck!)")
}

func TestResigningAndDrawingAreAskedAbout(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{})
	white.play("move", "e2e4")
	black.play("move", "e7e5")
	before := black.get(firstMatch)
	white.play("do", "resign").wants(t, http.StatusOK, `id="yes"`)
	white.play("do", "draw", "sure", "yes")
	offered := black.get(firstMatch).wants(t, http.StatusOK, `id="option-1"`)
	if offered.attribute("data-version") == before.attribute("data-version") {
		t.Error("an offer leaves the stage's version as it was")
	}
	black.play("choose", "1").lacks(t, `id="rematch"`)
	white.play("do", "resign", "sure", "yes")
	black.answer(offered, "do", "resign")
	black.play("do", "resign").wants(t, http.StatusOK, "D&#39;éirigh Bán as", `id="rematch"`, `href="/review/1"`)
}

func TestGamesOffPausesAFriendlyButNotATournamentGame(t *testing.T) {
	for terms, want := range map[hall.Terms]string{{}: "", {Tournament: true}: "e2e4"} {
		s := newSchool(t)
		white, _ := s.seated(terms)
		page := white.get(firstMatch)
		s.setGames(white.Class, hall.Settings{Off: true})
		white.answer(page, "move", "e2e4").wants(t, http.StatusOK)
		s.wantMoves(want)
		s.setGames(white.Class, hall.Settings{})
		white.play("move", "e2e4")
		s.wantMoves("e2e4")
	}
}

func TestAnErasedOpponentLeavesNoNameAndAWayOut(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{})
	white.play("move", "e2e4")
	white.play("leave", "yes").wants(t, http.StatusOK, `id="resign"`)
	own, erased := white.follow(firstMatch), black.follow(firstMatch)
	own.expect(stageEvent, "Seán")
	erased.expect(stageEvent, "Aoife")
	s.teacherDevice().post(fmt.Sprintf("%s/pupil/%d/erase", firstClass, black.ID), "sure", "yes")
	own.expect(stageEvent, `id="leave-game"`)
	white.get(firstMatch).wants(t, http.StatusOK, "<bdi>"+locales.For(locales.Irish).Text("clock.former-classmate"))
	erased.expectEnd()
	black.follow(firstMatch).expect(goEvent, "/")
	white.play("leave", "yes").wants(t, http.StatusOK, `href="/review/1"`).lacks(t, "Seán", `id="rematch"`)
	s.wantMoves("e2e4")
}

// The script replaces the remarks only when the version changes.
func TestAnErasedWinnersNameLeavesAPageThatIsOpen(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{})
	before := white.play("do", "resign", "sure", "yes").wants(t, http.StatusOK, "Seán")
	s.teacherDevice().post(fmt.Sprintf("%s/pupil/%d/erase", firstClass, black.ID), "sure", "yes")
	if after := white.get(firstMatch).lacks(t, "Seán"); after.attribute("data-version") == before.attribute("data-version") {
		t.Error("an erasure leaves the stage's version as it was")
	}
}

func TestAnOfferDuringAPromotionIsToldAndTakesNothingAway(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{})
	s.tryMoves(1, "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6")
	_, asked, _ := strings.Cut(white.play("move", "b7a8").body, `id="board"`)
	white.get(firstMatch).wants(t, http.StatusOK, `id="option-3"`)
	black.play("do", "draw", "sure", "yes")
	offered := white.get(firstMatch).wants(t, http.StatusOK, "á thairiscint ag Dubh", `id="option-3"`, `id="no-draw"`)
	if board, _, _ := strings.Cut(asked, "</svg>"); !strings.Contains(offered.body, board) {
		t.Error("the offer changed the board")
	}
}

func TestAFinishedGameGivesTheTournamentsDirections(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{})
	white.play("do", "resign", "sure", "yes").wants(t, http.StatusOK, `id="rematch"`)
	stream := white.followOwn(white.get(firstMatch))
	s.hall.SetPlaces(map[profile.ID]hall.Place{white.ID: {Round: 2, Board: 7}, black.ID: {Round: 1, Board: 1, Game: 1}})
	stream.expect(stageEvent, "Bord 7")
	white.get(firstMatch).lacks(t, `id="rematch"`)
	black.get(firstMatch).lacks(t, `id="place"`)

	s.hall.SetPlaces(map[profile.ID]hall.Place{white.ID: {Round: 2}, black.ID: {Round: 2, Board: 1}})
	white.get(firstMatch).lacks(t, `id="rematch"`)

	s.hall.SetPlaces(map[profile.ID]hall.Place{white.ID: {Round: 2}})
	s.seatTwo(black.Pupil, s.newPupil("Niamh"), hall.Terms{Tournament: true})
	white.get(firstMatch).wants(t, http.StatusOK, "pointe amháin").lacks(t, `id="rematch"`)
}

func TestAMiniGameKeepsItsGoalAndLaterNamesTheOpponent(t *testing.T) {
	s := newSchool(t)
	white, black := s.seated(hall.Terms{Mini: "pawns"})
	white.play("move", "e2e4").wants(t, http.StatusOK, " has-goal")
	black.play("do", "resign", "sure", "yes").lacks(t, " has-goal")
	white.get("/games/past").wants(t, http.StatusOK, "Rás na gceithearnach", "Seán")
}
