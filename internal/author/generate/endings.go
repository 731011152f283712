package generate

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/tactic"
	"ficheall/rules"
)

// Few games last until the board is nearly empty, and those that do have few pieces left to
// fork or pin. So a game is also taken up again with most of its pieces traded off.

const (
	// FewPieces is the most pieces on a board that is easy for a child to take in.
	FewPieces = 10
	// earliestEnding is the first move from which a game may be cut down to an ending.
	earliestEnding = 20
	// tradingMoves is what the trades are taken to add to the move number.
	tradingMoves = 12
)

// isCalm reports whether a position is level, with nothing about to be taken.
func isCalm(p *rules.Position) bool {
	if lead := engine.Balance(p, p.Turn()); lead < -2 || lead > 2 || p.InCheck() {
		return false
	}
	return tactic.Takings(p) == 0 && !isThreatened(p)
}

// tradeDown makes even trades at random until few pieces are left, and reports whether that left a calm position.
func tradeDown(p *rules.Position, random *rand.Rand) (rules.Position, bool) {
	board := p.Board()
	var pieces, pawns [][2]rules.Square
	for _, pair := range evenPairs(p, random) {
		if p.At(pair[0]).Kind() == rules.Pawn {
			pawns = append(pawns, pair)
		} else {
			pieces = append(pieces, pair)
		}
	}
	keptPieces := min(1+random.IntN(2), len(pieces))
	unpaired := p.Occupied().Count() - 2*(len(pieces)+len(pawns))
	keptPawns := min(max((FewPieces+1-unpaired)/2-keptPieces, 0), len(pawns))
	for _, pair := range slices.Concat(pieces[keptPieces:], pawns[keptPawns:]) {
		board[pair[0]], board[pair[1]] = rules.NoPiece, rules.NoPiece
	}
	ending, err := rules.NewPosition(board, p.Turn())
	if err != nil {
		return ending, false
	}
	ending, err = rules.ParseFEN(strings.TrimSuffix(ending.FEN(), "1") + strconv.Itoa(p.MoveNumber()+tradingMoves))
	return ending, err == nil && isCalm(&ending)
}

// evenPairs matches white and black pieces of one value, in a random order.
func evenPairs(p *rules.Position, random *rand.Rand) (pairs [][2]rules.Square) {
	squares := slices.Collect(p.Occupied().All())
	random.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	free := p.Side(rules.Black) &^ p.King(rules.Black).Bitboard()
	for _, white := range squares {
		if !p.Side(rules.White).Has(white) {
			continue
		}
		match := slices.IndexFunc(squares, func(black rules.Square) bool {
			return free.Has(black) && engine.Value(p.At(black).Kind()) == engine.Value(p.At(white).Kind())
		})
		if match >= 0 {
			pairs = append(pairs, [2]rules.Square{white, squares[match]})
			free &^= squares[match].Bitboard()
		}
	}
	return pairs
}
