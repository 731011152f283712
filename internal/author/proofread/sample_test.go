package proofread

import (
	"testing"

	"ficheall/internal/learn/library"
)

func TestTheSampleOfAPromotionIsAPawnReachingTheLastRank(t *testing.T) {
	const want = "Téann an ceithearnach bán ó c7 go c8, agus déantar caiseal de."
	var got string
	for _, text := range Gather(library.New()) {
		if text.ID == "event.promotes" {
			got = text.GA
		}
	}
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
