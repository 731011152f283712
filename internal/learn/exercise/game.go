package exercise

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/lessons"
	"ficheall/rules"
)

// Match is a whole game, as far as it has gone.
type Match struct {
	Start rules.Position
	Moves []rules.Move
	// Side is the learner's, unless there are TwoPlayers.
	Side       rules.Color
	TwoPlayers bool
	// Level is the computer's strength, from 1 to MaxLevel.
	Level int
	// Coach asks for second thoughts before a bad slip.
	Coach bool
	Seed  uint64
}

// MaxLevel is the computer's strongest level.
const MaxLevel = 5

// Result is how a game ended, as PGN writes it.
type Result string

// The results.
const (
	Unfinished Result = "*"
	WhiteWon   Result = "1-0"
	BlackWon   Result = "0-1"
	Drawn      Result = "1/2-1/2"
)

func lossFor(side rules.Color) Result {
	if side == rules.White {
		return BlackWon
	}
	return WhiteWon
}

// gameTask is playing a Match by all the Laws.
type gameTask struct{ match Match }

// ForGame starts or resumes a game. The events tell of the computer's move, if it
// is the computer's turn.
func ForGame(ctx context.Context, match Match, notation rules.Notation) (*Exercise, []Event) {
	e := New(&lessons.Step{Kind: lessons.Play, Position: &match.Start, View: match.Side, Piece: rules.NoSquare, Target: rules.NoSquare}, notation)
	t := &gameTask{match}
	e.task, e.side, e.now.game = t, match.Side, e.now.game.Clone()
	for _, m := range match.Moves {
		switch {
		case !e.now.game.Explain(m).Legal():
		case t.isComputersTurn(e):
			e.reply(m)
		default:
			e.play(m)
		}
	}
	events := t.carryOn(ctx, e)
	e.start = e.now
	if len(e.earlier) > 0 {
		e.start = e.earlier[0]
	}
	return e, events
}

// Match returns the game as it stands with its result, and false if this is no game.
func (e *Exercise) Match() (Match, Result, bool) {
	t, ok := e.task.(*gameTask)
	if !ok {
		return Match{}, Unfinished, false
	}
	match := t.match
	match.Moves = e.now.game.Moves()
	if !e.now.solved {
		return match, Unfinished, true
	}
	return match, e.now.result, true
}

func (e *Exercise) isGame() bool {
	_, ok := e.task.(*gameTask)
	return ok
}

func (t *gameTask) isComputersTurn(e *Exercise) bool {
	return !t.match.TwoPlayers && e.position().Turn() != t.match.Side
}

func (t *gameTask) show(e *Exercise, s *State) {
	s.Expects = AMove
	if t.match.TwoPlayers {
		s.View = e.position().Turn()
	}
	if e.now.asked != "" {
		s.Expects, s.Question, s.Options = AnOption, e.now.asked, []Option{{Label: LabelAgree}, {Label: LabelPlayOn}}
	}
}

func (t *gameTask) best(ctx context.Context, e *Exercise) (rules.Move, error) {
	return playTask{}.best(ctx, e)
}

func (t *gameTask) next(ctx context.Context, e *Exercise) (Input, error) {
	if e.now.asked != "" {
		return Input{}, ErrUnsolvable
	}
	return moving{t}.next(ctx, e)
}

func (t *gameTask) answer(ctx context.Context, e *Exercise, in Input) []Event {
	switch {
	case e.now.asked != "":
		return t.answerAboutDraw(ctx, e, in)
	case in.Action == Resign:
		e.advance()
		side := e.position().Turn()
		return []Event{e.end(lossFor(side), about(side, Noted, Resigned))}
	case in.Action == OfferDraw:
		return t.offerDraw(e)
	}
	return moving{t}.answer(ctx, e, in)
}

func (t *gameTask) judge(ctx context.Context, e *Exercise, m rules.Move) []Event {
	if t.match.Coach && m != e.warned {
		if warning, slips := e.attempt(m).slip(); slips {
			e.warned, warning.Kind = m, Warned
			return []Event{warning, event(Noted, ThinkAgain)}
		}
	}
	events := []Event{e.play(m)}
	if status := e.now.game.Status(); t.isComputersTurn(e) && canClaim(status) {
		// The computer's reply would take the chance away.
		e.now.asked = ClaimDraw
		return append(events, e.statusEvent(Noted))
	}
	return append(events, t.carryOn(ctx, e)...)
}

// carryOn lets the computer move if it is its turn, and tells how the game stands.
func (t *gameTask) carryOn(ctx context.Context, e *Exercise) (events []Event) {
	if status := e.now.game.Status(); t.isComputersTurn(e) && !status.Ends() {
		if canClaim(status) && t.computersLead(e) < 0 {
			return []Event{e.end(Drawn, event(Noted, ComputerClaims))}
		}
		events = append(events, e.reply(engine.Level(t.match.Level, t.match.Seed).Move(ctx, e.now.game)))
	}
	loser := e.position().Turn()
	switch status := e.now.game.Status(); {
	case status == rules.Checkmate && (t.match.TwoPlayers || loser != t.match.Side):
		events = append(events, e.end(lossFor(loser), e.statusEvent(Solved)))
	case status == rules.Checkmate:
		events = append(events, e.end(lossFor(loser), e.statusEvent(Noted)))
	case status.Ends():
		events = append(events, e.end(Drawn, e.statusEvent(Noted)))
	case status != rules.Ongoing:
		events = append(events, e.statusEvent(Noted))
	}
	return events
}

func (e *Exercise) end(result Result, ev Event) Event {
	e.now.solved, e.now.result, e.now.asked = true, result, ""
	return ev
}

// statusEvent marks the pieces that give check, which is how a mate is explained.
func (e *Exercise) statusEvent(kind Kind) Event {
	ev := about(e.position().Turn(), kind, GameStands).withSquares(e.position().Checkers())
	ev.Status, ev.Before = e.now.game.Status(), e.position()
	return ev
}

func about(side rules.Color, kind Kind, code Code) Event {
	ev := event(kind, code)
	ev.Side = side
	return ev
}
