package server

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
)

const foolsMateMoves = "f2f3 e7e5 g2g4 d8h4"

// wantGamesAt checks that the games under way are exactly those of some boards.
func (s *school) wantGamesAt(boards ...int) {
	s.t.Helper()
	var got, want []hall.GameID
	for _, view := range s.gamesUnderWay() {
		got = append(got, view.ID)
	}
	for _, number := range boards {
		want = append(want, s.board(number).Game.ID)
	}
	slices.Sort(want)
	if !slices.Equal(got, want) {
		s.t.Fatalf("games %v are under way, want %v, of boards %v", got, want, boards)
	}
}

func TestTabletGamesEnterTheirOwnResults(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withClass("Rang 4", fivePupils)
	pupils := s.classPupils()
	casual := s.seatTwo(pupils[0], pupils[1], hall.Terms{})
	teacher.post(tournamentsPath, "class", "1", "venue", "tablets")
	teacher.post(firstEvent+"/players", "pair", "yes").wants(t, http.StatusOK, "Under way on tablets", `id="shut"`).lacks(t, `name="result"`)
	s.wantGamesAt(1, 2)
	if reason := s.resultOf(casual).Reason; reason != game.Abandoned {
		t.Errorf("the friendly game ended by %q", reason)
	}
	if place := s.hall.PlaceOf(s.firstTournament().Latest().Byes[0].Learner); place.Round != 1 || place.Board != 0 {
		t.Errorf("the pupil with no game is at %+v", place)
	}

	s.tryMoves(s.board(1).Game.ID, foolsMateMoves)
	s.tryMoves(s.board(2).Game.ID, "e2e4 d8d7 d7d5 e4d5 d8d6 a2a3 d6c6 d5c6")
	teacher.get(firstRound).wants(t, http.StatusOK, "Result from the tablets", "Results to come: 1 of 2")
	teacher.post(firstRound+"/bell", "sure", "yes").wants(t, http.StatusOK, "Pair round 2")
	if mated, counted := s.board(1).Result(), s.board(2).Result(); mated != scorebook.BlackWon || counted != scorebook.WhiteWon {
		t.Errorf("the results are %s and %s", mated, counted)
	}
	s.wantGamesAt()
}

func TestATeachersChangeEndsOnlyItsOwnTabletGames(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onTablets)
	first, untouched := s.board(1), s.board(2).Game.ID

	teacher.postAt(first, "seat", "side", "white", "player", entrantText(first.Black))
	s.wantGamesAt(1, 2)
	if s.board(1).Game.ID == first.Game.ID {
		t.Error("the old game goes on with the colours changed")
	}
	teacher.postAt(s.board(1), "tablets", "tablets", "false")
	s.wantGamesAt(2)
	if place := s.hall.PlaceOf(first.Black.Learner); place.Board != 1 || place.Opponent != first.White.Name {
		t.Errorf("a pupil at a real board is at %+v", place)
	}
	teacher.postAt(s.board(1), "tablets", "tablets", "true")
	s.wantGamesAt(1, 2)
	teacher.postAt(s.board(1), "result", "result", "1-0")
	s.wantGamesAt(2)
	teacher.postAt(s.board(1), "result", "result", "")
	s.wantGamesAt(1, 2)

	// A game that a child has left is not forced on them again.
	noError(t, s.hall.Abandon(s.board(1).Game.ID))
	s.followTournaments()
	s.wantGamesAt(2)
	teacher.postAt(s.board(1), "tablets", "tablets", "true")
	s.wantGamesAt(1, 2)
	teacher.post(firstEvent+"/player/"+entrantText(first.White), "attendance", "withdrawn")
	s.wantGamesAt(2)
	if s.board(2).Game.ID != untouched {
		t.Error("the other board's game was begun again")
	}

	teacher.post(firstRound+"/undo", "sure", "yes")
	s.wantGamesAt()
	teacher.post(firstEvent+"/players", "pair", "yes")
	s.wantGamesAt(1, 2)
	teacher.post(firstEvent+"/delete", "sure", "yes")
	s.wantGamesAt()
}

func TestARoundPairedInTheTerminalGetsItsGames(t *testing.T) {
	s := newSchool(t, func(o *Options) { o.usherEvery = 20 * time.Millisecond })
	s.withClass("Rang 4", fivePupils).post(tournamentsPath, "class", "1", "venue", "both", "tablet-boards", "1")
	_, err := s.director().Pair(1, 1)
	noError(t, err)
	for deadline := time.Now().Add(time.Minute); s.board(1).Game.ID == 0 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	s.wantGamesAt(1)
}

func TestAGameThatWasMadeButNotNotedIsNeitherLeftNorDoubled(t *testing.T) {
	s := newSchool(t)
	s.withRoundOne(onBoards)
	_, err := s.director().SetTablets(1, scorebook.AllTablets)
	noError(t, err)
	seat := func(white, black *tournament.Player) hall.GameID {
		id, err := s.hall.Seat(white.Learner, black.Learner, hall.Terms{Tournament: true})
		noError(t, err)
		return id
	}
	fitting := seat(s.board(1).White, s.board(1).Black)
	seat(s.board(2).Black, s.board(2).White)
	s.stop()
	s.startAgain()
	s.wantGamesAt(1, 2)
	if got := s.board(1).Game.ID; got != fitting {
		t.Errorf("board 1 has game %d, want %d", got, fitting)
	}
}
