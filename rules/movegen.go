package rules

// maxPieces bounds one side of a teaching board, where pawns may build a maze.
const maxPieces = 32

// The four ways a pawn moves, as indexes into moveSet.pawns.
const (
	singleStep = iota
	doubleStep
	captureWest
	captureEast
)

var pawnSteps = [2][4]int{White: {8, 16, 7, 9}, Black: {-8, -16, -9, -7}}

// moveSet holds the legal moves as sets of targets, so that they can be counted
// or filtered without being listed.
type moveSet struct {
	pawns     [4]Bitboard
	enPassant Bitboard // the pawns that can take it
	pieces    uint
	from      [maxPieces]Square
	targets   [maxPieces]Bitboard
}

func (set *moveSet) add(from Square, targets Bitboard) {
	set.from[set.pieces%maxPieces] = from
	set.targets[set.pieces%maxPieces] = targets
	set.pieces++
}

// generate finds every legal move. A king is never a target, since on a teaching
// board the waiting side may stand in check.
func (p *Position) generate(set *moveSet) {
	king := p.King(p.turn)
	var checkers, pinned Bitboard
	if king != NoSquare {
		checkers, pinned = p.checkersAndPins(king)
		set.add(king, p.kingTargets(king, checkers != 0))
	}
	p.generateOthers(set, king, checkers, pinned)
}

func (p *Position) generateOthers(set *moveSet, king Square, checkers, pinned Bitboard) {
	if checkers.several() {
		return
	}
	ours, occupied := p.colors[p.turn&1], p.Occupied()
	allowed := p.allowedTargets(king, checkers)
	for rest := ours & p.kinds[Knight] &^ pinned; rest != 0; rest &= rest - 1 {
		from := rest.First()
		set.add(from, knightAttacks[from&63]&allowed)
	}
	diagonal, straight := p.kinds[Bishop]|p.kinds[Queen], p.kinds[Rook]|p.kinds[Queen]
	for rest := ours & (diagonal | straight); rest != 0; rest &= rest - 1 {
		from := rest.First()
		var targets Bitboard
		if diagonal&from.bit() != 0 {
			targets = bishopAttacks(from, occupied)
		}
		if straight&from.bit() != 0 {
			targets |= rookAttacks(from, occupied)
		}
		if pinned&from.bit() != 0 {
			targets &= lineThrough[king&63][from&63]
		}
		set.add(from, targets&allowed)
	}
	p.generatePawns(set, ours&p.kinds[Pawn], king, pinned, allowed)
}

// allowedTargets is where any piece but the king may land, pins aside.
func (p *Position) allowedTargets(king Square, checkers Bitboard) Bitboard {
	switch {
	case checkers == 0:
		return ^(p.colors[p.turn&1] | p.kinds[King])
	case checkers.several():
		return 0
	default:
		return checkers | between[king&63][checkers.First()&63]
	}
}

func (p *Position) generatePawns(set *moveSet, pawns Bitboard, king Square, pinned, allowed Bitboard) {
	us := p.turn & 1
	empty, prey := ^p.Occupied(), p.colors[us^1]&allowed
	free := pawns &^ pinned
	pushers := free | pawns&fileOf(king)
	onRising, onFalling := free|pawns&rising[king&63], free|pawns&falling[king&63]
	if us == White {
		stepped := pushers << 8 & empty
		set.pawns[singleStep] = stepped & allowed
		set.pawns[doubleStep] = stepped & (rank1 << 16) << 8 & empty & allowed
		set.pawns[captureWest] = onFalling &^ fileA << 7 & prey
		set.pawns[captureEast] = onRising &^ fileH << 9 & prey
	} else {
		stepped := pushers >> 8 & empty
		set.pawns[singleStep] = stepped & allowed
		set.pawns[doubleStep] = stepped & (rank1 << 40) >> 8 & empty & allowed
		set.pawns[captureWest] = onRising &^ fileA >> 9 & prey
		set.pawns[captureEast] = onFalling &^ fileH >> 7 & prey
	}
	if p.enPassant != NoSquare {
		set.enPassant = p.enPassantCapturers()
	}
}

// checkersAndPins looks outwards from the king of the side to move.
func (p *Position) checkersAndPins(king Square) (checkers, pinned Bitboard) {
	king &= 63
	us, occupied := p.turn&1, p.Occupied()
	theirs := p.colors[us^1]
	checkers = theirs & (pawnAttacks[us][king]&p.kinds[Pawn] | knightAttacks[king]&p.kinds[Knight])
	for rest := theirs & p.aimedAt(king); rest != 0; rest &= rest - 1 {
		slider := rest.First()
		if shields := between[king][slider&63] & occupied; shields == 0 {
			checkers |= slider.bit()
		} else if !shields.several() {
			pinned |= shields
		}
	}
	return checkers, pinned &^ theirs
}

// aimedAt returns the sliders that would attack s on an empty board.
func (p *Position) aimedAt(s Square) Bitboard {
	return bishopRays[s&63]&(p.kinds[Bishop]|p.kinds[Queen]) | rookRays[s&63]&(p.kinds[Rook]|p.kinds[Queen])
}

// safeSteps returns the safe squares beside the king of the side to move.
func (p *Position) safeSteps(king Square) Bitboard {
	safe := kingAttacks[king&63] &^ p.colors[p.turn&1]
	if safe == 0 {
		return 0
	}
	theirs, near := p.colors[p.turn&1^1], &nearKing[king&63]
	pawns := theirs & p.kinds[Pawn]
	if p.turn == White {
		safe &^= pawns&^fileA>>9 | pawns&^fileH>>7
	} else {
		safe &^= pawns&^fileA<<7 | pawns&^fileH<<9
	}
	if other := theirs & p.kinds[King]; other != 0 {
		safe &^= kingAttacks[other.First()&63]
	}
	for rest := theirs & p.kinds[Knight] & near.knights; rest != 0; rest &= rest - 1 {
		safe &^= knightAttacks[rest.First()&63]
	}
	// The king is lifted, or it would shield the square behind itself.
	occupied := p.Occupied() &^ king.bit()
	for rest := theirs & (p.kinds[Bishop] | p.kinds[Queen]) & near.bishops; rest != 0; rest &= rest - 1 {
		safe &^= bishopAttacks(rest.First(), occupied)
	}
	for rest := theirs & (p.kinds[Rook] | p.kinds[Queen]) & near.rooks; rest != 0; rest &= rest - 1 {
		safe &^= rookAttacks(rest.First(), occupied)
	}
	return safe
}

func (p *Position) kingTargets(king Square, inCheck bool) (targets Bitboard) {
	targets = p.safeSteps(king)
	if inCheck || targets == 0 {
		return targets
	}
	them, occupied := p.turn.Other(), p.Occupied()
	for rest := p.castling & p.colors[p.turn&1]; rest != 0; rest &= rest - 1 {
		corner, crossed, to := rest.First(), king+1, king+2
		if corner < king {
			crossed, to = king-1, king-2
		}
		if targets&crossed.bit() != 0 && between[king&63][corner&63]&occupied == 0 && p.attackers(them, to, occupied) == 0 {
			targets |= to.bit()
		}
	}
	return targets
}

// enPassantCapturers tries each capture, because two pawns leave their squares
// at once and the usual pin test does not see that.
func (p *Position) enPassantCapturers() (capturers Bitboard) {
	them := p.turn.Other()
	for rest := pawnAttacks[them&1][p.enPassant&63] & p.Pieces(p.turn, Pawn); rest != 0; rest &= rest - 1 {
		from := rest.First()
		after := p.Play(NewMove(from, p.enPassant, NoKind))
		if after.Attackers(them, p.King(p.turn)) == 0 {
			capturers |= from.bit()
		}
	}
	return capturers
}

// legalEnPassant returns the en passant square if the capture can be made.
func (p *Position) legalEnPassant() Square {
	if p.enPassant == NoSquare || p.enPassantCapturers() == 0 {
		return NoSquare
	}
	return p.enPassant
}
