package game

import (
	"cmp"
	"errors"
	"slices"

	"ficheall/rules"
)

// Why an input is refused. An illegal move is [rules.ErrIllegalMove].
var (
	ErrOver              = errors.New("the game is over")
	ErrNotYourTurn       = errors.New("it is the other player's turn")
	ErrNothingToTakeBack = errors.New("there is nothing to take back")
	ErrOfferWaiting      = errors.New("an offer of a draw is waiting for its answer")
	ErrTooEarly          = errors.New("a draw cannot be agreed until both players have moved")
	ErrNoOffer           = errors.New("the other player has offered no draw")
	ErrNoClaim           = errors.New("there is no draw to claim")
	ErrUnknownAction     = errors.New("no such action")
)

// Game is a game under way or over. It is not safe for concurrent use.
type Game struct {
	match  Match
	inputs []Input
	now    stage
	// earlier holds the stage before each thing that a person may take back.
	earlier []stage
}

// stage is everything that taking back restores.
type stage struct {
	board  *rules.Game
	result Result
	// offered is set while the player to move waits for an answer about a draw.
	offered bool
}

// New starts a game. It is over at once if its first position is.
func New(match Match) *Game {
	g := &Game{match: match, now: stage{board: rules.NewGame(match.Start)}}
	g.judgeBoard()
	return g
}

// Replay plays a record's inputs again, as far as the first that is refused. It
// allows what earlier releases did: a draw before both players had moved, and play in a
// locked position that is now known to be dead.
func Replay(record Record) *Game {
	g := New(record.Match)
	for _, in := range record.Inputs {
		if !g.wasAllowed(in) {
			break
		}
		g.take(in)
	}
	return g
}

func (g *Game) wasAllowed(in Input) bool {
	if g.now.result.Reason == Reason(rules.DeadPosition) {
		// A dead position hides any right that there was to claim a draw.
		return in.Action == ClaimDraw || g.checkAction(in) == nil
	}
	err := g.check(in)
	return err == nil || errors.Is(err, ErrTooEarly)
}

// Match returns what was settled before the first move.
func (g *Game) Match() Match { return g.match }

// Record returns all that has happened, as a game that is yet to be saved.
func (g *Game) Record() Record {
	return Record{Match: g.match, Inputs: slices.Clone(g.inputs), Result: g.now.result}
}

// Board returns the moves that stand and their position. It must not be changed.
func (g *Game) Board() *rules.Game { return g.now.board }

// Turn returns the side to move.
func (g *Game) Turn() rules.Color { return g.now.board.Position().Turn() }

// Result returns how the game ended, if it has.
func (g *Game) Result() Result { return g.now.result }

// DrawIsOffered reports whether the side to move is waiting for an answer to its offer.
func (g *Game) DrawIsOffered() bool { return g.now.offered && !g.now.result.IsOver() }

// CanTakeBack reports whether a person has done anything that still stands.
func (g *Game) CanTakeBack() bool { return len(g.earlier) > 0 }

// CanClaim reports whether the Laws let a player claim a draw now.
func (g *Game) CanClaim() bool {
	status := g.now.board.Status()
	return status == rules.Threefold || status == rules.FiftyMoves
}

// CanAgreeDraw reports whether both players have made a move (Article 5.2.3), in this game
// or, by its move number, before the position at which it was taken up.
func (g *Game) CanAgreeDraw() bool {
	return g.match.Start.MoveNumber() > 1 || len(g.now.board.Moves()) > 1
}

// Do takes one input. One that it refuses changes nothing and is not recorded.
func (g *Game) Do(in Input) error {
	if err := g.check(in); err != nil {
		return err
	}
	g.take(in)
	return nil
}

func (g *Game) take(in Input) {
	if g.canBeTakenBack(in) {
		g.earlier = append(g.earlier, g.now)
	}
	g.apply(in)
	g.inputs = append(g.inputs, in)
}

func (g *Game) check(in Input) error {
	isOpen := in.Action == TakeBack || !g.now.result.IsOver()
	agreesDraw := in.Action == OfferDraw || in.Action == AcceptDraw
	return cmp.Or(unless(isOpen, ErrOver), g.checkAction(in), unless(!agreesDraw || g.CanAgreeDraw(), ErrTooEarly))
}

func (g *Game) checkAction(in Input) error {
	hasTurn := in.By == g.Turn()
	switch in.Action {
	case TakeBack:
		return unless(g.CanTakeBack(), ErrNothingToTakeBack)
	case Move:
		legal := g.now.board.Explain(in.Move).Legal()
		return cmp.Or(unless(hasTurn, ErrNotYourTurn), unless(!g.now.offered, ErrOfferWaiting), unless(legal, rules.ErrIllegalMove))
	case OfferDraw:
		return cmp.Or(unless(hasTurn, ErrNotYourTurn), unless(!g.now.offered, ErrOfferWaiting))
	case AcceptDraw, DeclineDraw:
		return unless(g.now.offered && !hasTurn, ErrNoOffer)
	case ClaimDraw:
		return unless(g.CanClaim(), ErrNoClaim)
	case Resign:
		return nil
	}
	return ErrUnknownAction
}

func unless(allowed bool, refusal error) error {
	if allowed {
		return nil
	}
	return refusal
}

// canBeTakenBack is false of what only completes the input before it: the computer's
// reply, the answer to an offer, or a claim by the player who has just moved.
func (g *Game) canBeTakenBack(in Input) bool {
	if in.Action == TakeBack || g.match.Players[in.By].IsComputer() {
		return false
	}
	return in.By == g.Turn() || in.Action == Resign
}

func (g *Game) apply(in Input) {
	switch in.Action {
	case Move:
		g.now.board = g.now.board.Clone()
		_ = g.now.board.Play(in.Move) // check has found it legal
		g.judgeBoard()
	case TakeBack:
		g.takeBack()
	case OfferDraw:
		g.now.offered = true
	case DeclineDraw:
		g.now.offered = false
		if !g.match.Players[in.By.Other()].IsComputer() {
			g.takeBack() // an offer that came to nothing leaves nothing to take back
		}
	case AcceptDraw:
		g.end(Drawn, Agreement)
	case ClaimDraw:
		g.end(Drawn, Reason(g.now.board.Status()))
	case Resign:
		g.end(g.resignationBy(in.By), Resignation)
	}
}

func (g *Game) takeBack() {
	last := len(g.earlier) - 1
	g.now, g.earlier = g.earlier[last], g.earlier[:last]
}

func (g *Game) judgeBoard() {
	switch status := g.now.board.Status(); {
	case status == rules.Checkmate:
		g.end(lossFor(g.Turn()), Reason(status))
	case status.Ends():
		g.end(Drawn, Reason(status))
	default:
		g.now.result = Result{Outcome: Unfinished}
	}
}

func (g *Game) end(outcome Outcome, reason Reason) {
	g.now.result, g.now.offered = Result{outcome, reason}, false
}

func lossFor(side rules.Color) Outcome {
	if side == rules.White {
		return BlackWon
	}
	return WhiteWon
}
