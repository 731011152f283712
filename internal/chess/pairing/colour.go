package pairing

import "ficheall/rules"

// longestRun is how many games running a player may have one colour.
const longestRun = 2

// run counts the player's latest games that all had a colour. A round without a game does not end it.
func (p *Player) run(colour rules.Color) (games int) {
	for games < len(p.Colours) && p.Colours[len(p.Colours)-1-games] == colour {
		games++
	}
	return games
}

// surplus is how many more games the player has had with a colour than with the other.
func (p *Player) surplus(colour rules.Color) (games int) {
	for _, had := range p.Colours {
		if had == colour {
			games++
		} else {
			games--
		}
	}
	return games
}

// costOfColours prefers colours that even out, and then colours that alternate.
func costOfColours(field []Player, pair Pair) (c cost) {
	white, black := &field[pair.White], &field[pair.Black]
	c[unevenColours] = square(white.surplus(rules.White)+1) + square(black.surplus(rules.Black)+1)
	c[repeatedColours] = white.run(rules.White) + black.run(rules.Black)
	return c
}
