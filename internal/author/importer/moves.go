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
	if moves, ok := r.plainLine(start, words); ok {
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

// plainSAN has no marks, and no letters but the English.
var plainSAN = regexp.MustCompile(`^(?:[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?|O-O(?:-O)?)[+#]?$`)

// plainLine is the quick way for legal moves as programs write them.
func (r moveReader) plainLine(start *rules.Position, words []string) ([]pgn.Move, bool) {
	game, moves := rules.NewGame(*start), make([]pgn.Move, len(words))
	inEnglish := r.letters == nil || *r.letters == rules.EnglishLetters
	for _, word := range words {
		m, isUCI := rules.ParseUCI(word)
		if !isUCI && inEnglish && plainSAN.MatchString(word) {
			m = game.Read(word, rules.Notation{}).Move
		}
		if m == rules.NoMove || game.Play(m) != nil {
			return nil, false
		}
	}
	for i, m := range game.Moves() {
		moves[i].Move = m
	}
	return moves, true
}

var (
	moveNumber = regexp.MustCompile(`^\d*[.…]+$|^\d{1,3}$`)
	// The end of a move that a space has parted from it.
	moveTail = regexp.MustCompile(`^(?:[!?+#]+|\$\d+|e\.?p\.?|[=(]+\pL\)?[!?+#]*)$`)
)

// choices reads moves that are each played from the same position.
func (r moveReader) choices(start *rules.Position, words []string) (moves []pgn.Move, problem *Problem) {
	from := 0
	for i, word := range words {
		if i+1 < len(words) && (moveNumber.MatchString(word) || moveTail.MatchString(words[i+1])) {
			continue
		}
		line, problem := r.line(start, words[from:i+1])
		if problem != nil {
			return nil, problem
		}
		if line[0].Move == rules.NoMove {
			return nil, &Problem{Code: NullMove, Side: start.Turn()}
		}
		moves, from = append(moves, line[0]), i+1
	}
	return moves, nil
}
