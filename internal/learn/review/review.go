// Package review looks back at one side's moves in a game. It picks the few mistakes that
// mattered most, and something to praise. It has no clock, no I/O and no words.
package review

import (
	"cmp"
	"context"
	"slices"

	"ficheall/internal/chess/judge"
	"ficheall/rules"
)

// MostMoments is as many mistakes as a child is shown from one game.
const MostMoments = 3

// Ply is one move of a game. Its Move is [rules.NoMove] for a pass.
type Ply struct {
	Before rules.Position
	Move   rules.Move
}

// PliesOf plays a line of legal moves. In a mini-game, one side may move twice running.
func PliesOf(start rules.Position, moves []rules.Move) []Ply {
	plies := make([]Ply, len(moves))
	for i, m := range moves {
		if start.At(m.From()).Color() != start.Turn() {
			start = start.Pass()
		}
		plies[i] = Ply{start, m}
		start = start.Play(m)
	}
	return plies
}

// After returns the position that the ply leads to.
func (p *Ply) After() rules.Position {
	if p.Move == rules.NoMove {
		return p.Before.Pass()
	}
	return p.Before.Play(p.Move)
}

// Judge looks at the position alone, so that the verdict is the same when the position
// comes back without its game. A pass is good.
func (p *Ply) Judge(ctx context.Context) (judge.Judgement, error) {
	if p.Move == rules.NoMove {
		return judge.Judgement{Verdict: judge.Good, Before: p.Before}, nil
	}
	return judge.Move(ctx, rules.NewGame(p.Before), p.Move)
}

// Moment is a move with its judgement.
type Moment struct {
	// Index counts the game's plies from 0.
	Index int
	judge.Judgement
}

// Findings are what there is to say of one side's play.
type Findings struct {
	// Mistakes are all of them, and Moments those that mattered most. Both are in the game's order.
	Mistakes, Moments []Moment
	Praise            Praise
}

// Of judges every move of one side. It fails only if ctx ends.
func Of(ctx context.Context, plies []Ply, side rules.Color) (Findings, error) {
	return Paced(ctx, plies, side, func() {})
}

// Paced is [Of], but calls pause before it judges each move.
func Paced(ctx context.Context, plies []Ply, side rules.Color, pause func()) (Findings, error) {
	var own []Moment
	for i := range plies {
		if plies[i].Before.Turn() != side || plies[i].Move == rules.NoMove {
			continue
		}
		pause()
		judgement, err := plies[i].Judge(ctx)
		if err != nil {
			return Findings{}, err
		}
		own = append(own, Moment{i, judgement})
	}
	praise := praiseOf(plies, own)
	mistakes := slices.DeleteFunc(own, func(m Moment) bool { return m.Verdict == judge.Good })
	return Findings{Mistakes: mistakes, Moments: mattered(mistakes), Praise: praise}, nil
}

// mattered takes the worst of each oversight, and then the worst few of those.
func mattered(mistakes []Moment) (chosen []Moment) {
	poor := slices.Clone(mistakes)
	slices.SortStableFunc(poor, func(a, b Moment) int { return cmp.Compare(b.weight(), a.weight()) })
	for _, m := range poor {
		if len(chosen) < MostMoments && !slices.ContainsFunc(chosen, m.repeats) {
			chosen = append(chosen, m)
		}
	}
	slices.SortFunc(chosen, func(a, b Moment) int { return a.Index - b.Index })
	return chosen
}

// weight is mostly the winning chance that was lost. That goes flat in a game that is
// already won or lost, and there the material decides.
func (m *Moment) weight() float64 {
	const mostLoss, lossForAPoint = 1000, 100.0
	return m.Best.Chance() - m.Score.Chance() + float64(min(m.Loss(), mostLoss))/lossForAPoint
}

// repeats reports whether two mistakes are one oversight: the same piece left to be taken
// or not taken, or the same move not seen.
func (m *Moment) repeats(other Moment) bool {
	isSamePrize := m.Gain != nil && other.Gain != nil && m.Gain.Prize.Piece != rules.NoPiece && m.Gain.Prize == other.Gain.Prize
	isSameMate := m.Cause == judge.MissesMate && other.Cause == judge.MissesMate
	return isSamePrize || isSameMate || m.overlooked() == other.overlooked()
}

// overlooked is the move that the child did not see: their own, or the reply.
func (m *Moment) overlooked() rules.Move {
	switch {
	case m.Cause.IsMiss():
		return m.Better
	case len(m.Line) > 0:
		return m.Line[0]
	}
	return rules.NoMove
}
