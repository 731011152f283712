package progress

import (
	"math"
	"time"
)

// Order says which of two things happened first, whatever the clock said: what is done
// later has a greater one. Zero is before everything.
type Order int64

// orderRoom is left between one order and the next, for work from another device that was done in between.
const orderRoom = 1 << 20

// Next is the order for what comes after this.
func (o Order) Next() Order { return o + orderRoom }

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

// Before returns the order of the last work that was done before a period that ends today.
// All that came after it counts as done in the period, even if a wrong clock dated it years
// earlier. Work that was dated years ahead grows old along with the work that followed it.
func (r *Record) Before(period Period) (last Order) {
	stamps := r.index().stamps
	start, end := period.Start.UnixMilli(), period.Start.AddDate(0, 0, period.Days).UnixMilli()
	newest, firstInPeriod := int64(math.MinInt64), Order(math.MaxInt64)
	for _, s := range stamps {
		if s.at < start {
			newest = max(newest, s.at)
		} else if s.at < end {
			firstInPeriod = min(firstInPeriod, s.order)
		}
	}
	for _, s := range stamps {
		if s.at < start && newest-s.at < clockDrift.Milliseconds() {
			last = max(last, s.order)
		}
	}
	return min(last, firstInPeriod-1)
}

// WorkedIn reports whether the learner has done anything in a period.
func (r *Record) WorkedIn(period Period) bool { return r.Whereabouts().Order > r.Before(period) }
