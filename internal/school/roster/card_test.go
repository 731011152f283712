package roster

import (
	"regexp"
	"strings"
	"testing"
)

func TestCodesAreEasyToRead(t *testing.T) {
	shape, seen := regexp.MustCompile(`^[CDFHJKMNPRTVWX]{2}[2-9]{2} [CDFHJKMNPRTVWX]{2}[2-9]{2}$`), map[Code]bool{}
	for range 2000 {
		code := NewCode()
		seen[code] = true
		if !shape.MatchString(code.String()) || ReadCode(code.String()) != code || strings.Contains(string(code), "FK") {
			t.Fatalf("made %q", code)
		}
	}
	if len(seen) <= 1990 {
		t.Errorf("only %d codes differ", len(seen))
	}
	if got := ReadCode(" km-zs\u00a0Ｐx.gb\n"); got != "KM25PX68" {
		t.Errorf("read %q", got)
	}
}
