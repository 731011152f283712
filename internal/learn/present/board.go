package present

import "ficheall/rules"

// Mark is a set of reasons why a square stands out.
type Mark uint16

// The marks.
const (
	Star    Mark = 1 << iota // to be collected or named
	Marked                   // pointed at by the lesson or a hint
	Found                    // a right answer already given
	Reach                    // where a piece can go
	Last                     // either end of the last move
	Checked                  // a king in check
	Mover                    // the piece of a move that is asked about or refused
	Tried                    // that move's target
	Culprit                  // a piece that makes a move illegal, or refutes it
	Path                     // on a culprit's line of attack
)

// Arrow is a move, a culprit's attack, or one that a lesson's author drew.
type Arrow struct {
	From, To rules.Square
	Attack   bool
	Authored bool
}

// Board is a picture to draw.
type Board struct {
	Pieces rules.Board
	// View is the side at the bottom.
	View   rules.Color
	Marks  [64]Mark
	Arrows []Arrow
	// Refused are those of the Tried squares that were an illegal move's or a wrong answer's.
	Refused rules.Bitboard
	// Numbered are squares that can be picked by number, where there is no pointer.
	Numbered []rules.Square
}

// BoardOf draws a position with its last move, which may be NoMove.
func BoardOf(position *rules.Position, view rules.Color, last rules.Move) Board {
	b := Board{Pieces: position.Board(), View: view}
	b.markLast(last)
	b.markCheck(position)
	return b
}

// SquareAt returns the square that is drawn in a row and column, counted from the top left.
func (b *Board) SquareAt(row, column int) rules.Square {
	if b.View == rules.Black {
		return rules.SquareAt(7-column, row)
	}
	return rules.SquareAt(column, 7-row)
}

// PlaceOf returns the row and column in which a square is drawn.
func (b *Board) PlaceOf(square rules.Square) (row, column int) {
	if b.View == rules.Black {
		return square.Rank(), 7 - square.File()
	}
	return 7 - square.Rank(), square.File()
}

// With returns the squares that have a mark.
func (b *Board) With(mark Mark) (squares rules.Bitboard) {
	for s, marks := range b.Marks {
		if marks&mark != 0 {
			squares |= rules.Square(s).Bitboard()
		}
	}
	return squares
}

func (b *Board) mark(mark Mark, squares rules.Bitboard) {
	for s := range squares.All() {
		b.Marks[s] |= mark
	}
}

func (b *Board) markLast(m rules.Move) {
	if m != rules.NoMove {
		b.mark(Last, m.From().Bitboard()|m.To().Bitboard())
	}
}

func (b *Board) markCheck(position *rules.Position) {
	if position.InCheck() {
		b.mark(Checked, position.King(position.Turn()).Bitboard())
	}
}

func (b *Board) markMove(from, to rules.Square) {
	b.mark(Mover, from.Bitboard())
	if from != rules.NoSquare && to != rules.NoSquare && from != to {
		b.mark(Tried, to.Bitboard())
		b.Arrows = append(b.Arrows, Arrow{From: from, To: to})
	}
}

func (b *Board) markAttack(from, to rules.Square) {
	b.mark(Culprit, from.Bitboard())
	if from != rules.NoSquare && to != rules.NoSquare && from != to {
		b.mark(Path, rules.Between(from, to)|to.Bitboard())
		b.Arrows = append(b.Arrows, Arrow{From: from, To: to, Attack: true})
	}
}
