package exercise

import (
	"context"
	"math"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/internal/deadline"
	"ficheall/rules"
)

// worthPlies is how far along an author's line its point is looked for.
const worthPlies = 7

// decisive is the lead, in centipawns, from which a search is trusted that a game is won.
const decisive = 300

// LineWorth is what the start of an author's line is sure of. It sees the point of a sacrifice.
func LineWorth(ctx context.Context, game *rules.Game, line []rules.Move) engine.Score {
	worth := judge.Worth(ctx, game, line[:min(len(line), worthPlies)], rivalNodes)
	if worth.Depth == 0 {
		return math.MinInt32
	}
	return worth.Score
}

// Shortfall holds a move to the first of an author's line. If the judge finds no fault, it
// also gives the centipawns by which the move is worse all the same.
func Shortfall(ctx context.Context, game *rules.Game, m rules.Move, line []rules.Move) (j judge.Judgement, short int, err error) {
	if missed, misses := judge.MissedMate(game.Position(), m); misses && attempted(game, line[0]).after.IsCheckmate() {
		return missed, 0, nil // a slower mate is not as good
	}
	j, err = judge.Against(ctx, game, m, line[0], judge.Full)
	if err != nil || j.Verdict != judge.Good || j.IsExact() {
		return j, 0, err
	}
	return j, shortBy(j.Score, max(j.Best, LineWorth(ctx, game, line))), deadline.Err(ctx)
}

// fallsShort refuses a move that is worse than another for no cause that can be named.
// A close call is not held against the learner.
func fallsShort(p *rules.Position, m rules.Move, centipawns int) Event {
	if centipawns < farWorseLoss {
		return moveEvent(Noted, NotBest, p, m)
	}
	return moveEvent(Wrong, NotBest, p, m)
}

// standards remembers the best line from each FEN, since every verdict there is held to it.
type standards map[string]engine.Line

func (s standards) of(ctx context.Context, game *rules.Game) (engine.Line, error) {
	position := game.Position().FEN()
	if line, known := s[position]; known {
		return line, nil
	}
	if !game.Position().HasMove() {
		return engine.Line{}, ErrUnsolvable
	}
	line := judge.Best(ctx, game, closeNodes)
	if line.Depth == 0 || deadline.Err(ctx) != nil {
		return line, ErrTooHard
	}
	s[position] = line
	return line, nil
}

func (s standards) best(ctx context.Context, at *track) (rules.Move, error) {
	line, err := s.of(ctx, at.now.game)
	if err != nil {
		return rules.NoMove, err
	}
	return line.Moves[0], nil
}

// measured is a move beside the best one.
type measured struct {
	judge.Judgement
	// score is the move's, and short is the centipawns by which it is worse.
	score engine.Score
	short int
}

// measure looks as closely at a move that the judge passes as it did at the best one.
func (s standards) measure(ctx context.Context, game *rules.Game, m rules.Move) (measured, error) {
	best, err := s.of(ctx, game)
	if err != nil {
		return measured{}, err
	}
	if m == best.Moves[0] {
		return measured{Judgement: judge.Judgement{Verdict: judge.Good}, score: best.Score}, nil
	}
	j, err := judge.Against(ctx, game, m, best.Moves[0], judge.Full)
	if err != nil || j.IsExact() || j.Verdict != judge.Good {
		return measured{j, j.Score, shortBy(j.Score, j.Best)}, err
	}
	analyst := engine.NewAnalyst(ctx, game)
	defer analyst.Close()
	score := analyst.After(m, closeNodes).Score
	return measured{j, score, shortBy(score, best.Score)}, deadline.Err(ctx)
}
