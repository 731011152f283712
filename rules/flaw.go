package rules

import "fmt"

// Flaw is the reason why a FEN cannot be read or a position cannot occur.
type Flaw string

// Flaws in the text of a FEN.
const (
	FlawEmpty      Flaw = "empty"
	FlawRankCount  Flaw = "rank-count"
	FlawRankLength Flaw = "rank-length"
	FlawPiece      Flaw = "piece"
	FlawTurn       Flaw = "turn"
	FlawCastling   Flaw = "castling"
	FlawEnPassant  Flaw = "en-passant"
	FlawCounter    Flaw = "counter"
	FlawExtraField Flaw = "extra-field"
	FlawLink       Flaw = "link"
)

// Flaws in the position itself.
const (
	FlawTooManyKings    Flaw = "too-many-kings"
	FlawTooManyPawns    Flaw = "too-many-pawns"
	FlawTooManyPieces   Flaw = "too-many-pieces"
	FlawTooManyPromoted Flaw = "too-many-promoted"
	FlawPawnOnBackRank  Flaw = "pawn-on-back-rank"
	FlawKingsTouch      Flaw = "kings-touch"
	FlawWaitingInCheck  Flaw = "waiting-side-in-check"
	FlawImpossibleCheck Flaw = "impossible-check"
	FlawNoDoubleStep    Flaw = "no-double-step"
)

// PositionError names one flaw. When a position has several, they come joined
// as by [errors.Join].
type PositionError struct {
	Flaw    Flaw
	Text    string   // the part of a FEN at fault, if any
	Side    Color    // whose pieces, for a flaw that concerns one side
	Squares Bitboard // the pieces at fault, if any
}

func (e *PositionError) Error() string {
	if e.Squares != 0 {
		return fmt.Sprintf("position: %s %v", e.Flaw, e.Squares.Names())
	}
	return fmt.Sprintf("position: %s %q", e.Flaw, e.Text)
}
