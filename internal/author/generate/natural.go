package generate

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

const (
	// tooOdd is the oddity above which a position is never used.
	tooOdd = 9
	// sparseBoard is the most pieces on a board that counts as uncluttered.
	sparseBoard = 14
)

func (c *Candidate) worthwhile() bool {
	return fair(&c.Position) && c.sound() && c.oddity() <= tooOdd
}

// oddity counts what shallow searches do more often than people, and what would
// distract a child from the mate. Its weights bring the bank close to Lichess's
// puzzles in `bank compare`; heavier ones gave boards too tidy to be true.
func (c *Candidate) oddity() int {
	p := &c.Position
	us, them := p.Turn(), p.Turn().Other()
	total := sideOddity(p, us) + sideOddity(p, them) + 2*(len(c.Keys)-1)
	// A solver who is behind has to find the mate. People's longer mates start
	// from further behind.
	total += max(engine.Balance(p, us)+c.Mate+2, 0) / 2
	// The hunted king may have been chased out, but the solver's has no excuse.
	total += exposure(p, us)
	// Our players trade queens sooner than people do.
	if p.Pieces(them, rules.Queen) == 0 {
		total++
		if p.Occupied().Count() > sparseBoard {
			total++
		}
	}
	// They are fonder of the seventh rank.
	for s := range p.Pieces(us, rules.Rook).All() {
		if rankFor(us, s) == 6 {
			total++
		}
	}
	// They also overlook mates that are hard for their length.
	total += max(c.Difficulty-usualDifficulty(c.Mate), 0) / 150
	for _, m := range p.AppendCaptures(nil) {
		if m != c.Line[0] && p.At(m.To()).Kind() == rules.Queen {
			return total + 3
		}
	}
	return total
}

// usualDifficulty is near the mean of Lichess's mates of a length.
func usualDifficulty(mate int) int { return 660 + 220*mate }

func rankFor(side rules.Color, s rules.Square) int { return s.Rank() ^ 7*int(side) }

// exposure is how far a king has strayed while the enemy queen is on the board.
func exposure(p *rules.Position, side rules.Color) int {
	if p.Pieces(side.Other(), rules.Queen) == 0 {
		return 0
	}
	return min(max(rankFor(side, p.King(side))-1, 0), 2)
}

func sideOddity(p *rules.Position, side rules.Color) (total int) {
	var files [8]int
	doubled, farOn := 0, 0
	for s := range p.Pieces(side, rules.Pawn).All() {
		doubled += min(files[s.File()], 1)
		files[s.File()]++
		if rankFor(side, s) >= 5 {
			farOn++
		}
	}
	// One of each is common in real games.
	total = 2*max(doubled-1, 0) + 2*max(farOn-1, 0)
	for s := range (p.Pieces(side, rules.Knight) | p.Pieces(side, rules.Bishop)).All() {
		if (s.File() == 0 || s.File() == 7) && (s.Rank() == 0 || s.Rank() == 7) {
			total += 2
		}
	}
	king := p.King(side)
	for s := range p.Pieces(side, rules.Rook).All() {
		shutIn := s > king && king.File() > 4 || s < king && king.File() < 3
		if shutIn && rankFor(side, king) == 0 && s.Rank() == king.Rank() {
			total += 2
		}
	}
	return total
}
