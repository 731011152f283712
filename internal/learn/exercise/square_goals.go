package exercise

import (
	"ficheall/lessons"
	"ficheall/rules"
)

// squareTest gives the reason why a square fails a goal, and whether it does.
type squareTest func(t *squareTask, s rules.Square) (why Event, fails bool)

var squareTests = map[lessons.Goal]squareTest{
	lessons.Named: func(t *squareTask, s rules.Square) (Event, bool) {
		return squareEvent(Wrong, OtherSquare, s), !t.step.Squares.Has(s)
	},
	lessons.Starred: func(t *squareTask, s rules.Square) (Event, bool) {
		return squareEvent(Wrong, NoStarThere, s), !t.step.Stars.Has(s)
	},
	lessons.Light:  shadeTest(true, IsDark),
	lessons.Dark:   shadeTest(false, IsLight),
	lessons.OnFile: lineTest(OtherFile, func(files, _ int) bool { return files == 0 }),
	lessons.OnRank: lineTest(OtherRank, func(_, ranks int) bool { return ranks == 0 }),
	lessons.OnDiagonal: lineTest(OtherDiagonal, func(files, ranks int) bool {
		return files == ranks || files == -ranks
	}),
	lessons.SamePiece: pieceTest(func(p *rules.Position, s, target rules.Square) (Code, rules.Square, bool) {
		return SomeoneElse, rules.NoSquare, p.At(s) != p.At(target)
	}),
	lessons.Attacker: pieceTest(attackerTest),
	lessons.Checker: pieceTest(func(p *rules.Position, s, _ rules.Square) (Code, rules.Square, bool) {
		return attackerTest(p, s, p.King(p.Turn()))
	}),
	lessons.Defender: pieceTest(func(p *rules.Position, s, target rules.Square) (Code, rules.Square, bool) {
		return NotGuarding, target, !p.Attackers(p.At(target).Color(), target).Has(s)
	}),
	lessons.Attacked:   pieceTest(attackedTest),
	lessons.Undefended: pieceTest(undefendedTest),
	lessons.Pinned:     pieceTest(pinnedTest),
}

func reachTest(t *squareTask, s rules.Square) (Event, bool) {
	from := t.step.Piece
	game := t.game.Clone()
	if game.Position().At(from).Color() != game.Position().Turn() {
		game.Pass()
	}
	p := game.Position()
	verdict := game.Explain(rules.NewMove(from, s, rules.NoKind))
	if verdict.Legal() && verdict.To != s {
		// The king onto its rook is a way to castle, but not a square that it reaches.
		verdict.Reason, verdict.To, verdict.Culprits = rules.OwnPiece, s, s.Bitboard()
	}
	return Explain(Wrong, p, verdict), !p.Targets(from).Has(s)
}

// shadeTest keeps to the marked squares, if there are any.
func shadeTest(light bool, otherwise Code) squareTest {
	return func(t *squareTask, s rules.Square) (Event, bool) {
		if marks := t.step.Marks; marks != 0 && !marks.Has(s) && s.IsLight() == light {
			return squareEvent(Noted, NotMarked, s), true
		}
		return squareEvent(Wrong, otherwise, s), s.IsLight() != light
	}
}

func lineTest(otherwise Code, inLine func(files, ranks int) bool) squareTest {
	return func(t *squareTask, s rules.Square) (Event, bool) {
		target := t.step.Target
		return squareEvent(Wrong, otherwise, s), !inLine(s.File()-target.File(), s.Rank()-target.Rank())
	}
}

// pieceTest is for goals about the piece on a square. A test also gives the
// square of another piece that its reason speaks of.
func pieceTest(test func(p *rules.Position, s, target rules.Square) (Code, rules.Square, bool)) squareTest {
	return func(t *squareTask, s rules.Square) (Event, bool) {
		p := t.game.Position()
		if p.At(s) == rules.NoPiece {
			return squareEvent(Wrong, NobodyThere, s), true
		}
		code, other, fails := test(p, s, t.step.Target)
		why := squareEvent(Wrong, code, s).withOther(on(p, other))
		why.Piece = on(p, s)
		return why, fails
	}
}

func attackerTest(p *rules.Position, s, target rules.Square) (Code, rules.Square, bool) {
	return NotAttacking, target, !p.Attackers(p.At(target).Color().Other(), target).Has(s)
}

func attackedTest(p *rules.Position, s, _ rules.Square) (Code, rules.Square, bool) {
	if p.At(s).Color() != p.Turn() {
		return NotOwnPiece, rules.NoSquare, true
	}
	return NotAttacked, rules.NoSquare, p.Attackers(p.Turn().Other(), s) == 0
}

func undefendedTest(p *rules.Position, s, _ rules.Square) (Code, rules.Square, bool) {
	switch {
	case p.At(s).Color() == p.Turn():
		return NotTheirPiece, rules.NoSquare, true
	case p.At(s).Kind() == rules.King:
		return KingNotPrey, rules.NoSquare, true
	}
	guards := p.Attackers(p.Turn().Other(), s)
	return HasGuard, guards.First(), guards != 0
}

// pinnedTest asks whether a piece is all that shields its own king.
func pinnedTest(p *rules.Position, s, _ rules.Square) (Code, rules.Square, bool) {
	side := p.At(s).Color()
	king := p.King(side)
	if s == king {
		return KingNotPinned, rules.NoSquare, true
	}
	for enemy := range p.Side(side.Other()).All() {
		if rules.Between(enemy, king).Has(s) && rules.Attacks(p.At(enemy), enemy, p.Occupied()&^s.Bitboard()).Has(king) {
			return NotPinned, rules.NoSquare, false
		}
	}
	return NotPinned, rules.NoSquare, true
}
