package sqlite

import (
	"errors"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Problem is what is the matter with a file. Each has a message of the same name.
type Problem string

// The problems.
const (
	Damaged  Problem = "damaged" // or never one of ours
	Newer    Problem = "newer"   // written by a later release
	Full     Problem = "full"
	ReadOnly Problem = "read-only"
	InUse    Problem = "in-use" // another program will not let go
	Missing  Problem = "missing"
	Exists   Problem = "exists"
	Failed   Problem = "failed"
)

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

// What can be wrong with a request.
var (
	ErrNoLearner = errors.New("no such learner")
	ErrBadName   = errors.New("a name must have from 1 to 80 characters")
)

// errBadValue is a stored value that no release would have written.
var errBadValue = errors.New("a stored value makes no sense")

// classify turns the errors of SQLite and the system into an Error, and lets
// others through.
func classify(path string, err error) error {
	if err == nil || ProblemOf(err) != "" {
		return err
	}
	var problem Problem
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		problem = sqliteProblem(e.Code())
	}
	switch _, system := errors.AsType[syscall.Errno](err); {
	case errors.Is(err, errBadValue):
		problem = Damaged
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		problem = Full
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		problem = ReadOnly
	case errors.Is(err, fs.ErrNotExist):
		problem = Missing
	case system:
		problem = Failed
	case problem == "":
		return err
	}
	return &Error{problem, path, err}
}

func sqliteProblem(code int) Problem {
	switch code & 0xff {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return Damaged
	case sqlite3.SQLITE_FULL:
		return Full
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return ReadOnly
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL:
		return InUse
	}
	if code == sqlite3.SQLITE_IOERR_SHMSIZE {
		return Full
	}
	return Failed
}

// unusable reports whether a file must be left alone.
func unusable(err error) bool { return ProblemOf(err) == Damaged || ProblemOf(err) == Newer }
