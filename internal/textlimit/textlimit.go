// Package textlimit says which texts are too much for a Markdown renderer. The terminal's
// takes exponential time over nesting, and quadratic time over a word or a table.
package textlimit

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Measure is a way in which a text can be too much.
type Measure uint8

// The measures.
const (
	// Length is in characters. A link's address counts wherever a reference repeats it.
	Length Measure = iota
	// WordLength is of the longest run of characters without a space.
	WordLength
	// Cells are those of every table, with the empty ones that fill out a short row.
	Cells
	// Nesting is of quotes, lists, emphasis and links inside one another.
	Nesting
)

// Limit is the most that one text may have.
func (m Measure) Limit() int {
	return [...]int{Length: 10_000, WordLength: 1_000, Cells: 2_000, Nesting: 8}[m]
}

// Exceeded returns the first limit that a text is over. It parses only a text that
// the cheaper measures have shown to be safe to parse.
func Exceeded(source string) (m Measure, over bool) {
	switch {
	case utf8.RuneCountInString(source) > Length.Limit():
		return Length, true
	case longestWord(source) > WordLength.Limit():
		return WordLength, true
	case cells(source) > Cells.Limit():
		return Cells, true
	}
	tree := lenientParser().Parse(text.NewReader([]byte(source)))
	if isDeeperThan(tree, Nesting.Limit()) {
		return Nesting, true
	}
	return Length, addressLength(tree) > Length.Limit()
}

// Fits reports whether a text may be rendered as Markdown. One that may not is shown as it is.
func Fits(source string) bool {
	_, over := Exceeded(source)
	return !over
}

func longestWord(source string) (longest int) {
	for word := range strings.FieldsFuncSeq(source, func(r rune) bool { return r == ' ' || r == '\n' }) {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	return longest
}

// cells takes every line from a table's rule to the next blank one for a row.
func cells(source string) (count int) {
	columns := 0
	for line := range strings.Lines(source) {
		if strings.Trim(line, " \n") == "" {
			columns = 0
		} else if strings.Contains(line, "|") && strings.Trim(line, "|-:> \n") == "" {
			columns = max(columns, len(strings.FieldsFunc(line, func(r rune) bool { return r != '-' })))
		}
		count += columns
	}
	return count
}

// lenientParser knows every way in which any of the renderers nests. Like them, it takes HTML for text.
var lenientParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(extension.NewDefinitionListParser(), 101),
			util.Prioritized(extension.NewDefinitionDescriptionParser(), 102),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewEmphasisParser(), 500),
			util.Prioritized(extension.NewStrikethroughParser(), 500),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)
})

func isDeeperThan(node ast.Node, levels int) bool {
	switch node.(type) {
	case *ast.Blockquote, *ast.List, *extended.DefinitionList, *ast.Emphasis, *extended.Strikethrough, *ast.Link, *ast.Image:
		levels--
	}
	for child := node.FirstChild(); child != nil && levels >= 0; child = child.NextSibling() {
		if isDeeperThan(child, levels) {
			return true
		}
	}
	return levels < 0
}

func addressLength(node ast.Node) (length int) {
	switch node := node.(type) {
	case *ast.Link:
		length = utf8.RuneCount(node.Destination)
	case *ast.Image:
		length = utf8.RuneCount(node.Destination)
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		length += addressLength(child)
	}
	return length
}
