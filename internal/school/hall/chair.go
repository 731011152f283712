package hall

import (
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

// chair is one pupil's place at one table, and the only way by which a move reaches a game.
type chair struct {
	hall  *Hall
	id    GameID
	pupil profile.ID
	side  rules.Color
}

// Join returns a learner's side of their own game, under way or over. Any other is [ErrNoGame].
func (h *Hall) Join(learner *study.Learner, id GameID, notation rules.Notation) (*study.SharedGame, error) {
	pupil := learner.Who().ID
	_, side, err := h.findOwn(pupil, id)
	if err != nil {
		return nil, err
	}
	return learner.Share(chair{hall: h, id: id, pupil: pupil, side: side}, side, notation)
}

// enter is [Hall.enter] at the chair's table.
func (c chair) enter() (*table, error) {
	t, side, err := c.hall.findOwn(c.pupil, c.id)
	switch {
	case err != nil:
		return nil, err
	case side != c.side:
		return nil, ErrNoGame
	}
	return t, c.hall.enter()
}

// Look is part of [study.Chair]. It counts the pupil as here.
func (c chair) Look() (study.Sight, error) {
	t, err := c.enter()
	if err != nil {
		return study.Sight{}, err
	}
	defer c.hall.mutex.Unlock()
	c.hall.attend(c.pupil)
	return c.hall.sightOf(t), nil
}

// Names is part of [study.Chair].
func (c chair) Names() [2]string {
	t, err := c.enter()
	if err != nil {
		return [2]string{}
	}
	defer c.hall.mutex.Unlock()
	return c.hall.namesAt(t)
}

// Give is part of [study.Chair].
func (c chair) Give(action game.Action, m rules.Move, after int) error {
	t, err := c.enter()
	if err != nil {
		return err
	}
	c.hall.mutex.Unlock()
	return c.hall.give(t, game.Input{By: c.side, Action: action, Move: m}, func() error {
		switch {
		case !isPlayers(action):
			return game.ErrUnknownAction
		case c.hall.isOff(t):
			return study.ErrGamesOff
		case len(t.game.Board().Moves()) != after:
			return study.ErrMovedOn
		}
		return nil
	})
}

func isPlayers(action game.Action) bool {
	return action != game.Flag && action != game.Count && action != game.Abandon
}
