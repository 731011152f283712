package line

import (
	"slices"
	"strings"
	"testing"
)

func TestReaderTakesLinesAsTheyAreSaved(t *testing.T) {
	for name, c := range map[string]struct {
		input string
		want  []string
	}{
		"no last ending": {"e4\n\narís", []string{"e4", "", "arís"}},
		"BOM and CRLF":   {"\ufeffe4\r\narís\r\n", []string{"e4", "arís"}},
		"CR alone":       {"e4\r\rarís\r", []string{"e4", "", "arís"}},
		"mixed endings":  {"a\r\n\nb\rc\r\r\n", []string{"a", "", "b", "c"}},
		"Windows-1252":   {"ar\xeds\n", []string{"arís"}},
		"UTF-16":         {"\xff\xfee\x004\x00\r\x00\n\x00\xed\x00", []string{"e4", "í"}},
		"nothing":        {"", nil},
		"endless line":   {strings.Repeat("x", 10*maxLineBytes) + "\ne4\n", []string{strings.Repeat("x", maxLineBytes), "e4"}},
	} {
		var got []string
		reader := NewReader(strings.NewReader(c.input))
		for text, ok := reader.Line(); ok; text, ok = reader.Line() {
			got = append(got, text)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %.40q", name, got)
		}
	}
}
