package rules

// AppendChecks appends the legal moves that leave the other side in check.
func (p *Position) AppendChecks(moves []Move) []Move {
	us, start := p.turn&1, len(moves)
	target := p.King(us ^ 1)
	if target == NoSquare {
		return moves
	}
	if p.IsTeaching() && p.Attackers(us, target) != 0 {
		return p.keepChecks(p.AppendMoves(moves), start)
	}
	target &= 63
	ours, occupied := p.colors[us], p.Occupied()
	var screens Bitboard // our pieces that uncover a check by moving
	for rest := ours & p.aimedAt(target); rest != 0; rest &= rest - 1 {
		if shields := between[target][rest.First()&63] & occupied; !shields.several() {
			screens |= shields & ours
		}
	}

	var set moveSet
	var checkers, pinned, castles Bitboard
	king := p.King(us)
	if king != NoSquare {
		checkers, pinned = p.checkersAndPins(king)
		if screens&king.bit() != 0 || p.castling&ours != 0 {
			steps := p.kingTargets(king, checkers != 0)
			castles = steps &^ kingAttacks[king&63]
			set.add(king, steps)
		}
	}
	p.generateOthers(&set, king, checkers, pinned)

	diagonal, straight := bishopAttacks(target, occupied), rookAttacks(target, occupied)
	checksFrom := [8]Bitboard{Knight: knightAttacks[target], Bishop: diagonal, Rook: straight, Queen: diagonal | straight, King: castles}
	for i, from := range set.from[:set.pieces] {
		checking := checksFrom[p.board[from&63].Kind()]
		if screens&from.bit() != 0 {
			checking |= ^lineThrough[target][from&63]
		}
		set.targets[i] &= checking
	}
	// The rare kinds of check are found by playing the moves that might give one.
	doubtful := castles | set.enPassant | screens&p.kinds[Pawn]
	if screens&p.kinds[Pawn] == 0 {
		for way := range set.pawns {
			set.pawns[way] &= pawnAttacks[us^1][target] | backRanks
			doubtful |= set.pawns[way] & backRanks
		}
	}
	moves = p.list(&set, moves)
	if doubtful != 0 {
		return p.keepChecks(moves, start)
	}
	return moves
}

// keepChecks drops the moves from start onwards that give no check.
func (p *Position) keepChecks(moves []Move, start int) []Move {
	kept := moves[:start]
	for _, m := range moves[start:] {
		next := *p
		next.apply(m)
		if next.InCheck() {
			kept = append(kept, m)
		}
	}
	return kept
}
