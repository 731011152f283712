package sqlite

import (
	"database/sql"
	"fmt"
	"strings"

	"ficheall/rules"
)

// Game is a game that a learner has yet to finish.
type Game struct {
	Start rules.Position
	Moves []rules.Move
	// Side is the learner's, unless there are TwoPlayers.
	Side       rules.Color
	TwoPlayers bool
	Level      int
	Coach      bool
	Seed       uint64
}

const bothSides = "both"

func (g *Game) side() string {
	if g.TwoPlayers {
		return bothSides
	}
	return g.Side.String()
}

func (g *Game) uci() string {
	moves := make([]string, len(g.Moves))
	for i, m := range g.Moves {
		moves[i] = m.String()
	}
	return strings.Join(moves, " ")
}

// SaveGame replaces a learner's unfinished game. With nil there is none.
func (s *Store) SaveGame(id LearnerID, g *Game) error {
	if g == nil {
		return s.execFor(id, "DELETE FROM game WHERE learner_id = ?", id)
	}
	return s.execFor(id, `INSERT OR REPLACE INTO game (learner_id, start_fen, moves, side, level, coach, seed)
		VALUES (?, ?, ?, ?, ?, ?, ?)`, id, g.Start.FEN(), g.uci(), g.side(), g.Level, g.Coach, int64(g.Seed))
}

// Game returns a learner's unfinished game, or nil.
func (s *Store) Game(id LearnerID) (game *Game, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		game, err = selectGame(tx, id)
		return err
	})
	return game, err
}

func selectGame(tx *sql.Tx, id LearnerID) (*Game, error) {
	games, err := collect(tx, scanGame, "SELECT start_fen, moves, side, level, coach, seed FROM game WHERE learner_id = ?", id)
	if err != nil || len(games) == 0 {
		return nil, err
	}
	return &games[0], nil
}

func scanGame(rows *sql.Rows, g *Game) (err error) {
	var fen, moves, side string
	var seed int64
	if err := rows.Scan(&fen, &moves, &side, &g.Level, &g.Coach, &seed); err != nil {
		return err
	}
	g.Seed, g.TwoPlayers = uint64(seed), side == bothSides
	if side == rules.Black.String() {
		g.Side = rules.Black
	}
	for text := range strings.FieldsSeq(moves) {
		m, ok := rules.ParseUCI(text)
		if !ok {
			return fmt.Errorf("%q is not a move", text)
		}
		g.Moves = append(g.Moves, m)
	}
	g.Start, err = rules.ParseFEN(fen)
	return err
}
