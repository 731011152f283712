package server

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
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

	teacher.post(firstRound+"/undo", "sure", "yes", "seen", "1")
	s.wantGamesAt()
	teacher.post(firstEvent+"/players", "pair", "yes")
	s.wantGamesAt(1, 2)
	teacher.post(firstEvent+"/delete", "sure", "yes")
	s.wantGamesAt()
}

// awaitGamesAt is wantGamesAt, once the usher has followed the terminal by itself.
func (s *school) awaitGamesAt(boards ...int) {
	s.t.Helper()
	isWaiting := func(number int) bool { return !s.board(number).IsPlaying() }
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if !slices.ContainsFunc(boards, isWaiting) && len(s.gamesUnderWay()) == len(boards) {
			break
		}
	}
	s.wantGamesAt(boards...)
}

func TestTheTabletsFollowTheTerminalWithoutAMove(t *testing.T) {
	s := newSchool(t, inEnglish, func(o *Options) { o.usherEvery = 20 * time.Millisecond })
	s.withClass("Rang 4", fivePupils).post(tournamentsPath, "class", "1", "venue", "tablets")
	store := sqlite.Open(filepath.Dir(s.database().Path()))
	defer func() { _ = store.Close() }() // the test is over
	terminal := tournament.NewDirector(store, present.Presenter{Catalogue: locales.For(locales.English)}, s.now)
	// stops checks that a change ends the game at a board, and that its White is told.
	stops := func(number int, change func(tournament.Board)) {
		t.Helper()
		board := s.board(number)
		s.tryMoves(board.Game.ID, "e2e4")
		pupil, err := s.store.Pupil(board.White.Learner)
		noError(t, err)
		stream := s.deviceOf(pupil).follow("/match/" + idText(board.Game.ID))
		stream.next()
		change(board)
		for e, isOpen := stream.next(); e.name != "go" && !strings.Contains(e.data, "This game was stopped"); e, isOpen = stream.next() {
			if !isOpen {
				t.Fatal("the tablet was not told")
			}
		}
		if reason := s.resultOf(board.Game.ID).Reason; reason != game.Abandoned {
			t.Fatalf("the game ended by %q", reason)
		}
	}

	s.succeeds(terminal.Pair(1, 1))
	s.awaitGamesAt(1, 2)
	stops(1, func(b tournament.Board) {
		s.succeeds(terminal.Put(1, tournament.Chair{Round: 1, Board: 1}, b.Black.ID))
	})
	s.awaitGamesAt(1, 2)
	stops(1, func(b tournament.Board) { s.succeeds(terminal.SetResult(1, b.Ref(), scorebook.Drawn)) })
	s.awaitGamesAt(2)
	stops(2, func(tournament.Board) {
		s.succeeds(terminal.Undo(1, 1, true))
		s.succeeds(terminal.Pair(1, 1))
	})
	s.awaitGamesAt(1, 2)
	stops(1, func(b tournament.Board) { noError(t, store.Erase(b.Black.Learner)) })
	s.awaitGamesAt(2)
	stops(2, func(tournament.Board) { noError(t, terminal.Delete(1)) })
	s.awaitGamesAt()
}

func TestAGameThatWasMadeButNotNotedIsNeitherLeftNorDoubled(t *testing.T) {
	s := newSchool(t)
	s.withRoundOne(onBoards)
	s.succeeds(s.director().Set(1, tournament.Settings{Tablets: new(scorebook.AllTablets)}))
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

func TestTabletGamesGetTheTournamentsClock(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onTablets)
	teacher.post(firstEvent+"/settings", "clock", "1-1").wants(t, formRefused, `name="was-clock" value="0-0"`)
	teacher.post(firstEvent+"/settings", "clock", "10-5").wants(t, http.StatusOK, `value="10-5" selected`)
	teacher.postAt(s.board(2), "seat", "side", "white", "player", entrantText(s.board(2).Black))
	for number, want := range map[int]game.TimeControl{1: {}, 2: {Base: 10 * time.Minute, Increment: 5 * time.Second}} {
		record, err := s.store.Game(s.board(number).Game.ID)
		if err != nil || record.Clock != want {
			t.Errorf("board %d has the clock %v (%v)", number, record.Clock, err)
		}
	}
	s.succeeds(s.director().Set(1, tournament.Settings{Clock: &game.TimeControl{Base: 7 * time.Minute}}))
	teacher.get(firstEvent+"/settings").wants(t, http.StatusOK, `value="7-0" selected`)
}

func TestABoardSaysThatAnotherTournamentHasItsPlayers(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onTablets)
	const second = "/teacher/tournament/2"
	teacher.post(tournamentsPath, "class", "1", "venue", "tablets")
	teacher.post(second+"/players", "pair", "yes").wants(t, http.StatusOK, "still in another tournament")
	teacher.post(firstEvent+"/delete", "sure", "yes")
	teacher.get(second).wants(t, http.StatusOK, "Under way on tablets").lacks(t, "still in another tournament")
}

func TestTheBellLeavesAGameThatNeverBeganToTheTeacher(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onTablets)
	s.tryMoves(s.board(1).Game.ID, "e2e4 e7e5")
	s.tryMoves(s.board(2).Game.ID, "e2e4")
	teacher.post(firstRound+"/bell", "sure", "yes").wants(t, http.StatusOK, "Board 2 ("+s.board(2).White.Name, `id="board-2-white"`).lacks(t, "Board 1 (")
	if s.board(1).Result() != scorebook.Drawn || !s.board(2).IsStopped() {
		t.Errorf("the boards are %+v and %+v", s.board(1), s.board(2))
	}
	s.wantGamesAt()
}

func TestNobodyIsSentToAForfeitedBoard(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	board, bye := s.board(1), s.firstTournament().Latest().Byes[0]
	for _, leaving := range []*tournament.Player{board.White, bye} {
		teacher.post(firstEvent+"/player/"+entrantText(leaving), "attendance", "withdrawn")
		if place := s.hall.PlaceOf(leaving.Learner); place != (hall.Place{}) {
			t.Errorf("a pupil who withdrew is at %+v", place)
		}
	}
	teacher.get(firstRoom).wants(t, http.StatusOK, board.Black.Name, "You have no game").lacks(t, board.White.Name, bye.Name)
	if place := s.hall.PlaceOf(board.Black.Learner); place.Round != 1 || place.Board != 0 {
		t.Errorf("their opponent is at %+v", place)
	}
}

func TestARoundTimedOnAnEarlierDayLeavesTheHomePages(t *testing.T) {
	clock := &testClock{}
	s := newSchool(t, clock.set)
	teacher := s.withRoundOne(onBoards)
	wantBoard := func(want int) {
		t.Helper()
		s.followTournaments()
		if place := s.hall.PlaceOf(s.board(1).White.Learner); place.Board != want {
			t.Errorf("the pupil is at %+v, want board %d", place, want)
		}
	}
	teacher.post(firstEvent+"/timer", "timer", "start")
	clock.pass(time.Hour)
	wantBoard(1)
	clock.pass(24 * time.Hour)
	wantBoard(0)
	s.succeeds(s.director().SetTimer(1, 20))
	wantBoard(1)
}
