package proofread

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"ficheall/internal/learn/library"
)

var (
	token = regexp.MustCompile(`[\pL\d]+(?:['-][\pL\d]+)*|[.,:;!?()]`)
	// lineBreak is where a list or a table starts a new sentence without a full stop.
	lineBreak = regexp.MustCompile(`(?m)^ *[-*] |\|`)
	// notSaid are lists of words, the glossary's headwords, and the forms that are kept only for packs.
	notSaid = regexp.MustCompile(`^word\.|/words$|^glossary/[^/]+$|^piece\.\w+\.(?:Attacking|Guarding)Him$`)
)

// spaced gives a sentence in lower case, without Markdown, and with a space on each
// side of every word and mark. It always ends with a mark.
func spaced(sentence string) string {
	sentence = strings.ToLower(typography.Replace(norm.NFC.String(sentence)))
	tokens := token.FindAllString(sentence, -1)
	if len(tokens) > 0 && !strings.ContainsAny(tokens[len(tokens)-1], ".!?") {
		tokens = append(tokens, ".")
	}
	return " " + strings.Join(tokens, " ") + " "
}

func (p *pitfall) catches(sentence string) bool {
	if p.except != nil && p.avoid.MatchString(sentence) {
		sentence = p.except.ReplaceAllString(sentence, " _ ")
	}
	return p.avoid.MatchString(sentence)
}

// misreadings gives one line for each pitfall in a text, whichever of its forms has it.
func misreadings(id string, forms ...string) []string {
	text := lineBreak.ReplaceAllString(strings.Join(slices.Compact(forms), "\n\n"), "\n\n")
	lines := map[string]string{}
	for sentence := range strings.SplitSeq(sentenceEnd.ReplaceAllString(text, "$1\x00"), "\x00") {
		words := spaced(sentence)
		for _, p := range pitfalls {
			if lines[p.advice] == "" && p.catches(words) {
				lines[p.advice] = fmt.Sprintf("%s: %s | %s", id, p.advice, sentence)
			}
		}
	}
	return slices.Sorted(maps.Values(lines))
}

func misreadingsIn(lib *library.Library, wanted *regexp.Regexp) (lines []string) {
	for _, text := range Gather(lib) {
		if wanted.MatchString(text.ID) && !notSaid.MatchString(text.ID) {
			id, forms := assembled(lib, text)
			lines = append(lines, misreadings(id, forms...)...)
		}
	}
	return lines
}

func TestIrishHasOneMeaning(t *testing.T) {
	wanted := regexp.MustCompile(*only)
	lines := misreadingsIn(library.New(), wanted)
	for name, text := range irishDocs(t) {
		if wanted.MatchString(name) {
			lines = append(lines, misreadings(name, text)...)
		}
	}
	for _, line := range lines {
		t.Error(line)
	}
}

func TestEachPitfallIsToldFromGoodIrish(t *testing.T) {
	for _, p := range pitfalls {
		if len(p.caught) == 0 || len(p.passed) == 0 {
			t.Errorf("%s: it needs a sentence to catch and a sentence to pass", p.advice)
		}
		for _, sentence := range p.caught {
			if !p.catches(spaced(sentence)) {
				t.Errorf("%s: missed in %q", p.advice, sentence)
			}
		}
		for _, sentence := range p.passed {
			if lines := misreadings("a false alarm", sentence); len(lines) > 0 {
				t.Error(lines)
			}
		}
	}
}

// The released forms of the pieces still load, and their words appear only once a message is assembled.
func TestAPitfallIsFoundWhereverItIsWritten(t *testing.T) {
	lib := libraryWith(t, `id = "wrong"
title.ga = "Ceacht"
[[step]]
kind = "read"
text.ga = """
Féach:

- Gabhann sé **ar
fiar**
- Tabhair marbhsháinn
"""
`, `[[message]]
id = "event.not-attacked"
ga = "Níl aon phíosa {{.Piece.AttackingHim}}."
[[message]]
id = "event.has-guard"
ga = "Tá {{.Other.The}} ar {{.Other.Square}} {{.Piece.GuardingHim}}."
`)
	var got []string
	for _, line := range misreadingsIn(lib, regexp.MustCompile(`^lesson/wrong/|^event\.(has-guard|not-attacked)`)) {
		got = append(got, strings.Join(strings.Fields(line)[:2], " "))
	}
	want := []string{`lesson/wrong/1/text: "gabh"`, `event.has-guard: "á`, `event.has-guard: a`, `event.not-attacked: "á`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
