//go:build offline

package browser

import (
	"fmt"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/profile"
)

const (
	classSize       = 30
	childrenAtOnce  = 2 // as many as a browser fills in good time
	attemptsInAYear = 1500
)

func addYears(t testing.TB, s *Store, children int) {
	const attemptsAtOnce = 250
	for range children {
		id := expect.Must(s.Add("dalta")).ID
		for range attemptsInAYear / attemptsAtOnce {
			expect.OK(t, s.write(func(w *writing) error {
				for n := range attemptsAtOnce {
					change := answer(n)
					if n%3 > 0 {
						change.Inputs = change.Inputs[1:] // with no slip
					}
					expect.Must(w.saveAttempt(id, change.Attempt, change.Inputs))
				}
				return nil
			}))
		}
	}
}

func BenchmarkMemory(b *testing.B) {
	backend := &Memory{}
	addYears(b, New(backend), classSize)
	benchmark(b, func() Backend { return backend })
}

// benchmark needs a backend that has a class's year in it.
func benchmark(b *testing.B, connect func() Backend) {
	const id profile.ID = classSize / 2
	s := New(connect())
	wantAttempts(b, s, id, attemptsInAYear)
	run := func(name string, step func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				step()
			}
		})
	}
	run("start and list the names", func() { expect.Must(New(connect()).Learners()) })
	run("start and read one year", func() { expect.Must(New(connect()).Record(id)) })
	run("pause then ask for the record 50 times", func() {
		time.Sleep(time.Millisecond)
		for range 50 {
			expect.Must(s.Record(id))
		}
	})
	run("save", func() { expect.OK(b, s.Save(id, answer(1))) })

	began := time.Now()
	expect.OK(b, s.Erase(id))
	fmt.Println("erasing one year took", time.Since(began))
}
