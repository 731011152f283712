package library

import (
	"reflect"
	"testing"
	"testing/fstest"

	"ficheall/content"
)

func TestEachDigestHoldsJustWhatItsFileDoes(t *testing.T) {
	var read contents
	for name, digested := range Digests() {
		got := readContents(fstest.MapFS{name: {Data: digested}}, name)
		if !reflect.DeepEqual(got, readContents(content.FS, name)) {
			t.Errorf("the digest of %s differs from it", name)
		}
		read.add(got)
	}
	inBank := 0
	for _, set := range New().PuzzleSets() {
		inBank += len(set.Puzzles)
	}
	if len(read.Lessons) != len(New().Lessons()) || len(read.Puzzles) != inBank || len(read.Terms) != len(New().Terms()) {
		t.Errorf("the digests have %d lessons, %d puzzles and %d terms", len(read.Lessons), len(read.Puzzles), len(read.Terms))
	}
}
