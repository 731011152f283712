package importer

import (
	"errors"

	"ficheall/rules"
	"ficheall/rules/pgn"
)

// Errors about the input as a whole.
var (
	ErrNotText       = errors.New("the file is not plain text")
	ErrUnknownFormat = errors.New("the file is not PGN, EPD or Lichess CSV")
)

// Code names what happened to a row or game. The faults of [pgn.Code] keep
// their names.
type Code string

// Reasons for skipping a row or game.
const (
	BadTag            = Code(pgn.BadTag)
	BadPosition       = Code(pgn.BadPosition)
	BadMove           = Code(pgn.BadMove)
	OtherVariant      = Code(pgn.OtherVariant)
	UnclosedComment   = Code(pgn.UnclosedComment)
	UnclosedVariation = Code(pgn.UnclosedVariation)
	StrayBracket      = Code(pgn.StrayBracket)
	TooBig            = Code(pgn.TooBig)
	WrongSide         = Code(pgn.WrongSide)
	WrongNumber       = Code(pgn.WrongNumber)

	NoPosition Code = "no-position"
	ShortRow   Code = "short-row"
	BadRating  Code = "bad-rating"
	BadMate    Code = "bad-mate"
	WholeGame  Code = "whole-game"
	NoSolution Code = "no-solution"
	LongLine   Code = "long-line"
	LongMate   Code = "long-mate"
	NoMate     Code = "no-mate"
	Undecided  Code = "undecided"
	NoSolver   Code = "no-solver"
	LosingLine Code = "losing-line"
)

// Doubts about a line. The row or game is skipped, unless it has a mate that can be proved.
const (
	Conflict    Code = "conflict"
	LosingSide  Code = "losing-side"
	SolverFirst Code = "solver-first"
	Mistake     Code = "mistake"
	NullMove    Code = "null-move"
	TwoAnswers  Code = "two-answers"
)

// Corrections to a row or game that is in the pack.
const (
	WrongMate  Code = "wrong-mate"
	WrongKey   Code = "wrong-key"
	BetterMove Code = "better-move"
)

// Notes on what the pack lacks of a row or game that is in it.
const (
	LaterStart    Code = "later-start"
	LastReply     Code = "last-reply"
	OtherSolution Code = "other-solution"
)

// Corrects reports whether the pack has something other than the input said.
func (c Code) Corrects() bool { return c == WrongMate || c == WrongKey || c == BetterMove }

// PackFull ends an import at the first puzzle for which there is no room.
const PackFull Code = "pack-full"

// Codes lists every code.
func Codes() []Code {
	return []Code{
		BadTag, BadPosition, BadMove, OtherVariant, UnclosedComment, UnclosedVariation, StrayBracket, TooBig,
		NoPosition, ShortRow, BadRating, BadMate, WholeGame, NoSolution, LongLine, LongMate, NoMate, Undecided, NoSolver, LosingLine,
		WrongSide, WrongNumber, Conflict, LosingSide, SolverFirst, Mistake, NullMove, TwoAnswers,
		WrongMate, WrongKey, BetterMove, LaterStart, LastReply, OtherSolution, PackFull,
		EmptyChapter, LineLeftOut, NullMoveEnds, LongComment, ManyArrows, OtherLearner, LessonFull,
	}
}

// Problem is something to tell about one row or game. It holds no prose, so
// that it can be told in either language.
type Problem struct {
	Line int
	Code Code
	// ID is what the file calls the puzzle, if anything.
	ID string
	// Text is the part of the input at fault. Like ID, it is short and safe to show.
	Text string
	// Claimed and Proved are lengths of mate.
	Claimed, Proved int
	// Kept means that the puzzle is in the pack all the same.
	Kept bool
	// Side is the one that a Conflict names, or that moves first in a line with a LosingSide or NoSolver.
	Side rules.Color
	// Position is where the move at fault was tried. Move is that move, if it is legal.
	Position *rules.Position
	Move     rules.Move
	// Verdict says why a BadMove is illegal.
	Verdict rules.Verdict
	// Keys are other moves in Position: the right ones, or those that are not accepted.
	Keys []rules.Move
	// Reply follows Move, and shows how a LosingLine loses.
	Reply []rules.Move
	// Err holds the flaws of a BadPosition.
	Err error
}

// Summary counts what became of the rows or games read so far.
type Summary struct {
	// Read is the sum of Mates, Tactics, Skipped, Filtered and Repeated.
	Read           int
	Mates, Tactics int
	Skipped        int
	// Filtered were not asked for, and Repeated were in the pack already.
	Filtered, Repeated int
	// Corrected counts the puzzles that the input had wrong, and Noted the others
	// about which something was reported.
	Corrected, Noted int
	// Full means that the pack had no room for the rest of the input.
	Full bool
	// Files are the paths written.
	Files []string
}

// Imported counts the puzzles added to the pack.
func (s Summary) Imported() int { return s.Mates + s.Tactics }
