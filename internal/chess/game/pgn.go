package game

import (
	"slices"
	"strconv"
	"time"

	"ficheall/rules/pgn"
)

// terminations are PGN's words for the endings that are not "normal".
var terminations = map[Reason]string{Timeout: "time forfeit", PieceCount: "adjudication", Abandoned: "abandoned"}

// PGN returns the moves that stand, with some tags and those that follow from the game. A
// mini-game is marked as a variant, so that no program judges it as chess.
func (g *Game) PGN(tags ...pgn.Tag) *pgn.Game {
	tags = append(slices.Clone(tags), pgn.Tag{Name: "Result", Value: string(g.now.result.Outcome)})
	if g.match.Clock.IsSet() {
		tags = append(tags, pgn.Tag{Name: "TimeControl", Value: g.match.Clock.inPGN()})
	}
	if termination, isUnusual := terminations[g.now.result.Reason]; isUnusual {
		tags = append(tags, pgn.Tag{Name: "Termination", Value: termination})
	}
	if g.match.Mini.IsSet() {
		tags = append(tags, pgn.Tag{Name: "Variant", Value: "Ficheall mini-game: " + g.match.Mini.Name})
	}
	return pgn.NewGame(g.match.FirstPosition(), g.now.board.Moves(), tags...)
}

func (c TimeControl) inPGN() string {
	text := strconv.Itoa(int(c.Base / time.Second))
	if c.Increment > 0 {
		text += "+" + strconv.Itoa(int(c.Increment/time.Second))
	}
	return text
}
