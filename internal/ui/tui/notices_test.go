package tui

import (
	"testing"

	"ficheall/internal/learn/present"
)

func TestHomeRepeatsTheWarningsThatTheScreenCovers(t *testing.T) {
	u := english(t)
	u.Notices = func(present.Presenter) []string { return []string{"The pack club is missing."} }
	u.open(u.openHome)
	u.sees("The pack club is missing.")
}
