// Package storage names what can go wrong with the place where work is kept, so that
// every store fails in the same words, and what a copy of one can do.
package storage

import (
	"errors"
	"io"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Problem is what is the matter with a file. Each has a message of the same name.
type Problem string

// The problems.
const (
	Damaged  Problem = "damaged" // or never one of ours
	Empty    Problem = "empty"   // cut to nothing
	Partial  Problem = "partial" // copied without the log that held its contents
	Newer    Problem = "newer"   // written by a later release
	Full     Problem = "full"
	ReadOnly Problem = "read-only"
	InUse    Problem = "in-use" // another program will not let go
	Missing  Problem = "missing"
	Exists   Problem = "exists"
	Failed   Problem = "failed"
	// LeftOver is an old copy that outlasted an erasure. The erasure itself was made.
	LeftOver Problem = "left-over"
	// Refused and Cleared happen only in a browser, which will keep nothing, or has just thrown it all away.
	Refused Problem = "refused"
	Cleared Problem = "cleared"
	// Private is a browser's window whose storage goes when it is closed.
	Private Problem = "private"
)

// Browser is the Path of a failure of a browser's own storage, which has messages of its own.
const Browser = "(browser)"

// IsLasting reports whether the file itself is at fault, so that trying again cannot help.
func (p Problem) IsLasting() bool { return p == Damaged || p == Empty || p == Newer || p == Cleared }

// Error is any failure to read or write a file.
type Error struct {
	Problem Problem
	Path    string
	// Err is the cause, if there is more to say.
	Err error
}

func (e *Error) Error() string {
	text := e.Path + ": " + string(e.Problem)
	if e.Err != nil {
		text += ": " + e.Err.Error()
	}
	return text
}

func (e *Error) Unwrap() error { return e.Err }

// ProblemOf returns the problem behind an error, or "" if it is not an [Error].
func ProblemOf(err error) Problem {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Problem
	}
	return ""
}

// Saver takes the work of learners whom it already has. Its methods are those of a store.
type Saver interface {
	Save(id profile.ID, change progress.Change) error
	Prefer(id profile.ID, p profile.Preferences) error
	SaveGame(g *game.Record) error
	RaiseTally(id profile.ID, tally progress.Tally) error
}

// Copy is a store as it was at one moment, held in memory. It takes work that the
// disk would not, and writes itself out as a backup.
type Copy interface {
	Saver
	// Size is how many bytes WriteTo will write.
	Size() (int64, error)
	io.WriterTo
	io.Closer
}
