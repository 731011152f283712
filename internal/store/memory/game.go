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
func (s *Store) Games(id profile.ID, most int) ([]game.Record, error) {
	return s.latestGames(id, most, func(*game.Record) bool { return true }), nil
}

// GamesAtOneScreen is [Store.Games] without those that are Apart.
func (s *Store) GamesAtOneScreen(id profile.ID, most int) ([]game.Record, error) {
	return s.latestGames(id, most, func(g *game.Record) bool { return !g.Apart }), nil
}

func (s *Store) latestGames(id profile.ID, most int, isWanted func(*game.Record) bool) (games []game.Record) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	l := s.learner(id)
	if l == nil {
		return nil
	}
	for _, id := range slices.Backward(l.games) {
		if len(games) < most && isWanted(&s.games[id-1]) {
			games = append(games, s.namedGame(id))
		}
	}
	slices.Reverse(games)
	return games
}

// Game returns one game, or [game.ErrNoGame].
func (s *Store) Game(id int64) (game.Record, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if id < 1 || id > int64(len(s.games)) {
		return game.Record{}, game.ErrNoGame
	}
	return s.namedGame(id), nil
}

// namedGame gives players who are apart the names that they have now.
func (s *Store) namedGame(id int64) game.Record {
	g := s.games[id-1].Clone()
	for side := range g.Players {
		player := &g.Players[side]
		player.Name = ""
		if l := s.learner(profile.ID(player.Learner)); l != nil && g.Apart {
			player.Name = l.Name
		}
	}
	return g
}
