package generate

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/internal/chess/tactic"
	"ficheall/rules"
)

// Scores are a position's worth to the mover after one move, and after the best of the others.
type Scores struct{ With, Without engine.Score }

// Examiner is a search, and what a line must show to satisfy it.
type Examiner struct {
	// Score is never asked about a side's only legal move.
	Score func(ctx context.Context, p *rules.Position, m rules.Move) (Scores, error)
	// Margin is the least by which each of the solver's moves must beat every other. A move
	// that wins something must also score two thirds of it.
	Margin engine.Score
}

const (
	// marginPerChance turns a margin into points of winning chance. It must hold in those too, so
	// that a move which wins anyway is not called wrong.
	marginPerChance = 15
	// holding is the least score after a defence.
	holding engine.Score = -120
	// crushing is a score that only a mate reaches.
	crushing engine.Score = 5_000
	// replySlack is the points of winning chance that the defender's reply may give away.
	replySlack = 8
)

// Confirms reports whether each of the solver's moves is clearly the only good one, and each reply a fair try.
func (e Examiner) Confirms(ctx context.Context, c *Candidate) (bool, error) {
	least := 2 * e.Margin / 3
	if c.has(tactic.DefensiveMove) {
		least = holding
	}
	chanceBefore := 100.0
	for p, m := range c.solversMoves {
		if p.CountMoves() == 1 {
			return false, nil
		}
		s, err := e.Score(ctx, p, m)
		if err != nil {
			return false, err
		}
		chance := s.With.Chance()
		alone := s.With-s.Without >= e.Margin && chance-s.Without.Chance() >= float64(e.Margin/marginPerChance)
		if !alone || s.With < least || s.With >= crushing || chance > chanceBefore+replySlack {
			return false, nil
		}
		chanceBefore = chance
	}
	return true, nil
}

// solversMoves yields each of the solver's moves with the position before it.
func (c *Candidate) solversMoves(yield func(*rules.Position, rules.Move) bool) {
	p := c.Position
	for i, m := range c.Line {
		before := p
		if i%2 == 0 && !yield(&before, m) {
			return
		}
		p = p.Play(m)
	}
}

// ownExaminer searches with Ficheall's engine, which counts little but material.
func ownExaminer(nodes int, margin engine.Score) Examiner {
	return Examiner{Margin: margin, Score: func(ctx context.Context, p *rules.Position, m rules.Move) (Scores, error) {
		analyst := engine.NewAnalyst(ctx, rules.NewGame(*p))
		defer analyst.Close()
		return Scores{With: analyst.After(m, nodes).Score, Without: analyst.Best(nodes, m).Score}, ctx.Err()
	}}
}

// judgeAgrees reports whether the judge has a reason to give for every wrong first move.
func judgeAgrees(ctx context.Context, c *Candidate) (bool, error) {
	g, key := rules.NewGame(c.Position), c.Line[0]
	for _, m := range c.Position.Moves() {
		if m == key {
			continue
		}
		j, err := judge.Against(ctx, g, m, key, judge.Quick)
		if err != nil || j.Verdict == judge.Good {
			return false, err
		}
	}
	return true, nil
}

var (
	// glance turns most false leads away cheaply.
	glance = ownExaminer(4_000, 165)
	// study stands in for Stockfish, which users do not have.
	study = ownExaminer(80_000, 240)
)

// confirm tests a candidate the cheapest way first.
func confirm(ctx context.Context, c *Candidate, examiner Examiner) (bool, error) {
	for _, test := range []func(context.Context, *Candidate) (bool, error){glance.Confirms, examiner.Confirms, judgeAgrees} {
		if passed, err := test(ctx, c); !passed {
			return false, err
		}
	}
	return true, nil
}
