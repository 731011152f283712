package textfile

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fence opens and closes a block that was copied from a Markdown page or a chat.
const Fence = "```"

// WithoutFence takes a file that was copied whole with its Fence. Lines keep their numbers.
func WithoutFence(text string) string {
	start := len(text) - len(strings.TrimLeft(text, " \n"))
	opening, body, _ := strings.Cut(text[start:], "\n")
	if !strings.HasPrefix(opening, Fence) {
		return text
	}
	return text[:start] + "\n" + strings.TrimSuffix(strings.TrimRight(body, " \n"), Fence)
}

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

func withoutColour(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return colourCode.ReplaceAllString(text, "")
}

// Printable drops everything that a terminal would obey rather than show, and the
// whole of a colour code. Line breaks stay, and a tab becomes a space.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, withoutColour(text))
}

// OneLine is Printable in NFC, with each run of white space as one space.
func OneLine(text string) string {
	return norm.NFC.String(strings.Join(strings.Fields(Printable(text)), " "))
}

// Visible is OneLine without the characters that take up no room, or "" if nothing in it can be seen.
// Joiners and variation selectors stay, since some scripts and emoji are spelt with them.
func Visible(text string) string {
	text = OneLine(strings.Map(func(r rune) rune {
		const brailleBlank = '\u2800'
		if unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) && !unicode.Is(unicode.Join_Control, r) || r == brailleBlank {
			return -1
		}
		return r
	}, text))
	if !strings.ContainsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Cf, unicode.M, unicode.Z) }) {
		return ""
	}
	return text
}

// Excerpt is OneLine cut to a length that suits a message.
func Excerpt(text string) string {
	const longest = 80
	if letters := []rune(OneLine(text)); len(letters) > longest {
		return string(letters[:longest]) + "..."
	}
	return OneLine(text)
}

// Fold gives the form in which words are compared: no case, fadas or spare spaces.
func Fold(text string) string {
	bare := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == '’':
			return '\''
		}
		return r
	}, norm.NFKD.String(text))
	return strings.Join(strings.Fields(cases.Fold().String(bare)), " ")
}
