package textlimit

import (
	"strings"
	"testing"
)

func TestEachLimitIsExact(t *testing.T) {
	repeat := strings.Repeat
	indented := func(n int) (text string) {
		for i := range n {
			text += repeat("  ", i) + "- a\n"
		}
		return text
	}
	for name, c := range map[string]struct {
		measure Measure
		of      func(n int) string
	}{
		"prose":      {Length, func(n int) string { return string([]rune(repeat("rí ", n))[:n]) }},
		"references": {Length, func(n int) string { return "[a]: " + repeat("x", 100) + "\n\n" + repeat("[a] ", (n+99)/100) }},
		"word":       {WordLength, func(n int) string { return "a " + repeat("é", n) + "\nb" }},
		"brackets":   {WordLength, func(n int) string { return repeat("[a](", n)[:n] }},
		"rows":       {Cells, func(n int) string { return "|a|b|\n|-|-|\n" + repeat("a|b\n", (n-1)/2) + "\nend" }},
		"short rows": {Cells, func(n int) string {
			return repeat("| a ", 50) + "\n" + repeat("|:-- ", 50) + "\n" + repeat("\u3000\n", (n-1)/50)
		}},
		"quotes":         {Nesting, func(n int) string { return repeat(">", n) + " a" }},
		"bullets":        {Nesting, func(n int) string { return repeat("- ", n) + "a" }},
		"numbers":        {Nesting, func(n int) string { return repeat("1. ", n) + "a" }},
		"indented":       {Nesting, indented},
		"in HTML":        {Nesting, func(n int) string { return "<div>\n" + repeat(">", n) + " a" }},
		"in definitions": {Nesting, func(n int) string { return "a\n: " + repeat(">", n-1) + " a" }},
		"emphasis":       {Nesting, func(n int) string { return repeat("*a ", n) + "b" + repeat(" a*", n) }},
		"images":         {Nesting, func(n int) string { return repeat("![", n) + "a" + repeat("](b)", n) }},
	} {
		limit := c.measure.Limit()
		if m, over := Exceeded(c.of(limit)); over {
			t.Errorf("%s at the limit is over measure %d", name, m)
		}
		if m, over := Exceeded(c.of(limit + 1)); !over || m != c.measure {
			t.Errorf("%s just over the limit gives %d, %v", name, m, over)
		}
		if Fits(c.of(10 * limit)) {
			t.Errorf("%s fits at ten times the limit", name)
		}
	}
}

func TestWhatOnlyLooksDeepFits(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("- ", 30), strings.Repeat("*", 60), strings.Repeat("- item\n", 200), strings.Repeat(" ", 40) + "indented to suit the file",
		"```\n" + strings.Repeat(">", 20) + "\n```", strings.Repeat("1. e4 e5 ", 40),
	} {
		if !Fits(text) {
			t.Errorf("%q does not fit", text)
		}
	}
}
