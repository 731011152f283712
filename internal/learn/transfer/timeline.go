package transfer

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
)

// stamp is when something was done, by a clock in milliseconds and by the count of its own store.
type stamp struct {
	at    int64
	order progress.Order
	// here is its order in the store that is merged into, or 0 if that lacks it.
	here progress.Order
}

// orders turn those of the work into those of the store.
type orders map[progress.Order]progress.Order

// timeline is what new work has to fit among: the learner's own, and what was set for them.
type timeline struct {
	// taken is sorted.
	taken []progress.Order
	// dated rise both in time and in order.
	dated  []stamp
	set    []assignment.Assignment
	latest progress.Order
}

func newTimeline(record *progress.Record, set []assignment.Assignment, latest progress.Order) *timeline {
	t := &timeline{set: set, latest: latest}
	var stamps []stamp
	add := func(at time.Time, order progress.Order) {
		if order != 0 {
			stamps, t.taken = append(stamps, stamp{at: at.UnixMilli(), order: order}), append(t.taken, order)
		}
	}
	for i := range record.Attempts {
		a := &record.Attempts[i]
		add(a.Updated, a.Order)
		for _, s := range a.Stumbles {
			add(s.At, s.Order)
		}
	}
	for _, p := range record.Places {
		add(p.Updated, p.Order)
		add(p.Ended, p.EndOrder)
	}
	for i := range set {
		add(set[i].Set, set[i].After)
	}
	slices.Sort(t.taken)
	stamps = inOrder(stamps)
	for _, i := range believable(stamps) {
		t.dated = append(t.dated, stamps[i])
	}
	return t
}

// inOrder leaves one stamp for each order, with its earliest time.
func inOrder(stamps []stamp) (merged []stamp) {
	slices.SortFunc(stamps, func(a, b stamp) int { return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(a.at, b.at)) })
	for _, s := range stamps {
		if last := len(merged) - 1; last >= 0 && merged[last].order == s.order {
			merged[last].here = max(merged[last].here, s.here)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// believable gives the indexes of the most stamps whose times never go back. The clock was wrong for the rest.
func believable(stamps []stamp) []int {
	// ends holds the last of the best run of each length, and before leads back along a run.
	var ends []int
	before := make([]int, len(stamps))
	for i, s := range stamps {
		length := sort.Search(len(ends), func(n int) bool { return stamps[ends[n]].at > s.at })
		if length > 0 {
			before[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	for n := len(ends) - 1; n > 0; n-- {
		ends[n-1] = before[ends[n]]
	}
	return ends
}

const endless = progress.Order(math.MaxInt64)

// gap is a run of new stamps that belong after one order of the store's, and before the next.
type gap struct {
	low    progress.Order
	stamps []stamp
}

// fit gives each stamp an order in the store. One that is there keeps its own. The rest keep their
// order among themselves and beside those, and otherwise go by their times.
func (t *timeline) fit(stamps []stamp, after progress.Order) orders {
	stamps = inOrder(stamps)
	here := orders{}
	for _, s := range stamps {
		if s.here != 0 {
			here[s.order], t.taken = s.here, append(t.taken, s.here)
		}
	}
	slices.Sort(t.taken)
	for _, g := range t.gaps(stamps, after) {
		t.fill(g, after, here)
	}
	return here
}

func (t *timeline) gaps(stamps []stamp, floor progress.Order) (gaps []gap) {
	isBelieved := map[int]bool{}
	for _, i := range believable(stamps) {
		isBelieved[i] = true
	}
	ceilings := ceilingsOf(stamps)
	for i, s := range stamps {
		if s.here != 0 {
			floor = max(floor, s.here)
			continue
		}
		if isBelieved[i] {
			floor = max(floor, min(t.lastBy(s.at), t.below(ceilings[i])))
		}
		if len(gaps) == 0 || gaps[len(gaps)-1].low != floor {
			gaps = append(gaps, gap{low: floor})
		}
		last := &gaps[len(gaps)-1]
		last.stamps = append(last.stamps, s)
	}
	return gaps
}

// ceilingsOf gives for each stamp the store's order for the next one that it has.
func ceilingsOf(stamps []stamp) []progress.Order {
	ceilings, next := make([]progress.Order, len(stamps)), endless
	for i, s := range slices.Backward(stamps) {
		next = cmp.Or(s.here, next)
		ceilings[i] = next
	}
	return ceilings
}

// lastBy returns the order of the last thing that was done or set by some time, or 0.
func (t *timeline) lastBy(at int64) progress.Order {
	later := sort.Search(len(t.dated), func(i int) bool { return t.dated[i].at > at })
	if later == 0 {
		return 0
	}
	return t.dated[later-1].order
}

// below returns the greatest order that is taken and less than some other, or 0.
func (t *timeline) below(order progress.Order) progress.Order {
	at, _ := slices.BinarySearch(t.taken, order)
	if at == 0 {
		return 0
	}
	return t.taken[at-1]
}

// fill spreads a gap's stamps evenly, so that a later merge finds room too.
func (t *timeline) fill(g gap, after progress.Order, here orders) {
	next, _ := slices.BinarySearch(t.taken, g.low+1)
	if next == len(t.taken) {
		order := max(g.low, t.latest)
		for _, s := range g.stamps {
			order = order.Next()
			here[s.order] = order
		}
		return
	}
	high, count := t.taken[next], progress.Order(len(g.stamps))
	stride := (high - g.low) / (count + 1)
	if stride == 0 {
		t.squeeze(g, high, after, here)
		return
	}
	for i, s := range g.stamps {
		here[s.order] = g.low + stride*progress.Order(i+1)
	}
}

// squeeze is for a gap with no room, as earlier releases left. Its stamps share the orders on either
// side. Those that were already old by the later one's time stay with the earlier, and so stay old.
func (t *timeline) squeeze(g gap, high, after progress.Order, here orders) {
	oldest := g.low
	if g.low == after || slices.ContainsFunc(t.set, func(a assignment.Assignment) bool { return a.After == g.low }) {
		oldest++ // it must count towards that work
	}
	recentFrom := int64(math.MinInt64)
	if at := slices.IndexFunc(t.dated, func(s stamp) bool { return s.order >= high }); at >= 0 {
		recentFrom = progress.LastDays(time.UnixMilli(t.dated[at].at), progress.RecentDays).Start.UnixMilli()
	}
	order := max(oldest, 1)
	for _, s := range g.stamps {
		if s.at >= recentFrom {
			order = high
		}
		here[s.order] = order
	}
}
