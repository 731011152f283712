package alphabet

import (
	"slices"
	"testing"
)

// A test in cmd/ficheall runs this under Node too.
func TestWordsGoInTheOrderOfADictionary(t *testing.T) {
	want := []string{"Áine", "Aoife", "de Búrca", "Éabha", "Eoin", "Łucja", "Luke", "Ó Briain", "O'Brien", "Oisín", "Órla", "sean", "Sean", "Seán", "Zoë"}
	got := slices.Sorted(slices.Values(want))
	Sort(got, func(name string) string { return name })
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
