package rules

import (
	"regexp"
	"strings"
)

// Word is what a word means within a move. A word with no field set, such as
// "to", is passed over.
type Word struct {
	Piece     Kind
	Castle    bool
	Kingside  bool
	Queenside bool
}

// Vocabulary looks up a word as it was typed, in any case or spelling.
type Vocabulary func(word string) (Word, bool)

// Notation is how typed moves are to be read. The zero value reads English
// letters and no words.
type Notation struct {
	Letters Letters
	Words   Vocabulary
}

// phrase is a typed move with its words understood and its notation still raw.
type phrase struct {
	piece               Kind // named before the target
	promotion           Kind // named after it; see [Position.assignNames]
	castle              bool
	kingside, queenside bool
	enPassant           bool
	notation            string
}

var (
	castleMark = regexp.MustCompile(`^[oO0]-*[oO0](-*[oO0])?$`)
	squareLike = regexp.MustCompile(`[a-zA-Z]\d+`)
	// A slip of the AltGr key, or a phone's correction.
	withoutFadas = strings.NewReplacer("á", "a", "é", "e", "Á", "A", "É", "E")
)

func (n Notation) phrase(text string) phrase {
	text, enPassant := bareMove(text)
	l := listener{words: n.Words, phrase: phrase{enPassant: enPassant}}
	for _, token := range strings.Fields(text) {
		l.token(token)
	}
	said := l.phrase
	said.notation = withoutFadas.Replace(strings.TrimRight(said.notation, annotationMarks+"."))
	switch mark := castleMark.FindStringSubmatch(said.notation); {
	case mark != nil:
		return phrase{castle: true, kingside: mark[1] == "", queenside: mark[1] != ""}
	case !said.kingside && !said.queenside:
		// "castle king side", "caisliú ar thaobh na banríona"
		said.kingside, said.queenside = l.named[King] && !l.named[Queen], l.named[Queen]
	}
	return said
}

// listener builds a phrase from left to right.
type listener struct {
	phrase
	words Vocabulary
	named [8]bool // indexed by Kind
	last  string  // the notation just heard, or "" after a word
}

func (l *listener) lookUp(text string) (Word, bool) {
	if letters := []rune(text); len(letters) == 1 && figurine(letters[0]) != NoKind {
		return Word{Piece: figurine(letters[0])}, true
	}
	// A single ASCII letter is always notation.
	if l.words == nil || len(text) < 2 {
		return Word{}, false
	}
	return l.words(text)
}

// token also finds the words in "ridiref3", "e2toe4" and "e8=queen".
func (l *listener) token(text string) {
	if word, ok := l.lookUp(text); ok {
		l.hear(word)
		return
	}
	for first := true; text != ""; first = false {
		square := squareLike.FindStringIndex(text)
		if square == nil {
			l.stretch(text)
			return
		}
		lead := text[:square[0]]
		if first && l.isPieceAndFile(lead) {
			l.note(lead)
		} else {
			l.stretch(lead)
		}
		l.note(text[square[0]:square[1]])
		// A piece named before the target ("e4 takes pawn on d5") is no promotion.
		l.promotion, text = NoKind, text[square[1]:]
	}
}

// isPieceAndFile keeps the "De" of "Dexg5" from being taken for a preposition.
func (l *listener) isPieceAndFile(lead string) bool {
	lead = strings.TrimRight(lead, joiningMarks+"xX")
	word, _ := l.lookUp(lead)
	return len(lead) == 2 && isFile(lead[1]) && word.Piece == NoKind
}

// stretch takes what stands between squares: a word among marks, or notation.
func (l *listener) stretch(text string) {
	rest := strings.TrimLeft(text, joiningMarks)
	for _, marks := range []string{joiningMarks + annotationMarks, joiningMarks + "x"} {
		if word, ok := l.lookUp(strings.TrimRight(rest, marks)); ok {
			l.note(text[:len(text)-len(rest)])
			l.hear(word)
			return
		}
	}
	if head, tail, hyphenated := strings.Cut(rest, "-"); hyphenated {
		l.stretch(text[:len(text)-len(rest)] + head)
		l.stretch("-" + tail)
		return
	}
	l.note(text)
}

func (l *listener) note(text string) {
	if l.notation == "" {
		text = strings.TrimLeft(text, "-")
	}
	if text != "" {
		l.notation, l.last = l.notation+text, text
	}
}

func (l *listener) hear(word Word) {
	l.castle = l.castle || word.Castle
	l.kingside = l.kingside || word.Kingside
	l.queenside = l.queenside || word.Queenside
	last := l.last
	l.last = ""
	if word.Piece == NoKind {
		return
	}
	l.named[word.Piece&7] = true
	if strings.EqualFold(last, "a") { // "a queen"
		l.notation = l.notation[:len(l.notation)-1]
	}
	afterFile := len(last) == 1 && l.notation == last && isFile(last[0]) // "g knight to e2"
	switch {
	case l.notation != "" && !afterFile:
		l.promotion = word.Piece
	case l.piece == NoKind:
		l.piece = word.Piece
	}
}

// assignNames settles what the pieces named in words stand for, where that
// depends on the board. One named after the target is the promotion, unless no
// pawn is promoting and it is the piece that moves or is taken.
func (p *Position) assignNames(parts moveParts) moveParts {
	origin := NoSquare
	if len(parts.lead) == 1 {
		origin = SquareAt(fileNumber(parts.lead[0]), parts.rank)
	}
	bare := parts.lead == "" && parts.rank < 0
	// "caisliú g1", "castle e1 g1"
	if parts.castle && (bare && parts.piece == NoKind || origin == kingHome(p.turn) && origin == p.King(p.turn)) {
		parts.piece = King
	}
	later := parts.promotion
	if later == NoKind || parts.equals || p.mayPromote(parts, origin) {
		return parts
	}
	taken := func(k Kind) bool { return p.At(parts.to) == NewPiece(p.turn.Other(), k) }
	switch {
	case bare && parts.piece == NoKind, p.At(origin) == NewPiece(p.turn, later):
		parts.piece, parts.promotion = later, NoKind // "f3 ridire"
	case taken(later):
		parts.promotion = NoKind // "bishop c6 takes knight"
	case bare && taken(parts.piece):
		parts.piece, parts.promotion = later, NoKind // "take the pawn on d5 with the queen"
	}
	return parts
}

// mayPromote reports whether the move could be a pawn's to the last rank.
func (p *Position) mayPromote(parts moveParts, origin Square) bool {
	if parts.to.rankFor(p.turn) != 7 || parts.piece > Pawn {
		return false
	}
	near := kingAttacks[parts.to] & p.Pieces(p.turn, Pawn)
	return near.Has(origin) || origin == NoSquare && near != 0
}
