package textfile

import "testing"

func TestIDsAreTheSameJustWhenTheyFoldAlike(t *testing.T) {
	ids := []string{"", "ri", "Rí", "RI", "ri\u0301", "ridire", "Ridire", "rid", " ri ", "ra", "m1-0001", "M1-0001", "m1-0002", "ﬁ", "fi"}
	for _, a := range ids {
		for _, b := range ids {
			if want := Fold(a) == Fold(b); SameID(a, b) != want || (IDKey(a) == IDKey(b)) != want {
				t.Errorf("%q and %q: want %v", a, b, want)
			}
		}
	}
}
