package server

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/hall"
)

const classGamesPath = firstClass + gamesTab

func (s *school) gamesUnderWay() []hall.View {
	s.t.Helper()
	views, err := s.hall.UnderWay(1)
	noError(s.t, err)
	return views
}

func (s *school) resultOf(id hall.GameID) game.Result {
	s.t.Helper()
	record, err := s.store.Game(id)
	noError(s.t, err)
	return record.Result
}

func TestOnePressPairsTheClassAndSaysWhoIsLeft(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", "Aoife\nBrian\nCiara\nDara\nEoin\nFiona")
	teacher.post(classGamesPath+"/pair", "press", "early").wants(t, formRefused, "not enough pupils free")
	pupils := s.classPupils()
	for _, pupil := range pupils[:5] {
		s.deviceOf(pupil).get("/")
	}
	s.seatTwo(pupils[0], pupils[1], hall.Terms{Tournament: true})
	teacher.post(classGamesPath+"/settings", "clock", "10-5", "coach", "on").wants(t, http.StatusOK, "Saved.", "With hints")
	teacher.get(classGamesPath).wants(t, http.StatusOK, "free to play: 3 of 6", `href="/teacher/tournaments"`)

	var pressing sync.WaitGroup
	for range 2 {
		pressing.Go(func() {
			teacher.post(classGamesPath+"/pair", "press", "twice", "mini", "pawns").
				wants(t, http.StatusOK, "New games: 1.", "is odd: ", "Already in a game: Aoife, Brian.", "Not at a tablet: Fiona.")
		})
	}
	pressing.Wait()
	games := s.gamesUnderWay()
	if len(games) != 2 {
		t.Fatalf("%d games are under way", len(games))
	}
	if match := games[1].Game.Match(); match.Mini.Name != "pawns" || match.Clock.Increment == 0 || !match.Coach {
		t.Errorf("the new game is %+v", match)
	}
}

func TestTurningGamesOffKeepsTheOtherSettings(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", "Aoife\nTom")
	teacher.post(classGamesPath+"/settings", "clock", "5-0", "coach", "on")
	teacher.post(classGamesPath+"/settings", "clock", "7-0").wants(t, http.StatusBadRequest)
	teacher.post(classGamesPath+"/switch", "on", "false").wants(t, http.StatusOK, "Games are off").lacks(t, `id="pair"`)
	teacher.post(classGamesPath+"/pair", "press", "stale").wants(t, formRefused, "turned games off")
	s.deviceOf(s.classPupils()[0]).post(classGamesPath+"/switch", "on", "true").wants(t, http.StatusForbidden)
	teacher.post(classGamesPath+"/switch", "on", "true").wants(t, http.StatusOK, `value="5-0" selected`, `name="coach" checked`)
}

func TestGamesAreEndedOnlyAfterAQuestionAndOnlyThoseAskedAbout(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", "Aoife\nBrian\nCiara\nDara\nEoin\nFiona\nGrace\nHugh")
	pupils := s.classPupils()
	ahead, level := s.seatTwo(pupils[0], pupils[1], hall.Terms{}), s.seatTwo(pupils[2], pupils[3], hall.Terms{})
	s.seatTwo(pupils[4], pupils[5], hall.Terms{Tournament: true})
	s.tryMoves(ahead, "e2e4 g8f6 d2d3 f6e4 d3e4 e7e6 a2a3 f8a3 a1a3")
	question := teacher.get(teacher.get(classGamesPath).linkTo(t, "game=1&amp;game=2"))
	question.wants(t, http.StatusOK, "Aoife against Brian", "Ciara against Dara").lacks(t, "Eoin")
	later := s.seatTwo(pupils[6], pupils[7], hall.Terms{})
	if len(s.gamesUnderWay()) != 4 {
		t.Fatal("the question ended a game")
	}

	teacher.post(question.path, "how", "count").wants(t, http.StatusOK, "Winner: Aoife", "The game was a draw")
	teacher.post(question.path, "how", "stop") // from another tab, too late
	tab := teacher.post(classGamesPath+"/end?game="+idText(later), "how", "stop").wants(t, http.StatusOK, "No result")
	got := []game.Result{s.resultOf(ahead), s.resultOf(level), s.resultOf(later)}
	want := []game.Result{
		{Outcome: game.WhiteWon, Reason: game.PieceCount}, {Outcome: game.Drawn, Reason: game.PieceCount}, {Outcome: game.Unfinished, Reason: game.Abandoned},
	}
	if !slices.Equal(got, want) || len(s.gamesUnderWay()) != 1 {
		t.Errorf("the results are %v, with %d games left", got, len(s.gamesUnderWay()))
	}
	file := teacher.get(tab.linkTo(t, "/1/pgn")).wants(t, http.StatusOK, `[White "Aoife"]`, `[Result "1-0"]`, "5. Rxa3")
	if !strings.HasPrefix(file.header.Get("Content-Disposition"), "attachment") {
		t.Error("the game is not a download")
	}
}

func TestAClassHasItsOwnFinishedGamesInPages(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", "Aoife\nTom")
	s.withClass("Rang 5", "Niamh")
	pupils := s.classPupils()
	for range finishedPerPage + 1 {
		noError(t, s.hall.Abandon(s.seatTwo(pupils[0], pupils[1], hall.Terms{})))
	}
	const oldest = `"/whiteboard/game/1"`
	latest := teacher.get(classGamesPath).wants(t, http.StatusOK, `"/whiteboard/game/2"`).lacks(t, oldest)
	teacher.get(latest.linkTo(t, "page=2")).wants(t, http.StatusOK, oldest).lacks(t, `"/whiteboard/game/2"`)
	teacher.get("/teacher/class/2"+gamesTab).wants(t, http.StatusOK).lacks(t, "Aoife")
}

func TestAMiniGameIsNotDecidedByCountingItsPieces(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", "Aoife\nTom")
	pupils := s.classPupils()
	id := s.seatTwo(pupils[0], pupils[1], hall.Terms{Mini: "rooks"})
	question := teacher.get(classGamesPath+"/end?game="+idText(id)).wants(t, http.StatusOK, `id="stop"`).lacks(t, `id="count"`)
	teacher.post(question.path, "how", "count")
	if result := s.resultOf(id); result.Reason != game.Abandoned {
		t.Errorf("it ended as %v", result)
	}
}
