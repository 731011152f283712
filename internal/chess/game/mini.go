package game

import (
	"ficheall/internal/chess/starrace"
	"ficheall/rules"
)

// Goal is what wins a mini-game, besides taking every piece. Its values are stored, so they never change.
type Goal string

// The goals.
const (
	// ReachFarSide is getting a pawn across the board.
	ReachFarSide Goal = "far-side"
	// CollectStars is stopping on more than half of the stars.
	CollectStars Goal = "stars"
)

// Mini is the rules of a mini-game. The zero Mini is chess. A side that cannot move passes,
// and there is no en passant, which the course teaches later.
type Mini struct {
	// Name chooses the words that call it something. No rule depends on it.
	Name  string
	Goal  Goal
	Stars rules.Bitboard
}

// IsSet reports whether this is a mini-game, and not chess.
func (m Mini) IsSet() bool { return m.Goal != "" }

// The reasons that end only a mini-game.
const (
	FarSide       Reason = "far-side"
	AllTaken      Reason = "all-taken"
	MostStars     Reason = "most-stars"
	StarsShared   Reason = "stars-shared"
	NobodyCanMove Reason = "nobody-can-move"
)

// Race returns how the stars stand. There are none unless the goal is to collect them.
func (g *Game) Race() *starrace.Race {
	return &starrace.Race{Position: *g.now.board.Position(), Left: g.now.stars, Collected: g.now.collected}
}

func (g *Game) collectStar(m rules.Move) {
	after := g.Race().Play(m)
	g.now.stars, g.now.collected = after.Left, after.Collected
}

// FarSideResult judges a race to the far side, in a lesson too.
func FarSideResult(board *rules.Game) Result {
	p, last := board.Position(), rules.NoMove
	if moves := board.Moves(); len(moves) > 0 {
		last = moves[len(moves)-1]
	}
	if last.Promotion() != rules.NoKind && !p.IsCheckmate() {
		return Result{WinFor(p.At(last.To()).Color()), FarSide}
	}
	return firstOver(takenResult(p), chessResult(board), blockedResult(p))
}

// MateResult judges a lesson's game that one side must win by mate, on a board that may lack a
// king. That side loses if it has no piece left, but taking every piece does not win.
func MateResult(board *rules.Game, side rules.Color) Result {
	p := board.Position()
	if p.Side(side) == 0 {
		return takenResult(p)
	}
	return firstOver(chessResult(board), blockedResult(p))
}

// StarsResult judges a star race, in a lesson too. Two bare kings still have stars to collect,
// so the only draw of chess that ends it is stalemate.
func StarsResult(r *starrace.Race) Result {
	p := &r.Position
	for side, collected := range r.Collected {
		if collected >= r.ToWin() {
			return Result{WinFor(rules.Color(side)), MostStars}
		}
	}
	switch taken := takenResult(p); {
	case taken.IsOver():
		return taken
	case p.IsCheckmate():
		return Result{lossFor(p.Turn()), Reason(rules.Checkmate)}
	case r.Left == 0:
		return Result{Drawn, StarsShared}
	case p.IsStalemate():
		return Result{Drawn, Reason(rules.Stalemate)}
	}
	return blockedResult(p)
}

func takenResult(p *rules.Position) Result {
	for _, side := range []rules.Color{rules.White, rules.Black} {
		if p.Side(side) == 0 {
			return Result{lossFor(side), AllTaken}
		}
	}
	return Result{Outcome: Unfinished}
}

// blockedResult counts on [rules.Game.Play] to have passed the turn if the other side can move.
func blockedResult(p *rules.Position) Result {
	if p.HasMove() {
		return Result{Outcome: Unfinished}
	}
	return Result{Drawn, NobodyCanMove}
}

func firstOver(results ...Result) Result {
	for _, result := range results {
		if result.IsOver() {
			return result
		}
	}
	return Result{Outcome: Unfinished}
}
