package sheet

import (
	"html"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"ficheall/internal/textlimit"
	"ficheall/internal/ui/markdown"
)

// markdown sets a lesson's words.
func (s setting) markdown(source string) block {
	blocks := markdown.Blocks()
	blocks.AddOptions(parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)))
	return s.parsed(blocks, source)
}

// phrase sets Markdown that has no blocks.
func (s setting) phrase(source string) block { return s.parsed(markdown.Phrases(), source) }

func (s setting) parsed(p parser.Parser, words string) block {
	if !textlimit.Fits(words) {
		return s.plain(words)
	}
	source := []byte(words)
	return s.children(p.Parse(text.NewReader(source)), source)
}

func (s setting) children(parent ast.Node, source []byte) (b block) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if len(b) > 0 {
			b = append(b, gap(s.lineHeight()/3)...)
		}
		b = append(b, s.node(node, source)...)
	}
	return b
}

func (s setting) node(node ast.Node, source []byte) block {
	margin := 2 * s.size * point
	switch node := node.(type) {
	case *ast.Heading:
		return s.wrap(spansOf(node, source, bold))
	case *ast.Paragraph, *ast.TextBlock:
		return s.wrap(spansOf(node, source, regular))
	case *ast.FencedCodeBlock:
		return s.plain(string(node.Lines().Value(source)))
	case *ast.Blockquote:
		return s.narrower(margin).children(node, source).indented(margin)
	case *ast.List:
		var b block
		for n, item := node.Start, node.FirstChild(); item != nil; n, item = n+1, item.NextSibling() {
			bullet := "•"
			if node.IsOrdered() {
				bullet = strconv.Itoa(n) + "."
			}
			b = append(b, s.narrower(margin).children(item, source).hanging(s.plain(bullet), margin)...)
		}
		return b
	case *table.TableHeader:
		return s.in(bold).tableRow(node, source)
	case *table.TableRow:
		return s.tableRow(node, source)
	}
	return s.children(node, source)
}

func (s setting) tableRow(row ast.Node, source []byte) block {
	pitch := s.width / float64(row.ChildCount())
	var cells []block
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		cells = append(cells, s.narrower(s.width-pitch+2).wrap(spansOf(cell, source, regular)))
	}
	return beside(pitch, cells...)
}

func spansOf(parent ast.Node, source []byte, f face) (spans []span) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			spans = append(spans, span{wordsOf(node, source), f})
		case *ast.Emphasis:
			stress := italic
			if node.Level > 1 {
				stress = bold
			}
			spans = append(spans, spansOf(node, source, f|stress)...)
		default:
			spans = append(spans, spansOf(node, source, f)...)
		}
	}
	return spans
}

// escapedAmpersands keeps one that was escaped from starting an entity once its backslash has gone.
var escapedAmpersands = strings.NewReplacer(`\\`, `\\`, `\&`, "&amp;")

func wordsOf(node *ast.Text, source []byte) string {
	words := strings.ReplaceAll(string(node.Value(source)), "\n", " ")
	if !node.IsRaw() {
		words = html.UnescapeString(string(util.UnescapePunctuations([]byte(escapedAmpersands.Replace(words)))))
	}
	switch {
	case node.HardLineBreak():
		return words + "\n"
	case node.SoftLineBreak():
		return words + " "
	}
	return words
}
