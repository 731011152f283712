package tournament

import (
	"slices"

	"ficheall/internal/chess/pairing"
	"ficheall/internal/school/scorebook"
)

// The usual length of a Swiss tournament, and of one for a small group.
const (
	roundsAtAFeile = 6
	roundsForAFew  = 3
)

// usualRounds is how many rounds so many players get unless the teacher says otherwise.
func usualRounds(system scorebook.System, players int) int {
	toMeetEveryone := pairing.RoundRobinRounds(max(players, FewestPlayers))
	if system == scorebook.RoundRobin {
		return toMeetEveryone
	}
	// In as many rounds as half the players, a rematch can always be avoided.
	return min(roundsAtAFeile, max((players+1)/2, roundsForAFew), toMeetEveryone)
}

func plannedRounds(book *scorebook.Book) int {
	switch {
	case book.RoundsWanted != 0:
		return book.RoundsWanted
	case book.System == scorebook.RoundRobin && len(book.Rounds) > 0 && haveAllMet(book):
		return len(book.Rounds)
	}
	return max(usualRounds(book.System, len(takingPart(book))), len(book.Rounds))
}

// haveAllMet passes over those who have withdrawn.
func haveAllMet(book *scorebook.Book) bool {
	staying := slices.DeleteFunc(takingPart(book), func(id scorebook.EntrantID) bool { return book.Entrant(id).Attendance == scorebook.Withdrawn })
	for i, player := range staying {
		outings := book.Outings(player)
		for _, other := range staying[:i] {
			if !slices.ContainsFunc(outings, func(o scorebook.Outing) bool { return o.Opponent == other }) {
				return false
			}
		}
	}
	return true
}
