package play

import (
	"slices"
	"testing"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

const (
	initial  = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	underWay = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3"
)

var (
	asWhite = game.Match{Players: [2]game.Player{rules.Black: {Computer: engine.Snail}}}
	asBlack = game.Match{Players: [2]game.Player{rules.White: {Computer: engine.Snail}}, Seed: 7}
)

type tester struct {
	*testing.T
	*Table
}

func startGame(t *testing.T, fen string, match game.Match) tester {
	t.Helper()
	var err error
	if match.Start, err = rules.ParseFEN(fen); err != nil {
		t.Fatal(err)
	}
	table, _ := Sit(t.Context(), game.New(match), rules.Notation{}, time.Now)
	return tester{t, table}
}

func (p tester) do(in exercise.Input, want ...exercise.Code) {
	p.Helper()
	events := p.Do(p.Context(), in)
	if !slices.EqualFunc(events, want, func(ev exercise.Event, code exercise.Code) bool { return ev.Code == code }) {
		p.Errorf("%+v gave %d events, the first %s; want %v", in, len(events), events[0].Code, want)
	}
}

func (p tester) types(text string, want ...exercise.Code) {
	p.Helper()
	p.do(exercise.Typed(text), want...)
}

func (p tester) result(want game.Outcome) {
	p.Helper()
	if got := p.Game().Result().Outcome; got != want {
		p.Errorf("the result is %s, want %s", got, want)
	}
}

func TestEveryEndingOfAGame(t *testing.T) {
	shuffle := []string{"Nf3", "Nf6", "Ng1", "Ng8"}
	for _, c := range []struct {
		fen    string
		moves  []string
		status rules.Status
		result game.Outcome
	}{
		{initial, []string{"f3", "e5", "g4", "Qh4"}, rules.Checkmate, game.BlackWon},
		{"7k/8/5K2/8/8/8/8/6Q1 w", []string{"Qg6"}, rules.Stalemate, game.Drawn},
		{"7k/8/8/8/8/8/6r1/6KB w", []string{"Kxg2"}, rules.DeadPosition, game.Drawn},
		{"7k/8/8/8/8/8/8/R5K1 w - - 149 120", []string{"Ra2"}, rules.SeventyFiveMoves, game.Drawn},
		{initial, slices.Repeat(shuffle, 4), rules.Fivefold, game.Drawn},
		{initial, slices.Repeat(shuffle, 2), rules.Threefold, game.Unfinished},
	} {
		p := startGame(t, c.fen, game.Match{})
		var events []exercise.Event
		for _, move := range c.moves {
			events = p.Do(t.Context(), exercise.Typed(move))
		}
		if got := events[len(events)-1].Status; got != c.status {
			t.Errorf("%v ends in %q, want %q", c.moves, got, c.status)
		}
		p.result(c.result)
	}
}

func TestDrawsBetweenTwoPeople(t *testing.T) {
	p := startGame(t, underWay, game.Match{})
	p.do(exercise.Input{Action: exercise.OfferDraw}, exercise.DrawOffered)
	p.types("e4", exercise.WantOption)
	p.do(exercise.Chose(1), exercise.DrawDeclined)
	p.do(exercise.Input{Action: exercise.Undo}, exercise.NothingToUndo)
	p.do(exercise.Input{Action: exercise.OfferDraw}, exercise.DrawOffered)
	p.do(exercise.Chose(0), exercise.DrawAgreed)
	p.result(game.Drawn)

	p = startGame(t, "7k/8/8/8/8/8/8/R5K1 w - - 100 80", game.Match{})
	p.do(exercise.Input{Action: exercise.OfferDraw}, exercise.DrawClaimed)
	p.result(game.Drawn)
}

func TestDrawsWithTheComputer(t *testing.T) {
	startGame(t, underWay, asWhite).do(exercise.Input{Action: exercise.OfferDraw}, exercise.ComputerDeclines)
	startGame(t, "7k/7p/8/8/8/8/8/R5K1 w - - 0 9", asWhite).do(exercise.Input{Action: exercise.OfferDraw}, exercise.DrawAgreed)
	startGame(t, "7k/8/8/8/8/8/P7/6K1 w - - 0 9", asWhite).do(exercise.Input{Action: exercise.OfferDraw}, exercise.DrawAgreed)

	// The learner's own move may give the right to claim.
	p := startGame(t, "r6k/8/8/8/8/8/8/6K1 w - - 99 80", asWhite)
	p.types("Kg2", exercise.PieceMoves, exercise.GameStands)
	p.do(exercise.Chose(0), exercise.DrawClaimed)
	p.do(exercise.Input{Action: exercise.Undo}, exercise.Undone)
	p.types("Kg2", exercise.PieceMoves, exercise.GameStands)
	if events := p.Do(t.Context(), exercise.Chose(1)); events[0].Kind != exercise.Replied {
		t.Errorf("the computer, a rook up, did not play on: %s", events[0].Code)
	}

	p = startGame(t, "7k/8/8/8/8/8/8/R5K1 w - - 99 80", asWhite)
	p.types("Ra2", exercise.PieceMoves, exercise.GameStands)
	p.do(exercise.Chose(1), exercise.ComputerClaims)
}

func TestNoDrawIsAgreedBeforeBothHaveMoved(t *testing.T) {
	offer := exercise.Input{Action: exercise.OfferDraw}
	startGame(t, initial, asWhite).do(offer, exercise.DrawTooEarly)
	startGame(t, initial, asBlack).do(offer, exercise.DrawTooEarly)
	p := startGame(t, initial, game.Match{})
	for _, move := range []string{"e4", "e5"} {
		p.do(offer, exercise.DrawTooEarly)
		p.types(move, exercise.PieceMoves)
	}
	p.do(offer, exercise.DrawOffered)

	waiting := game.Record{Match: game.Match{Start: rules.Start()}, Inputs: []game.Input{{Action: game.OfferDraw}}}
	p.Table, _ = Sit(t.Context(), game.Replay(waiting), rules.Notation{}, time.Now)
	p.do(exercise.Chose(agree), exercise.DrawTooEarly)
	p.types("e4", exercise.PieceMoves)
}

func TestEveryHelpAnswersWithNineQueensASide(t *testing.T) {
	match := game.Match{Coach: true, Players: [2]game.Player{rules.Black: {Computer: engine.Salmon}}}
	p := startGame(t, "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w - - 0 9", match)
	p.do(exercise.Input{Action: exercise.Hint}, exercise.HintPiece)
	p.do(exercise.Input{Action: exercise.OfferDraw}, exercise.ComputerDeclines)
	p.Do(t.Context(), exercise.Typed("a2a3"))
	if len(p.Game().Board().Moves()) != 2 {
		t.Error("the computer did not reply")
	}
}

func TestResigningCanBeUndone(t *testing.T) {
	p := startGame(t, initial, asWhite)
	p.types("e4", exercise.PieceMoves, exercise.PieceMoves)
	p.do(exercise.Input{Action: exercise.Resign}, exercise.Resigned)
	p.result(game.BlackWon)
	p.do(exercise.Input{Action: exercise.Undo}, exercise.Undone)
	p.result(game.Unfinished)
	if moves := p.Game().Board().Moves(); len(moves) != 2 {
		t.Errorf("got %v", moves)
	}
}

func TestAResumedGameUndoesToTheLearnersTurn(t *testing.T) {
	first := startGame(t, initial, asBlack)
	first.types("a6", exercise.PieceMoves, exercise.PieceMoves)
	table, events := Sit(t.Context(), game.Replay(first.Game().Record()), rules.Notation{}, time.Now)
	if got := table.State().Position.FEN(); len(events) != 0 || got != first.State().Position.FEN() {
		t.Fatalf("resumed at %s with %v", got, events)
	}
	p := tester{t, table}
	p.do(exercise.Input{Action: exercise.Undo}, exercise.Undone)
	p.do(exercise.Input{Action: exercise.Undo}, exercise.NothingToUndo)
	if moves := p.Game().Board().Moves(); len(moves) != 1 {
		t.Errorf("got %v, want only the computer's first move", moves)
	}
	p.do(exercise.Input{Action: exercise.Reveal}, exercise.HintMove)
}

func (p tester) isWarned(text string, want judge.Cause) {
	p.Helper()
	made := len(p.Game().Board().Moves())
	events := p.Do(p.Context(), exercise.Typed(text))
	j := events[0].Judgement
	if j == nil || j.Cause != want || events[0].Kind != exercise.Warned || events[1].Code != exercise.ThinkAgain {
		p.Errorf("%s gave %+v, want a warning of %s", text, events[0], want)
	}
	if len(p.Game().Board().Moves()) != made {
		p.Errorf("%s was played", text)
	}
}

func TestTheCoach(t *testing.T) {
	coached := game.Match{Coach: true}
	p := startGame(t, initial, coached)
	p.types("e4", exercise.PieceMoves)
	p.types("e5", exercise.PieceMoves)
	p.isWarned("Ba6", judge.LeavesHanging)
	p.types("Ba6", exercise.PieceMoves)

	startGame(t, "7k/8/8/8/8/3Q4/8/K7 w", coached).isWarned("Qg6", judge.Stalemates)
	startGame(t, "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq", coached).isWarned("a3", judge.MissesCapture)
	startGame(t, "r3k3/7p/8/1N6/8/8/7P/4K3 b", coached).isWarned("h6", judge.AllowsFork)
	// A slower mate is no blunder, but the quick one is worth a word.
	startGame(t, "7k/8/6K1/8/8/8/8/R7 w", coached).isWarned("Rb1", judge.MissesMate)

	p = startGame(t, "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq", coached)
	p.isWarned("g4", judge.AllowsMate)
	p.types("g4", exercise.PieceMoves)
	p.isWarned("a6", judge.MissesMate)
	p.types("Qh4", exercise.PieceMoves, exercise.GameStands)

	// A fork loses the rook whatever is played, and a pawn is no piece.
	startGame(t, "4k3/8/8/8/8/8/2n5/R3K3 w", coached).types("Kf1", exercise.PieceMoves)
	startGame(t, "4k3/8/8/4p3/8/8/3P4/4K3 w", coached).types("d4", exercise.PieceMoves)
}
