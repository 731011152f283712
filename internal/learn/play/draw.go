package play

import (
	"context"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// computersDraws tells of what the computer can do other than move.
var computersDraws = map[game.Action]exercise.Code{
	game.AcceptDraw:  exercise.DrawAgreed,
	game.DeclineDraw: exercise.ComputerDeclines,
	game.ClaimDraw:   exercise.ComputerClaims,
}

// The options of a question about a draw.
const agree, playOn = 0, 1

// AskAboutDraw adds a question about a draw, with its options, to what is drawn.
func AskAboutDraw(s *exercise.State, question exercise.Question) {
	s.Expects, s.Question = exercise.AnOption, question
	s.Options = []exercise.Option{{Label: exercise.LabelAgree}, {Label: exercise.LabelPlayOn}}
}

// question is what is being asked about a draw, or "".
func (t *Table) question() exercise.Question {
	switch {
	case t.mayClaim:
		return exercise.ClaimDraw
	case t.game.DrawIsOffered():
		return exercise.AcceptDraw
	}
	return ""
}

// IsAskingAboutDraw reports whether the game is waiting for a yes or a no to a draw.
func (t *Table) IsAskingAboutDraw() bool { return t.question() != "" }

// offerDraw claims the draw where the Laws allow that, and otherwise offers one.
func (t *Table) offerDraw(ctx context.Context) []exercise.Event {
	side := t.Actor()
	if t.game.CanClaim() {
		return t.claim(side)
	}
	if !t.game.CanAgreeDraw() {
		return noted(exercise.DrawTooEarly)
	}
	t.give(game.Input{By: side, Action: game.OfferDraw})
	if _, playing := t.game.Match().Computer(); playing {
		return t.carryOn(ctx)
	}
	return about(side, exercise.DrawOffered)
}

func (t *Table) claim(side rules.Color) []exercise.Event {
	t.give(game.Input{By: side, Action: game.ClaimDraw})
	return about(side, exercise.DrawClaimed)
}

func (t *Table) answerAboutDraw(ctx context.Context, in exercise.Input) []exercise.Event {
	switch {
	case in.Action != exercise.Choose || in.Option != agree && in.Option != playOn:
		return noted(exercise.WantOption)
	case t.mayClaim && in.Option == agree:
		return t.claim(t.Actor())
	case t.mayClaim:
		return t.carryOn(ctx)
	case in.Option == agree && !t.game.CanAgreeDraw():
		// Only a game saved by an earlier release can be waiting on such an offer.
		t.give(game.Input{By: t.Actor(), Action: game.DeclineDraw})
		return noted(exercise.DrawTooEarly)
	case in.Option == agree:
		t.give(game.Input{By: t.Actor(), Action: game.AcceptDraw})
		return noted(exercise.DrawAgreed)
	}
	t.give(game.Input{By: t.Actor(), Action: game.DeclineDraw})
	return noted(exercise.DrawDeclined)
}
