package stockfish

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ficheall/rules"
)

// Mate is the score of a mate on the board. A mate in n moves scores n less.
const Mate = 10_000

// ErrTeachingBoard is returned for a position that would crash Stockfish.
var ErrTeachingBoard = errors.New("stockfish cannot search a board that lacks a king")

// Query bounds a search by Depth, by Nodes or by both.
type Query struct {
	Depth, Nodes int
	// Lines is how many of the best moves are wanted; 0 means one.
	Lines int
	// Only, unless it is empty, holds the first moves that may be tried.
	Only []rules.Move
}

// Line is a first move with the play that follows it.
type Line struct {
	// Score is in centipawns for the side to move.
	Score int
	Moves []rules.Move
}

func (q Query) command() string {
	command := "go"
	if q.Depth > 0 {
		command += " depth " + strconv.Itoa(q.Depth)
	}
	if q.Nodes > 0 {
		command += " nodes " + strconv.Itoa(q.Nodes)
	}
	if len(q.Only) > 0 {
		command += " searchmoves"
	}
	for _, m := range q.Only {
		command += " " + m.String()
	}
	return command
}

// Lines returns the best lines, the best first, or none if there is no move. Each
// search starts afresh, so the same question always gets the same answer.
func (e *Engine) Lines(p *rules.Position, q Query) ([]Line, error) {
	if p.IsTeaching() {
		return nil, ErrTeachingBoard
	}
	setUp := fmt.Sprintf("setoption name MultiPV value %d\nucinewgame\nposition fen %s\n", max(q.Lines, 1), p.FEN())
	answer, err := e.Ask(setUp+q.command(), "bestmove")
	if err != nil {
		return nil, err
	}
	var lines []Line
	for _, info := range answer {
		rank, line, ok := readInfo(strings.Fields(info))
		switch {
		case !ok:
		case rank > len(lines):
			lines = append(lines, line)
		default:
			lines[rank-1] = line
		}
	}
	return lines, nil
}

// readInfo reads a line of the search's progress, if it has an exact score and moves.
func readInfo(words []string) (rank int, line Line, ok bool) {
	ranked, scored, listed := slices.Index(words, "multipv"), slices.Index(words, "score"), slices.Index(words, "pv")
	if ranked < 0 || scored < 0 || listed < 0 || strings.HasSuffix(words[scored+3], "bound") {
		return 0, Line{}, false
	}
	rank, rankErr := strconv.Atoi(words[ranked+1])
	number, scoreErr := strconv.Atoi(words[scored+2])
	switch {
	case words[scored+1] != "mate":
		line.Score = number
	case number > 0:
		line.Score = Mate - number
	default:
		line.Score = -Mate - number
	}
	for _, word := range words[listed+1:] {
		m, _ := rules.ParseUCI(word) // Stockfish writes only legal moves
		line.Moves = append(line.Moves, m)
	}
	return rank, line, rankErr == nil && scoreErr == nil
}
