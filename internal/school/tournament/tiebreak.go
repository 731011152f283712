package tournament

import (
	"slices"

	"ficheall/internal/school/scorebook"
)

// The articles named here are those of FIDE's Play-Off and Tie-Break Regulations (C.07) of 1 March 2026.
// A round that a player missed is what they call a zero-point bye.

// card is one player's rounds.
type card []scorebook.Outing

type cards map[scorebook.EntrantID]card

func cardsOf(book *scorebook.Book) cards {
	all := cards{}
	for _, entrant := range book.Entrants {
		all[entrant.ID] = book.Outings(entrant.ID)
	}
	return all
}

func (c card) hasAnyRound() bool {
	return slices.ContainsFunc(c, func(o scorebook.Outing) bool { return o.Fate != scorebook.Missed })
}

func (c card) points() (sum scorebook.Points) {
	for _, outing := range c {
		sum += outing.Fate.Points()
	}
	return sum
}

// adjusted is the score that a player's opponents count (16.3). A missed round is
// a draw if the player was not ready to play in any later one (16.2.5).
func (c card) adjusted() scorebook.Points {
	score := c.points()
	for _, outing := range slices.Backward(c) {
		if outing.Fate == scorebook.Missed {
			score += scorebook.ForDraw
		} else if outing.Fate != scorebook.LostForfeit {
			break
		}
	}
	return score
}

// swissTieBreaks are Buchholz (8.1) and Sonneborn-Berger (9.1). A game that is still being played adds nothing.
func (all cards) swissTieBreaks(player scorebook.EntrantID) (buchholz, sonnebornBerger scorebook.Points) {
	for _, outing := range all[player] {
		if outing.Fate != scorebook.Playing {
			opposition := all.opposition(all[player], outing)
			buchholz += opposition
			sonnebornBerger += opposition * outing.Fate.Points()
		}
	}
	return buchholz, sonnebornBerger
}

// opposition is the score of a round's opponent. In an unplayed round that is a dummy with the player's own score, up to a limit (16.4).
func (all cards) opposition(own card, outing scorebook.Outing) scorebook.Points {
	switch {
	case outing.Fate.IsPlayed():
		return all[outing.Opponent].adjusted()
	case outing.Fate.IsForfeit():
		return min(own.points(), all[outing.Opponent].adjusted())
	}
	return min(own.points(), scorebook.ForDraw*scorebook.Points(len(own)))
}

// roundRobinTieBreak is Sonneborn-Berger with forfeits taken as games (15.2). FIDE gives
// no point for sitting out a round of a round robin, so the point that we give is left out.
func (all cards) roundRobinTieBreak(player scorebook.EntrantID) (sum scorebook.Points) {
	for _, outing := range all[player] {
		games := slices.DeleteFunc(slices.Clone(all[outing.Opponent]), func(o scorebook.Outing) bool { return o.Fate == scorebook.HadBye })
		sum += games.points() * outing.Fate.Points()
	}
	return sum
}
