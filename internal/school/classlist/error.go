package classlist

import (
	"fmt"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Problem is why a list is refused or doubted. Each has a message of the same name.
type Problem string

// The problems with a file, or with what was said about it.
const (
	Empty        Problem = "empty"
	TooLarge     Problem = "too-large"
	TooMany      Problem = "too-many"
	OtherFormat  Problem = "other-format"
	OldWorkbook  Problem = "old-workbook" // or one with a password, which looks the same
	OpenQuote    Problem = "open-quote"
	OnlySurnames Problem = "only-surnames"
	NotOnOffer   Problem = "not-on-offer"
	NoChoice     Problem = "no-choice"
	NoSuchLine   Problem = "no-such-line"

	UnheadedTeams  Problem = "unheaded-teams"
	TwoTeamColumns Problem = "two-team-columns"
)

// The problems that the answer to a question settles.
const (
	OtherEncoding  Problem = "other-encoding"
	SeveralSheets  Problem = "several-sheets"
	AdultsSheet    Problem = "adults-sheet"
	NoHeadings     Problem = "no-headings"
	TwoColumns     Problem = "two-columns"
	SeveralClasses Problem = "several-classes"
	SurnamesFirst  Problem = "surnames-first"
	BlankTeams     Problem = "blank-teams"
)

// The problems with one row.
const (
	ExtraComma    Problem = "extra-comma"
	NotAName      Problem = "not-a-name"
	LongName      Problem = "long-name"
	Garbled       Problem = "garbled"
	MaybeNoPupil  Problem = "maybe-no-pupil"
	MaybeMore     Problem = "maybe-more"
	MaybeRepeated Problem = "maybe-repeated"
)

// Error is why a list cannot be used as it stands.
type Error struct {
	Problem Problem
	// Line counts from 1, and Value is the text at fault. Either may be missing.
	Line  int
	Value string
	// Topic and Offered are given for an answer that is of no use.
	Topic   Topic
	Offered []string
}

func (e *Error) Error() string { return fmt.Sprintf("%s: line %d: %q", e.Problem, e.Line, e.Value) }

// Say names the cause and the cure.
func (e *Error) Say(c *locales.Catalogue) string {
	limit := map[Problem]int{TooLarge: LargestFile >> 20, TooMany: MostPupils, LongName: profile.LongestName}[e.Problem]
	return c.Say(locales.ID("class.list."+string(e.Problem)), locales.Args{
		Number: e.Line, Value: textfile.Excerpt(e.Value), Total: limit, Key: "--" + string(e.Topic), List: strings.Join(e.Offered, "; "),
	})
}

// Reason is why a row is left out. Each has a message of the same name.
type Reason string

// The reasons.
const (
	Title      Reason = "title"
	Headings   Reason = "headings"
	ClassName  Reason = "class-name"
	Adult      Reason = "adult"
	Total      Reason = "total"
	NoName     Reason = "no-name"
	Hidden     Reason = "hidden"
	Repeated   Reason = "repeated"
	OtherClass Reason = "other-class"
	Unticked   Reason = "unticked"
)

// Say gives the reason in a few words.
func (r Reason) Say(c *locales.Catalogue) string {
	return c.Text(locales.ID("class.left-out." + string(r)))
}
