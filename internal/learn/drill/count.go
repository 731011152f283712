package drill

import (
	"context"
	"math"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// This file counts points, to tell a fair question from one that only looks like it.

// How far a count looks before it follows the captures to their end.
const (
	atOnce = 0
	// pastReply sees what a reply threatens, such as a fork or a mate in two.
	pastReply = 3
)

// net is the points that a move wins, or loses if negative. On so few pieces the count needs no limit.
func net(p *rules.Position, m rules.Move, plies int) int {
	after := p.Play(m)
	return engine.Spoils(p, m) - engine.NewCounter(context.Background(), math.MaxInt).Gain(&after, plies)
}

// isSound reports whether a move neither loses points soon nor throws the game away.
func isSound(p *rules.Position, m rules.Move) bool {
	after := p.Play(m)
	return !after.IsStalemate() && net(p, m, atOnce) >= 0 && net(p, m, pastReply) >= 0
}

func worthAt(p *rules.Position, s rules.Square) int { return engine.Value(p.At(s).Kind()) }

func movesThat(p *rules.Position, wanted func(rules.Move) bool) []rules.Move {
	return slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return !wanted(m) })
}

// movesTo lists the moves that lead to a position of some sort.
func movesTo(p *rules.Position, wanted func(*rules.Position) bool) []rules.Move {
	return movesThat(p, func(m rules.Move) bool { return wanted(new(p.Play(m))) })
}

func capturesIn(p *rules.Position) []rules.Move {
	return movesThat(p, func(m rules.Move) bool { return p.Captured(m) != rules.NoSquare })
}

func matesIn(p *rules.Position) []rules.Move { return movesTo(p, (*rules.Position).IsCheckmate) }

// attacked returns a side's pieces that the other side attacks.
func attacked(p *rules.Position, side rules.Color) (pieces rules.Bitboard) {
	for s := range p.Side(side).All() {
		if p.Attackers(side.Other(), s) != 0 {
			pieces |= s.Bitboard()
		}
	}
	return pieces
}

// unguarded returns a side's pieces that none of its own guards.
func unguarded(p *rules.Position, side rules.Color) (pieces rules.Bitboard) {
	for s := range p.Side(side).All() {
		if p.Attackers(side, s) == 0 {
			pieces |= s.Bitboard()
		}
	}
	return pieces
}

// isCalm reports whether nothing is attacked, so that nothing draws the eye from the question.
func isCalm(p *rules.Position) bool { return attacked(p, rules.White)|attacked(p, rules.Black) == 0 }

// areFairAnswers reports whether, of the moves that do what is asked, some lose nothing at
// once, and those lose nothing later either. A child could not be blamed for missing more.
func areFairAnswers(p *rules.Position, moves []rules.Move) bool {
	safe := safeAmong(p, moves)
	return len(safe) > 0 && !slices.ContainsFunc(safe, func(m rules.Move) bool { return !isSound(p, m) })
}

func safeAmong(p *rules.Position, moves []rules.Move) []rules.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return net(p, m, atOnce) < 0 })
}
