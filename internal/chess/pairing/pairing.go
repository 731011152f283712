// Package pairing says who plays whom in a round of a tournament. It gives every possible
// game a cost, and finds the cheapest way to seat everyone, so it never fails and leaves nobody out.
package pairing

import (
	"cmp"
	"slices"

	"ficheall/rules"
)

// Player is what pairing knows of one player. A field is a slice of them, and a player
// is named by their index in it.
type Player struct {
	HalfPoints int
	// Colours are those of the games that they played, in order.
	Colours []rules.Color
	// Met has the opponent of each of those games.
	Met  []int
	Byes int
	// Team and Family are 0 for none.
	Team, Family int
	Absent       bool
}

// Pair is the two players at a board.
type Pair struct{ White, Black int }

// NoBye is the Bye of a round in which everyone who is present has a game.
const NoBye = -1

// Round is a pairing of all who are present.
type Round struct {
	// Pairs have the top board first.
	Pairs []Pair
	Bye   int
	// Breaches is empty unless every other pairing breaks a rule too.
	Breaches []Breach
}

// Cheapest pairs players who have no past and no rules to keep, at the least total of the
// caller's own costs, none of which may be negative. The colours mean nothing.
func Cheapest(players int, ofGame func(a, b int) int, ofBye func(a int) int) Round {
	return pairCheapest(make([]Player, players), func(pair Pair) cost {
		if pair.Black == NoBye {
			return cost{scoreGaps: ofBye(pair.White)}
		}
		return cost{scoreGaps: ofGame(pair.White, pair.Black)}
	})
}

// pairCheapest seats those who are present. The system adds what it wants of a game to the
// cost of the rules that it breaks. A bye is priced as a game whose Black is NoBye.
func pairCheapest(field []Player, system func(Pair) cost) Round {
	price := func(pair Pair) cost { return system(pair).plus(costOfBreaches(field, pair)) }
	seats := seatsFor(field)
	seated := func(a, b int) Pair {
		pair := Pair{seats[min(a, b)], seats[max(a, b)]}
		if pair.Black != NoBye && price(pair.reversed()).isBelow(price(pair)) {
			return pair.reversed()
		}
		return pair
	}
	round := Round{Bye: NoBye}
	for a, b := range cheapestMatching(len(seats), func(a, b int) cost { return price(seated(a, b)) }) {
		switch pair := seated(a, b); {
		case a > b:
		case pair.Black == NoBye:
			round.Bye = pair.White
		default:
			round.Pairs = append(round.Pairs, pair)
		}
	}
	slices.SortStableFunc(round.Pairs, func(a, b Pair) int { return byScores(field, b, a) })
	round.Breaches = Breaches(field, round.Pairs, round.Bye)
	return round
}

// seatsFor lists those who are present, and then NoBye if that makes their number even.
func seatsFor(field []Player) (seats []int) {
	for i := range field {
		if !field[i].Absent {
			seats = append(seats, i)
		}
	}
	if len(seats)%2 == 1 {
		seats = append(seats, NoBye)
	}
	return seats
}

func (p Pair) reversed() Pair { return Pair{p.Black, p.White} }

func byScores(field []Player, a, b Pair) int {
	aWhite, aBlack := field[a.White].HalfPoints, field[a.Black].HalfPoints
	bWhite, bBlack := field[b.White].HalfPoints, field[b.Black].HalfPoints
	return cmp.Or(cmp.Compare(max(aWhite, aBlack), max(bWhite, bBlack)), cmp.Compare(aWhite+aBlack, bWhite+bBlack))
}
