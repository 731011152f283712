package rules

// blockade is all that could ever happen on a board where no pawn will capture, be
// captured or promote. Its sets may hold too many squares, but never too few, since
// only pawns that cannot move are taken to be in anyone's way.
type blockade struct {
	// position is a copy, since a pointer would put every position of a search on the heap.
	position Position
	// walls are the pawns that will never move.
	walls Bitboard
	sides [2]reach
}

// reach is where one side may ever stand and attack.
type reach struct {
	pawns, king Bitboard
	// guarded is attacked by the side's walls for ever.
	guarded Bitboard
	// checks may be attacked by its pieces, or by pawns that have yet to move.
	checks Bitboard
}

// holds fills in the blockade, and reports whether it is sure to last. The cheapest
// tests come first, since a search asks at every node.
func (b *blockade) holds(p *Position) bool {
	white, black := p.Pieces(White, Pawn), p.Pieces(Black, Pawn)
	if ahead(White, white)&black == 0 {
		return false
	}
	b.position = *p
	b.tracePawns(White)
	b.tracePawns(Black)
	whiteSpan, blackSpan := b.sides[White].pawns, b.sides[Black].pawns
	if (whiteSpan|blackSpan)&backRanks != 0 || pawnTargets(White, whiteSpan)&blackSpan != 0 {
		return false
	}
	return b.tracePieces(White) && b.tracePieces(Black) && p.legalEnPassant() == NoSquare
}

func (b *blockade) tracePawns(c Color) {
	ours, theirs := b.position.Pieces(c, Pawn), b.position.Pieces(c.Other(), Pawn)
	behind := func(squares Bitboard) Bitboard { return ahead(c.Other(), squares) }
	walls := spread(ours&behind(theirs), ours, behind)
	advanced := spread(ours&^walls, ^(theirs | walls), func(squares Bitboard) Bitboard { return ahead(c, squares) })
	b.walls |= walls
	b.sides[c] = reach{pawns: walls | advanced, guarded: pawnTargets(c, walls), checks: pawnTargets(c, advanced)}
}

// tracePieces reports false if a piece might take an enemy pawn, or be taken by one.
func (b *blockade) tracePieces(c Color) bool {
	ours, theirs := &b.sides[c], &b.sides[c.Other()]
	ours.king = spread(b.position.Pieces(c, King), ^(b.walls | theirs.guarded), around)
	if around(ours.king)&theirs.pawns&^theirs.guarded != 0 {
		return false
	}
	for kind := Knight; kind <= Queen; kind++ {
		squares := b.roam(kind, b.position.Pieces(c, kind))
		attacked := nextSquares(kind, squares)
		if attacked&theirs.pawns != 0 || squares&pawnTargets(c.Other(), theirs.pawns) != 0 {
			return false
		}
		ours.checks |= attacked
	}
	return true
}

// roam returns where pieces of one kind can go in any number of moves.
func (b *blockade) roam(kind Kind, from Bitboard) Bitboard {
	return spread(from, ^b.walls, func(squares Bitboard) Bitboard { return nextSquares(kind, squares) })
}

// mayMate looks for a square on which the other king could be in check with every
// way out attacked, or filled by a piece of its own.
func (b *blockade) mayMate(c Color) bool {
	ours, theirs := &b.sides[c], &b.sides[c.Other()]
	for king := range (theirs.king & ours.checks).All() {
		beside := kingAttacks[king]
		attacked := ours.guarded | ours.checks | around(ours.king&^beside&^king.bit())
		if b.mayFill(c.Other(), beside&^b.walls&^attacked) {
			return true
		}
	}
	return false
}

// mayFill reports whether a side might have a piece or pawn on all of some squares at once.
func (b *blockade) mayFill(c Color, squares Bitboard) bool {
	p := &b.position
	var reached Bitboard
	fillers := 0
	for s := range (p.Side(c) &^ b.walls &^ p.kinds[King]).All() {
		within := b.sides[c].pawns & fileOf(s)
		if kind := p.board[s].Kind(); kind != Pawn {
			within = b.roam(kind, s.bit())
		}
		if within&squares != 0 {
			reached |= within
			fillers++
		}
	}
	return squares&^reached == 0 && squares.Count() <= fillers
}

// spread returns some squares with all that repeated steps reach from them over open ones.
func spread(from, open Bitboard, step func(Bitboard) Bitboard) Bitboard {
	for fresh := from; fresh != 0; from |= fresh {
		fresh = step(fresh) & open &^ from
	}
	return from
}

// nextSquares returns where the shortest move of a knight, bishop, rook or queen leads.
func nextSquares(kind Kind, from Bitboard) (squares Bitboard) {
	for s := range from.All() {
		squares |= Attacks(NewPiece(White, kind), s, everywhere)
	}
	return squares
}

func ahead(c Color, squares Bitboard) Bitboard {
	if c == White {
		return squares << 8
	}
	return squares >> 8
}

func sideways(squares Bitboard) Bitboard { return squares&^fileA>>1 | squares&^fileH<<1 }

func pawnTargets(c Color, pawns Bitboard) Bitboard { return ahead(c, sideways(pawns)) }

func around(squares Bitboard) Bitboard {
	row := squares | sideways(squares)
	return sideways(squares) | row<<8 | row>>8
}
