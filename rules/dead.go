package rules

// IsDead reports whether neither side can ever give mate, because too few pieces are
// left or because locked pawns keep them from the kings. It is never wrongly true, but
// it does not search, and so misses a position that only forced moves make dead.
func (p *Position) IsDead() bool {
	if p.IsTeaching() {
		return false
	}
	if p.kinds[Pawn] == 0 {
		return p.lacksMaterial(White) && p.lacksMaterial(Black)
	}
	var b blockade
	return b.holds(p) && !b.mayMate(White) && !b.mayMate(Black) && !p.IsCheckmate()
}

// CannotMate is [Position.IsDead] for one side: no series of legal moves lets it give
// mate, however the other side helps.
func (p *Position) CannotMate(c Color) bool {
	if p.IsTeaching() || p.turn != c && p.IsCheckmate() {
		return false
	}
	var b blockade
	return p.lacksMaterial(c) || b.holds(p) && !b.mayMate(c)
}

// lacksMaterial reports whether a side has too little to mate with, even if the other
// side's pieces hem in their own king.
func (p *Position) lacksMaterial(c Color) bool {
	ours, theirs := p.Side(c)&^p.kinds[King], p.Side(c.Other())&^p.kinds[King]
	bishops := p.kinds[Bishop]
	switch {
	case ours == 0:
		return true
	case ours&^bishops == 0:
		// A rook or queen beside the king could always block the check.
		onOneColour := bishops&lightSquares == 0 || bishops&^lightSquares == 0
		return onOneColour && theirs&(p.kinds[Pawn]|p.kinds[Knight]) == 0
	case ours&^p.kinds[Knight] == 0:
		// A queen beside the king could always take the knight.
		return !ours.several() && theirs&^p.kinds[Queen] == 0
	}
	return false
}
