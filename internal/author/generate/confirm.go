package generate

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/internal/chess/tactic"
	"ficheall/rules"
)

// Scores are a position's worth to the mover after the worst of the right moves, and after the best of the others.
type Scores struct{ With, Without engine.Score }

// Examiner is a search, and what a line must show to satisfy it.
type Examiner struct {
	// Score is never asked about a position in which every legal move is right.
	Score func(ctx context.Context, p *rules.Position, right []rules.Move) (Scores, error)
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

// Confirms reports whether the right moves are clearly the only good ones at each turn, and each reply a fair try.
func (e Examiner) Confirms(ctx context.Context, c *Candidate) (bool, error) {
	least := 2 * e.Margin / 3
	if c.has(tactic.DefensiveMove) {
		least = holding
	}
	chanceBefore := 100.0
	for p, right := range c.solversMoves {
		if p.CountMoves() == len(right) {
			return false, nil
		}
		s, err := e.Score(ctx, p, right)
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

// solversMoves yields each position in which the solver moves, with the moves that are right there.
func (c *Candidate) solversMoves(yield func(*rules.Position, []rules.Move) bool) {
	p := c.Position
	for i, m := range c.Line {
		before, right := p, []rules.Move{m}
		if i == 0 {
			right = c.Keys
		}
		if i%2 == 0 && !yield(&before, right) {
			return
		}
		p = p.Play(m)
	}
}

// ownExaminer searches with Ficheall's engine, which counts little but material.
func ownExaminer(nodes int, margin engine.Score) Examiner {
	return Examiner{Margin: margin, Score: func(ctx context.Context, p *rules.Position, right []rules.Move) (Scores, error) {
		analyst := engine.NewAnalyst(ctx, rules.NewGame(*p))
		defer analyst.Close()
		var with []engine.Score
		for _, m := range right {
			with = append(with, analyst.After(m, nodes).Score)
		}
		return Scores{With: slices.Min(with), Without: analyst.Best(nodes, right...).Score}, ctx.Err()
	}}
}

// judgeFaultsWrongMoves reports whether the judge has a reason to give for every wrong first move.
func judgeFaultsWrongMoves(ctx context.Context, c *Candidate) (bool, error) {
	g := rules.NewGame(c.Position)
	for _, m := range c.Position.Moves() {
		if slices.Contains(c.Keys, m) {
			continue
		}
		j, err := judge.Against(ctx, g, m, c.Line[0], judge.Quick)
		if err != nil || j.Verdict == judge.Good {
			return false, err
		}
	}
	return true, nil
}

// judgePassesRightMoves reports whether the judge finds no fault in any move that the puzzle accepts.
func judgePassesRightMoves(ctx context.Context, c *Candidate) (bool, error) {
	for p, right := range c.solversMoves {
		for _, m := range right {
			j, err := judge.Move(ctx, rules.NewGame(*p), m)
			if err != nil || j.Verdict != judge.Good {
				return false, err
			}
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
	tests := []func(context.Context, *Candidate) (bool, error){
		glance.Confirms, examiner.Confirms, judgeFaultsWrongMoves, judgePassesRightMoves,
	}
	for _, test := range tests {
		if passed, err := test(ctx, c); !passed {
			return false, err
		}
	}
	return true, nil
}
