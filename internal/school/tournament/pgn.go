package tournament

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/scorebook"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// Games is where the games that were played on tablets are kept.
type Games interface {
	Game(id int64) (game.Record, error)
}

// WritePGN writes a game for each board. One from a real board has its tags and no moves.
func WritePGN(w io.Writer, t *Tournament, games Games) error {
	for _, round := range t.Rounds {
		for _, board := range round.Boards {
			record, err := recordAt(board, games)
			if err != nil {
				return err
			}
			if err := pgn.Write(w, gameAt(t, board, record)); err != nil {
				return err
			}
		}
	}
	return nil
}

// recordAt has no id and no inputs for a real board, or for a game that has been erased.
func recordAt(board Board, games Games) (game.Record, error) {
	if board.Game.ID != 0 {
		record, err := games.Game(board.Game.ID)
		if !errors.Is(err, game.ErrNoGame) {
			return record, err
		}
	}
	return game.Record{Match: game.Match{Start: rules.Start()}}, nil
}

func gameAt(t *Tournament, board Board, record game.Record) *pgn.Game {
	day := t.Began
	if len(record.Inputs) > 0 {
		day = cmp.Or(record.Inputs[0].At, day)
	}
	outcome := outcomeOf(board.Result())
	tags := []pgn.Tag{
		{Name: "Event", Value: t.Name},
		{Name: "Date", Value: day.Local().Format("2006.01.02")},
		{Name: "Round", Value: strconv.Itoa(board.Round)},
		{Name: "White", Value: nameOf(board.White)},
		{Name: "Black", Value: nameOf(board.Black)},
		{Name: "Result", Value: string(outcome)},
		{Name: "Board", Value: strconv.Itoa(board.Number)},
		{Name: "WhiteTeam", Value: board.White.Team},
		{Name: "BlackTeam", Value: board.Black.Team},
		{Name: "Termination", Value: termination(board)},
	}
	tags = slices.DeleteFunc(tags, func(tag pgn.Tag) bool { return tag.Value == "" })
	played := game.Replay(record)
	// PGN cannot have a mate or a stalemate with another result, and the teacher's word is the one that counts.
	if end := played.Board().Position(); (end.IsCheckmate() || end.IsStalemate()) && played.Result().Outcome != outcome {
		played = game.New(record.Match)
	}
	return played.PGN(tags...) // of two tags with one name, the first is written
}

func nameOf(player *Player) string {
	if player.IsErased() {
		return "?"
	}
	return player.Name
}

func outcomeOf(result scorebook.Result) game.Outcome {
	switch result {
	case scorebook.WhiteWon, scorebook.WhiteWonByForfeit:
		return game.WhiteWon
	case scorebook.BlackWon, scorebook.BlackWonByForfeit:
		return game.BlackWon
	case scorebook.Drawn:
		return game.Drawn
	default:
		return game.Unfinished
	}
}

// termination uses the words of the PGN standard, and is empty if the game can speak for itself.
func termination(board Board) string {
	onTablets := board.Game != scorebook.TabletGame{}
	isOverruled := onTablets && board.Result() != scorebook.ResultOf(board.Game.Result.Outcome)
	switch {
	case board.IsOpen():
		return "unterminated"
	case board.Result().IsForfeit():
		return "abandoned"
	case board.IsCounted() || isOverruled:
		return "adjudication"
	}
	return ""
}
