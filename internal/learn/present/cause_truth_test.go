package present

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/locales"
	"ficheall/rules"
)

// evidence is a judgement's line, played out by the rules alone. It uses none of the judge's own facts.
type evidence struct {
	game     *rules.Game
	us, them rules.Color
	moves    []rules.Move
	// boards[i] is before moves[i], and start is the ply of the move that does the damage.
	boards []*rules.Position
	start  int
	better rules.Move
	// played starts with the judged move, even where moves is the line that was missed.
	played []rules.Move
}

func evidenceOf(g *rules.Game, j *judge.Judgement) (e evidence, legal bool) {
	e = evidence{game: g.Clone(), us: j.Before.Turn(), them: j.Before.Turn().Other(), better: j.Better}
	e.moves, e.start = append([]rules.Move{j.Move}, j.Line...), 1
	e.played = e.moves
	if j.Cause.IsMiss() {
		e.moves, e.start = j.BetterLine, 0
	}
	e.boards = []*rules.Position{&j.Before}
	for _, m := range e.moves {
		if !slices.Contains(e.last().Moves(), m) || e.game.Play(m) != nil {
			return e, false
		}
		next := e.last().Play(m)
		e.boards = append(e.boards, &next)
	}
	return e, slices.Contains(j.Before.Moves(), j.Better) && j.Better != j.Move
}

func (e *evidence) last() *rules.Position { return e.boards[len(e.boards)-1] }

// struck is the board just after the move that does the damage.
func (e *evidence) struck() *rules.Position { return e.boards[e.start+1] }

func stands(p *rules.Position, piece locales.Placed, side rules.Color) bool {
	return p.At(piece.Square) == piece.Piece && piece.Piece.Color() == side
}

func (e *evidence) goes(ply int, piece locales.Placed, to rules.Square) bool {
	return stands(e.boards[ply], piece, e.boards[ply].Turn()) && e.moves[ply].From() == piece.Square && e.moves[ply].To() == to
}

func (e *evidence) takes(ply int, taker, taken locales.Placed) bool {
	p := e.boards[ply]
	return e.goes(ply, taker, e.moves[ply].To()) && placed(p, p.Captured(e.moves[ply])) == taken
}

func (e *evidence) playedTakes() locales.Placed {
	return placed(e.boards[0], e.boards[0].Captured(e.played[0]))
}

func (e *evidence) takesBack(taker, taken locales.Placed) bool {
	after, reply := e.boards[0].Play(e.played[0]), e.played[1]
	return slices.Contains(after.Moves(), reply) && placed(&after, reply.From()) == taker &&
		placed(&after, after.Captured(reply)) == taken && taken.Square == e.played[0].To()
}

func (e *evidence) promotesOtherwise() bool {
	played := e.played[0]
	return e.better == rules.NewMove(played.From(), played.To(), e.better.Promotion()) && e.better.Promotion() != played.Promotion()
}

func (e *evidence) takesFree(taker, taken locales.Placed) bool {
	retakes := func(m rules.Move) bool { return e.struck().Captured(m) == e.moves[e.start].To() }
	return e.takes(e.start, taker, taken) && e.points(taken.Piece.Color()) == 0 && !slices.ContainsFunc(e.struck().Moves(), retakes)
}

func (e *evidence) loses(piece rules.Piece) bool {
	for ply, m := range e.moves {
		if p := e.boards[ply]; p.At(p.Captured(m)) == piece {
			return e.net(piece.Color()) < 0
		}
	}
	return false
}

func (e *evidence) net(side rules.Color) int {
	return engine.Balance(e.last(), side) - engine.Balance(e.boards[0], side)
}

// points adds up what a side takes and promotes. A piece that was a pawn at the start is taken as a pawn.
func (e *evidence) points(side rules.Color) (points int) {
	var promoted rules.Bitboard
	for ply, m := range e.moves {
		p := e.boards[ply]
		switch taken := p.Captured(m); {
		case promoted.Has(taken) && p.Turn() == side:
			points++
		case p.Turn() == side:
			points += engine.Value(p.At(taken).Kind())
		}
		carries := promoted.Has(m.From()) || m.Promotion() != rules.NoKind
		promoted &^= m.From().Bitboard() | m.To().Bitboard()
		if carries {
			promoted |= m.To().Bitboard()
		}
	}
	for s := range (promoted & e.last().Side(side)).All() {
		points += engine.Value(e.last().At(s).Kind()) - 1
	}
	return points
}

func (e *evidence) promotes(side rules.Color, kind rules.Kind) bool {
	for ply, m := range e.moves {
		if m.Promotion() == kind && e.boards[ply].Turn() == side {
			return true
		}
	}
	return false
}

func (e *evidence) mates(side rules.Color, moves int) bool {
	return e.last().IsCheckmate() && e.last().Turn() != side && len(e.moves)-e.start == 2*moves-1
}

func (e *evidence) forks(a locales.Args, side rules.Color) bool {
	p, forker := e.struck(), e.moves[e.start].To()
	attacked := rules.Attacks(p.At(forker), forker, p.Occupied())
	return stands(p, a.Piece, side) && stands(p, a.Other, side) && a.Piece != a.Other && attacked.Has(a.Piece.Square) && attacked.Has(a.Other.Square)
}

// linesUp reports whether an enemy attacks Piece, and would attack Other if Piece were not there.
func (e *evidence) linesUp(a locales.Args, side rules.Color) bool {
	p := e.struck()
	for s := range p.Attackers(side.Other(), a.Piece.Square).All() {
		if rules.Between(s, a.Other.Square)&p.Occupied() == a.Piece.Square.Bitboard() &&
			rules.Attacks(p.At(s), s, 0).Has(a.Other.Square) {
			return stands(p, a.Piece, side) && stands(p, a.Other, side)
		}
	}
	return false
}

func dearer(a, b locales.Placed) bool {
	return a.Piece.Kind() == rules.King || b.Piece.Kind() != rules.King && engine.Value(a.Piece.Kind()) > engine.Value(b.Piece.Kind())
}

func (e *evidence) uncovers(a locales.Args, side rules.Color) bool {
	p := e.struck()
	return stands(p, a.Piece, side) && stands(p, a.Other, side.Other()) && p.Attackers(side.Other(), a.Piece.Square).Has(a.Other.Square) &&
		!e.boards[e.start].Attackers(side.Other(), a.Piece.Square).Has(a.Other.Square)
}

func (e *evidence) traps(piece locales.Placed, side rules.Color) bool {
	p := e.struck()
	for to := range p.Targets(piece.Square).All() {
		if next := p.Play(rules.NewMove(piece.Square, to, rules.NoKind)); next.Attackers(side.Other(), to) == 0 {
			return false
		}
	}
	return stands(p, piece, side) && p.Attackers(side.Other(), piece.Square) != 0
}

func (e *evidence) endsAs(p *rules.Position, ours engine.Result) bool {
	result, exact := engine.Ending(p)
	if p.Turn() != e.us {
		result = -result
	}
	return exact && result == ours
}

func (e *evidence) wasGuarding(a locales.Args) bool {
	m := e.moves[0]
	return e.goes(0, a.Other, m.To()) && stands(e.boards[0], a.Piece, e.us) &&
		e.boards[0].Attackers(e.us, a.Piece.Square).Has(m.From()) && !e.boards[1].Attackers(e.us, a.Piece.Square).Has(m.To())
}

func (e *evidence) blocksGuard(a locales.Args) bool {
	for guard := range e.boards[0].Attackers(e.us, a.Piece.Square).All() {
		if rules.Between(guard, a.Piece.Square).Has(e.moves[0].To()) {
			return e.goes(0, a.Other, e.moves[0].To())
		}
	}
	return false
}

func (e *evidence) checksForEver() bool {
	for ply := len(e.moves) - 4; ply >= 0; ply -= 2 {
		if e.boards[ply].Hash() == e.last().Hash() {
			return e.boards[ply+ply%2].InCheck() && e.boards[ply+ply%2+2].InCheck()
		}
	}
	return false
}

func (e *evidence) namesBetter(a locales.Args) bool {
	return stands(e.boards[0], a.Piece, e.us) && e.better.From() == a.Piece.Square && e.better.To() == a.Square
}

// claims says, for each message, what must be so for it to be true.
func (e *evidence) claims(a locales.Args) map[locales.ID]func() bool {
	us, them := e.us, e.them
	losesPoints := func() bool { return e.points(them) == a.Count && e.net(us) < 0 }
	winsPoints := func() bool { return e.points(us) == a.Count && e.net(us) > 0 }
	losesPiece := func() bool { return a.Piece.Piece.Color() == us && e.loses(a.Piece.Piece) }
	winsPiece := func() bool { return a.Piece.Piece.Color() == them && e.loses(a.Piece.Piece) }
	return map[locales.ID]func() bool{
		"not-safe": func() bool { return placed(e.boards[1], e.boards[1].Captured(e.moves[1])) == a.Piece && e.net(us) < 0 },
		"was-attacked": func() bool {
			return stands(e.boards[0], a.Piece, us) && e.boards[0].Attackers(them, a.Piece.Square) != 0
		},
		"was-guarding":      func() bool { return e.wasGuarding(a) },
		"twin-was-guarding": func() bool { return e.wasGuarding(a) },
		"opens-way":         func() bool { return rules.Between(e.moves[1].From(), a.Piece.Square).Has(e.moves[0].From()) },
		"blocks-guard":      func() bool { return e.blocksGuard(a) },
		"takes-free":        func() bool { return e.takesFree(a.Other, a.Piece) },
		"takes":             func() bool { return e.takes(1, a.Other, a.Piece) },
		"you-take":          func() bool { return e.playedTakes() == a.Other },
		"takes-back":        func() bool { return e.takesBack(a.Other, a.Piece) },
		"you-retake":        func() bool { return e.takes(2, placed(e.boards[2], e.moves[2].From()), a.Other) },
		"reply":             func() bool { return e.goes(1, a.Other, a.Square) },
		"reply-takes":       func() bool { return e.takes(1, a.Other, a.Piece) },
		"reply-checks":      func() bool { return e.goes(1, a.Other, a.Square) && e.struck().Checkers().Has(a.Square) },
		"fork":              func() bool { return e.forks(a, us) },
		"fork-twins":        func() bool { return e.forks(a, us) && a.Piece.Piece == a.Other.Piece },
		"pin":               func() bool { return e.linesUp(a, us) && dearer(a.Other, a.Piece) },
		"skewer":            func() bool { return e.linesUp(a, us) && !dearer(a.Other, a.Piece) },
		"discovery":         func() bool { return e.uncovers(a, us) },
		"trap":              func() bool { return e.traps(a.Piece, us) },
		"promotion":         func() bool { return stands(e.boards[1], a.Other, them) && e.promotes(them, a.Piece.Piece.Kind()) },
		"lose-piece":        losesPiece, "costs-piece": losesPiece,
		"lose-points":     losesPoints,
		"mated":           func() bool { return e.goes(1, a.Other, a.Square) && e.mates(them, 1) },
		"mated-soon":      func() bool { return e.mates(them, a.Count) },
		"could-mate":      func() bool { return e.goes(0, a.Piece, a.Square) && e.mates(us, 1) },
		"could-mate-soon": func() bool { return e.mates(us, a.Count) },
		"first-move":      func() bool { return e.goes(0, a.Piece, a.Square) },
		"can-mate":        func() bool { return e.mates(us, 1) },
		"can-mate-soon":   func() bool { return e.mates(us, a.Count) },
		"could-take-free": func() bool { return e.takesFree(a.Piece, a.Other) },
		"could-take":      func() bool { return e.takes(0, a.Piece, a.Other) },
		"could-go":        func() bool { return e.goes(0, a.Piece, a.Square) },
		"could-check":     func() bool { return e.goes(0, a.Piece, a.Square) && e.struck().Checkers().Has(a.Square) },
		"would-fork":      func() bool { return e.forks(a, them) }, "would-fork-twins": func() bool { return e.forks(a, them) },
		"would-pin":        func() bool { return e.linesUp(a, them) && dearer(a.Other, a.Piece) },
		"would-skewer":     func() bool { return e.linesUp(a, them) && !dearer(a.Other, a.Piece) },
		"would-discover":   func() bool { return e.uncovers(a, them) },
		"would-trap":       func() bool { return e.traps(a.Piece, them) },
		"would-promote":    func() bool { return e.promotes(us, a.Piece.Piece.Kind()) && stands(e.boards[0], a.Other, us) },
		"would-win-piece":  winsPiece,
		"can-win-piece":    func() bool { return a.Other.Piece.Color() == them && e.loses(a.Other.Piece) },
		"win-only":         func() bool { return e.points(us) == a.Count && e.net(us) < 0 },
		"would-lose-only":  func() bool { return e.points(them) == a.Count && e.net(us) > 0 },
		"would-take-more":  func() bool { return len(e.moves) > 2 },
		"would-win-points": winsPoints,
		"can-take-free":    func() bool { return e.takesFree(placed(e.boards[0], e.moves[0].From()), a.Other) },
		"can-take-better":  func() bool { return e.playedTakes() == a.Other && e.loses(a.Other.Piece) },
		"can-win-twin": func() bool {
			return stands(e.boards[0], a.Other, them) && e.playedTakes() != a.Other && e.loses(a.Other.Piece)
		},
		"can-become":     e.promotesOtherwise,
		"could-become":   func() bool { return e.promotesOtherwise() && e.better.Promotion() == a.Other.Piece.Kind() },
		"can-win-points": func() bool { return e.net(us) == a.Count },
		"can-promote": func() bool {
			return slices.ContainsFunc([]rules.Kind{rules.Queen, rules.Rook, rules.Bishop, rules.Knight}, func(k rules.Kind) bool { return e.promotes(us, k) })
		},
		"stalemate":        func() bool { return e.boards[1].IsStalemate() && stands(e.boards[1], a.Other, them) },
		"could-have-won":   func() bool { return e.endsAs(e.boards[0], engine.Won) },
		"could-have-drawn": func() bool { return e.endsAs(e.boards[0], engine.Drawn) },
		"few-more":         func() bool { return len(e.moves) > 2 },
		"then-stalemate":   func() bool { return e.last().IsStalemate() },
		"no-mate-left":     func() bool { return e.last().IsDead() },
		"repeated":         func() bool { return e.game.Status() == rules.Threefold },
		"fifty-moves":      func() bool { return e.game.Status() == rules.FiftyMoves },
		"perpetual":        e.checksForEver,
		"pawn-held":        func() bool { return e.endsAs(e.last(), engine.Drawn) && e.last().Pieces(us, rules.Pawn) != 0 },
		"pawn-through":     func() bool { return e.endsAs(e.last(), engine.Lost) },
		"better":           func() bool { return e.namesBetter(a) },
		"better-castles":   func() bool { return e.namesBetter(a) && e.boards[0].IsCastling(e.better) },
		"becomes":          func() bool { return e.better.Promotion() == a.Other.Piece.Kind() },
	}
}
