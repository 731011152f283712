package memory

import (
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
)

// SaveGame keeps a game as the latest of each learner in it, and sets its ID and
// Saved to match. If someone else has added to it first, both games are kept.
func (s *Store) SaveGame(g *game.Record) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var players []*learner
	for _, player := range g.Players {
		if l := s.learner(profile.ID(player.Learner)); l != nil {
			players = append(players, l)
		} else if player.Learner != 0 {
			return profile.ErrNoLearner
		}
	}
	isKept := g.ID >= 1 && int(g.ID) <= len(s.games) && s.games[g.ID-1].Saved == g.Saved
	if !isKept {
		s.games = append(s.games, game.Record{})
		g.ID = int64(len(s.games))
	}
	g.Saved = len(g.Inputs)
	s.games[g.ID-1] = g.Clone()
	for _, l := range players {
		l.games = append(slices.DeleteFunc(l.games, func(id int64) bool { return id == g.ID }), g.ID)
	}
	return nil
}

// Games returns up to so many of the games that a learner played last, the latest last.
func (s *Store) Games(id profile.ID, most int) (games []game.Record, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if l := s.learner(id); l != nil {
		for _, id := range l.games[max(len(l.games)-most, 0):] {
			games = append(games, s.games[id-1].Clone())
		}
	}
	return games, nil
}
