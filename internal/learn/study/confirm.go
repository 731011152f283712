package study

import (
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
)

// confirmIf returns nil unless something is at stake.
func confirmIf(atStake bool, stake present.Stake) *present.Confirmation {
	if !atStake {
		return nil
	}
	return &present.Confirmation{Stake: stake}
}

// Confirm is part of [Activity].
func (g *Game) Confirm(command present.Command) *present.Confirmation {
	table, played := g.current(), g.Played()
	_, againstComputer := played.Match().Computer()
	switch {
	case played.Result().IsOver():
		return nil
	case command == present.Again:
		return confirmIf(played.CanTakeBack(), present.StartingAgain)
	case table.IsAskingAboutDraw():
		return nil // nothing else is taken until that is answered
	case command == present.Resign:
		return &present.Confirmation{Stake: present.Resigning, Side: table.Actor(), SharesScreen: !againstComputer}
	case command == present.Draw && played.CanClaim():
		return &present.Confirmation{Stake: present.ClaimingDraw}
	}
	// A friend is asked about an offer, but the computer may accept it at once.
	return confirmIf(command == present.Draw && againstComputer && played.CanAgreeDraw(), present.OfferingDraw)
}

// shortLine is how many moves of a tree are no trouble to play again.
const shortLine = 3

// Confirm is part of [Activity]. Of the exercises, only a game against the computer and a tree of
// answers are long enough to ask about. Leaving one loses nothing, since it is taken up again.
func (s *series) Confirm(command present.Command) *present.Confirmation {
	state := s.State()
	kind := s.exercise.Step().Kind
	isLong := kind == lessons.Play && state.Moves > 0 || kind == lessons.Tree && state.Moves > shortLine
	isUnderWay := isLong && state.Expects != exercise.Nothing
	return confirmIf(command == present.Again && isUnderWay, present.StartingAgain)
}

// ConfirmNewGame returns what to ask before a new game takes the place of an unfinished
// one, or nil. The answer No takes up the unfinished one.
func (l *Learner) ConfirmNewGame() *present.Confirmation {
	return confirmIf(l.HasUnfinishedGame(), present.ReplacingGame)
}

// ConfirmLeaving returns what to ask before the program ends with a game that is neither
// finished nor saved, or nil.
func (l *Learner) ConfirmLeaving() *present.Confirmation {
	return confirmIf(!l.gamesAreKept() && l.HasUnfinishedGame(), present.LeavingUnsaved)
}

func (l *Learner) gamesAreKept() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return !l.isGuest && len(l.unsaved.games) == 0
}
