package sqlite

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/rules"
)

var sides = []rules.Color{rules.White, rules.Black}

// SaveGame keeps a game as the latest of each learner in it, and sets its ID and
// Saved to match. If another program has added to it first, both games are kept.
func (s *Store) SaveGame(g *game.Record) error {
	var id int64
	err := s.write(func(tx *sql.Tx) (err error) {
		id, err = saveGame(tx, g)
		return err
	})
	if err == nil {
		g.ID, g.Saved = id, len(g.Inputs)
	}
	return err
}

const nextRecency = "(SELECT coalesce(max(recency), 0) + 1 FROM game)"

func saveGame(tx *sql.Tx, g *game.Record) (int64, error) {
	id, from := g.ID, g.Saved
	err := execOne(tx, sql.ErrNoRows, "UPDATE game SET outcome = ?, reason = ?, inputs = ?, recency = "+nextRecency+" WHERE id = ? AND inputs = ?",
		g.Result.Outcome, g.Result.Reason, len(g.Inputs), g.ID, g.Saved)
	if errors.Is(err, sql.ErrNoRows) {
		from = 0
		id, err = insertGame(tx, g)
	}
	for n := from; n < len(g.Inputs) && err == nil; n++ {
		in, move := &g.Inputs[n], ""
		if in.Action == game.Move {
			move = in.Move.String()
		}
		_, err = tx.Exec("INSERT INTO game_input (game_id, number, side, action, move, at, spent) VALUES (?, ?, ?, ?, ?, ?, ?)",
			id, n, in.By.String(), in.Action, move, millis(in.At), in.Spent.Milliseconds())
	}
	return id, err
}

func insertGame(tx *sql.Tx, g *game.Record) (id int64, err error) {
	err = tx.QueryRow(`INSERT INTO game (start_fen, coach, seed, outcome, reason, inputs,
		clock_base, clock_increment, mini_name, mini_goal, mini_stars, apart, recency)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, `+nextRecency+") RETURNING id",
		g.Start.FEN(), g.Coach, int64(g.Seed), g.Result.Outcome, g.Result.Reason, len(g.Inputs),
		g.Clock.Base.Milliseconds(), g.Clock.Increment.Milliseconds(), g.Mini.Name, g.Mini.Goal, int64(g.Mini.Stars), g.Apart).Scan(&id)
	for i := 0; i < len(sides) && err == nil; i++ {
		err = insertPlayer(tx, id, sides[i], g.Players[sides[i]])
	}
	return id, err
}

func insertPlayer(tx *sql.Tx, id int64, side rules.Color, player game.Player) error {
	if player.Learner != 0 {
		if _, err := selectLearner(tx, profile.ID(player.Learner)); err != nil {
			return err
		}
	}
	_, err := tx.Exec("INSERT INTO player (game_id, side, learner_id, computer) VALUES (?, ?, nullif(?, 0), ?)",
		id, side.String(), player.Learner, player.Computer)
	return err
}

// Games returns up to so many of the games that a learner played last, the latest last.
func (s *Store) Games(id profile.ID, most int) (games []game.Record, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		games, err = selectGames(tx, id, most)
		return err
	})
	return games, err
}

// GamesAtOneScreen is [Store.Games] without those that are Apart.
func (s *Store) GamesAtOneScreen(id profile.ID, most int) (games []game.Record, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		games, err = selectGamesOf(tx, id, playedBy+" AND NOT apart", most)
		return err
	})
	return games, err
}

// Game returns one game, or [game.ErrNoGame].
func (s *Store) Game(id int64) (game.Record, error) {
	var games []game.Record
	err := s.read(func(tx *sql.Tx) error {
		has, err := hasVersion(tx, gamesVersion)
		if has {
			games, err = selectGamesWhere(tx, "game.id = ?", 1, id)
		}
		return err
	})
	if err != nil || len(games) == 0 {
		return game.Record{}, cmp.Or(err, game.ErrNoGame)
	}
	return games[0], nil
}

const (
	everyGame = math.MaxInt
	playedBy  = "game.id IN (SELECT game_id FROM player WHERE learner_id = ?)"
)

func selectGames(tx *sql.Tx, id profile.ID, most int) ([]game.Record, error) {
	return selectGamesOf(tx, id, playedBy, most)
}

func selectGamesOf(tx *sql.Tx, id profile.ID, condition string, most int) ([]game.Record, error) {
	has, err := hasVersion(tx, gamesVersion)
	if err != nil {
		return nil, err
	}
	if !has {
		return collect(tx, scanOldGame, "SELECT learner_id, start_fen, moves, side, level, coach, seed FROM game WHERE learner_id = ?", id)
	}
	return selectGamesWhere(tx, condition, most, id)
}

// gameTables gives a file from before playVersion the columns that it lacks.
func gameTables(tx *sql.Tx) (games, inputs string, err error) {
	if isCurrent, err := hasVersion(tx, playVersion); err != nil || isCurrent {
		return "game", "game_input", err
	}
	return "(SELECT *, 0 clock_base, 0 clock_increment, '' mini_name, '' mini_goal, 0 mini_stars, 0 apart FROM game) game",
		"(SELECT *, 0 spent FROM game_input)", nil
}

// selectGamesWhere reads the latest games that meet a condition on the table game, the latest last.
func selectGamesWhere(tx *sql.Tx, condition string, most int, args ...any) ([]game.Record, error) {
	gameTable, inputTable, err := gameTables(tx)
	if err != nil {
		return nil, err
	}
	games, err := collect(tx, scanGame, `SELECT game.id, start_fen, coach, seed, outcome, reason,
		clock_base, clock_increment, mini_name, mini_goal, mini_stars, apart,
		coalesce(white.learner_id, 0), white.computer, coalesce((SELECT name FROM learner WHERE apart AND learner.id = white.learner_id), ''),
		coalesce(black.learner_id, 0), black.computer, coalesce((SELECT name FROM learner WHERE apart AND learner.id = black.learner_id), '')
		FROM `+gameTable+` JOIN player white ON white.game_id = game.id AND white.side = 'white'
		JOIN player black ON black.game_id = game.id AND black.side = 'black'
		WHERE `+condition+` ORDER BY recency DESC LIMIT ?`, append(args, most)...)
	for i := 0; i < len(games) && err == nil; i++ {
		games[i].Inputs, err = collect(tx, scanGameInput, "SELECT side, action, move, at, spent FROM "+inputTable+" WHERE game_id = ? ORDER BY number", games[i].ID)
		games[i].Saved = len(games[i].Inputs)
	}
	slices.Reverse(games)
	return games, err
}

func scanGame(rows *sql.Rows, g *game.Record) error {
	var fen string
	var seed, stars int64
	white, black := &g.Players[rules.White], &g.Players[rules.Black]
	err := rows.Scan(&g.ID, &fen, &g.Coach, &seed, &g.Result.Outcome, &g.Result.Reason,
		span{&g.Clock.Base}, span{&g.Clock.Increment}, &g.Mini.Name, &g.Mini.Goal, &stars, &g.Apart,
		&white.Learner, &white.Computer, &white.Name, &black.Learner, &black.Computer, &black.Name)
	if err != nil {
		return err
	}
	g.Seed, g.Mini.Stars = uint64(seed), rules.Bitboard(stars)
	g.Start, err = rules.ParseFEN(fen)
	return err
}

func scanGameInput(rows *sql.Rows, in *game.Input) error {
	var side, move string
	err := rows.Scan(&side, &in.Action, &move, moment{&in.At}, span{&in.Spent})
	in.By = sideNamed(side)
	if err == nil && in.Action == game.Move {
		in.Move, err = readMove(move)
	}
	return err
}

// scanOldGame reads a file from before gamesVersion as its migration would.
func scanOldGame(rows *sql.Rows, g *game.Record) error {
	var learner, seed int64
	var fen, moves, side string
	var strength engine.Strength
	err := rows.Scan(&learner, &fen, &moves, &side, &strength, &g.Coach, &seed)
	if err != nil {
		return err
	}
	if g.Start, err = rules.ParseFEN(fen); err != nil {
		return err
	}
	g.ID, g.Seed, g.Result.Outcome = learner, uint64(seed), game.Unfinished
	turn := g.Start.Turn()
	if side == "both" {
		g.Players[turn].Learner = learner
	} else {
		g.Players[sideNamed(side)].Learner = learner
		g.Players[sideNamed(side).Other()].Computer = engine.AtLevel(strength)
	}
	for text := range strings.FieldsSeq(moves) {
		m, err := readMove(text)
		if err != nil {
			return err
		}
		g.Inputs = append(g.Inputs, game.Input{By: turn, Action: game.Move, Move: m})
		turn = turn.Other()
	}
	g.Saved = len(g.Inputs)
	return nil
}

func sideNamed(name string) rules.Color {
	if name == rules.Black.String() {
		return rules.Black
	}
	return rules.White
}

func readMove(text string) (rules.Move, error) {
	m, ok := rules.ParseUCI(text)
	if !ok {
		return m, fmt.Errorf("%q is not a move", text)
	}
	return m, nil
}
