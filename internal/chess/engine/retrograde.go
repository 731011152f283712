package engine

import "ficheall/rules"

// army is the strong side's king and pieces. A single piece is both first and
// second.
type army struct{ king, first, second rules.Square }

// index is the same for either order of the pieces, and puts single pieces first.
func (a army) index() int {
	low, high := int(min(a.first, a.second)), int(max(a.first, a.second))
	if low == high {
		return low*64 + int(a.king)
	}
	return (64+high*(high-1)/2+low)*64 + int(a.king)
}

func (a army) occupied() rules.Bitboard {
	return a.king.Bitboard() | a.first.Bitboard() | a.second.Bitboard()
}

// table holds the moves to mate with the strong side to move. Every set in it is
// of squares for the bare king, so that one operation treats all 64.
type table struct {
	piece rules.Piece
	// lengths[army][n] holds bit n of the moves to mate.
	lengths [][5]rules.Bitboard
}

func (t *table) movesToMate(a army, bare rules.Square) (moves int) {
	for n, squares := range t.lengths[a.index()] {
		if squares.Has(bare) {
			moves |= 1 << n
		}
	}
	return moves
}

// buildTable works back from the mates, a move each round.
func buildTable(k rules.Kind, pair bool) *table {
	armies := allArmies(pair)
	size := 64 * 64
	if pair {
		size += 64 * 64 * 63 / 2
	}
	t := &table{piece: rules.NewPiece(rules.White, k), lengths: make([][5]rules.Bitboard, size)}
	// won has the strong side to move and lost the bare king.
	won, lost := make([]rules.Bitboard, size), make([]rules.Bitboard, size)
	for moves, growing := 1, true; growing; moves++ {
		growing = false
		for _, a := range armies {
			lost[a.index()] = t.cannotEscape(a, won)
		}
		for _, a := range armies {
			i := a.index()
			open := ^(won[i] | a.occupied() | t.attacks(a))
			if open == 0 {
				continue
			}
			fresh := open & t.canReach(a, lost)
			won[i] |= fresh
			growing = growing || fresh != 0
			for n := range t.lengths[i] {
				t.lengths[i][n] |= fresh * rules.Bitboard(moves>>n&1)
			}
		}
	}
	return t
}

func allArmies(pair bool) (armies []army) {
	for second := range rules.NoSquare {
		for first := range second + 1 {
			for king := range rules.NoSquare {
				if (pair || first == second) && king != first && king != second {
					armies = append(armies, army{king, first, second})
				}
			}
		}
	}
	return armies
}

func (t *table) attacks(a army) rules.Bitboard {
	occupied := a.occupied()
	return around(a.king.Bitboard()) | rules.Attacks(t.piece, a.first, occupied) | rules.Attacks(t.piece, a.second, occupied)
}

// cannotEscape returns where the bare king is mated or has only moves into won.
func (t *table) cannotEscape(a army, won []rules.Bitboard) rules.Bitboard {
	attacked := t.attacks(a)
	escapes := ^(attacked | won[a.index()])
	if a.first != a.second {
		escapes &^= a.first.Bitboard() & won[army{a.king, a.second, a.second}.index()]
		escapes &^= a.second.Bitboard() & won[army{a.king, a.first, a.first}.index()]
	}
	notStalemated := attacked | around(^attacked)
	return notStalemated &^ (around(escapes) | a.occupied() | around(a.king.Bitboard()))
}

// canReach returns where the bare king is in lost after some move of the army.
func (t *table) canReach(a army, lost []rules.Bitboard) (squares rules.Bitboard) {
	occupied := a.occupied()
	for to := range (around(a.king.Bitboard()) &^ occupied).All() {
		squares |= lost[army{to, a.first, a.second}.index()]
	}
	for to := range (rules.Attacks(t.piece, a.first, occupied) &^ occupied).All() {
		if a.first == a.second {
			squares |= lost[army{a.king, to, to}.index()]
		} else {
			squares |= lost[army{a.king, to, a.second}.index()]
		}
	}
	if a.first != a.second {
		for to := range (rules.Attacks(t.piece, a.second, occupied) &^ occupied).All() {
			squares |= lost[army{a.king, a.first, to}.index()]
		}
	}
	return squares
}

// around returns the squares that are a king's step from any in the set.
func around(set rules.Bitboard) rules.Bitboard {
	beside := set&^fileA>>1 | set&^fileH<<1
	return beside | (set|beside)<<8 | (set|beside)>>8
}
