package exercise

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/lessons"
	"ficheall/rules"
)

// holdTask takes any move that does not lose, though another might win.
type holdTask struct{ standards }

func (holdTask) show(*track, *State) {}

func (t holdTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	if why, loses := t.loses(ctx, at, m); loses {
		return []Event{why}
	}
	played := at.play(m)
	if end, isOver := heldEnding(at); isOver {
		return at.finish(played, end)
	}
	return at.finish(played, NewEvent(Solved, WellDone))
}

// loses cannot ask for a level score, since a drawn ending may be a pawn or a piece down.
// Short of that, a move must do about as well as the best.
func (t holdTask) loses(ctx context.Context, at *track, m rules.Move) (why Event, loses bool) {
	after := at.now.game.Clone()
	_ = after.Play(m) // it is legal
	theirs, isExact := engine.Ending(after.Position())
	if isDrawn(after) || isExact && theirs != engine.Won {
		return Event{}, false
	}
	found, err := t.measure(ctx, at.now.game, m)
	switch {
	case err != nil:
		return NewEvent(Noted, Undecided), true
	case !isExact && found.score >= -asGoodLoss:
		return Event{}, false
	case !isExact && found.Cause.IsMiss() && found.score > -decisive:
		// To pass over a pawn may or may not lose, and a search cannot tell which.
		return Poor(Noted, &found.Judgement), true
	case found.Verdict != judge.Good:
		return Poor(Wrong, &found.Judgement), true
	}
	return moveEvent(Wrong, NotBest, at.position(), m), found.short >= farWorseLoss
}

// isDrawn counts a draw that can be claimed, as a defender would claim it.
func isDrawn(game *rules.Game) bool {
	status := game.Status()
	return status != rules.Ongoing && status != rules.Check && status != rules.Checkmate
}

// heldEnding says how a defence has ended, if the board shows that it has.
func heldEnding(at *track) (end Event, isOver bool) {
	p := at.position()
	switch {
	case p.IsCheckmate() && p.Turn() == at.side:
		return NewEvent(Lost, GameLost), true
	case p.IsCheckmate():
		return at.checkmated(), true
	case p.IsStalemate():
		return NewEvent(Solved, HeldStalemate), true
	case p.IsDead():
		return NewEvent(Solved, HeldNoMate), true
	case at.now.game.Status() == rules.Threefold:
		return NewEvent(Solved, HeldRepeated), true
	case p.Side(at.side) == 0:
		return NewEvent(Lost, AllLost), true
	case p.Side(at.side.Other())&^p.Pieces(at.side.Other(), rules.King) == 0:
		return NewEvent(Solved, HeldAllTaken), true
	}
	return NewEvent(Solved, Held), isDrawn(at.now.game) || !p.HasMove()
}

// holdOutTask is defending against the computer until the game is drawn, or for so many moves.
type holdOutTask struct {
	holdTask
	limit int
	// strength is 0 for the computer's best.
	strength engine.Strength
}

func newHoldOutTask(step *lessons.Step) task {
	return moving{holdOutTask{holdTask{standards{}}, step.Moves, engine.Strength(step.Level)}}
}

func (t holdOutTask) show(_ *track, s *State) { s.Limit = t.limit }

func (t holdOutTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	if why, loses := t.loses(ctx, at, m); loses {
		return []Event{why}
	}
	events := []Event{at.play(m)}
	end, isOver := heldEnding(at)
	// On a teaching board the computer moves again if the learner cannot.
	for !isOver && at.position().Turn() != at.side {
		events = append(events, at.reply(t.attack(ctx, at.now.game)))
		end, isOver = heldEnding(at)
		isOver = isOver || len(events) > longestSolution
	}
	if !isOver && at.now.moves >= t.limit {
		end, isOver = t.lasted(ctx, at), true
	}
	if !isOver {
		return events
	}
	at.now.solved, at.now.lost = end.Kind == Solved, end.Kind == Lost
	return append(events, end)
}

func (t holdOutTask) attack(ctx context.Context, game *rules.Game) rules.Move {
	if t.strength > 0 {
		return engine.AtStrength(t.strength, uint64(t.strength)).Move(ctx, game)
	}
	if m, covered := engine.Pressing(game); covered {
		return m
	}
	return engine.Player{Nodes: opponentNodes}.Move(ctx, game)
}

// lasted does not praise a position that has been lost by slips too small to refuse.
func (t holdOutTask) lasted(ctx context.Context, at *track) Event {
	result, isExact := engine.Ending(at.position())
	isLost := result == engine.Lost
	if !isExact {
		start, startErr := t.of(ctx, at.start.game)
		now, err := t.of(ctx, at.now.game)
		isLost = startErr == nil && err == nil && isFarWorse(now.Score, min(start.Score, 0)-asGoodLoss)
	}
	if isLost {
		return NewEvent(Lost, NotHeld)
	}
	return NewEvent(Solved, Held)
}
