package starrace

import (
	"math/rand/v2"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Player chooses moves. Its choice depends only on the race, so a saved game replays as it was.
type Player struct {
	// plies is how far it looks, and careless the percentage of moves that it makes with no thought.
	plies, careless int
}

// The Adviser sees further than the Best opponent, so that following its hints wins.
var (
	Best    = Player{plies: 4}
	Adviser = Player{plies: 16}
)

var strengths = [engine.Strongest]Player{{1, 40}, {1, 15}, {2, 15}, {2, 0}, {3, 0}}

// AtStrength returns the player of a strength on the scale.
func AtStrength(strength engine.Strength) Player { return strengths[strength-engine.Weakest] }

const (
	// mostNodes keeps a search within about a tenth of a second.
	mostNodes = 200_000

	// A star outweighs a piece, since stars win; a piece outweighs any number of steps to a star.
	winScore   = 1_000_000
	starScore  = 100
	pieceScore = 80
	farthest   = 8
)

// Move chooses a move, or NoMove if the side to move has none.
func (pl Player) Move(r *Race) rules.Move {
	p := &r.Position
	moves := p.Moves()
	if len(moves) == 0 {
		return rules.NoMove
	}
	random := rand.New(rand.NewPCG(uint64(p.Occupied())+uint64(p.MoveNumber()), uint64(r.Left)))
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if random.IntN(100) < pl.careless {
		return moves[0]
	}
	var s search
	for plies := 1; plies <= pl.plies; plies++ {
		best, score := s.bestOf(r, moves, plies)
		if s.isSpent() {
			break
		}
		// The best so far is tried first, and so is kept if a deeper look finds none better.
		first := moves[best]
		moves = slices.Insert(slices.Delete(moves, best, best+1), 0, first)
		if score >= winScore {
			break
		}
	}
	return moves[0]
}

// search is alpha-beta. Its scores are for the side to move.
type search struct{ nodes int }

func (s *search) isSpent() bool { return s.nodes > mostNodes }

func (s *search) bestOf(r *Race, moves []rules.Move, plies int) (best, score int) {
	score = -2 * winScore
	for i, m := range moves {
		next := r.Play(m)
		if found := -s.score(&next, plies-1, -2*winScore, -score); found > score {
			best, score = i, found
		}
	}
	return best, score
}

func (s *search) score(r *Race, plies, alpha, beta int) int {
	s.nodes++
	us := r.Position.Turn()
	switch {
	case r.HasWon(us.Other()):
		return -winScore - plies // a later loss is the lesser
	case r.Left == 0:
		return 0
	case plies == 0 || s.isSpent():
		return r.prospects(us) - r.prospects(us.Other())
	}
	var buffer [64]rules.Move
	moves := r.Position.AppendMoves(buffer[:0])
	if len(moves) == 0 {
		return s.scorePassing(r, plies, alpha, beta)
	}
	starsFirst(r, moves)
	for _, m := range moves {
		next := r.Play(m)
		alpha = max(alpha, -s.score(&next, plies-1, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}

func (s *search) scorePassing(r *Race, plies, alpha, beta int) int {
	if r.Position.IsStalemate() {
		return 0
	}
	passed := *r
	passed.Position = r.Position.Pass()
	return -s.score(&passed, plies-1, -beta, -alpha)
}

// starsFirst puts the moves that collect or capture before the others, which shortens the search.
func starsFirst(r *Race, moves []rules.Move) {
	prizes, next := r.Left|r.Position.Occupied(), 0
	for i, m := range moves {
		if prizes.Has(m.To()) {
			moves[next], moves[i] = m, moves[next]
			next++
		}
	}
}

func (r *Race) prospects(side rules.Color) int {
	pieces, nearest := r.Position.Side(side), farthest
	for from := range pieces.All() {
		nearest = r.movesToStar(from, nearest)
	}
	return starScore*r.Collected[side] + pieceScore*pieces.Count() - nearest
}

// movesToStar counts, up to a bound, the moves that a piece needs to reach a star if nothing else moves.
func (r *Race) movesToStar(from rules.Square, bound int) int {
	piece, reached := r.Position.At(from), from.Bitboard()
	for moves := 1; moves < bound; moves++ {
		for square := range reached.All() {
			reached |= r.steps(piece, square)
		}
		if reached&r.Left != 0 {
			return moves
		}
	}
	return bound
}

// steps takes a pawn to go straight on, since it cannot count on a capture.
func (r *Race) steps(piece rules.Piece, from rules.Square) rules.Bitboard {
	const oneRank = 8
	switch {
	case piece.Kind() != rules.Pawn:
		return rules.Attacks(piece, from, r.Position.Occupied())
	case piece.Color() == rules.White:
		return from.Bitboard() << oneRank
	}
	return from.Bitboard() >> oneRank
}
