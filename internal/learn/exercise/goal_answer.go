package exercise

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/internal/deadline"
	"ficheall/lessons"
	"ficheall/rules"
)

// best is the step's own answer, which is never refused.
func (t *goalTask) best(ctx context.Context, at *track) (rules.Move, error) {
	position := at.position().FEN()
	if m, known := t.answers[position]; known {
		return m, nil
	}
	m, err := t.findAnswer(ctx, at)
	if err == nil {
		t.answers[position] = m
	}
	return m, err
}

// findAnswer returns the likeliest move that meets the goals and does no harm, or failing that the likeliest that meets them.
func (t *goalTask) findAnswer(ctx context.Context, at *track) (rules.Move, error) {
	counter := engine.NewCounter(ctx, solvingNodes)
	var meeting []rules.Move
	for _, m := range t.likeliestFirst(ctx, at, counter) {
		a := t.attempted(at, m, counter)
		_, fails := a.failure()
		meets := !fails && (!t.weighs() || a.addsUp())
		if counter.GaveUp() || deadline.Err(ctx) != nil {
			return rules.NoMove, ErrTooHard
		}
		if !meets || slices.Contains(meeting, m) {
			continue
		}
		if !t.weighs() || a.after.IsCheckmate() {
			return m, nil
		}
		harms, err := a.doesHarm(ctx)
		if err != nil {
			return rules.NoMove, ErrTooHard
		}
		if !harms {
			return m, nil
		}
		meeting = append(meeting, m)
	}
	if at.now.moves > 0 {
		return t.farAnswer(ctx, at, counter, meeting)
	}
	return firstOf(meeting)
}

// glanceNodes is enough to see that a step's answer is about the best move there is, as it nearly always is.
const glanceNodes = 4_000

func (a attemptedMove) doesHarm(ctx context.Context) (bool, error) {
	analyst := engine.NewAnalyst(ctx, a.game)
	defer analyst.Close()
	if shortBy(analyst.After(a.move, glanceNodes).Score, analyst.Best(glanceNodes).Score) <= asGoodLoss {
		return false, deadline.Err(ctx)
	}
	j, err := judge.Move(ctx, a.game, a.move)
	return a.isFaulted(&j), err
}

// farAnswer carries on from a move that only a search showed to be right.
func (t *goalTask) farAnswer(ctx context.Context, at *track, counter *engine.Counter, meeting []rules.Move) (rules.Move, error) {
	analyst := engine.NewAnalyst(ctx, at.now.game)
	defer analyst.Close()
	line := analyst.Best(farNodes)
	switch {
	case deadline.Err(ctx) != nil:
		return rules.NoMove, ErrTooHard
	case line.Depth > 0 && t.attempted(at, line.Moves[0], counter).bearsOut(line):
		return line.Moves[0], nil
	}
	return firstOf(meeting)
}

func firstOf(moves []rules.Move) (rules.Move, error) {
	if len(moves) == 0 {
		return rules.NoMove, ErrUnsolvable
	}
	return moves[0], nil
}

// likeliestFirst puts first the move that gains most at once, so that a solution ends, or
// else the move that a good player would make.
func (t *goalTask) likeliestFirst(ctx context.Context, at *track, counter *engine.Counter) []rules.Move {
	moves := at.position().Moves()
	if slices.Equal(t.goals, []lessons.Goal{lessons.AnyMove}) {
		return plainestFirst(at.position(), moves)
	}
	if t.gain == 0 {
		if strongest := (engine.Player{}).Move(ctx, at.now.game); slices.Contains(moves, strongest) {
			return slices.Insert(moves, 0, strongest)
		}
		return moves
	}
	worth := map[rules.Move]int{}
	for _, m := range moves {
		worth[m] = t.attempted(at, m, counter).promise()
	}
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return worth[b] - worth[a] })
	return moves
}

// plainestFirst puts a pawn's single step first. A step that takes any move is for a beginner,
// who may know no other.
func plainestFirst(p *rules.Position, moves []rules.Move) []rules.Move {
	isSingleStep := func(m rules.Move) bool {
		return p.At(m.From()).Kind() == rules.Pawn && rules.Between(m.From(), m.To()) == 0
	}
	if i := slices.IndexFunc(moves, isSingleStep); i > 0 {
		moves[0], moves[i] = moves[i], moves[0]
	}
	return moves
}
