package cli

import (
	"strings"
	"testing"

	"ficheall/locales"
)

func TestOnlyADoubleClickWaitsAfterAnError(t *testing.T) {
	for _, doubleClicked := range []bool{false, true} {
		var said strings.Builder
		keys := strings.NewReader("\n")
		a := &shell{in: keys, errOut: &said}
		a.Catalogue = locales.For(locales.English)
		a.holdWindow(doubleClicked)
		if waited := keys.Len() == 0; waited != doubleClicked || strings.Contains(said.String(), "Enter") != doubleClicked {
			t.Errorf("double-clicked %v: waited %v, and said %q", doubleClicked, waited, &said)
		}
	}
}
