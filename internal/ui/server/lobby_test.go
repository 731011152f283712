package server

import (
	"net/http"
	"strings"
	"testing"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/hall"
	"ficheall/rules"
)

const lobby = "/classmates"

func (r reply) isAt(t *testing.T, path string) reply {
	t.Helper()
	if r.path != path {
		t.Fatalf("came to %s, want %s:\n%s", r.path, path, r.main())
	}
	return r
}

func TestAskingAClassmate(t *testing.T) {
	s := newSchool(t)
	aoife := s.newPlayer("Aoife")
	s.newPupil("Niamh")
	aoife.get(lobby).wants(t, http.StatusOK, `id="nobody"`)
	sean := s.newPlayer("<b>Seán")
	aoife.get(lobby).wants(t, http.StatusOK, "&lt;b&gt;Seán").lacks(t, "Niamh", "<b>")

	aoife.post(lobby, "ask", aoife.get(lobby).attribute(`name="ask" value`)).wants(t, http.StatusOK, `id="waiting"`)
	aoife.post(lobby, "cancel", "yes").lacks(t, `id="waiting"`)
	sean.post(lobby, "accept", aoife.id()).wants(t, http.StatusOK, "Níl an cuireadh sin ann")
	sean.get(lobby).lacks(t, `id="problem"`)

	aoife.post(lobby, "ask", sean.id())
	sean.post(lobby+"?from-home", "decline", aoife.id()).isAt(t, "/")
	aoife.get(lobby).wants(t, http.StatusOK, "Ná bac leis", " disabled>")

	sean.post(lobby+"?mini=pawns", "ask", aoife.id())
	aoife.post(lobby, "accept", aoife.get("/").attribute(`name="accept" value`)).isAt(t, firstMatch).lacks(t, `href="#white-queen" data-on`)
	aoife.post(lobby, "accept", sean.id()).isAt(t, firstMatch)
	sean.get(lobby).isAt(t, firstMatch)
}

func TestTheLobbyRefusesWhatNoPageSends(t *testing.T) {
	s := newSchool(t)
	aoife, sean := s.newPlayer("Aoife"), s.newPlayer("Seán")
	aoife.post(lobby, "queue", "jump").wants(t, http.StatusBadRequest)
	aoife.get(lobby+"?mini=nothing").wants(t, http.StatusNotFound)
	aoife.post(lobby, "ask", "x").wants(t, http.StatusOK, `id="problem"`)
	aoife.post(lobby, "ask", sean.id(), "turn", sean.id()+"/").isAt(t, "/")
	s.setGames(aoife.Class, hall.Settings{Off: true})
	aoife.post(lobby, "ask", sean.id()).wants(t, http.StatusOK, `id="off"`).lacks(t, `id="anyone"`)
	sean.get("/").lacks(t, "Aoife")
}

func TestTheQueueTakesAWaitingPageToItsGame(t *testing.T) {
	s := newSchool(t)
	aoife, sean := s.newPlayer("Aoife"), s.newPlayer("Seán")
	waiting := aoife.followOwn(aoife.post(lobby, "queue", "join"))
	waiting.expect(stageEvent, `id="queued"`)
	sean.post(lobby, "queue", "join").isAt(t, firstMatch)
	waiting.expect(goEvent, firstMatch)
}

func TestLeavingTheLobbyEndsTheWaiting(t *testing.T) {
	s := newSchool(t)
	aoife, sean := s.newPlayer("Aoife"), s.newPlayer("Seán")
	aoife.post(lobby, "ask", sean.id())
	aoife.get("/course")
	sean.get(lobby).lacks(t, `name="accept"`)

	aoife.post(lobby, "queue", "join")
	aoife.follow("/summons").expect(stageEvent, `id="summons"`)
	aoife.get(lobby).wants(t, http.StatusOK, `id="queued"`)
	aoife.get("/games")
	sean.post(lobby, "queue", "join").isAt(t, lobby)
}

func TestAGameTakesOverHomeButOnlyBeckonsFromALesson(t *testing.T) {
	s := newSchool(t, withTestPack(t))
	aoife, sean := s.newPlayer("Aoife"), s.newPlayer("Seán")
	step := sean.get(starsStep)
	home, lesson := aoife.followOwn(aoife.get("/")), sean.followOwn(step)
	aoife.post(lobby, "ask", sean.id())
	lesson.expect(stageEvent, `id="to-invitation"`)
	if _, err := s.hall.Seat(aoife.ID, sean.ID, hall.Terms{Tournament: true}); err != nil {
		t.Fatal(err)
	}
	home.expect(goEvent, firstMatch)
	lesson.expect(stageEvent, `id="to-game"`)
	sean.answer(step, "do", "hint")
	if inputs, _ := s.inputsOf(sean.Pupil); inputs != 1 {
		t.Errorf("the lesson took %d inputs, want 1", inputs)
	}

	// One who comes home from the game is offered it first, and is left there.
	again := aoife.get("/")
	if game := strings.Index(again.body, `id="to-game"`); game < 0 || game > strings.Index(again.body, `id="carry-on"`) {
		t.Errorf("home does not offer the game first:\n%s", again.main())
	}
	aoife.followOwn(again).expect(stageEvent, "sa chomórtas")
}

func TestTheOddOneOutIsOfferedTheComputer(t *testing.T) {
	s := newSchool(t)
	players := []player{s.newPlayer("Aoife"), s.newPlayer("Seán"), s.newPlayer("Niamh")}
	pairing, err := s.hall.PairClass(players[0].Class, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range players {
		if p.ID != pairing.LeftOut.ID {
			p.get(lobby).isAt(t, firstMatch)
			continue
		}
		p.get(lobby).wants(t, http.StatusOK, `id="to-computer"`)
		p.get(p.get("/").attribute(`id="to-computer" href`)).wants(t, http.StatusOK, `id="board"`)
	}
}

func TestHomeSaysWhereToSitInATournament(t *testing.T) {
	s := newSchool(t)
	aoife, sean := s.newPlayer("Aoife"), s.newPlayer("Seán")
	s.hall.SetPlaces(map[profile.ID]hall.Place{
		aoife.ID: {Tournament: "Féile", Round: 2, Board: 7, Side: rules.Black, Opponent: "Niamh"}, sean.ID: {Tournament: "Féile", Round: 2},
	})
	aoife.get("/").wants(t, http.StatusOK, "Babhta 2", "Bord 7 · Dubh", "Niamh")
	sean.get("/").wants(t, http.StatusOK, "Níl cluiche agat sa bhabhta seo", "pointe amháin")
}
