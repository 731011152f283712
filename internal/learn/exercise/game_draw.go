package exercise

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Answers to a question about a draw.
const (
	LabelAgree  Label = "agree"
	LabelPlayOn Label = "play-on"
)

// The computer takes a draw when it is a piece down, or level late in a game.
const (
	hopelessLead = -3
	lateMove     = 40
)

func canClaim(status rules.Status) bool {
	return status == rules.Threefold || status == rules.FiftyMoves
}

// computersLead is in points, once the captures on the board are played out.
func (t *gameTask) computersLead(e *Exercise) int {
	p := e.position()
	gain, _ := engine.Material(p, 0)
	if !t.isComputersTurn(e) {
		gain = -gain
	}
	return engine.Balance(p, t.match.Side.Other()) + gain
}

// offerDraw claims the draw where the Laws allow that, and otherwise offers one.
func (t *gameTask) offerDraw(e *Exercise) []Event {
	side, claimed := e.position().Turn(), canClaim(e.now.game.Status())
	if !claimed && !t.match.TwoPlayers {
		if lead := t.computersLead(e); lead > 0 || lead > hopelessLead && e.position().MoveNumber() < lateMove {
			return only(Noted, ComputerDeclines)
		}
	}
	e.advance()
	switch {
	case claimed:
		return []Event{e.end(Drawn, about(side, Noted, DrawClaimed))}
	case t.match.TwoPlayers:
		e.now.asked = AcceptDraw
		return []Event{about(side, Noted, DrawOffered)}
	}
	return []Event{e.end(Drawn, event(Noted, DrawAgreed))}
}

func (t *gameTask) answerAboutDraw(ctx context.Context, e *Exercise, in Input) []Event {
	if in.Action != Choose || in.Option < 0 || in.Option > 1 {
		return only(Noted, WantOption)
	}
	asked, agrees := e.now.asked, in.Option == 0
	e.now.asked = ""
	switch {
	case asked == ClaimDraw && agrees:
		return []Event{e.end(Drawn, about(t.match.Side, Noted, DrawClaimed))}
	case asked == ClaimDraw:
		return t.carryOn(ctx, e)
	case agrees:
		return []Event{e.end(Drawn, event(Noted, DrawAgreed))}
	}
	e.undo()
	return only(Noted, DrawDeclined)
}
