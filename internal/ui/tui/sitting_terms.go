package tui

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/learn/present"
)

// offerTerms makes a click on a marked term tell its meaning. The lines scroll within shown.
func (s *sitting) offerTerms(c *canvas, shown image.Rectangle, lines []string) {
	for _, marked := range s.now.Terms {
		for _, place := range placesOf(marked.Written, lines) {
			c.onClick(place.Add(shown.Min).Sub(image.Pt(0, s.pane.top)).Intersect(shown), func() {
				s.remark(func() present.Remark { return s.MeaningOf(marked.Term) })
			})
		}
	}
}

// placedWord is a word of a document, without the punctuation round it, and the cells that it fills.
type placedWord struct {
	text  string
	cells image.Rectangle
}

func bareWord(word string) string { return strings.Trim(word, `.,;:!?()"“”*`) }

func wordsIn(lines []string) (words []placedWord) {
	for y, line := range lines {
		x := 0
		for word := range strings.SplitSeq(ansi.Strip(line), " ") {
			if word != "" {
				words = append(words, placedWord{bareWord(word), rect(x, y, widthOf(word), 1)})
			}
			x += widthOf(word) + 1
		}
	}
	return words
}

// placesOf finds each word of a phrase wherever the whole phrase stands, even over the end of a line.
func placesOf(phrase string, lines []string) (places []image.Rectangle) {
	sought, words := strings.Fields(phrase), wordsIn(lines)
	for start := 0; start+len(sought) <= len(words); start++ {
		var matched []image.Rectangle
		for i, word := range words[start : start+len(sought)] {
			if word.text == bareWord(sought[i]) {
				matched = append(matched, word.cells)
			}
		}
		if len(matched) == len(sought) {
			places = append(places, matched...)
		}
	}
	return places
}
