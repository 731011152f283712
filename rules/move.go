package rules

// Move is an origin, a target and any promotion. Castling is the king's move of
// two squares.
type Move uint16

// NoMove is the zero Move. It is never legal.
const NoMove Move = 0

// NewMove returns a move. Promotion is NoKind for all but a pawn's last step.
func NewMove(from, to Square, promotion Kind) Move {
	return Move(from&63) | Move(to&63)<<6 | Move(promotion&7)<<12
}

// ParseUCI reads a move such as "e2e4" or "e7e8q", without judging it.
func ParseUCI(text string) (Move, bool) {
	if len(text) != 4 && len(text) != 5 {
		return NoMove, false
	}
	from, fromOK := ParseSquare(text[:2])
	to, toOK := ParseSquare(text[2:4])
	promotion := NoKind
	if len(text) == 5 {
		promotion = EnglishLetters.own(text[4])
		if promotion == NoKind {
			return NoMove, false
		}
	}
	if !fromOK || !toOK {
		return NoMove, false
	}
	return NewMove(from, to, promotion), true
}

// From returns the origin.
func (m Move) From() Square { return Square(m & 63) }

// To returns the target.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Promotion returns what a pawn becomes, or NoKind.
func (m Move) Promotion() Kind { return Kind(m >> 12 & 7) }

// String returns the move in UCI form.
func (m Move) String() string {
	text := m.From().String() + m.To().String()
	if k := m.Promotion(); k != NoKind {
		text += string(lower(EnglishLetters.letter(k)))
	}
	return text
}
