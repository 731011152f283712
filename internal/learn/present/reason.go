package present

import (
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/locales"
	"ficheall/rules"
)

// Reason says why a move is illegal in a position.
func (p Presenter) Reason(position *rules.Position, v rules.Verdict) string {
	args := locales.Args{
		Piece: locales.Placed{Piece: v.Piece, Square: v.From}, Other: placed(position, v.Culprits.First()),
		Pieces: placedOn(position, v.Culprits), Square: v.To, Side: position.Turn(),
	}
	switch v.Reason {
	case rules.Unreadable:
		args.Move = ExampleMove(position)
	case rules.EmptySquare:
		args.Square = v.From
	case rules.CastleNoRook, rules.CastleRookMoved, rules.CastleNoRight, rules.CastleThroughCheck:
		args.Square = v.Focus
	case rules.KingTakesGuarded:
		args.Other = locales.Placed{Piece: position.At(v.To), Square: v.To}
	case rules.WrongPiece, rules.PromotionPiece:
		args.Other.Piece = rules.NewPiece(v.Piece.Color(), v.Named)
	case rules.NoSuchPiece:
		args.Value = fileName(v.Searched.First())
		if isRank(v.Searched) {
			args.Value = v.Searched.First().String()[1:]
		}
	}
	return p.Say(reasonID(position, v), args)
}

// ExampleMove shows how a move is typed. A beginner will copy it, so on a teaching
// board it is one that can be played.
func ExampleMove(position *rules.Position) string {
	if moves := position.Moves(); position.IsTeaching() && len(moves) > 0 {
		return moves[0].From().String() + " " + moves[0].To().String()
	}
	return "e2 e4"
}

func fileName(s rules.Square) string { return s.String()[:1] }

func isRank(squares rules.Bitboard) bool {
	return squares.Count() == 8 && squares.Has(squares.First()+1)
}

// reasonID picks among the sentences of one reason.
func reasonID(position *rules.Position, v rules.Verdict) locales.ID {
	switch reason := v.Reason; {
	case reason == rules.WrongShape:
		return locales.ID("reason.wrong-shape." + v.Piece.Kind().String())
	case reason == rules.GameOver && !position.InCheck():
		return "reason.game-over-stalemate"
	case reason == rules.NoSuchPiece && isRank(v.Searched):
		return "reason.no-such-piece-rank"
	case reason == rules.NoSuchPiece && v.Searched.Count() == 8:
		return "reason.no-such-piece-file"
	case reason == rules.EmptySquare && position.At(v.From) != rules.NoPiece:
		return "reason.no-pawn"
	case reason == rules.Ambiguous && v.To == rules.NoSquare:
		return "reason.ambiguous-castling"
	case reason == rules.PawnBlocked && v.Culprits.Has(v.To) && position.At(v.To).Color() != v.Piece.Color():
		return "reason.pawn-blocked-by-enemy"
	case (reason == rules.PromotionEarly || reason == rules.PromotionPiece) && v.Piece.Kind() != rules.Pawn:
		return "reason.promotion-not-pawn"
	}
	return locales.ID("reason." + string(v.Reason))
}

// aboutShape are the reasons after which it helps to see where the piece can go.
var aboutShape = []rules.Reason{
	rules.WrongShape, rules.PawnBackward, rules.PawnSideways, rules.PawnTooFar, rules.PawnDoubleStep, rules.PawnNothingToCapture,
}

// reachOf returns where a wrongly moved piece can go, unless that would give
// away the answer to the exercise.
func reachOf(ev *exercise.Event) rules.Bitboard {
	if ev.Kind != exercise.Illegal || !slices.Contains(aboutShape, ev.Verdict.Reason) {
		return 0
	}
	return exercise.MoversTurn(ev.Before, ev.Verdict.Piece).Targets(ev.Verdict.From)
}

func (p Presenter) explain(ev *exercise.Event) []Remark {
	v := ev.Verdict
	remarks := []Remark{{Tone: ev.Kind, Text: p.Reason(ev.Before, v)}}
	if reach := reachOf(ev); reach != 0 {
		canGo := exercise.NewEvent(exercise.Noted, exercise.CanGo)
		canGo.Piece, canGo.Squares = exercise.Placed{Piece: v.Piece, Square: v.From}, reach
		remarks = append(remarks, p.Tell(canGo)...)
	}
	if overshootsCastling(ev.Before, v) {
		remarks = append(remarks, Remark{Tone: exercise.Noted, Text: p.Text("reason.castle-two-squares")})
	}
	if v.Alternative != rules.NoMove {
		remarks = append(remarks, Remark{Tone: exercise.Noted, Text: p.suggestion(ev.Before, v.Alternative)})
	}
	return remarks
}

// overshootsCastling knows the common slip of taking the king to the square beside the far rook.
func overshootsCastling(position *rules.Position, v rules.Verdict) bool {
	side := v.Piece.Color()
	corner := rules.SquareAt(0, 7*int(side))
	return v.Reason == rules.WrongShape && v.Piece.Kind() == rules.King && v.From == corner+4 && v.To == corner+1 &&
		position.At(corner) == rules.NewPiece(side, rules.Rook)
}

// suggestion tells how to type a move that the learner may have meant.
func (p Presenter) suggestion(position *rules.Position, m rules.Move) string {
	args := moveArgs(position, m)
	args.Move = position.SAN(m, p.Letters)
	return p.Say("event.suggested", args)
}

func (b *Board) markVerdict(ev *exercise.Event) {
	v := ev.Verdict
	if v.Reason == rules.Ambiguous {
		b.mark(Marked, v.Culprits)
		return
	}
	b.markMove(v.From, v.To)
	if !v.Legal() && v.Reason != rules.PromotionNeeded {
		b.Refused |= v.To.Bitboard()
	}
	b.mark(Reach, reachOf(ev))
	for s := range v.Culprits.All() {
		b.markAttack(s, v.Focus)
	}
	if v.Culprits == 0 {
		b.mark(Marked, v.Focus.Bitboard())
	}
}
