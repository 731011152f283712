package game

import (
	"cmp"
	"errors"
	"slices"
	"time"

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
	ErrOfferRepeated     = errors.New("a draw cannot be offered twice without a move between")
	ErrOutOfTime         = errors.New("a flag has fallen")
	ErrTimeLeft          = errors.New("that player's flag has not fallen")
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
	offer  offer
	// The arrays are indexed by [rules.Color].
	moved [2]bool
	left  [2]time.Duration
	// stars are those that nobody has collected.
	stars     rules.Bitboard
	collected [2]int
}

// New starts a game. It is over at once if its first position is.
func New(match Match) *Game {
	g := &Game{match: match, now: stage{board: rules.NewGame(match.FirstPosition()), stars: match.Mini.Stars}}
	g.now.left = [2]time.Duration{match.Clock.Base, match.Clock.Base}
	g.judgeBoard()
	return g
}

// Replay plays a record's inputs again, as far as the first that is refused. It
// allows what earlier releases did: a draw before both players had moved, and play in a
// locked position that is now known to be dead.
func Replay(record Record) *Game {
	g := New(record.Match)
	for i, in := range record.Inputs {
		if !g.wasAllowed(in) {
			break
		}
		canWin := mayMate
		if i == len(record.Inputs)-1 && record.Result.Outcome == lossFor(in.By) {
			canWin = mayMateAtSight // the search is slow, and was made when the game ended
		}
		g.take(in, canWin)
	}
	return g
}

func (g *Game) wasAllowed(in Input) bool {
	if g.now.result.Reason == Reason(rules.DeadPosition) {
		// A dead position hides any right that there was to claim a draw.
		return in.Action == ClaimDraw || g.checkAction(in) == nil
	}
	err := g.Check(in)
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

// CanTakeBack reports whether a person at one screen has done anything that still stands.
// A game that was ended by the clock, the bell or the teacher stays ended.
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
	if err := g.Check(in); err != nil {
		return err
	}
	g.take(in, mayMate)
	return nil
}

func (g *Game) take(in Input, canWin mateTest) {
	// This comes first, so that taking a move back leaves the clocks as they were when it was made.
	g.charge(in.Spent)
	if g.canBeTakenBack(in) {
		g.earlier = append(g.earlier, g.now)
	}
	g.apply(in, canWin)
	g.inputs = append(g.inputs, in)
}

// Check returns the error with which [Game.Do] would refuse an input, or nil.
func (g *Game) Check(in Input) error {
	isOpen := in.Action == TakeBack || !g.now.result.IsOver()
	agreesDraw := in.Action == OfferDraw || in.Action == AcceptDraw
	isInTime := in.Action == Flag || !g.isOutOfTime(in.Spent)
	return cmp.Or(unless(isOpen, ErrOver), unless(isInTime, ErrOutOfTime), g.checkAction(in), unless(!agreesDraw || g.CanAgreeDraw(), ErrTooEarly))
}

func (g *Game) checkAction(in Input) error {
	hasTurn := in.By == g.Turn()
	switch in.Action {
	case TakeBack:
		return unless(g.CanTakeBack(), ErrNothingToTakeBack)
	case Move:
		legal := g.now.board.Explain(in.Move).Legal()
		return cmp.Or(unless(hasTurn, ErrNotYourTurn), unless(!g.waitsForAnswer(), ErrOfferWaiting), unless(legal, rules.ErrIllegalMove))
	case OfferDraw:
		return g.checkOffer(in.By)
	case AcceptDraw, DeclineDraw:
		return unless(g.now.offer.stands && in.By != g.now.offer.by, ErrNoOffer)
	case ClaimDraw:
		return unless(g.CanClaim(), ErrNoClaim)
	case Flag:
		return unless(hasTurn && g.isOutOfTime(in.Spent), ErrTimeLeft)
	case Resign, Count, Abandon:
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
	if g.match.Apart || in.Action == TakeBack || g.match.Players[in.By].IsComputer() {
		return false
	}
	return in.By == g.Turn() || in.Action == Resign
}

func (g *Game) apply(in Input, canWin mateTest) {
	switch in.Action {
	case Move:
		g.play(in.Move)
	case TakeBack:
		g.takeBack()
	case OfferDraw:
		g.now.offer.make(in.By)
	case DeclineDraw:
		g.now.offer.stands = false
		if !g.match.Apart && !g.match.Players[in.By.Other()].IsComputer() {
			g.takeBack() // an offer that came to nothing leaves nothing to take back
		}
	case AcceptDraw:
		g.end(Drawn, Agreement)
	case ClaimDraw:
		g.end(Drawn, Reason(g.now.board.Status()))
	case Resign:
		g.end(g.forfeitBy(in.By, canWin), Resignation)
	case Flag:
		g.endForGood(g.forfeitBy(in.By, canWin), Timeout)
	case Count:
		g.endForGood(ByCount(CountPieces(g.now.board.Position().Board())), PieceCount)
	case Abandon:
		g.endForGood(Unfinished, Abandoned)
	}
}

func (g *Game) play(m rules.Move) {
	mover := g.Turn()
	g.addIncrement()
	g.collectStar(m)
	g.now.moved[mover] = true
	g.now.offer.followMove(mover)
	g.now.board = g.now.board.Clone()
	_ = g.now.board.Play(m) // Check has found it legal
	g.judgeBoard()
}

func (g *Game) takeBack() {
	last := len(g.earlier) - 1
	g.now, g.earlier = g.earlier[last], g.earlier[:last]
}

func (g *Game) judgeBoard() {
	switch g.match.Mini.Goal {
	case ReachFarSide:
		g.now.result = FarSideResult(g.now.board)
	case CollectStars:
		g.now.result = StarsResult(g.Race())
	default:
		g.now.result = chessResult(g.now.board)
	}
}

// chessResult is what the Laws say of a board, with no claim made.
func chessResult(board *rules.Game) Result {
	switch status := board.Status(); {
	case status == rules.Checkmate:
		return Result{lossFor(board.Position().Turn()), Reason(status)}
	case status.Ends():
		return Result{Drawn, Reason(status)}
	}
	return Result{Outcome: Unfinished}
}

func (g *Game) end(outcome Outcome, reason Reason) {
	g.now.result, g.now.offer = Result{outcome, reason}, offer{}
}

func (g *Game) endForGood(outcome Outcome, reason Reason) {
	g.end(outcome, reason)
	g.earlier = nil
}
