package tournament

import (
	"cmp"
	"slices"

	"ficheall/internal/school/scorebook"
)

// Standing is one player's line in the table.
type Standing struct {
	*Player
	// Rank is shared by those whom no tie-break parts, and the next rank then skips: 1, 2, 2, 4.
	Rank   int
	Points scorebook.Points
	// Buchholz is 0 unless [Tournament.HasBuchholz].
	Buchholz, SonnebornBerger scorebook.Points
	// Outings has one for each round.
	Outings []scorebook.Outing
}

// HasTakenPart is false of one who has been in no round.
func (s Standing) HasTakenPart() bool { return card(s.Outings).hasAnyRound() }

// HasBuchholz is false of a round robin, in which everyone has the same opponents.
func (t *Tournament) HasBuchholz() bool { return t.System == scorebook.Swiss }

// Standings ranks every player by points, then Buchholz, then Sonneborn-Berger, on the results so far.
func (t *Tournament) Standings() []Standing {
	cards := cardsOf(t.book)
	table := make([]Standing, len(t.Players))
	for i, player := range t.Players {
		table[i] = Standing{Player: player, Outings: cards[player.ID], Points: cards[player.ID].points()}
		if t.System == scorebook.Swiss {
			table[i].Buchholz, table[i].SonnebornBerger = cards.swissTieBreaks(player.ID)
		} else {
			table[i].SonnebornBerger = cards.roundRobinTieBreak(player.ID)
		}
	}
	rank(table, func(s *Standing) *int { return &s.Rank }, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Buchholz, a.Buchholz), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger))
	})
	return table
}

// TeamTotal is the sum of a team's players' points.
type TeamTotal struct {
	Team    string
	Rank    int
	Players int
	Points  scorebook.Points
}

// TeamTotals ranks the teams by points alone.
func (t *Tournament) TeamTotals() (totals []TeamTotal) {
	for _, standing := range t.Standings() {
		if standing.Team == "" {
			continue
		}
		at := slices.IndexFunc(totals, func(total TeamTotal) bool { return total.Team == standing.Team })
		if at < 0 {
			at, totals = len(totals), append(totals, TeamTotal{Team: standing.Team})
		}
		totals[at].Players++
		totals[at].Points += standing.Points
	}
	rank(totals, func(total *TeamTotal) *int { return &total.Rank }, func(a, b TeamTotal) int { return cmp.Compare(b.Points, a.Points) })
	return totals
}

func rank[Line any](table []Line, rankOf func(*Line) *int, order func(a, b Line) int) {
	slices.SortStableFunc(table, order)
	for i := range table {
		*rankOf(&table[i]) = i + 1
		if i > 0 && order(table[i-1], table[i]) == 0 {
			*rankOf(&table[i]) = *rankOf(&table[i-1])
		}
	}
}
