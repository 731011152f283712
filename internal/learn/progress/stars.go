package progress

// starsOutsideLessons sums the best result at each puzzle, and at each position of a drill.
func (r *Record) starsOutsideLessons() (puzzles, drills int) {
	type question struct{}
	sums := remembered(r, question{}, func() (sums struct{ puzzles, drills int }) {
		best := map[string]int{}
		for i := range r.Attempts {
			a := &r.Attempts[i]
			gain := a.Stars - best[a.Step.Key]
			switch {
			case gain <= 0:
			case a.IsPuzzle():
				sums.puzzles += gain
				best[a.Step.Key] = a.Stars
			case a.Occasion == InDrill:
				sums.drills += gain
				best[a.Step.Key] = a.Stars
			}
		}
		return sums
	})
	return sums.puzzles, sums.drills
}

// TotalStars is the one figure that a learner is shown.
func (o *Overview) TotalStars() int { return o.Stars + o.PuzzleStars + o.DrillStars }
