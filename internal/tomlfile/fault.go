package tomlfile

import (
	"cmp"
	"fmt"
	"slices"
)

// Code names a kind of fault.
type Code string

// Faults of a file as a whole.
const (
	Unreadable   Code = "unreadable"
	Empty        Code = "empty"
	TooBig       Code = "too-big"
	TooDeep      Code = "too-deep"
	PackTooBig   Code = "pack-too-big"
	NotPlainText Code = "not-plain-text"
	HiddenEnding Code = "hidden-ending"
	Syntax       Code = "syntax"
	CurlyQuotes  Code = "curly-quotes"
	NeedsQuotes  Code = "needs-quotes"
	Unclosed     Code = "unclosed"
	Backslash    Code = "backslash"
	KeyTwice     Code = "key-twice"
	NewerFormat  Code = "newer-format"
)

// Faults of one key.
const (
	UnknownKey   Code = "unknown-key"
	MissingKey   Code = "missing-key"
	WantText     Code = "want-text"
	WantNumber   Code = "want-number"
	WantBool     Code = "want-bool"
	WantList     Code = "want-list"
	WantTable    Code = "want-table"
	WantTables   Code = "want-tables"
	WantLanguage Code = "want-language"
	OutOfRange   Code = "out-of-range"
	UnknownValue Code = "unknown-value"
	BadID        Code = "bad-id"
	IDTwice      Code = "id-twice"
	BadSquare    Code = "bad-square"
	BadPiece     Code = "bad-piece"
	SquareTwice  Code = "square-twice"
	BothBoards   Code = "both-boards"
	NoBoard      Code = "no-board"
	BadPosition  Code = "bad-position"
	BadMove      Code = "bad-move"
	IllegalMove  Code = "illegal-move"
	EmptyTarget  Code = "empty-target"
	TooFew       Code = "too-few"
	NoRight      Code = "no-right-option"
)

// Faults of a message that a pack replaces.
const (
	UnknownMessage Code = "unknown-message"
	Placeholder    Code = "placeholder"
)

// Fault is one thing wrong with a file. It holds no prose, so that it can be
// told in either language.
type Fault struct {
	File string
	// Line counts from 1, and is 0 for the file as a whole.
	Line int
	Code Code
	// Key and Value are what the file says, cut short and safe to show.
	Key, Value string
	// Want is what would be right: the nearest key, the choices, a range or a limit.
	// For IDTwice it is the place of the first use, as "file:line".
	Want string
	// Err is the cause, for an unreadable file or an impossible position.
	Err error
}

func (f Fault) Error() string {
	return fmt.Sprintf("%s:%d: %s %s %q", f.File, f.Line, f.Code, f.Key, f.Value)
}

// Sort orders faults by file and line.
func Sort(faults []Fault) {
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
}
