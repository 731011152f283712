// Package markdown is the Markdown that the browser and the worksheets both read. It
// has no HTML or bare addresses, so those stay text.
package markdown

import (
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"
)

// Phrases returns a parser with no blocks but paragraphs, so that "1. e4" is a move and not a list.
func Phrases() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(indentedParagraphs{parser.NewParagraphParser()}, 1000)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewEmphasisParser(), 500),
		),
	)
}

// Blocks returns a parser for a lesson's words.
func Blocks() parser.Parser {
	p := Phrases()
	p.AddOptions(parser.WithBlockParsers(
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
	))
	return p
}

// indentedParagraphs reads text that was indented to suit a TOML file as prose.
type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }
