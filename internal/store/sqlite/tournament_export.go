package sqlite

import (
	"database/sql"
	"slices"

	"ficheall/internal/learn/export"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/scorebook"
)

// selectTournamentsOf gives a learner's part in each, the oldest first.
func selectTournamentsOf(tx *sql.Tx, id profile.ID) (parts []export.Tournament, err error) {
	books, err := selectBooks(tx, "WHERE id IN (SELECT tournament_id FROM entrant WHERE learner_id = ?)", id)
	for _, book := range slices.Backward(books) {
		for _, entrant := range book.Entrants {
			if entrant.Learner == id {
				parts = append(parts, partOf(&book, entrant))
			}
		}
	}
	return parts, err
}

func partOf(book *scorebook.Book, entrant scorebook.Entrant) export.Tournament {
	part := export.Tournament{
		Name: book.Name, Team: entrant.Team, Attendance: string(entrant.Attendance), HasSiblings: entrant.Family != 0, Rounds: []export.TournamentRound{},
	}
	for i, outing := range book.Outings(entrant.ID) {
		round := export.TournamentRound{Round: i + 1, Board: outing.Board, Result: string(outing.Fate), Points: float64(outing.Fate.Points())}
		if outing.Opponent != 0 {
			round.Side = outing.Side.String()
		}
		part.Rounds, part.Points = append(part.Rounds, round), part.Points+round.Points
	}
	return part
}
