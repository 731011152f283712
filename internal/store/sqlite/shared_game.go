package sqlite

import (
	"cmp"
	"database/sql"
	"errors"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

// readPlay is read, for tables that a file from before playVersion lacks.
func (s *Store) readPlay(queries func(*sql.Tx) error) error {
	return s.read(func(tx *sql.Tx) error {
		if has, err := hasVersion(tx, playVersion); !has {
			return err
		}
		return queries(tx)
	})
}

// GameSettings leaves out a class whose teacher has chosen nothing.
func (s *Store) GameSettings() (map[roster.ClassID]roster.GameSettings, error) {
	all := map[roster.ClassID]roster.GameSettings{}
	var class roster.ClassID
	var one roster.GameSettings
	err := s.readPlay(func(tx *sql.Tx) error {
		fields := []any{&class, &one.Off, &one.Coach, span{&one.Clock.Base}, span{&one.Clock.Increment}}
		return each(tx, fields, func() { all[class] = one }, "SELECT class_id, off, coach, clock_base, clock_increment FROM game_settings")
	})
	return all, err
}

// SetGameSettings replaces those of a class.
func (s *Store) SetGameSettings(class roster.ClassID, settings roster.GameSettings) error {
	return s.writeIn(class, func(tx *sql.Tx) error {
		_, err := tx.Exec("REPLACE INTO game_settings (class_id, off, coach, clock_base, clock_increment) VALUES (?, ?, ?, ?, ?)",
			class, settings.Off, settings.Coach, settings.Clock.Base.Milliseconds(), settings.Clock.Increment.Milliseconds())
		return err
	})
}

// AddSharedGame stores a new game, and sets its ID and Saved.
func (s *Store) AddSharedGame(g *roster.SharedGame) error {
	var id int64
	err := s.write(func(tx *sql.Tx) (err error) {
		if id, err = saveGame(tx, &g.Record); err != nil {
			return err
		}
		_, err = tx.Exec("INSERT INTO shared_game (game_id, tournament, seated_at) VALUES (?, ?, ?)", id, g.Tournament, millis(g.Seated))
		return err
	})
	if err == nil {
		g.ID, g.Saved = id, len(g.Inputs)
	}
	return err
}

// ExtendGame is [Store.SaveGame], but fails with [roster.ErrGameChanged] where that would keep two games.
func (s *Store) ExtendGame(g *game.Record) error {
	err := s.write(func(tx *sql.Tx) error {
		id, err := saveGame(tx, g)
		if errors.Is(err, profile.ErrNoLearner) || err == nil && id != g.ID {
			return roster.ErrGameChanged
		}
		return err
	})
	if err == nil {
		g.Saved = len(g.Inputs)
	}
	return err
}

// SharedGame returns one game, or [game.ErrNoGame].
func (s *Store) SharedGame(id int64) (roster.SharedGame, error) {
	games, err := s.sharedGames("game.id = ?", id)
	if err != nil || len(games) == 0 {
		return roster.SharedGame{}, cmp.Or(err, game.ErrNoGame)
	}
	return games[0], nil
}

// SharedGamesUnderWay lists those that have not ended, the latest last.
func (s *Store) SharedGamesUnderWay() ([]roster.SharedGame, error) {
	return s.sharedGames("reason = ''")
}

func (s *Store) sharedGames(condition string, args ...any) (games []roster.SharedGame, err error) {
	err = s.readPlay(func(tx *sql.Tx) error {
		records, err := selectGamesWhere(tx, "game.id IN (SELECT game_id FROM shared_game) AND "+condition, everyGame, args...)
		games = make([]roster.SharedGame, len(records))
		for i := 0; i < len(games) && err == nil; i++ {
			g := &games[i]
			g.Record = records[i]
			err = tx.QueryRow("SELECT tournament, seated_at FROM shared_game WHERE game_id = ?", g.ID).Scan(&g.Tournament, moment{&g.Seated})
		}
		return err
	})
	return games, err
}

// Meetings lists up to so many of a pupil's shared games, the latest first.
func (s *Store) Meetings(id profile.ID, most int) (meetings []roster.Meeting, err error) {
	scan := func(rows *sql.Rows, m *roster.Meeting) error { return rows.Scan(&m[rules.White], &m[rules.Black]) }
	err = s.readPlay(func(tx *sql.Tx) (err error) {
		meetings, err = collect(tx, scan, `SELECT coalesce(white.learner_id, 0), coalesce(black.learner_id, 0)
			FROM player own JOIN shared_game ON shared_game.game_id = own.game_id
			JOIN player white ON white.game_id = own.game_id AND white.side = 'white'
			JOIN player black ON black.game_id = own.game_id AND black.side = 'black'
			WHERE own.learner_id = ? ORDER BY own.game_id DESC LIMIT ?`, id, most)
		return err
	})
	return meetings, err
}
