package tomlfile

import (
	"strconv"
	"strings"

	"ficheall/rules"
)

var moveMarks = strings.NewReplacer(" ", "", "-", "", "–", "", "=", "", "x", "", "+", "", "#", "")

// Move reads a move written as two squares, legal or not.
func (t *Table) Move(key string, item Item) rules.Move {
	m, ok := rules.ParseUCI(moveMarks.Replace(item.Text))
	if !ok || m == rules.NoMove {
		t.Report(key, Fault{Code: BadMove, Line: item.Line, Value: item.Text})
	}
	return m
}

// Moves reads a list of moves and plays them in a game, if there is one. Past
// the first fault it judges only their form, and it returns none.
func (t *Table) Moves(key string, game *rules.Game) []rules.Move {
	return t.play(key, t.List(key), game)
}

// Lines reads a list of texts, each of which holds moves with spaces between them.
// Each is played from the start, if there is one, as [Table.Moves] plays its list.
func (t *Table) Lines(key string, start *rules.Position) (lines [][]rules.Move) {
	for _, item := range t.List(key) {
		var words []Item
		for word := range strings.FieldsSeq(item.Text) {
			words = append(words, Item{word, item.Line})
		}
		if len(words) == 0 {
			t.Report(key, Fault{Code: TooFew, Line: item.Line, Want: "1"})
		}
		var game *rules.Game
		if start != nil {
			game = rules.NewGame(*start)
		}
		lines = append(lines, t.play(key, words, game))
	}
	return lines
}

func (t *Table) play(key string, items []Item, game *rules.Game) (moves []rules.Move) {
	const most = 400
	if len(items) > most {
		t.Report(key, Fault{Code: OutOfRange, Value: strconv.Itoa(len(items)), Want: "0-" + strconv.Itoa(most)})
		return nil
	}
	for _, item := range items {
		m := t.Move(key, item)
		if m == rules.NoMove || game == nil {
			moves, game = nil, nil
			continue
		}
		legal := game.Explain(m).Move
		if game.Play(m) != nil {
			t.Report(key, Fault{Code: IllegalMove, Line: item.Line, Value: item.Text})
			moves, game = nil, nil
			continue
		}
		moves = append(moves, legal)
	}
	return moves
}
