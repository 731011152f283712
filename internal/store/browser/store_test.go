package browser

import (
	"testing"

	"ficheall/internal/learn/study"
	"ficheall/internal/store/storetest"
)

func TestTheContract(t *testing.T) {
	storetest.Run(t, func(*testing.T) (study.Store, study.Store) {
		backend := &Memory{}
		return New(backend), New(backend)
	})
}
