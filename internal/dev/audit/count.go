package main

import (
	"ficheall/internal/dev/stockfish"
	"ficheall/rules"
)

// counting is the referee of boards that lack a king, on which Stockfish crashes. It tries
// every move for some plies, then every capture, and counts the points on the board.
type counting struct{}

const (
	countedPlies = 3
	pawn         = 100
)

var worth = map[rules.Kind]int{rules.Pawn: pawn, rules.Knight: 3 * pawn, rules.Bishop: 3 * pawn, rules.Rook: 5 * pawn, rules.Queen: 9 * pawn}

func (counting) lookAtAll(p *rules.Position) (map[rules.Move]stockfish.Line, error) {
	byMove := map[rules.Move]stockfish.Line{}
	for _, m := range p.Moves() {
		byMove[m] = countAfter(p, m, countedPlies)
	}
	return byMove, nil
}

func (counting) lookClosely(p *rules.Position, m rules.Move) (stockfish.Line, error) {
	return countAfter(p, m, countedPlies+2), nil
}

func countAfter(p *rules.Position, m rules.Move, plies int) stockfish.Line {
	after := p.Play(m)
	return stockfish.Line{Score: -count(&after, plies, -stockfish.Mate, stockfish.Mate), Moves: []rules.Move{m}}
}

func lead(p *rules.Position, side rules.Color) (centipawns int) {
	for kind, value := range worth {
		centipawns += value * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return centipawns
}

// count is the lead that the side to move can keep, if that lies between floor and ceiling.
func count(p *rules.Position, plies, floor, ceiling int) int {
	moves := p.Moves()
	switch {
	case p.IsCheckmate():
		return -stockfish.Mate
	case len(moves) == 0:
		return lead(p, p.Turn())
	case plies <= 0:
		floor, moves = max(floor, lead(p, p.Turn())), p.AppendCaptures(nil)
	}
	for _, m := range moves {
		if floor >= ceiling {
			break
		}
		after := p.Play(m)
		floor = max(floor, -count(&after, plies-1, -ceiling, -floor))
	}
	return floor
}
