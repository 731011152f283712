package study

import (
	"context"
	"slices"

	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/review"
	"ficheall/locales"
	"ficheall/rules"
)

// Walk steps through a past game, and says what was wrong with each poor move that a person made.
type Walk struct {
	review  *Review
	letters rules.Letters
	// played is how many of the plies are on the board.
	played int
	view   rules.Color
}

// Walk starts before the first move.
func (r *Review) Walk(notation rules.Notation) *Walk {
	return &Walk{review: r, letters: notation.Letters, view: r.sides[0].side}
}

// Played is how many plies are on the board.
func (w *Walk) Played() int { return w.played }

// Length is how many plies the game has.
func (w *Walk) Length() int { return len(w.review.plies) }

// IsAtEnd reports whether every move is on the board.
func (w *Walk) IsAtEnd() bool { return w.played == len(w.review.plies) }

// Step goes on by some plies, or back if they are negative, and stops at either end.
func (w *Walk) Step(plies int) { w.played = max(min(w.played+plies, len(w.review.plies)), 0) }

// ToStart takes every move off the board.
func (w *Walk) ToStart() { w.played = 0 }

// ToEnd puts every move on the board.
func (w *Walk) ToEnd() { w.played = len(w.review.plies) }

// Flip turns the board round.
func (w *Walk) Flip() { w.view = w.view.Other() }

// ToMove goes to the first ply with a move number, and reports whether there is one.
func (w *Walk) ToMove(number int) bool {
	i := slices.IndexFunc(w.review.plies, func(ply review.Ply) bool { return ply.Before.MoveNumber() == number })
	if i >= 0 {
		w.played = i + 1
	}
	return i >= 0
}

// Learner is part of [Activity].
func (w *Walk) Learner() *Learner { return w.review.learner }

// State is part of [Activity]. A walk asks nothing.
func (w *Walk) State() exercise.State {
	position, last := w.review.game.Start(), rules.NoMove
	if w.played > 0 {
		ply := &w.review.plies[w.played-1]
		position, last = ply.After(), ply.Move
	}
	stars := w.review.game.Mini().Stars
	for i := range w.played {
		stars &^= w.review.plies[i].Move.To().Bitboard()
	}
	return exercise.State{
		Letters: w.letters, Position: &position, Board: position.Board(), View: w.view, Last: last, Stars: stars,
		Expects: exercise.Nothing, Solved: true, Reading: true,
	}
}

// Commands is part of [Activity].
func (w *Walk) Commands() []present.Command {
	var available commandsIf
	available.add(w.played > 0, present.Again)
	available.add(w.played > 0, present.Back)
	available.add(!w.IsAtEnd(), present.Next)
	return available
}

// Confirm is part of [Activity].
func (w *Walk) Confirm(present.Command) *present.Confirmation { return nil }

// Do is part of [Activity]. Starting again and undoing are all that it takes.
func (w *Walk) Do(_ context.Context, in exercise.Input) {
	switch in.Action {
	case exercise.Reset:
		w.ToStart()
	case exercise.Undo:
		w.Step(-1)
	}
}

// Events is part of [Activity]. They tell of the last move on the board.
func (w *Walk) Events() []exercise.Event {
	if w.played == 0 || w.review.plies[w.played-1].Move == rules.NoMove {
		return nil
	}
	ply := &w.review.plies[w.played-1]
	return []exercise.Event{exercise.Describe(exercise.Played, &ply.Before, ply.Move)}
}

// Resumed is part of [Activity].
func (w *Walk) Resumed() bool { return false }

// poor returns the judgement of the last move on the board, or nil unless it was a person's mistake.
func (w *Walk) poor() *judge.Judgement {
	for _, s := range w.review.sides {
		if i := slices.IndexFunc(s.Mistakes, func(m review.Moment) bool { return m.Index == w.played-1 }); i >= 0 {
			return &s.Mistakes[i].Judgement
		}
	}
	return nil
}

// goesUnpunished reports whether the game goes on with another reply than the one that the cause tells of.
func (w *Walk) goesUnpunished(poor *judge.Judgement) bool {
	tellsReply := !poor.Cause.IsMiss() && len(poor.Line) > 0
	return tellsReply && !w.IsAtEnd() && w.review.plies[w.played].Move != poor.Line[0]
}

// Screen is part of [Activity].
func (w *Walk) Screen(p present.Presenter) present.Screen {
	state, past := w.State(), w.review.game
	screen := p.ScreenWith(&state, w.Events(), func(p present.Presenter) string {
		if w.played == 0 {
			return p.Text("replay.at-start")
		}
		return p.Say("review.move-number", locales.Args{Number: w.review.plies[w.played-1].Before.MoveNumber()})
	})
	screen.Title, screen.Frames, p.Letters = past.Title(p), nil, w.letters
	screen.Board.Draw(past.drawing(w.played))
	say := func(tone exercise.Kind, text string) {
		if text != "" {
			screen.Remarks = append(screen.Remarks, present.Remark{Tone: tone, Text: text})
		}
	}
	if w.played > 0 && state.Last == rules.NoMove {
		say(exercise.Noted, p.Say("replay.passed", locales.Args{Side: state.Position.Turn().Other()}))
	}
	if state.Position.InCheck() || state.Position.IsStalemate() {
		say(exercise.Noted, p.StatusIn(rules.NewGame(*state.Position).Status(), state.Position))
	}
	if poor := w.poor(); poor != nil {
		say(exercise.Warned, p.CauseAndBetter(poor))
		if w.goesUnpunished(poor) {
			say(exercise.Noted, p.Text("review.not-played"))
		}
	}
	say(exercise.Noted, past.comment(w.played))
	if w.IsAtEnd() {
		say(exercise.Noted, past.result(p))
	} else if w.played == 0 && past.fault != nil {
		say(exercise.Warned, past.result(p))
	}
	return screen
}
