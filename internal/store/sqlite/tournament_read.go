package sqlite

import (
	"database/sql"
	"slices"

	"ficheall/internal/learn/storage"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/textfile"
	"ficheall/rules"
)

func selectBook(tx *sql.Tx, id scorebook.ID) (scorebook.Book, error) {
	found, err := selectBooks(tx, "WHERE id = ?", id)
	if err != nil {
		return scorebook.Book{}, err
	}
	if len(found) == 0 {
		return scorebook.Book{}, scorebook.ErrNoTournament
	}
	return found[0], nil
}

func selectBooks(tx *sql.Tx, where string, args ...any) ([]scorebook.Book, error) {
	if has, err := hasVersion(tx, playVersion); !has {
		return nil, err
	}
	books, err := collect(tx, scanHeading, `SELECT id, name, system, began_at, rounds_wanted, rounds_paired, seed, standings_shown, tablets,
		clock_base, clock_increment, timer_length, timer_used, timer_started_at FROM tournament `+where+" ORDER BY id DESC", args...)
	for i := 0; i < len(books) && err == nil; i++ {
		err = selectContents(tx, &books[i])
	}
	return books, err
}

// mostRounds is far more than any release pairs.
const mostRounds = 1000

func scanHeading(rows *sql.Rows, b *scorebook.Book) error {
	var paired int
	var seed int64
	err := rows.Scan(&b.ID, &b.Name, &b.System, moment{&b.Began}, &b.RoundsWanted, &paired, &seed, &b.StandingsShown, &b.Tablets,
		span{&b.Clock.Base}, span{&b.Clock.Increment}, span{&b.Timer.Length}, span{&b.Timer.Used}, moment{&b.Timer.Started})
	if err != nil {
		return err
	}
	if paired < 0 || paired > mostRounds || !slices.Contains(scorebook.Systems, b.System) {
		return errBadValue
	}
	b.Name, b.Seed, b.Rounds = textfile.OneLine(b.Name), uint64(seed), make([]scorebook.Round, paired)
	return nil
}

func selectContents(tx *sql.Tx, b *scorebook.Book) error {
	if err := selectEntrants(tx, b); err != nil {
		return err
	}
	if err := selectBoards(tx, b); err != nil {
		return err
	}
	return selectByes(tx, b)
}

func selectEntrants(tx *sql.Tx, b *scorebook.Book) (err error) {
	b.Entrants, err = collect(tx, scanEntrant, `SELECT number, coalesce(entrant.learner_id, 0), coalesce(learner.name, visitor_name),
		coalesce(class.name, ''), team, family, attendance FROM entrant LEFT JOIN learner ON learner.id = entrant.learner_id
		LEFT JOIN pupil ON pupil.learner_id = learner.id LEFT JOIN class ON class.id = class_id WHERE tournament_id = ? ORDER BY number`, b.ID)
	if err != nil {
		return err
	}
	for i, entrant := range b.Entrants {
		if int(entrant.ID) != i+1 {
			return errBadValue
		}
	}
	return nil
}

// selectBoards reads a game's result from the game for as long as that is kept, so no second write can be lost.
func selectBoards(tx *sql.Tx, b *scorebook.Book) error {
	boards, err := collect(tx, scanBoard, `SELECT round, number, white, black, entered, counted, white_count, black_count,
		coalesce(game.id, 0), coalesce(game.outcome, game_outcome), coalesce(game.reason, game_reason)
		FROM board LEFT JOIN game ON game.id = game_id WHERE tournament_id = ? ORDER BY round, number`, b.ID)
	if err != nil {
		return err
	}
	for _, board := range boards {
		if board.Number < 1 || !hasPlace(b, board.round, board.Players[:]...) || !board.Result().IsKnown() {
			return errBadValue
		}
		round := &b.Rounds[board.round-1]
		round.Boards = append(round.Boards, board.Board)
	}
	return nil
}

func scanEntrant(rows *sql.Rows, e *scorebook.Entrant) error {
	err := rows.Scan(&e.ID, &e.Learner, &e.Name, &e.Class, &e.Team, &e.Family, &e.Attendance)
	e.Name, e.Class, e.Team = textfile.OneLine(e.Name), textfile.OneLine(e.Class), textfile.OneLine(e.Team) // a restored file may come from anywhere
	return err
}

type boardRow struct {
	scorebook.Board
	round int
}

func scanBoard(rows *sql.Rows, b *boardRow) error {
	return rows.Scan(&b.round, &b.Number, &b.Players[rules.White], &b.Players[rules.Black], &b.Entered,
		&b.Count.IsMade, &b.Count.Points[rules.White], &b.Count.Points[rules.Black], &b.Game.ID, &b.Game.Result.Outcome, &b.Game.Result.Reason)
}

type byeRow struct {
	round  int
	player scorebook.EntrantID
}

func selectByes(tx *sql.Tx, b *scorebook.Book) error {
	byes, err := collect(tx, func(rows *sql.Rows, bye *byeRow) error { return rows.Scan(&bye.round, &bye.player) },
		"SELECT round, entrant FROM bye WHERE tournament_id = ? ORDER BY round, entrant", b.ID)
	for _, bye := range byes {
		if !hasPlace(b, bye.round, bye.player) {
			return errBadValue
		}
		round := &b.Rounds[bye.round-1]
		round.Byes = append(round.Byes, bye.player)
	}
	return err
}

func hasPlace(b *scorebook.Book, round int, players ...scorebook.EntrantID) bool {
	isUnknown := func(player scorebook.EntrantID) bool { return b.Entrant(player) == nil }
	return round >= 1 && round <= len(b.Rounds) && !slices.ContainsFunc(players, isUnknown)
}

// readTournaments is readEverything for the tables of tournaments.
func readTournaments(tx *sql.Tx, path string) error {
	if _, err := selectBooks(tx, ""); err != nil {
		return &storage.Error{Problem: storage.Damaged, Path: path, Err: err}
	}
	return nil
}
