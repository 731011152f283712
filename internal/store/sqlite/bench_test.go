package sqlite

import (
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/profile"
)

// BenchmarkClass has 300 pupils each save an answer a second, for b.N seconds. The
// wait is timed from when the answer was due.
func BenchmarkClass(b *testing.B) {
	const pupils = 300
	s := open(b, b.TempDir())
	ids := make([]profile.ID, pupils)
	for i := range ids {
		ids[i] = expect.Must(s.Add("dalta")).ID
	}
	waits, start := make([]time.Duration, pupils*b.N), time.Now()
	var group sync.WaitGroup
	for i, id := range ids {
		group.Go(func() {
			work := answer()
			for second := range b.N {
				due := start.Add(time.Duration(second*pupils+i) * time.Second / pupils)
				time.Sleep(time.Until(due))
				work.Inputs = append(work.Inputs, illegal("b2"))
				if second%4 == 0 {
					work = answer("b2")
				}
				if err := s.Save(id, work); err != nil {
					b.Error(err)
				}
				waits[second*pupils+i] = time.Since(due)
			}
		})
	}
	group.Wait()
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkStart is what a command does before its first screen, for a learner
// with 2,000 attempts.
func BenchmarkStart(b *testing.B) {
	s := filled(b)
	for range 1980 {
		expect.OK(b, s.Save(1, answer("b2")))
	}
	expect.OK(b, s.Close())
	for b.Loop() {
		s := Open(filepath.Dir(s.Path()))
		expect.Must(s.Record(expect.Must(s.Learners())[0].ID))
		expect.OK(b, s.Close())
	}
}
