package tournament

import (
	"cmp"
	"strconv"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/store/sqlite"
)

func BenchmarkPairingARoundOnTablets(b *testing.B) {
	store := sqlite.Open(b.TempDir())
	defer func() { _ = store.Close() }() // the benchmark is over
	var names []string
	for i := range 140 {
		names = append(names, "Child "+strconv.Itoa(i))
	}
	class, errEnrolling := store.Enrol("Rang 4", names)
	director := NewDirector(store, english, time.Now)
	event, errMaking := director.Create(Draft{Name: "Féile", Classes: []roster.ClassID{class.Class.ID}, Tablets: scorebook.AllTablets})
	if err := cmp.Or(errEnrolling, errMaking); err != nil {
		b.Fatal(err)
	}
	usher := NewUsher(director, hall.New(store, func() *library.Library { return nil }, time.Now))
	for b.Loop() {
		_, errPairing := director.Pair(event.ID, 1)
		errSeating := usher.Follow()
		b.StopTimer()
		_, errUndoing := director.Undo(event.ID, 1, true)
		if err := cmp.Or(errPairing, errSeating, errUndoing, usher.Follow()); err != nil {
			b.Fatal(err)
		}
		b.StartTimer()
	}
}
