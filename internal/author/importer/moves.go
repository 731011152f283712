package importer

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"ficheall/rules"
	"ficheall/rules/pgn"
)

// moveReader reads the moves of every format as PGN has them, so that marks, null
// moves and letters mean the same in all.
type moveReader struct {
	letters *rules.Letters // nil if none were asked for
}

// NewGameReader returns a reader of PGN that prefers some letters, unless they are nil.
func NewGameReader(r io.Reader, letters *rules.Letters) *pgn.Reader {
	reader := pgn.NewReader(r)
	if letters != nil {
		reader.Prefer(*letters)
	}
	return reader
}

// line reads moves that are played one after another.
func (r moveReader) line(start *rules.Position, words []string) ([]pgn.Move, *Problem) {
	if moves, ok := legalUCI(start, words); ok {
		return moves, nil
	}
	text := strings.TrimSpace(strings.Join(words, " "))
	reader := NewGameReader(strings.NewReader(`[FEN "`+start.FEN()+`"] `+text), r.letters)
	game, err := reader.Read()
	if fault, faulty := errors.AsType[*pgn.Error](err); faulty {
		problem := ProblemOf(fault)
		problem.Line = 0
		return nil, &problem
	}
	if _, more := reader.Read(); err != nil || len(game.Moves) == 0 || !errors.Is(more, io.EOF) {
		return nil, &Problem{Code: BadMove, Text: text, Position: start, Verdict: rules.Verdict{Reason: rules.Unreadable}}
	}
	return game.Moves, nil
}

// legalUCI is the quick way for Lichess's millions of rows.
func legalUCI(start *rules.Position, words []string) ([]pgn.Move, bool) {
	game, moves := rules.NewGame(*start), make([]pgn.Move, len(words))
	for _, word := range words {
		if m, ok := rules.ParseUCI(word); !ok || game.Play(m) != nil {
			return nil, false
		}
	}
	for i, m := range game.Moves() {
		moves[i].Move = m
	}
	return moves, true
}

var moveNumber = regexp.MustCompile(`^\d*[.…]*$`)

// choices reads moves that are each played from the same position.
func (r moveReader) choices(start *rules.Position, words []string) (moves []pgn.Move, problem *Problem) {
	number := ""
	for _, word := range words {
		if moveNumber.MatchString(word) && word != "0000" {
			number += word
			continue
		}
		line, problem := r.line(start, []string{number, word})
		if problem != nil {
			return nil, problem
		}
		if line[0].Move == rules.NoMove {
			return nil, &Problem{Code: NullMove, Side: start.Turn()}
		}
		moves, number = append(moves, line[0]), ""
	}
	return moves, nil
}
