package proofread

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"ficheall/internal/learn/library"
	"ficheall/locales"
	"ficheall/rules"
)

// standIn takes the place of whatever is not Irish, so that the rest of its sentence
// can still be parsed. It is a name that never mutates.
const standIn = "Liam"

// frames put a form of a piece where it belongs.
var frames = map[string]string{".AfterAn": "Tá sé ag an ", ".AfterDon": "Tabhair don ", ".Genitive": "Tá sé ag ionsaí "}

// wordings returns a message with every piece, side and count that it can speak of.
func wordings(lib *library.Library, id locales.ID) (all []string) {
	irish := presenter(lib, locales.Irish)
	base, source := sample(irish, id), irish.Source(id)
	// These hold what a user typed, or names that are checked where they come from.
	for _, text := range []*string{&base.Name, &base.File, &base.Key, &base.Value, &base.Want, &base.List} {
		*text = standIn
	}
	frame := ""
	if strings.HasPrefix(string(id), "piece.") {
		frame = frames[path.Ext(string(id))]
	}
	for n := 0; n <= 21; n++ {
		args := base
		args.Count = n
		if isCounted(id) {
			args.Number = n
		}
		kind, colour := rules.Pawn+rules.Kind(n%6), []rules.Color{rules.White, rules.Black}[n/6%2]
		args.Piece.Piece, args.Other.Piece, args.Side = rules.NewPiece(colour, kind), rules.NewPiece(colour, kind), colour
		args.Pieces = []locales.Placed{args.Other}
		if n == 0 || strings.Contains(source, "{{") {
			all = append(all, frame+irish.Say(id, args))
		}
	}
	return all
}

var typography = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "–", ",", "—", ",", "…", ".", "\u2011", "-", "\u00a0", " ")

const (
	squareOrMove = `(?:[KQRBNCED]?[a-h]?[1-8]?x?[a-z]\d(?:-?[a-h][1-8])?(?:=?[QRBNCEDqrbn])?|[0O]-[0O](?:-[0O])?)\b[+#]*`
	commandLine  = `\bficheall (?:--\S+|cabhair|ceacht|ceachtanna|fadhb|fadhbanna|athimir|profaí|foclóir|seiceáil|dul-chun-cinn|perft|rang|nua)(?:$|[ .][^.\n]*)`
)

// notIrish is applied in order.
var notIrish = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile("(?s)```.*?```|`[^`]*`"), standIn},
	{regexp.MustCompile(`(:|^) ?` + commandLine), "$1 " + standIn},
	{regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`), "$1"},
	{regexp.MustCompile(`https?://\S+|\B--[a-z][a-z-]*|\b[\w-]+\.(?:toml|pgn|csv|xlsx|pdf)\b|\be\.p\.`), standIn},
	{regexp.MustCompile(`(?m)^\s*(?:#+|[-*+>]|\d+\.) +|^[\s|:-]+$`), "\n\n"},
	{regexp.MustCompile(`[*_]`), ""},
	{regexp.MustCompile(`\b\d+\.(?:\.\.)? ?(` + squareOrMove + `)`), "$1"},
	{regexp.MustCompile(`\b` + squareOrMove), standIn},
	{regexp.MustCompile(`\b(?:FEN|PGN|EPD|CSV|JSON|TOML|PDF|ZIP|MB|KQkq|en passant|En passant)\b`), standIn},
	// A letter on its own is a file or a piece, unless it is one of the words a, i and A or I.
	{regexp.MustCompile(`(^|[^\pL\d'-])(?:[b-hj-zB-HJ-Z] )*[b-hj-zB-HJ-Z]($|[^\pL\d'-])`), "${1}" + standIn + "${2}"},
	{regexp.MustCompile(`(?i)((?:^| )(?:ó|treas|threas|dtreas|litir)) a( go | agus | nó |[,.:;?!)]|$)`), "$1 " + standIn + "$2"},
	// A genitive in the glossary is put after a word that needs one.
	{regexp.MustCompile(`ginideach: `), "ginideach: ar son "},
	{regexp.MustCompile(`\|`), "\n\n"},
	{regexp.MustCompile(`[<>&×\\{}\[\]]|[^\x00-\xff]`), " "},
	{regexp.MustCompile(standIn + `(?:[ -]+` + standIn + `)+`), standIn},
}

var sentenceEnd = regexp.MustCompile(`([.!?]+["')]*)\s+|\n\s*\n`)

// sentences makes a text fit for the checkers: Latin-1, with no Markdown or
// notation, and with a full stop to keep each sentence from the next.
func sentences(text string) (all []string) {
	text = typography.Replace(norm.NFC.String(text))
	for _, step := range notIrish {
		text = step.pattern.ReplaceAllString(text, step.with)
	}
	for sentence := range strings.SplitSeq(sentenceEnd.ReplaceAllString(text, "$1\x00"), "\x00") {
		sentence = strings.Join(strings.Fields(sentence), " ")
		if sentence == "" {
			continue
		}
		if !strings.ContainsAny(sentence[len(sentence)-1:], ".!?") {
			sentence += "."
		}
		all = append(all, sentence)
	}
	return all
}

func TestSentencesKeepTheIrishAndLoseTheRest(t *testing.T) {
	for text, want := range map[string][]string{
		"Seo é an **caiseal**.\nBogann sé\nsuas":         {"Seo é an caiseal.", "Bogann sé suas."},
		"# Teideal\n\n- rí\n- banríon":                   {"Teideal.", "rí.", "banríon."},
		"Imir 1. e4 e5 2. Dxf7+ nó 0-0, ar threas c.":    {"Imir Liam nó Liam, ar threas Liam."},
		"Úsáid `mate = 2` nó --force le d’easpag":        {"Úsáid Liam nó Liam le d'easpag."},
		"Téann siad ó a go h. Liosta: ficheall ceacht x": {"Téann siad ó Liam go Liam.", "Liosta: Liam."},
		"Is cluiche í an ficheall nua, a chara":          {"Is cluiche í an ficheall nua, a chara."},
	} {
		if got := sentences(text); !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
