package pairing

import "slices"

// RoundRobinRounds is how many rounds it takes for so many players all to meet.
func RoundRobinRounds(players int) int { return players - 1 + players%2 }

// RoundRobin gives a round, counted from 1, in which everyone meets everyone, team-mates and
// siblings too. It keeps to a fixed schedule as far as absences and changes allow.
func RoundRobin(field []Player, round int) Round {
	field = slices.Clone(field)
	for i := range field {
		field[i].Team, field[i].Family = 0, 0
	}
	due := schedule(field, round)
	return pairCheapest(field, func(pair Pair) (c cost) {
		if pair.Black != NoBye {
			c = costOfColours(field, pair)
		}
		switch {
		case due[pair]:
		case due[pair.reversed()]:
			c[changesToSchedule] = 1
		default:
			c[changesToSchedule] = 2
		}
		return c
	})
}

// schedule has the games of a round by the circle method. One player stays put, or nobody
// does in an odd field, and the others' circle turns halfway each round, which alternates their colours.
func schedule(field []Player, round int) map[Pair]bool {
	due := map[Pair]bool{}
	circle := RoundRobinRounds(len(field))
	if circle < 1 {
		return due
	}
	add := func(white, black int) {
		switch {
		case white == len(field) || field[white].Absent:
			due[Pair{black, NoBye}] = true
		case black == len(field) || field[black].Absent:
			due[Pair{white, NoBye}] = true
		default:
			due[Pair{white, black}] = true
		}
	}
	half := (circle + 1) / 2
	top := max(round-1, 0) * half % circle
	if round%2 == 1 {
		add(top, circle)
	} else {
		add(circle, top)
	}
	for step := 1; step < half; step++ {
		add((top+step)%circle, (top-step+circle)%circle)
	}
	return due
}
