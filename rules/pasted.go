package rules

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// wrappers are the quotes, brackets and stops that a sentence, a chat or a
// spreadsheet puts round a FEN.
const wrappers = " \"'`“”„‘’«»<>()[]{}*.,;"

var (
	// A tag of PGN, a label, a line of TOML or JSON, a forum's tag, or an engine's command.
	fenLabel = regexp.MustCompile(`(?i)^(?:setup "1"\] ?\[)?(?:(?:position )?fen(?: string| code)?|epd|position|suíomh|setboard)\b[ :="'“”*\]]*(?:- )?`)
	// What closes such a label, or the operations that make a FEN a line of EPD.
	fenTrailer = regexp.MustCompile(`(?i)(?:\[/fen|"\] ?\[setup "1| (?:bm|am|dm|pv|id|c0) .*)$`)

	webAddress = regexp.MustCompile(`(?i)(?:https?://|(?:[a-z\d-]+\.)+[a-z]{2,}/)[^<>")\]]*`)
	// Chess.com and most other sites have the FEN in the query, and Lichess has it in the path.
	fenInQuery   = regexp.MustCompile(`(?i)[?&#;]fen=([^&#]+)|\?(\w+(?:/\w+){7}[^&#]*)`)
	fenInPath    = regexp.MustCompile(`/(?:analysis|editor)/(?:standard/|fromPosition/)?([^/?#]+(?:/[^/?#]+){7})/?(?:$|[?#])`)
	linkVariant  = regexp.MustCompile(`(?i)[?&]variant=(\w+)`)
	gluedToBoard = regexp.MustCompile(`^((?:\w+/){7}\w+?)/?(w)\b|^((?:\w+/){7}\w+)/(?: |$)`)

	fenEscapes = strings.NewReplacer(`\/`, "/", `\_`, "_", `\"`, `"`, "&quot;", `"`, "&nbsp;", " ")
	tightRanks = strings.NewReplacer(" / ", "/", "/ ", "/", " /", "/")
)

// pastedFields finds the fields of a FEN in whatever was copied with it. A link
// is read as text, and never followed.
func pastedFields(text string) ([]string, error) {
	if isBareFEN(text) {
		return strings.Fields(text), nil
	}
	text = singleSpaced(strings.Map(plainFEN, percentDecoded(fenEscapes.Replace(text))))
	if link := webAddress.FindString(text); link != "" {
		text = fenInLink(link)
		if text == "" {
			return nil, &PositionError{Flaw: FlawLink, Text: link}
		}
	}
	text = fenLabel.ReplaceAllString(strings.Trim(text, wrappers), "")
	text = fenTrailer.ReplaceAllString(strings.Trim(text, wrappers), "")
	text = singleSpaced(strings.Map(spaceForJoiner, strings.Trim(text, wrappers)))
	text = gluedToBoard.ReplaceAllString(text, "$1$3 $2 ")
	return strings.Fields(tightRanks.Replace(text)), nil
}

// isBareFEN spares a FEN that a program wrote the search for what is round it.
func isBareFEN(text string) bool {
	board, rest, _ := strings.Cut(text, " ")
	return strings.Count(board, "/") == 7 && !strings.HasSuffix(board, "/") &&
		strings.Trim(board, "/12345678KQRBNPkqrbnp") == "" && strings.Trim(rest, " -0123456789KQkqwabcdefgh") == ""
}

// percentDecoded goes round twice, since a mail filter wraps a link in another.
func percentDecoded(text string) string {
	for range 2 {
		if decoded, err := url.PathUnescape(text); err == nil {
			text = decoded
		}
	}
	return text
}

// fenInLink returns "" for a link to anything but a position of ordinary chess.
func fenInLink(link string) string {
	if variant := linkVariant.FindStringSubmatch(link); variant != nil && variant[1] != "standard" && variant[1] != "fromPosition" {
		return ""
	}
	if found := fenInQuery.FindStringSubmatch(link); found != nil {
		return found[1] + found[2]
	}
	if found := fenInPath.FindStringSubmatch(link); found != nil {
		return found[1]
	}
	return ""
}

// plainFEN undoes what a word processor or a phone does to a FEN.
func plainFEN(r rune) rune {
	switch {
	case isDash(r):
		return '-'
	case r == '⁄' || r == '∕':
		return '/'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case isInvisible(r), unicode.IsControl(r) && !unicode.IsSpace(r):
		return -1
	}
	return r
}

// spaceForJoiner undoes what a web address does to the spaces of a FEN.
func spaceForJoiner(r rune) rune {
	if r == '_' || r == '+' {
		return ' '
	}
	return r
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
