package library

import (
	"slices"
	"strings"
	"testing"

	"ficheall/internal/tomlfile"
	"ficheall/locales"
)

func englishOf(terms []Term) string {
	var names []string
	for _, term := range terms {
		names = append(names, term.English)
	}
	return strings.Join(names, ", ")
}

func TestLookUp(t *testing.T) {
	lib := New()
	for word, want := range map[string]string{
		"caiseal": "rook", "ROOK": "rook", "gcaiseal": "rook", "Leis an gCaiseal": "rook", "an chaisil": "rook", "caisleán": "rook",
		"t-easpag": "bishop", "An tEaspag": "bishop", "d’easpag": "bishop", "heaspaig": "bishop",
		"banríona": "queen", "banrion": "queen", "banri\u0301on": "queen", "mbanríon": "queen", "the queen's": "queen",
		"bhfadhb": "puzzle", "d'fhadhb": "puzzle", "n-ionsaí": "attack, attacked", "knights": "knight", " marbhshainn! ": "checkmate",
		"move": "move, to move", "castle": "rook, castling", "check": "check, in check", "sháinn": "check, in check",
		"i sáinn": "in check, check", "sa": "skewer", "back rank mate": "back-rank mate",
		"discovered": "discovered attack, discovered check", "dúbailte": "double attack, double check",
		"j’adoube": "I adjust", "madra": "", "": "", "an": "", "?": "",
	} {
		if got := englishOf(lib.LookUp(word)); got != want {
			t.Errorf("%q finds %q, want %q", word, got, want)
		}
	}
}

func TestEveryTermIsWholeAndFoundByEachOfItsWords(t *testing.T) {
	lib := New()
	for _, term := range lib.Terms() {
		if term.Definition.GA == "" || term.Definition.EN == "" || term.Genitive != "" && term.Gender == "" {
			t.Errorf("%s lacks a definition or its gender", term.English)
		}
		if found := lib.LookUp(term.English); len(found) == 0 || found[0].Irish != term.Irish {
			t.Errorf("%s finds %s first", term.English, englishOf(found))
		}
		for _, word := range append(term.forms(), term.Irish) {
			if !slices.ContainsFunc(lib.LookUp(word), func(found Term) bool { return found.English == term.English }) {
				t.Errorf("%q does not find %s", word, term.English)
			}
		}
	}
}

func TestNearestTerm(t *testing.T) {
	for word, want := range map[string]string{"ridre": "ridire", "bishup": "bishop", "an caisael": "caiseal", "xylophone": ""} {
		if got := New().NearestTerm(word); got != want {
			t.Errorf("%q gives %q, want %q", word, got, want)
		}
	}
}

func TestGlossaryIsInIrishOrder(t *testing.T) {
	pack := &Pack{Terms: []Term{{Irish: "Úll", English: "1"}, {Irish: "éan", English: "2"}, {Irish: "uan", English: "3"}}}
	var order []string
	for _, term := range New(pack).Glossary() {
		if slices.Contains([]string{"Úll", "éan", "uan", "easpag", "Dubh", "dalta", "fadhb"}, term.Irish) {
			order = append(order, term.Irish)
		}
	}
	if got, want := strings.Join(order, " "), "dalta Dubh éan easpag fadhb uan Úll"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Each line of one starter pack is the same as the other's, but for comments and the names of pieces.
func TestStarterPacksMatch(t *testing.T) {
	shape := func(files []tomlfile.Source) (lines []string) {
		for _, file := range files {
			for line := range strings.Lines(string(file.Data)) {
				if first, _, _ := strings.Cut(line, " "); slices.Contains([]string{"#", "white", "black"}, first) {
					line = first
				}
				lines = append(lines, line)
			}
		}
		return lines
	}
	irish, english := Starter(locales.Irish), Starter(locales.English)
	if len(irish) != 2 || !slices.Equal(shape(irish), shape(english)) {
		t.Errorf("the starter packs differ:\n%q\n%q", shape(irish), shape(english))
	}
}
