package drill

import (
	"ficheall/lessons"
	"ficheall/rules"
)

// This file drills the names of the squares, and reading a move.

// someSquares draws squares on a board that has a few pieces, as it would in a game.
func (s *sketch) someSquares(count int) (p *rules.Position, squares rules.Bitboard, ok bool) {
	for range count {
		squares |= s.reserve(anywhere).Bitboard()
	}
	p, ok = s.skirmish(1, 1)
	return p, squares, ok && isCalm(p)
}

func findSquares(s *sketch) *question {
	p, squares, ok := s.someSquares(s.between(1, 2))
	if !ok {
		return nil
	}
	q := ask(lessons.Square, p, "drill.ask.find-square", "drill.hint.square", lessons.Named)
	if squares.Count() > 1 {
		q.text = "drill.ask.find-squares"
	}
	q.Squares, q.args.Squares = squares, squares
	return q
}

func nameSquares(s *sketch) *question {
	p, squares, ok := s.someSquares(s.between(1, 2))
	if !ok {
		return nil
	}
	q := ask(lessons.Square, p, "drill.ask.name-square", "drill.hint.square", lessons.Starred)
	if squares.Count() > 1 {
		q.text = "drill.ask.name-squares"
	}
	q.Stars = squares
	return q
}

// Whether a move that is to be read takes a piece.
const withCapture, withoutCapture = true, false

// follow asks for a sound move, to a square that a piece of another kind could also go to.
func follow(takes bool) form {
	return func(s *sketch) *question {
		s.kings()
		s.pawns(2)
		s.scatter(s.us, 3, anyPiece...)
		s.scatter(s.them, 2, officers...)
		p, ok := s.position(s.us)
		if !ok || !p.HasMove() {
			return nil
		}
		kind := s.kind(rules.Pawn, rules.Knight, rules.Bishop, rules.Rook, rules.Queen, rules.King)
		moves := movesThat(p, func(m rules.Move) bool {
			return p.At(m.From()).Kind() == kind && takes == (p.Captured(m) != rules.NoSquare) && hasRivalOfAnotherKind(p, m)
		})
		if len(moves) == 0 {
			return nil
		}
		m := oneOf(s.lot, moves...)
		if !isSound(p, m) {
			return nil
		}
		q := ask(lessons.Follow, p, "drill.ask.follow", "drill.hint.follow")
		q.Move, q.args.Move = m, "{"+p.SAN(m, rules.EnglishLetters)+"}" // the braces have it written in the learner's letters
		return q
	}
}

func hasRivalOfAnotherKind(p *rules.Position, m rules.Move) bool {
	return len(movesThat(p, func(rival rules.Move) bool { return rival.To() == m.To() && p.At(rival.From()) != p.At(m.From()) })) > 0
}
