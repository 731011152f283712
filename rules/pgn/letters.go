package pgn

import (
	"bytes"
	"io"
	"regexp"
	"strings"

	"ficheall/rules"
)

var (
	movedLetter    = regexp.MustCompile(`^[A-Z] ?(?:[a-h][1-8]?-?|[1-8])?(?:[x:×] ?)?[a-h][1-8]`)
	promotedLetter = regexp.MustCompile(`[a-h][18] ?[=/]? ?\(?([A-Zcde])\)?[^\pL\d]*$`)
)

// clues is what the piece letters of a text say of its language. R and B say
// nothing, though they are the letters whose meaning depends on it.
type clues uint8

const (
	englishLetter clues = 1 << iota // K, Q or N
	foreignLetter                   // one of neither set, such as T
	// irishLetter is E. Among the letters in common use, only the Irish have it.
	irishLetter
	// likelyIrish is a move by C or D, which are other pieces in French, Spanish and German.
	likelyIrish
	// perhapsIrish is a promotion to C or D. Any promotion is legal, so a wrong reading would not show.
	perhapsIrish
	sharedLetter // R or B

	anyIrish = irishLetter | likelyIrish | perhapsIrish
)

func (c clues) has(some clues) bool { return c&some != 0 }

func cluesOfMove(text string) (found clues) {
	if 'A' <= text[0] && text[0] <= 'Z' && movedLetter.MatchString(text) {
		found = clueOf(text[0], likelyIrish)
	} else if strings.ContainsAny(text, "18") {
		if promoted := promotedLetter.FindStringSubmatch(text); promoted != nil {
			found = clueOf(strings.ToUpper(promoted[1])[0], perhapsIrish)
		}
	}
	return found
}

func clueOf(letter byte, ofCOrD clues) clues {
	switch letter {
	case 'K', 'Q', 'N':
		return englishLetter
	case 'R', 'B':
		return sharedLetter
	case 'C', 'D':
		return ofCOrD
	case 'E':
		return irishLetter
	case 'P':
		return 0
	}
	return foreignLetter
}

func (g *gameText) clues() (found clues) {
	for i := range g.body {
		if t := &g.body[i]; t.kind == wordToken {
			found |= cluesOfMove(t.text)
		}
	}
	return found
}

// telling is what a game's letters say of the others in its file. One with K and D is German.
func (c clues) telling() clues {
	if c.has(foreignLetter) || c.has(englishLetter) && c.has(anyIrish) {
		return foreignLetter
	}
	return c
}

// spelling is how the moves of a game are to be read.
type spelling struct {
	letters rules.Letters
	// unsure means that the letters may yet prove to be neither Irish nor English.
	unsure bool
}

// speller chooses the letters of each game in a file. It looks only at which
// letters are used, never at which reading is legal.
type speller struct {
	asked       *rules.Letters
	file        clues
	lookedAhead bool
}

func (s *speller) choose(text *gameText, rest *splitter) spelling {
	game := text.clues()
	s.file |= game.telling()
	askedIrish := s.asked != nil && *s.asked == rules.IrishLetters
	english, irish := spelling{letters: rules.EnglishLetters}, spelling{letters: rules.IrishLetters}
	switch {
	case game.has(foreignLetter):
		return english
	case game.has(anyIrish) && askedIrish:
		return irish
	case game.has(englishLetter), game == 0 && !askedIrish:
		return english
	case game.has(irishLetter):
		return irish
	}
	s.lookAhead(rest)
	if game.has(anyIrish) {
		if s.file.has(irishLetter) {
			return irish
		}
		if game.has(likelyIrish) && !s.file.has(foreignLetter) {
			return spelling{letters: rules.IrishLetters, unsure: true}
		}
		return english
	}
	fileIsIrish, fileIsEnglish := s.file.has(irishLetter|likelyIrish), s.file.has(englishLetter)
	if askedIrish && (fileIsIrish || !fileIsEnglish) || s.asked == nil && fileIsIrish && !fileIsEnglish {
		return irish
	}
	return english
}

// lookAhead lets the games that follow speak for one whose own letters do not tell.
func (s *speller) lookAhead(rest *splitter) {
	if s.lookedAhead {
		return
	}
	s.lookedAhead = true
	inHand := strings.NewReader(rest.token.text + " ")
	games := splitter{scanner: newScanner(io.MultiReader(inHand, bytes.NewReader(rest.scanner.ahead(lookAhead))))}
	for text := games.next(); text != nil; text = games.next() {
		s.file |= text.clues().telling()
	}
}

var unreadable = rules.Verdict{Reason: rules.Unreadable, From: rules.NoSquare, To: rules.NoSquare, Focus: rules.NoSquare}

func (s spelling) read(board *rules.Game, text string) rules.Verdict {
	if isNullMove(text) {
		if board.Position().InCheck() {
			return unreadable
		}
		return rules.Verdict{}
	}
	if s.letters == rules.EnglishLetters {
		if strings.ContainsAny(text, "CDEcde") && cluesOfMove(text).has(anyIrish) {
			return unreadable
		}
		return board.Read(text, rules.Notation{})
	}
	if _, isUCI := rules.ParseUCI(text); isUCI && text == strings.ToLower(text) {
		return board.Read(text, rules.Notation{})
	}
	verdict := board.Read(text, rules.Notation{Letters: s.letters})
	if s.unsure && cluesOfMove(text).has(anyIrish) && (!verdict.Legal() || !signsHold(board, verdict.Move, text)) {
		return unreadable
	}
	return verdict
}

// signsHold reports whether a move gives the check or mate that its text says it does.
func signsHold(board *rules.Game, m rules.Move, text string) bool {
	after := rules.NewGame(*board.Position())
	_ = after.Play(m) // read as legal
	if strings.Contains(text, "#") {
		return after.Position().IsCheckmate()
	}
	return !strings.Contains(text, "+") || after.Position().InCheck()
}
