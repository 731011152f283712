package drill

import (
	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// This file drills how each piece moves. The learner has one piece, and the other side stands still.

// howItMoves is the hint of every question about a piece.
var howItMoves = map[rules.Kind]locales.ID{
	rules.Rook: "drill.hint.rook", rules.Bishop: "drill.hint.bishop", rules.Queen: "drill.hint.queen",
	rules.King: "drill.hint.king", rules.Knight: "drill.hint.knight", rules.Pawn: "drill.hint.pawn",
}

// The bounds that keep a question from being either a glance or a chore.
const (
	shortestRoute, longestRoute = 2, 5
	fewestToReach, mostToReach  = 2, 9
)

// learntPiece is a rook, bishop, queen or knight, whose drills are alike.
type learntPiece rules.Kind

func pieceForms(kind rules.Kind) []form {
	piece := learntPiece(kind)
	return []form{piece.oneStar, piece.stars, piece.reach, piece.captures}
}

// walk reserves the squares on which a piece stops, each a move from the one before.
func (s *sketch) walk(kind rules.Kind, from rules.Square, moves int) (stops []rules.Square) {
	for range moves {
		to := s.reserve(s.sight(s.us, kind, from))
		s.keptClear |= rules.Between(from, to)
		from, stops = to, append(stops, to)
	}
	return stops
}

func (k learntPiece) oneStar(s *sketch) *question {
	from := s.put(s.us, rules.Kind(k), anywhere)
	s.scatter(s.them, s.between(2, 3), rules.Pawn)
	stops := s.walk(rules.Kind(k), from, s.between(2, 3))
	return s.route(from, stops[len(stops)-1].Bitboard())
}

func (k learntPiece) stars(s *sketch) *question {
	from := s.put(s.us, rules.Kind(k), anywhere)
	s.scatter(s.them, 2, rules.Pawn)
	var stars rules.Bitboard
	for _, stop := range s.walk(rules.Kind(k), from, 3) {
		stars |= stop.Bitboard()
	}
	return s.route(from, stars)
}

func (k learntPiece) captures(s *sketch) *question {
	from := s.put(s.us, rules.Kind(k), anywhere)
	for _, stop := range s.walk(rules.Kind(k), from, s.between(3, 4)) {
		s.set(s.them, rules.Pawn, stop)
	}
	return s.captureAll(from)
}

// reach hems the piece in with pawns of both colours, of which it can take only some.
func (k learntPiece) reach(s *sketch) *question {
	kind := rules.Kind(k)
	from := s.put(s.us, kind, anywhere)
	for _, side := range []rules.Color{s.us, s.them, s.us, s.them}[:s.between(2, 4)] {
		s.put(side, rules.Pawn, s.sight(s.us, kind, from)&within(3, from))
	}
	return s.reach(from)
}

// route asks for some stars to be collected, if that takes neither too few moves nor too many.
func (s *sketch) route(from rules.Square, stars rules.Bitboard) *question {
	p, ok := s.position(s.us)
	if !ok || p.InCheck() {
		return nil
	}
	q := ask(lessons.Stars, p, "drill.ask.stars", howItMoves[p.At(from).Kind()]).about(from)
	q.Stars = stars
	if stars.Count() == 1 {
		q.text = "drill.ask.star"
	}
	return q.ifRouteIsFair()
}

func (s *sketch) captureAll(from rules.Square) *question {
	p, ok := s.position(s.us)
	if !ok {
		return nil
	}
	return ask(lessons.Capture, p, "drill.ask.capture-all", howItMoves[p.At(from).Kind()]).about(from).ifRouteIsFair()
}

// par is 0 if there is no route.
func (q *question) par() int { return exercise.New(&q.Step, rules.Notation{}).State().Par }

func (q *question) ifRouteIsFair() *question {
	if par := q.par(); par < shortestRoute || par > longestRoute {
		return nil
	}
	return q
}

func (s *sketch) reach(from rules.Square) *question {
	p, ok := s.position(s.us)
	if !ok || p.InCheck() {
		return nil
	}
	if count := p.Targets(from).Count(); count < fewestToReach || count > mostToReach {
		return nil
	}
	q := ask(lessons.Reach, p, "drill.ask.reach", howItMoves[p.At(from).Kind()]).about(from)
	q.Piece = from
	return q
}

// watchedKing has enemy pieces that take a square or more from it. The knight and the pawn are yet to be taught.
func (s *sketch) watchedKing() rules.Square {
	king := s.put(s.us, rules.King, anywhere)
	s.aim(s.them, s.kind(rules.Rook, rules.Bishop), s.reserve(within(1, king)))
	s.scatter(s.them, 1, rules.Rook, rules.Bishop)
	return king
}

func kingReach(s *sketch) *question { return s.reach(s.watchedKing()) }

func kingRoute(s *sketch) *question {
	king := s.watchedKing()
	return s.route(king, s.reserve(within(4, king)&^within(1, king)).Bitboard())
}

// ahead is the square in front of one of our pawns.
func (s *sketch) ahead(pawn rules.Square) rules.Square {
	if s.us == rules.Black {
		return rules.SquareAt(pawn.File(), pawn.Rank()-1)
	}
	return rules.SquareAt(pawn.File(), pawn.Rank()+1)
}

// prey puts an enemy piece where one of our pawns could take it.
func (s *sketch) prey(pawn rules.Square) rules.Square {
	return s.put(s.them, s.kind(anyPiece...), s.sight(s.us, rules.Pawn, pawn))
}

// pawnRoute has a star on another file, so that the pawn must capture on the way.
func pawnRoute(s *sketch) *question {
	from := s.put(s.us, rules.Pawn, ranks(s.us, 2, 3))
	at := from
	for _, captures := range oneOf(s.lot, []bool{true}, []bool{false, true}, []bool{true, false}, []bool{true, true}) {
		if captures {
			at = s.prey(at)
		} else {
			at = s.reserve(s.ahead(at).Bitboard())
		}
		if s.isSpoilt {
			return nil
		}
	}
	star := s.reserve(s.ahead(at).Bitboard())
	s.put(s.them, s.kind(officers...), within(2, from)&ranks(s.us, 3, 5))
	return s.route(from, star.Bitboard())
}

func pawnCaptures(s *sketch) *question {
	from := s.put(s.us, rules.Pawn, ranks(s.us, 2, 3))
	at := from
	if s.lot.IntN(2) == 0 {
		at = s.reserve(s.ahead(at).Bitboard())
	}
	for range 3 {
		at = s.prey(at)
	}
	return s.captureAll(from)
}

// pawnReach has enemy pieces all round the pawn, and not only where it can take them.
func pawnReach(s *sketch) *question {
	from := s.put(s.us, rules.Pawn, ranks(s.us, 2, oneOf(s.lot, 2, 5)))
	s.prey(from)
	for range 2 {
		s.put(s.them, s.kind(officers...), within(1, from)|s.ahead(s.ahead(from)).Bitboard())
	}
	return s.reach(from)
}
