// Package storage names what can go wrong with the place where work is kept, so that
// every store fails in the same words.
package storage

import "errors"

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
