package sqlite

import (
	"database/sql"
	"slices"

	"ficheall/internal/school/scorebook"
	"ficheall/rules"
)

// saveBook writes the rows that differ, and returns the book as it is then read.
func saveBook(tx *sql.Tx, before, after *scorebook.Book) (scorebook.Book, error) {
	err := saveHeading(tx, before, after)
	for i := 0; i < len(after.Entrants) && err == nil; i++ {
		if i >= len(before.Entrants) || before.Entrants[i] != after.Entrants[i] {
			err = saveEntrant(tx, after.ID, after.Entrants[i])
		}
	}
	for i := 0; i < max(len(before.Rounds), len(after.Rounds)) && err == nil; i++ {
		err = saveRound(tx, after.ID, i+1, roundOrNone(before, i), roundOrNone(after, i))
	}
	if err != nil {
		return scorebook.Book{}, err
	}
	return selectBook(tx, after.ID)
}

func roundOrNone(b *scorebook.Book, index int) scorebook.Round {
	if index < len(b.Rounds) {
		return b.Rounds[index]
	}
	return scorebook.Round{}
}

func saveHeading(tx *sql.Tx, before, b *scorebook.Book) error {
	if before.Heading == b.Heading && len(before.Rounds) == len(b.Rounds) {
		return nil
	}
	others, err := collect(tx, func(rows *sql.Rows, h *scorebook.Heading) error { return rows.Scan(&h.Name) }, "SELECT name FROM tournament WHERE id <> ?", b.ID)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(others, func(h scorebook.Heading) bool { return h.Is(b.Name) }) {
		return scorebook.ErrNameTaken
	}
	_, err = tx.Exec(`UPDATE tournament SET name = ?, system = ?, began_at = ?, rounds_wanted = ?, rounds_paired = ?, seed = ?,
		standings_shown = ?, tablets = ?, clock_base = ?, clock_increment = ?, timer_length = ?, timer_used = ?, timer_started_at = ? WHERE id = ?`,
		b.Name, b.System, millis(b.Began), b.RoundsWanted, len(b.Rounds), int64(b.Seed),
		b.StandingsShown, b.Tablets, b.Clock.Base.Milliseconds(), b.Clock.Increment.Milliseconds(),
		b.Timer.Length.Milliseconds(), b.Timer.Used.Milliseconds(), millis(b.Timer.Started), b.ID)
	return err
}

func saveEntrant(tx *sql.Tx, id scorebook.ID, e scorebook.Entrant) error {
	if e.Learner != 0 {
		if _, err := selectLearner(tx, e.Learner); err != nil {
			return err
		}
		e.Name = ""
	}
	_, err := tx.Exec("REPLACE INTO entrant (tournament_id, number, learner_id, visitor_name, team, family, attendance) VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?)",
		id, e.ID, e.Learner, e.Name, e.Team, e.Family, e.Attendance)
	return err
}

func saveRound(tx *sql.Tx, id scorebook.ID, round int, before, after scorebook.Round) (err error) {
	for _, board := range before.Boards {
		if err == nil && after.Board(board.Number) == nil {
			_, err = tx.Exec("DELETE FROM board WHERE tournament_id = ? AND round = ? AND number = ?", id, round, board.Number)
		}
	}
	for _, board := range after.Boards {
		if err == nil && !slices.Contains(before.Boards, board) {
			err = saveBoard(tx, id, round, board)
		}
	}
	if err != nil || slices.Equal(before.Byes, after.Byes) {
		return err
	}
	_, err = tx.Exec("DELETE FROM bye WHERE tournament_id = ? AND round = ?", id, round)
	for i := 0; i < len(after.Byes) && err == nil; i++ {
		_, err = tx.Exec("INSERT INTO bye (tournament_id, round, entrant) VALUES (?, ?, ?)", id, round, after.Byes[i])
	}
	return err
}

// saveBoard leaves out a game that has just gone with its players.
func saveBoard(tx *sql.Tx, id scorebook.ID, round int, b scorebook.Board) error {
	_, err := tx.Exec(`REPLACE INTO board (tournament_id, round, number, white, black, entered, counted, white_count, black_count, game_id, game_outcome, game_reason)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM game WHERE id = ?), ?, ?)`,
		id, round, b.Number, b.Players[rules.White], b.Players[rules.Black], b.Entered,
		b.Count.IsMade, b.Count.Points[rules.White], b.Count.Points[rules.Black], b.Game.ID, b.Game.Result.Outcome, b.Game.Result.Reason)
	return err
}
