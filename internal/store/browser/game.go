package browser

import (
	"cmp"
	"errors"
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
)

// played is the value of a playedKey, which says all that there is to say.
type played struct{}

// SaveGame keeps a game as the latest of each learner in it, and sets its ID and
// Saved to match. If someone else has added to it first, both games are kept.
func (s *Store) SaveGame(g *game.Record) error {
	return s.write(func(w *writing) error {
		stored := storeGame(g, w.head.Revision)
		if slices.ContainsFunc(stored.learners(), func(id profile.ID) bool { return !w.head.has(id) }) {
			return profile.ErrNoLearner
		}
		id, err := w.placeForGame(g)
		add(w, gameKey(id), stored)
		for _, learner := range stored.learners() {
			add(w, playedKey(learner, stored.Revision, id), played{})
		}
		w.onSuccess = func() { g.ID, g.Saved = id, len(g.Inputs) }
		return err
	})
}

// placeForGame returns the game's own id if it is stored just as its holder last saw it, or else a new one.
func (w *writing) placeForGame(g *game.Record) (int64, error) {
	old, isThere, err := get[storedGame](w.store, gameKey(g.ID))
	if !isThere || len(old.Inputs) != g.Saved {
		w.head.Last.Game++
		return w.head.Last.Game, err
	}
	for _, learner := range old.learners() {
		w.remove(playedKey(learner, old.Revision, g.ID))
	}
	return g.ID, nil
}

// Games returns up to so many of the games that a learner played last, the latest last.
func (s *Store) Games(id profile.ID, most int) ([]game.Record, error) {
	return s.latestGames(id, most, func(*game.Record) bool { return true })
}

// GamesAtOneScreen is [Store.Games] without those that are Apart.
func (s *Store) GamesAtOneScreen(id profile.ID, most int) ([]game.Record, error) {
	return s.latestGames(id, most, func(g *game.Record) bool { return !g.Apart })
}

func (s *Store) latestGames(id profile.ID, most int, isWanted func(*game.Record) bool) ([]game.Record, error) {
	return read(s, func() (games []game.Record, err error) {
		entries, err := s.entries(playedPrefix(id))
		for i := len(entries) - 1; i >= 0 && len(games) < most; i-- {
			g, err := s.game(gameIn(entries[i].Key))
			if err != nil && !errors.Is(err, game.ErrNoGame) {
				return nil, err
			}
			if err == nil && isWanted(&g) {
				games = append(games, g)
			}
		}
		slices.Reverse(games)
		return games, err
	})
}

// Game returns one game, or [game.ErrNoGame].
func (s *Store) Game(id int64) (game.Record, error) {
	return read(s, func() (game.Record, error) { return s.game(id) })
}

// game gives players who are apart the names that they have now.
func (s *Store) game(id int64) (game.Record, error) {
	stored, isThere, err := get[storedGame](s, gameKey(id))
	if !isThere {
		return game.Record{}, cmp.Or(err, game.ErrNoGame)
	}
	g, isSound := stored.game(id)
	if !isSound {
		s.noteDamage()
		return game.Record{}, game.ErrNoGame
	}
	for side, player := range g.Players {
		if !g.Apart || player.Learner == 0 {
			continue
		}
		who, err := s.profile(profile.ID(player.Learner))
		if err != nil {
			return game.Record{}, err
		}
		g.Players[side].Name = who.Name
	}
	return g, nil
}
