package classlist

import (
	"fmt"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Problem is why a list is refused. Each has a message of the same name.
type Problem string

// The problems.
const (
	Empty         Problem = "empty"
	TooLarge      Problem = "too-large"
	TooMany       Problem = "too-many"
	OtherFormat   Problem = "other-format"
	OldWorkbook   Problem = "old-workbook" // or one with a password, which looks the same
	SeveralSheets Problem = "several-sheets"
	OpenQuote     Problem = "open-quote"
	NoHeadings    Problem = "no-headings"
	TwoColumns    Problem = "two-columns"
	OnlySurnames  Problem = "only-surnames"
	ExtraComma    Problem = "extra-comma"
	NotAName      Problem = "not-a-name"
	LongName      Problem = "long-name"
	Garbled       Problem = "garbled"
)

// Error is a list that cannot be used.
type Error struct {
	Problem Problem
	// Line counts from 1, and Value is the text at fault. Either may be missing.
	Line  int
	Value string
}

func (e *Error) Error() string { return fmt.Sprintf("%s: line %d: %q", e.Problem, e.Line, e.Value) }

// Say names the cause and the cure.
func (e *Error) Say(c *locales.Catalogue) string {
	limit := map[Problem]int{TooLarge: LargestFile >> 20, TooMany: MostPupils, LongName: profile.LongestName}[e.Problem]
	said := c.Say(locales.ID("class.list."+string(e.Problem)), locales.Args{Number: e.Line, Value: textfile.Excerpt(e.Value), Total: limit})
	return strings.ReplaceAll(said, "`", "") // they are for the Irish checks, and mean nothing to a teacher
}
