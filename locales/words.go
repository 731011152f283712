package locales

import (
	"strings"
	"sync"

	"ficheall/internal/textfile"
	"ficheall/rules"
)

// Words returns what may be typed for a message in word.toml, folded so that case
// and fadas do not count. The built-in words of both languages always work, and so
// do the catalogue's own.
func (c *Catalogue) Words(id ID) (words []string) {
	for _, source := range []*Catalogue{c, For(Irish), For(English)} {
		for word := range strings.SplitSeq(source.Source(id), ",") {
			word = textfile.Fold(word)
			if word != "" {
				words = append(words, word)
			}
		}
	}
	return words
}

// Vocabulary returns the words of both languages that may stand in a move.
func (c *Catalogue) Vocabulary() rules.Vocabulary {
	meanings := sync.OnceValue(c.moveWords)
	return func(word string) (rules.Word, bool) {
		meaning, ok := meanings()[textfile.Fold(word)]
		return meaning, ok
	}
}

func (c *Catalogue) moveWords() map[string]rules.Word {
	meanings := map[string]rules.Word{}
	// A word may have two meanings, as "castle" has.
	add := func(id ID, mean func(*rules.Word)) {
		for _, word := range c.Words(id) {
			meaning := meanings[word]
			mean(&meaning)
			meanings[word] = meaning
		}
	}
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		add(ID("word.piece."+kind.String()), func(w *rules.Word) { w.Piece = kind })
	}
	add("word.castle", func(w *rules.Word) { w.Castle = true })
	add("word.kingside", func(w *rules.Word) { w.Kingside = true })
	add("word.queenside", func(w *rules.Word) { w.Queenside = true })
	add("word.filler", func(*rules.Word) {})
	return meanings
}
