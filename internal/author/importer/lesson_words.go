package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
)

// These are in characters. Even with every one escaped, the texts that are made of them stay within a pack's limits.
const (
	// pageLength is about what a small screen holds beside a board.
	pageLength          = 600
	longestComment      = 1_500
	longestIntroduction = 12_000
	longestWord         = 200
)

var (
	sentenceEnd = regexp.MustCompile(`\pL\pL[.!?]["”’)]? `)
	// In a lesson, braces hold moves, and a heading drops the signs of mate at its end.
	lessonMarks = strings.NewReplacer("{", `\{`, "}", `\}`, " #", ` \#`, "&", `\&`, `\&#`, `\&#`)
)

// literal is [asText] for a comment that is a paragraph or a heading of a step.
func literal(comment string) lessons.Text {
	escaped := lessonMarks.Replace(asText(comment, longestIntroduction).EN)
	return lessons.Text{GA: escaped, EN: escaped}
}

// said is one of the program's own sentences, which may name a move.
func said(id locales.ID, move string) lessons.Text {
	args := locales.Args{Move: "{" + move + "}"}
	return lessons.Text{GA: locales.For(locales.Irish).Say(id, args), EN: locales.For(locales.English).Say(id, args)}
}

func paragraphs(first, second lessons.Text) lessons.Text {
	return lessons.Text{GA: strings.TrimSpace(first.GA + "\n\n" + second.GA), EN: strings.TrimSpace(first.EN + "\n\n" + second.EN)}
}

// clipped cuts a comment, and any word in it, to a length that can be shown.
func clipped(comment string, longest int) (text string, isCut bool) {
	whole := textfile.Visible(comment)
	words := strings.Fields(whole)
	for i, word := range words {
		words[i] = shorten(word, longestWord)
	}
	text = shorten(strings.Join(words, " "), longest)
	return text, text != whole
}

func (c *chapter) comment(n *node) lessons.Text {
	text, isCut := clipped(n.Comment, longestComment)
	if isCut {
		c.note(LongComment, n.label())
	}
	return literal(text)
}

// told writes out a line, with the comments on all but its first move. One move alone needs no telling.
func (c *chapter) told(line []*node) lessons.Text {
	if len(line) == 1 {
		return lessons.Text{}
	}
	words := "{" + line[0].label() + "}"
	for _, n := range line[1:] {
		if utf8.RuneCountInString(words) > longestComment {
			c.note(LineLeftOut, n.label())
			break
		}
		words = spaced(words+" {"+n.label()+"}", c.comment(n).EN)
	}
	return paragraphs(said("study.line", ""), lessons.Text{GA: words, EN: words})
}

// pagesOf parts a chapter's opening comment into screens. There is always one, and the first has the title.
func (c *chapter) pagesOf(title, comment string) (pages []lessons.Text) {
	rest, isCut := clipped(comment, longestIntroduction)
	if isCut {
		c.note(LongComment, placeOf(nil))
	}
	for utf8.RuneCountInString(rest) > pageLength {
		end := endOfPage(string([]rune(rest)[:pageLength]))
		pages, rest = append(pages, literal(strings.TrimSpace(rest[:end]))), rest[end:]
	}
	pages = append(pages, literal(rest))
	if title != "" {
		heading := "## " + literal(title).EN
		pages[0] = paragraphs(lessons.Text{GA: heading, EN: heading}, pages[0])
	}
	return pages
}

// endOfPage is after the last whole sentence or, failing that, the last whole word. No word fills a page.
func endOfPage(most string) int {
	for _, end := range slices.Backward(sentenceEnd.FindAllStringIndex(most, -1)) {
		if end[1] > len(most)/2 {
			return end[1]
		}
	}
	return strings.LastIndex(most, " ") + 1
}
