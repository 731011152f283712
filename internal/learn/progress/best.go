package progress

import "slices"

// Best is a personal best. It is only ever held against the learner's own earlier ones.
type Best struct {
	Measure Measure
	Value   int
}

// bestRule keeps a best that creeps up with every answer from being told every time.
type bestRule struct {
	measure Measure
	// least is the first value worth telling, and every multiple of step is told.
	least, step int
}

var bestRules = []bestRule{
	{LongestStreak, 2, 1},
	{LongestRun, 4, 10},
	{LongestDrill, 4, 10},
	{HardestPuzzle, firstRating + ratingReach, 100},
}

// Bests lists those that the learner has.
func (t Tally) Bests() (bests []Best) {
	for _, rule := range bestRules {
		if t[rule.measure] > 0 {
			bests = append(bests, Best{rule.measure, t[rule.measure]})
		}
	}
	return bests
}

// BestsSince lists the bests that are worth telling to someone who had an earlier tally.
func (t Tally) BestsSince(earlier Tally) (news []Best) {
	for _, rule := range bestRules {
		was, now := earlier[rule.measure], t[rule.measure]
		overtakes := now > was && was == t[rule.measure.ended()] && was > 0
		if now >= rule.least && (overtakes || now/rule.step > was/rule.step) {
			news = append(news, Best{rule.measure, now})
		}
	}
	// A run in a drill is often the longest run of all, and once is enough.
	if slices.Contains(news, Best{LongestDrill, t[LongestRun]}) {
		news = slices.DeleteFunc(news, func(b Best) bool { return b.Measure == LongestRun })
	}
	return news
}
