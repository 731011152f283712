package pages

import (
	"strings"
	"testing"
)

func TestMarkdown(t *testing.T) {
	for source, want := range map[string]string{
		"an **t-easpag** 0-0-0":       `<p>an <strong><span class="whole">t-easpag</span></strong> <span class="whole">0-0-0</span></p>`,
		"    indented":                "<p>indented</p>",
		"# Heading":                   "<h2>Heading</h2>",
		"```t-x\n<b>\n```":            "<pre><code class=\"language-t-x\">&lt;b&gt;\n</code></pre>",
		"[a]: http://outside.invalid": "<p>[a]: http://outside.invalid</p>",
	} {
		if got := strings.TrimSpace(string(paragraphs(source))); got != want {
			t.Errorf("%q gives %s, want %s", source, got, want)
		}
	}
}

func TestATextOverALimitIsShownAsItIs(t *testing.T) {
	deep := strings.Repeat(">", 80)
	escaped := strings.Repeat("&gt;", 80)
	if got := string(paragraphs(deep + "\n<b>*a*")); got != "<p>"+escaped+"<br>&lt;b&gt;*a*</p>\n" {
		t.Errorf("paragraphs: %s", got)
	}
	if got := string(phrase(deep)); got != escaped {
		t.Errorf("phrase: %s", got)
	}
}
