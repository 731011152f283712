package browser

import (
	"slices"
	"strings"

	"ficheall/internal/learn/profile"
)

// Erase removes a learner and all their work, even what is damaged. They become a guest in
// a game that has another learner in it. Their id is never given again.
func (s *Store) Erase(id profile.ID) error {
	return s.writeFor(id, func(w *writing) error {
		own, err := s.readAfresh(ownPrefix(id))
		if err != nil {
			return err
		}
		for _, entry := range own {
			if attempt, isAttempt := numberIn(entry.Key, attemptPrefix(id)); isAttempt {
				w.remove(inputsKey(attempt))
			}
			if !strings.HasPrefix(entry.Key, playedPrefix(id)) {
				continue
			}
			if err := w.leaveGame(id, gameIn(entry.Key)); err != nil {
				return err
			}
		}
		w.remove(ownPrefix(id))
		w.remove(profileKey(id))
		delete(w.head.Learners, id)
		return nil
	})
}

func (w *writing) leaveGame(id profile.ID, gameID int64) error {
	stored, _, err := get[storedGame](w.store, gameKey(gameID))
	if err != nil {
		return err
	}
	players := []*storedPlayer{&stored.White, &stored.Black}
	for _, player := range players {
		if player.Learner == id {
			player.Learner = 0
		}
	}
	if slices.ContainsFunc(players, func(p *storedPlayer) bool { return p.Learner != 0 }) {
		return put(w, gameKey(gameID), stored)
	}
	w.remove(gameKey(gameID))
	return nil
}
