package exercise

import (
	"slices"
	"testing"

	"ficheall/rules"
)

func startGame(t *testing.T, fen string, match Match) tester {
	t.Helper()
	match.Start, match.Level = position(t, fen), max(match.Level, 1)
	e, _ := ForGame(t.Context(), match, rules.Notation{})
	return tester{t, e}
}

const initial = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

func (p tester) result(want Result) {
	p.Helper()
	if _, got, _ := p.Match(); got != want {
		p.Errorf("the result is %s, want %s", got, want)
	}
}

func TestEveryEndingOfAGame(t *testing.T) {
	shuffle := []string{"Nf3", "Nf6", "Ng1", "Ng8"}
	for _, c := range []struct {
		fen    string
		moves  []string
		status rules.Status
		result Result
	}{
		{initial, []string{"f3", "e5", "g4", "Qh4"}, rules.Checkmate, BlackWon},
		{"7k/8/5K2/8/8/8/8/6Q1 w", []string{"Qg6"}, rules.Stalemate, Drawn},
		{"7k/8/8/8/8/8/6r1/6KB w", []string{"Kxg2"}, rules.DeadPosition, Drawn},
		{"7k/8/8/8/8/8/8/R5K1 w - - 149 120", []string{"Ra2"}, rules.SeventyFiveMoves, Drawn},
		{initial, slices.Repeat(shuffle, 4), rules.Fivefold, Drawn},
		{initial, slices.Repeat(shuffle, 2), rules.Threefold, Unfinished},
	} {
		p := startGame(t, c.fen, Match{TwoPlayers: true})
		var events []Event
		for _, move := range c.moves {
			events = p.Do(t.Context(), Typed(move))
		}
		if got := events[len(events)-1].Status; got != c.status {
			t.Errorf("%v ends in %q, want %q", c.moves, got, c.status)
		}
		p.result(c.result)
	}
}

func TestDrawsBetweenTwoPeople(t *testing.T) {
	p := startGame(t, initial, Match{TwoPlayers: true})
	p.do(Input{Action: OfferDraw}, DrawOffered)
	p.types("e4", WantOption)
	p.do(Chose(1), DrawDeclined)
	p.do(Input{Action: Undo}, NothingToUndo)
	p.do(Input{Action: OfferDraw}, DrawOffered)
	p.do(Chose(0), DrawAgreed)
	p.result(Drawn)

	p = startGame(t, "7k/8/8/8/8/8/8/R5K1 w - - 100 80", Match{TwoPlayers: true})
	p.do(Input{Action: OfferDraw}, DrawClaimed)
	p.result(Drawn)
}

func TestDrawsWithTheComputer(t *testing.T) {
	startGame(t, initial, Match{}).do(Input{Action: OfferDraw}, ComputerDeclines)
	startGame(t, "7k/8/8/8/8/8/8/R5K1 w", Match{}).do(Input{Action: OfferDraw}, DrawAgreed)

	// The learner's own move may give the right to claim.
	p := startGame(t, "r6k/8/8/8/8/8/8/6K1 w - - 99 80", Match{})
	p.types("Kg2", PieceMoves, GameStands)
	p.do(Chose(0), DrawClaimed)
	p.do(Input{Action: Undo}, Undone)
	p.types("Kg2", PieceMoves, GameStands)
	if events := p.Do(t.Context(), Chose(1)); events[0].Kind != Replied {
		t.Errorf("the computer, a rook up, did not play on: %s", events[0].Code)
	}

	p = startGame(t, "7k/8/8/8/8/8/8/R5K1 w - - 99 80", Match{})
	p.types("Ra2", PieceMoves, GameStands)
	p.do(Chose(1), ComputerClaims)
}

func TestResigningAndRestartingCanBeUndone(t *testing.T) {
	p := startGame(t, initial, Match{})
	p.types("e4", PieceMoves, PieceMoves)
	p.do(Input{Action: Resign}, Resigned)
	p.result(BlackWon)
	p.do(Input{Action: Undo}, Undone)
	p.do(Input{Action: Reset}, Restarted)
	p.do(Input{Action: Undo}, Undone)
	if match, result, _ := p.Match(); len(match.Moves) != 2 || result != Unfinished {
		t.Errorf("got %v, %s", match.Moves, result)
	}
}

func TestAResumedGameUndoesToTheLearnersTurn(t *testing.T) {
	first := startGame(t, initial, Match{Side: rules.Black, Seed: 7})
	first.types("a6", PieceMoves, PieceMoves)
	match, _, _ := first.Match()
	e, events := ForGame(t.Context(), match, rules.Notation{})
	if len(events) != 0 || e.position().FEN() != first.position().FEN() {
		t.Fatalf("resumed at %s with %v", e.position().FEN(), events)
	}
	p := tester{t, e}
	p.do(Input{Action: Undo}, Undone)
	p.do(Input{Action: Undo}, NothingToUndo)
	match, _, _ = p.Match()
	if len(match.Moves) != 1 {
		t.Errorf("got %v, want only the computer's first move", match.Moves)
	}
	p.do(Input{Action: Reveal}, HintMove)
}

func TestTheCoach(t *testing.T) {
	coached := Match{TwoPlayers: true, Coach: true}
	p := startGame(t, initial, coached)
	p.types("e4", PieceMoves)
	p.types("e5", PieceMoves)
	p.types("Ba6", WouldBeTaken, ThinkAgain)
	p.types("Ba6", PieceMoves)

	p = startGame(t, "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq", coached)
	p.types("g4", WouldBeMated, ThinkAgain)
	p.types("g4", PieceMoves)
	p.types("a6", MissedMate, ThinkAgain)
	p.types("Qh4", PieceMoves, GameStands)

	// A fork loses the rook whatever is played, and a pawn is no piece.
	startGame(t, "4k3/8/8/8/8/8/2n5/R3K3 w", coached).types("Kf1", PieceMoves)
	startGame(t, "4k3/8/8/4p3/8/8/3P4/4K3 w", coached).types("d4", PieceMoves)
}
