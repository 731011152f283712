package pairing

// concern is one thing that a pairing should have little of.
type concern int

// The concerns. Any amount of one is accepted to have less of one before it.
const (
	rematches concern = iota
	secondByes
	siblingGames
	teamGames
	thirdColours
	changesToSchedule
	gamesMissedByBye
	scoreOfBye
	scoreGaps
	squaredGaps
	unevenColours
	repeatedColours
	lot
	concerns
)

// cost has an amount for each concern. Costs add up like numbers, and compare like words in a dictionary.
type cost [concerns]int

func (c cost) plus(other cost) cost {
	for i := range c {
		c[i] += other[i]
	}
	return c
}

func (c cost) minus(other cost) cost {
	for i := range c {
		c[i] -= other[i]
	}
	return c
}

func (c cost) halved() cost {
	for i := range c {
		c[i] /= 2
	}
	return c
}

func (c cost) isBelow(other cost) bool {
	for i := range c {
		if c[i] != other[i] {
			return c[i] < other[i]
		}
	}
	return false
}

func square(n int) int { return n * n }
