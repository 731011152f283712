package engine

import "ficheall/rules"

// Tempting returns up to n moves that look good to someone who counts loose
// pieces but never looks for mate, the most tempting first.
func Tempting(p *rules.Position, n int) []rules.Move {
	const margin = 150 // centipawns below the best
	moves := p.Moves()
	ranks := make([]int, len(moves))
	for i, m := range moves {
		next := p.Play(m)
		ranks[i] = -100*hanging(&next) - evaluate(&next)
	}
	for i := range moves {
		bringBest(moves, ranks, i)
		if i >= n || ranks[i] < ranks[0]-margin {
			return moves[:i]
		}
	}
	return moves
}

// hanging estimates the most that the side to move wins by one exchange.
func hanging(p *rules.Position) (most int) {
	var buffer [32]rules.Move
	for _, m := range p.AppendCaptures(buffer[:0]) {
		if Spoils(p, m) > most {
			most = max(most, Exchange(p, m))
		}
	}
	return most
}
