package roster

import (
	"slices"
	"testing"

	"ficheall/internal/learn/profile"
)

func TestNamesakesAreNumberedInTheOrderInWhichTheyCame(t *testing.T) {
	var pupils []Pupil
	for _, p := range []profile.Profile{{ID: 9, Name: "Seán"}, {ID: 4, Name: "seán"}, {ID: 5, Name: "Sean"}, {ID: 6, Name: "Seán (2)"}} {
		pupils = append(pupils, Pupil{Profile: p})
	}
	if got, want := Labels(pupils), []string{"Seán (3)", "seán (1)", "Sean", "Seán (2)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
