package pages

import (
	"html/template"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"ficheall/internal/textfile"
	"ficheall/internal/textlimit"
	"ficheall/internal/ui/markdown"
)

var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithParser(markdown.Blocks()),
		// The content security policy forbids the style attribute, which is the other way to align a cell.
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignNone))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(wordsOnly{}, 1))),
	)
})

// wordsOnly keeps the words of links and images, and puts every heading below the page's own.
type wordsOnly struct{}

func (wordsOnly) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	for _, kind := range []ast.NodeKind{ast.KindLink, ast.KindImage} {
		r.Register(kind, func(util.BufWriter, []byte, ast.Node, bool) (ast.WalkStatus, error) { return ast.WalkContinue, nil })
	}
	r.Register(ast.KindHeading, func(w util.BufWriter, _ []byte, _ ast.Node, entering bool) (ast.WalkStatus, error) {
		tag := "</h2>\n"
		if entering {
			tag = "<h2>"
		}
		_, err := w.WriteString(tag)
		return ast.WalkContinue, err
	})
}

// paragraphs renders a lesson's words. Nothing in them can run, load or lead anywhere.
func paragraphs(source string) template.HTML {
	source = textfile.Printable(source)
	if !textlimit.Fits(source) {
		return template.HTML("<p>" + strings.ReplaceAll(template.HTMLEscapeString(source), "\n", "<br>") + "</p>\n")
	}
	var page strings.Builder
	_ = converter().Convert([]byte(source), &page) // a Builder takes every write
	return keepWhole(page.String())
}

// sentence is the counterpart of paragraphs for plain text.
func sentence(text string) template.HTML {
	return keepWhole("<p>" + template.HTMLEscapeString(text) + "</p>")
}

var tagOrHyphenated = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<[^>]*>|\b[tn]-\pL+|\b[O0](-[O0])+`)
})

// keepWhole stops a line from breaking within t-easpag or O-O.
func keepWhole(html string) template.HTML {
	if !strings.Contains(html, "-") {
		return template.HTML(html)
	}
	return template.HTML(tagOrHyphenated().ReplaceAllStringFunc(html, func(found string) string {
		if found[0] == '<' {
			return found
		}
		return `<span class="whole">` + found + `</span>`
	}))
}

// phrase is Markdown for a few words within a line, such as an answer on a button.
func phrase(source string) template.HTML {
	inner, _ := strings.CutPrefix(string(paragraphs(source)), "<p>")
	if inner, isParagraph := strings.CutSuffix(inner, "</p>\n"); isParagraph && !strings.Contains(inner, "<p>") {
		return template.HTML(inner)
	}
	// "1. e4" is an answer, not a list.
	return template.HTML(template.HTMLEscapeString(textfile.OneLine(source)))
}
