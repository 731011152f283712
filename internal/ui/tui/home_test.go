package tui

import (
	"strings"
	"testing"
	"testing/fstest"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
)

func TestHomeFitsTheSmallestWindowWithLongSetWork(t *testing.T) {
	long := strings.Replace(walk, "A Walk", strings.Repeat("A long walk ", 18), 1)
	lib := library.New(library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(long)}}))
	u := newUser(t, lib, leastWidth, leastHeight, profile.Preferences{})
	u.Become(newPupil(t, lib))
	u.open(u.openHome)
	u.sees("I am someone else")
	u.key(tea.KeyTab)
	u.sees("Is duine eile mé")
}
