package present

import (
	"cmp"

	"ficheall/internal/learn/exercise"
	"ficheall/locales"
)

// pointing rewords a remark that names squares, for a learner who has yet to learn their names.
// [Board.Mark] shows the same squares.
func (p Presenter) pointing(remark Remark, ev *exercise.Event) Remark {
	if !p.BeforeSquareNames {
		return remark
	}
	named := remark.Text
	switch ev.Code {
	case exercise.CanGo:
		remark.Text = p.Say("pointing.can-go", locales.Args{Piece: locales.Placed(ev.Piece)})
	case exercise.ShowSquares:
		remark.Text = p.Text("pointing.answer")
	case exercise.SquareRight:
		remark.Text = p.Text("pointing.right")
	case exercise.HintFile:
		remark.Text = p.Say("pointing.hint-file", locales.Args{Value: fileName(ev.Square)})
	default:
		return remark
	}
	remark.Spoken = named
	return remark
}

// WithoutBoard is the remark for a learner who cannot see the board.
func (r Remark) WithoutBoard() Remark {
	r.Text = cmp.Or(r.Spoken, r.Text)
	return r
}
