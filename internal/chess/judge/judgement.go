// Package judge says whether a legal move is poor, and why. Scores decide only whether
// to look for a cause. A cause is a set of facts that were checked on the board along a
// line, and a move for which none is found is good. Every search is bounded by nodes, so
// every machine gives the same verdict.
package judge

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Verdict is how good a move is.
type Verdict string

// The verdicts.
const (
	Good    Verdict = "good"
	Mistake Verdict = "mistake"
	Blunder Verdict = "blunder"
)

// Cause is why a move is poor.
type Cause string

// The causes.
const (
	AllowsMate      Cause = "allows-mate"
	MissesMate      Cause = "misses-mate"
	Stalemates      Cause = "stalemates"
	LeavesHanging   Cause = "leaves-hanging"
	IgnoresThreat   Cause = "ignores-threat"
	RemovesGuard    Cause = "removes-guard"
	BadTrade        Cause = "bad-trade"
	AllowsFork      Cause = "allows-fork"
	AllowsPin       Cause = "allows-pin"
	AllowsSkewer    Cause = "allows-skewer"
	AllowsDiscovery Cause = "allows-discovery"
	GetsTrapped     Cause = "gets-trapped"
	AllowsPromotion Cause = "allows-promotion"
	MissesCapture   Cause = "misses-capture"
	MissesTactic    Cause = "misses-tactic"
	SpoilsEnding    Cause = "spoils-ending"
	LosesMaterial   Cause = "loses-material"
)

// Causes lists every cause.
func Causes() []Cause {
	return []Cause{
		AllowsMate, MissesMate, Stalemates, LeavesHanging, IgnoresThreat, RemovesGuard, BadTrade, AllowsFork, AllowsPin,
		AllowsSkewer, AllowsDiscovery, GetsTrapped, AllowsPromotion, MissesCapture, MissesTactic, SpoilsEnding, LosesMaterial,
	}
}

// IsMiss reports whether the cause is a chance that was not taken, which BetterLine shows.
func (c Cause) IsMiss() bool { return c == MissesMate || c == MissesCapture || c == MissesTactic }

// Guard is how a move took a piece's protection away.
type Guard uint8

// The ways of [RemovesGuard].
const (
	GuardLeft    Guard = iota + 1 // the piece that moved was guarding it
	ShieldLeft                    // the piece that moved stood in the attacker's way
	GuardBlocked                  // the piece that moved now stands in a guard's way
)

// End is how a line decides the game.
type End uint8

// The ends, other than mate.
const (
	Undecided   End = iota
	InStalemate     // the last position is stalemate
	NoMateLeft      // nobody can give mate any more
	Repeated        // the position has stood three times
	FiftyMoves      // fifty moves have passed with no capture or pawn move
	Perpetual       // the opponent's checks bring the same position back
	PawnHeld        // the table says that the mover's last pawn cannot win
	PawnThrough     // the table says that the opponent's last pawn wins
)

// Placed is a piece on its square.
type Placed struct {
	Piece  rules.Piece
	Square rules.Square
}

func on(p *rules.Position, s rules.Square) Placed { return Placed{p.At(s), s} }

// Judgement is the verdict on a move. For a good move the fields from Cause on are empty.
type Judgement struct {
	Verdict Verdict
	Before  rules.Position
	Move    rules.Move
	// Best and Score are the mover's, after the best move and after this one.
	Best, Score engine.Score

	Cause Cause
	// Line follows the move and shows the cause. For a miss it is only the opponent's reply.
	Line []rules.Move
	// BetterLine starts with Better, and for a miss it shows what was there.
	Better     rules.Move
	BetterLine []rules.Move
	// Squares hold the pieces concerned: after the move or, for a miss, before it.
	Squares rules.Bitboard
	// Gain is what the opponent wins along Line or, for a miss, the mover along BetterLine.
	// It is nil if the cause is not one of material.
	Gain *Gain
	// MateIn is the moves to mate, for AllowsMate and MissesMate.
	MateIn int
	Guard  Guard
	End    End
}

// After returns the position after the move.
func (j *Judgement) After() *rules.Position {
	after := j.Before.Play(j.Move)
	return &after
}

// IsExact reports whether the verdict comes from a table, and so is proved.
func (j *Judgement) IsExact() bool {
	_, exact := engine.Ending(&j.Before)
	return exact
}

// Loss is the centipawns that the move gives up, with a mate counted as far more than a queen.
func (j *Judgement) Loss() int { return loss(j.Best, j.Score) }
