package tournament

import (
	"slices"

	"ficheall/internal/chess/pairing"
	"ficheall/internal/school/scorebook"
	"ficheall/rules"
)

// field is the players as package pairing takes them.
type field struct {
	ids     []scorebook.EntrantID
	players []pairing.Player
}

// takingPart lists those who are here or have been in a round. One who never came must not leave a hole in a round robin.
func takingPart(book *scorebook.Book) (ids []scorebook.EntrantID) {
	for _, entrant := range book.Entrants {
		if entrant.Attendance == scorebook.Here || hasTakenPart(book, entrant.ID) {
			ids = append(ids, entrant.ID)
		}
	}
	return ids
}

func hasTakenPart(book *scorebook.Book, player scorebook.EntrantID) bool {
	return card(book.Outings(player)).hasAnyRound()
}

// fieldAfter is how things stood after so many rounds. A round robin keeps nobody apart.
func fieldAfter(book *scorebook.Book, rounds int) field {
	f := field{ids: takingPart(book)}
	teams := []string{""}
	for _, id := range f.ids {
		entrant := book.Entrant(id)
		if !slices.Contains(teams, entrant.Team) {
			teams = append(teams, entrant.Team)
		}
		player := f.playerAfter(book.System, book.Outings(id)[:rounds])
		player.Absent = entrant.Attendance != scorebook.Here
		if book.System == scorebook.Swiss {
			player.Team, player.Family = slices.Index(teams, entrant.Team), entrant.Family
		}
		f.players = append(f.players, player)
	}
	return f
}

// playerAfter lets two who forfeited meet again in a Swiss, and counts the winner's point as a bye.
func (f field) playerAfter(system scorebook.System, outings []scorebook.Outing) (player pairing.Player) {
	for _, outing := range outings {
		player.HalfPoints += int(outing.Fate.Points() / scorebook.ForDraw)
		switch {
		case outing.Opponent != 0 && (!outing.Fate.IsForfeit() || system == scorebook.RoundRobin):
			player.Colours = append(player.Colours, outing.Side)
			player.Met = append(player.Met, f.indexOf(outing.Opponent))
		case outing.Fate == scorebook.HadBye, outing.Fate == scorebook.WonForfeit:
			player.Byes++
		}
	}
	return player
}

func (f field) indexOf(id scorebook.EntrantID) int { return slices.Index(f.ids, id) }

// seat adds a pairing to a round, at the lowest numbers that are free.
func (f field) seat(paired pairing.Round, round *scorebook.Round) {
	number := 1
	for _, pair := range paired.Pairs {
		for round.Board(number) != nil {
			number++
		}
		board := scorebook.Board{Number: number, Players: [2]scorebook.EntrantID{f.ids[pair.White], f.ids[pair.Black]}}
		round.Boards = slices.Insert(round.Boards, number-1, board)
	}
	if paired.Bye != pairing.NoBye {
		round.Byes = append(round.Byes, f.ids[paired.Bye])
	}
}

// breachesIn lists the rules that a round breaks, however it came to be paired.
func (f field) breachesIn(round *scorebook.Round) []pairing.Breach {
	var pairs []pairing.Pair
	for _, board := range round.Boards {
		pairs = append(pairs, pairing.Pair{White: f.indexOf(board.Players[rules.White]), Black: f.indexOf(board.Players[rules.Black])})
	}
	breaches := pairing.Breaches(f.players, pairs, pairing.NoBye)
	for _, bye := range round.Byes {
		breaches = append(breaches, pairing.Breaches(f.players, nil, f.indexOf(bye))...)
	}
	return breaches
}
