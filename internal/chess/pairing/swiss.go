package pairing

import "math/rand/v2"

// lots is the range of the number that settles a choice between pairings that are otherwise as good.
const lots = 1 << 12

// Swiss pairs players whose scores are as close as the rules allow. The same seed gives the same round.
func Swiss(field []Player, seed uint64) Round {
	mostGames := 0
	for i := range field {
		mostGames = max(mostGames, len(field[i].Colours))
	}
	return pairCheapest(field, func(pair Pair) cost {
		c := costInSwiss(field, pair, mostGames)
		c[lot] = drawLot(seed, pair)
		return c
	})
}

func costInSwiss(field []Player, pair Pair, mostGames int) (c cost) {
	white := &field[pair.White]
	if pair.Black == NoBye {
		// A child who came late has the lowest score, but has waited long enough for a game.
		c[gamesMissedByBye] = mostGames - len(white.Colours)
		c[scoreOfBye] = white.HalfPoints
		return c
	}
	gap := white.HalfPoints - field[pair.Black].HalfPoints
	c = costOfColours(field, pair)
	c[scoreGaps] = max(gap, -gap)
	c[squaredGaps] = square(gap)
	return c
}

func drawLot(seed uint64, pair Pair) int {
	which := uint64(uint32(pair.White))<<32 | uint64(uint32(pair.Black))
	return rand.New(rand.NewPCG(seed, which)).IntN(lots)
}
