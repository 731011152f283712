// Package pgn reads and writes games in Portable Game Notation.
//
// A [Reader] holds one game at a time and checks every move against the rules.
// It takes PGN as programs and people really write it, and a faulty game costs
// only itself: the next call reads the next game. Piece letters are English,
// or Irish in a game whose letters show that; see [Reader.Prefer].
package pgn

import (
	"strings"
	"time"

	"ficheall/rules"
)

// Game is one game, study chapter or puzzle.
type Game struct {
	// Tags are in the order of the file. The Result tag holds the result. If the
	// moves end with a different result, a second Result tag holds that.
	Tags []Tag
	// Start is the position of the FEN tag, or else [rules.Start].
	Start rules.Position
	// Comment and Drawing come before the first move.
	Comment string
	Drawing Drawing
	// Moves is the main line.
	Moves []Move
	// Line is where the game begins in its file, from 1.
	Line int
}

// Tag is a pair such as [White "Morphy, Paul"].
type Tag struct {
	Name, Value string
}

// Move is a move with what is said about it.
type Move struct {
	// Move is [rules.NoMove] for a null move, written "--".
	Move rules.Move
	// NAGs are numeric annotation glyphs. The marks ! ? !! ?? !? ?! are 1 to 6.
	NAGs []uint8
	// Comment is on one line, without commands such as [%eval 0.3].
	Comment string
	Drawing Drawing
	// Clock is the time left, from [%clk], or 0.
	Clock time.Duration
	// Variations are played instead of this move.
	Variations []Variation
}

// Variation is a side line.
type Variation struct {
	// Comment and Drawing come before the first move.
	Comment string
	Drawing Drawing
	Moves   []Move
	// After is the comment that follows the closing bracket.
	After string
	// Err is the bad move, if any, at which Moves stops. It does not spoil the game.
	Err *Error
}

// NewGame returns a game without notes, ready for [Write].
func NewGame(start rules.Position, moves []rules.Move, tags ...Tag) *Game {
	g := &Game{Tags: tags, Start: start}
	for _, m := range moves {
		g.Moves = append(g.Moves, Move{Move: m})
	}
	return g
}

// Tag returns the value of a tag, whatever the case of its name, or "".
func (g *Game) Tag(name string) string {
	for _, tag := range g.Tags {
		if strings.EqualFold(tag.Name, name) {
			return tag.Value
		}
	}
	return ""
}

// Positions returns Start and the position after each move of the main line,
// as far as the moves are legal.
func (g *Game) Positions() []rules.Position {
	positions := []rules.Position{g.Start}
	board := rules.NewGame(g.Start)
	for i := range g.Moves {
		if !play(board, g.Moves[i].Move) {
			break
		}
		positions = append(positions, *board.Position())
	}
	return positions
}

// play makes a move or a null move, and reports whether it was legal.
func play(board *rules.Game, m rules.Move) bool {
	if m != rules.NoMove {
		return board.Play(m) == nil
	}
	if board.Position().InCheck() {
		return false
	}
	board.Pass()
	return true
}
