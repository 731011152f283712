package locales

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/unicode/norm"

	"ficheall/rules"
)

func placeholderNames(text string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// isInflection reports whether a message is a form that only one language needs.
func isInflection(id ID) bool {
	return strings.HasPrefix(string(id), "piece.") || strings.HasPrefix(string(id), "count.single.")
}

func TestBothLanguagesSayTheSameThings(t *testing.T) {
	for _, lang := range languages {
		c, other := For(lang), For(lang.Other())
		for _, id := range c.IDs() {
			if other.Source(id) == "" && (lang == English || !isInflection(id)) {
				t.Errorf("%s is only in %s", id, lang)
			}
			if got, want := placeholderNames(c.Source(id)), placeholderNames(other.Source(id)); !slices.Equal(got, want) {
				t.Errorf("%s speaks of %v in %s, but of %v in the other language", id, got, lang, want)
			}
		}
	}
}

func everyArgs() (all []Args) {
	for _, side := range []rules.Color{rules.White, rules.Black} {
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			args := Sample()
			args.Piece.Piece, args.Other.Piece, args.Side = rules.NewPiece(side, kind), rules.NewPiece(side, kind), side
			args.Pieces = []Placed{args.Piece, args.Other}
			all = append(all, args)
		}
	}
	for n := range 22 {
		args := Sample()
		args.Count, args.Number, args.Total = n, n, n
		all = append(all, args)
	}
	return all
}

func TestEveryMessageRendersWithEveryPieceAndCount(t *testing.T) {
	for _, lang := range languages {
		c := For(lang)
		for _, id := range c.IDs() {
			for _, args := range everyArgs() {
				text := c.Say(id, args)
				if text == "" || strings.Contains(text, "!(") || strings.Contains(text, "<no value>") || strings.Contains(text, "{{") ||
					!norm.NFC.IsNormalString(text) {
					t.Errorf("%s %s = %q", lang, id, text)
					break
				}
			}
		}
	}
}

func TestAMissingValueIsMarked(t *testing.T) {
	for _, id := range []ID{"reason.pinned", "reason.no-such-message", "nonsense"} {
		if got := For(Irish).Text(id); got != "!("+string(id)+")" {
			t.Errorf("%s = %q", id, got)
		}
	}
}

func TestIrishCounting(t *testing.T) {
	for noun, want := range map[string]map[int]string{
		"Moves": {
			0: "0 beart", 1: "beart amháin", 2: "2 bheart", 6: "6 bheart", 7: "7 mbeart", 10: "10 mbeart",
			11: "11 bheart", 12: "12 bheart", 16: "16 bheart", 17: "17 mbeart", 19: "19 mbeart", 20: "20 beart", 21: "21 beart",
		},
		"Pupils":  {1: "dalta amháin", 2: "2 dhalta", 8: "8 ndalta", 11: "11 dalta", 13: "13 dhalta"},
		"Puzzles": {3: "3 fhadhb", 18: "18 bhfadhb", 100: "100 fadhb"},
	} {
		for n, phrase := range want {
			if got, _ := For(Irish).count(n, noun); got != phrase {
				t.Errorf("%d %s = %q, want %q", n, noun, got, phrase)
			}
		}
	}
	for n, want := range map[int]string{0: "0 moves", 1: "1 move", 11: "11 moves"} {
		if got, _ := For(English).count(n, "Moves"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDate(t *testing.T) {
	day := time.Date(2026, time.March, 17, 0, 0, 0, 0, time.UTC)
	for lang, want := range map[Language]string{Irish: "Dé Máirt 17 Márta 2026", English: "Tuesday 17 March 2026"} {
		if got := For(lang).date(day); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMatch(t *testing.T) {
	for name, want := range map[string]Language{
		"ga": Irish, "GA": Irish, "ga_IE.UTF-8": Irish, "ga-IE": Irish, "gle": Irish, "Gaeilge": Irish, "ga_IE@euro": Irish,
		"en": English, "en_GB.UTF-8": English, "Béarla": English, "english": English,
		"cy": "", "gd": "", "fr_FR": "", "": "", "C": "", "und": "",
	} {
		if got, ok := Match(name); ok != (want != "") || ok && got != want {
			t.Errorf("Match(%q) = %q, %v", name, got, ok)
		}
	}
}

func TestVocabularyIgnoresCaseFadasAndLanguage(t *testing.T) {
	words := For(English).Vocabulary()
	for word, want := range map[string]rules.Word{
		"BANRION": {Piece: rules.Queen}, "banri\u0301on": {Piece: rules.Queen}, "t-easpag": {Piece: rules.Bishop},
		"d’easpag": {Piece: rules.Bishop}, "caisliu": {Castle: true}, "castle": {Piece: rules.Rook, Castle: true}, "go": {},
	} {
		if got, ok := words(word); !ok || got != want {
			t.Errorf("%q = %+v, %v", word, got, ok)
		}
	}
	if _, ok := words("madra"); ok {
		t.Error("madra is no word of chess")
	}
}

func TestWithChangesOneCatalogueOnly(t *testing.T) {
	standard := For(Irish)
	ulster, err := standard.With("piece.rook.black.AfterAn", "chaiseal dubh")
	if err != nil {
		t.Fatal(err)
	}
	if ulster, err = ulster.With("count.Moves.few", "{{.Number}} bhogadh"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ got, want string }{
		{ulster.Say("reason.pinned", Sample()), "ar an chaiseal dubh atá ar e8"},
		{standard.Say("reason.pinned", Sample()), "ar an gcaiseal dubh atá ar e8"},
		{ulster.Say("event.mate-goes-on", Args{Count: 3}), "3 bhogadh"},
		{ulster.Say("event.mate-goes-on", Args{Count: 7}), "7 mbeart"},
	} {
		if !strings.Contains(c.got, c.want) {
			t.Errorf("%q lacks %q", c.got, c.want)
		}
	}
}

func TestWithRefusesWhatCannotBeSaid(t *testing.T) {
	for _, text := range []string{"", "{{.Name}}", "{{.Piece.Vocative}}", "{{.Piece}}", "{{range 1000000000}}x{{end}}", "{{.Piece.Your"} {
		if _, err := For(Irish).With("reason.pinned", text); !errors.Is(err, ErrPlaceholder) {
			t.Errorf("%q: got %v", text, err)
		}
	}
	if _, err := For(Irish).With("reason.pined", "x"); !errors.Is(err, ErrNoSuchMessage) {
		t.Errorf("got %v", err)
	}
}

func Example() {
	for _, count := range []int{1, 2, 17} {
		fmt.Println(For(Irish).Say("event.mate-goes-on", Args{Count: count}))
	}
	// Output:
	// Go maith! Tá beart amháin fágtha agat.
	// Go maith! Tá 2 bheart fágtha agat.
	// Go maith! Tá 17 mbeart fágtha agat.
}
