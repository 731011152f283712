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

// This file decides on a move in a step that asks for safety or for points. The judge
// holds the move to the step's own answer in the position as it now stands.

// A search of farNodes may show a gain that the count cannot see, within farPlies.
const (
	farNodes = 60_000
	farPlies = 7
)

// ruling is what becomes of a move.
type ruling struct {
	refused bool
	why     Event
	// defence starts with the opponent's reply, if only a search showed the move to be right.
	defence []rules.Move
}

func refusal(why Event) ruling { return ruling{refused: true, why: why} }

func (t *goalTask) rule(ctx context.Context, at *track, a attemptedMove) (ruling, error) {
	if why, fails := a.failure(); fails {
		return refusal(why), nil
	}
	if !t.weighs() || a.after.IsCheckmate() {
		return ruling{}, nil
	}
	addsUp := a.addsUp()
	if a.counter.GaveUp() {
		return ruling{}, ErrTooHard
	}
	model, err := t.best(ctx, at)
	// Where the step has no answer of its own, the count decides alone.
	hasModel := err == nil
	switch {
	case deadline.Err(ctx) != nil:
		return ruling{}, ErrTooHard
	case !hasModel && addsUp, a.move == model:
		return ruling{}, nil
	case !hasModel:
		return refusal(a.shortfall(nil)), nil
	case addsUp:
		return a.ruleOnEnough(ctx, model)
	}
	return a.ruleOnTooLittle(ctx, model)
}

// ruleOnEnough refuses a move that adds up only if the judge sees further.
// Most first moves that add up are plainly fine, and a quick look lets them through.
// It is too short for a defence against mate, which may only put the mate off.
func (a attemptedMove) ruleOnEnough(ctx context.Context, model rules.Move) (ruling, error) {
	if !a.followsUp && !slices.Contains(a.aim.goals, lessons.StopMate) {
		glance, err := judge.Against(ctx, a.game, a.move, model, judge.Quick)
		if err != nil || glance.Loss() <= asGoodLoss {
			return ruling{}, err
		}
	}
	j, err := judge.Against(ctx, a.game, a.move, model, judge.Full)
	if err != nil || !a.isFaulted(&j) {
		return ruling{}, err
	}
	return refusal(Poor(Wrong, &j)), nil
}

// isFaulted reports whether a judgement counts against a move that adds up. A first move
// need only do what the step asks, and nobody is asked to find a mate.
func (a attemptedMove) isFaulted(j *judge.Judgement) bool {
	if j.Verdict == judge.Good || j.Cause == judge.MissesMate {
		return false
	}
	return a.followsUp || !j.Cause.IsMiss()
}

// ruleOnTooLittle accepts a move that does not add up only if it is as good as the model
// and a search shows the points coming.
func (a attemptedMove) ruleOnTooLittle(ctx context.Context, model rules.Move) (ruling, error) {
	// Most first moves are nowhere near, and a quick look shows why. A follow-up is always a close call.
	efforts := []judge.Effort{judge.Quick, judge.Full}
	if a.followsUp {
		efforts = efforts[1:]
	}
	for _, effort := range efforts {
		j, err := judge.Against(ctx, a.game, a.move, model, effort)
		if err != nil {
			return ruling{}, err
		}
		if j.Verdict != judge.Good {
			return refusal(a.shortfall(&j)), nil
		}
		if j.Loss() > asGoodLoss {
			return refusal(a.shortfall(nil)), nil
		}
	}
	// With no king to stop it, any pawn wins points in the end, which is not what a step means.
	if a.before.IsTeaching() {
		return refusal(a.shortfall(nil)), nil
	}
	analyst := engine.NewAnalyst(ctx, a.game)
	defer analyst.Close()
	line := analyst.After(a.move, farNodes)
	if a.bearsOut(line) {
		return ruling{defence: line.Moves[1:]}, deadline.Err(ctx)
	}
	return refusal(a.shortfall(nil)), deadline.Err(ctx)
}

// bearsOut reports whether a line that starts with the move soon mates or has the step's points in hand.
func (a attemptedMove) bearsOut(line engine.Line) bool {
	if line.Depth == 0 {
		return false
	}
	end := *a.before
	for _, m := range line.Moves[:min(len(line.Moves), farPlies)] {
		end = engine.Advance(&end, m)
	}
	toCome := a.counter.Gain(&end, 0)
	if end.Turn() != a.us {
		toCome = -toCome
	}
	return a.wonBy(&end)+toCome >= a.aim.gain
}

// shortfall gives the most concrete reason why a move does not add up. The judgement is nil if it finds no fault.
func (a attemptedMove) shortfall(j *judge.Judgement) Event {
	if j != nil && !j.Cause.IsMiss() {
		return Poor(Wrong, j)
	}
	if why, plain := a.plainShortfall(); plain {
		return why
	}
	later, defence := a.net(tacticDepth)
	// A move with the shape that was asked for looks like a win, so the defence is worth showing.
	looksRight := !a.followsUp && len(a.aim.goals) > 1 || engine.Spoils(a.before, a.move) > 0
	switch {
	case looksRight && a.isReply(defence):
		return a.wrong("").answeredBy(Defended, defence[0])
	case j != nil:
		return Poor(Wrong, j)
	case later <= 0 && !a.followsUp:
		return a.wrong(WinsNothing)
	}
	return a.wrong(NotBest)
}
