package sqlite

import (
	"database/sql"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/roster"
)

// playedInClass takes a class twice, or 0 twice for any.
const playedInClass = "game.id IN (SELECT game_id FROM player JOIN pupil USING (learner_id) WHERE ? = 0 OR class_id = ?)"

// FinishedGames returns up to so many of the finished games in which a class had a player, the
// latest last, after skipping the very latest. The class 0 stands for all.
func (s *Store) FinishedGames(class roster.ClassID, skipped, most int) (games []game.Record, err error) {
	err = s.readPlay(func(tx *sql.Tx) (err error) {
		const chosen = "game.id IN (SELECT id FROM game WHERE reason != '' AND " + playedInClass + " ORDER BY recency DESC LIMIT ? OFFSET ?)"
		games, err = selectGamesWhere(tx, chosen, most, class, class, most, skipped)
		return err
	})
	return games, err
}

// CountFinishedGames counts all that [Store.FinishedGames] could return.
func (s *Store) CountFinishedGames(class roster.ClassID) (count int, err error) {
	err = s.readPlay(func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT count(*) FROM game WHERE reason != '' AND "+playedInClass, class, class).Scan(&count)
	})
	return count, err
}

// GamesGoingAtOneScreen returns the unfinished games against the computer or a friend that a
// class has added to since a time. Only a pupil's latest game counts. The class 0 stands for all.
func (s *Store) GamesGoingAtOneScreen(class roster.ClassID, since time.Time) (games []game.Record, err error) {
	err = s.readPlay(func(tx *sql.Tx) (err error) {
		games, err = selectGamesWhere(tx, `reason = '' AND NOT apart AND `+playedInClass+`
			AND EXISTS (SELECT 1 FROM game_input WHERE game_id = game.id AND number = game.inputs - 1 AND at >= ?)
			AND NOT EXISTS (SELECT 1 FROM player own JOIN player again USING (learner_id) JOIN game later ON later.id = again.game_id
				WHERE own.game_id = game.id AND later.recency > game.recency)`, everyGame, class, class, millis(since))
		return err
	})
	return games, err
}
