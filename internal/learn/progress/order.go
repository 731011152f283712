package progress

import (
	"math"
	"time"
)

// Order says which of two things happened first, whatever the clock said: what is done
// later has a greater one. Zero is before everything.
type Order int64

// stamp is what the clock said, in milliseconds, when something was done.
type stamp struct {
	at    int64
	order Order
}

func stampsOf(attempts []Attempt, places []Place) []stamp {
	stamps := make([]stamp, 0, 2*(len(attempts)+len(places)))
	add := func(at time.Time, order Order) { stamps = append(stamps, stamp{at.UnixMilli(), order}) }
	for i := range attempts {
		a := &attempts[i]
		add(a.Updated, a.Order)
		for n := range a.Stumbles {
			add(a.Stumbles[n].At, a.Stumbles[n].Order)
		}
	}
	for i := range places {
		add(places[i].Updated, places[i].Order)
		add(places[i].Ended, places[i].EndOrder)
	}
	return stamps
}

// clockDrift is as far as a clock may be put back without the work that follows being redated.
const clockDrift = 24 * time.Hour

// Before returns the order of the last work that was done before a time. All that came
// after it counts as done since, even if a wrong clock dated it years earlier. Work that
// was dated years ahead grows old along with the work that followed it.
func (r *Record) Before(t time.Time) (last Order) {
	stamps, limit := r.index().stamps, t.UnixMilli()
	newest := int64(math.MinInt64)
	for _, s := range stamps {
		if s.at < limit {
			newest = max(newest, s.at)
		}
	}
	for _, s := range stamps {
		if s.at < limit && newest-s.at < clockDrift.Milliseconds() {
			last = max(last, s.order)
		}
	}
	return last
}

// WorkedSince reports whether the learner has done anything since a time.
func (r *Record) WorkedSince(t time.Time) bool { return r.Whereabouts().Order > r.Before(t) }
