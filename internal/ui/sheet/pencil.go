package sheet

import (
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// task says what to do with a pencil, and leaves room to do it. It is nil for a form that asks nothing.
func (v voices) task(s setting, e *exercise.Exercise) block {
	state := e.State()
	how := func(say func(present.Presenter) string) block {
		const pencil = 5.5
		small := setting{width: s.width - pencil, size: s.size - 1.5}
		return v.stacked(small, setting.plain, say).hanging(setting{width: pencil, size: s.size}.plain("✎"), pencil)
	}
	answer := stack(s.blank("", ""), gap(3))
	switch e.Traits().Paper {
	case exercise.DrawRoute:
		return how(saying("sheet.how.route", locales.Args{Count: state.Par}))
	case exercise.MarkSquares:
		if state.Expects == exercise.AName {
			return stack(how(message("sheet.how.name")), answer)
		}
		return how(squaresTask(state.Wanted))
	case exercise.JoinPieces:
		return stack(how(message("sheet.how.setup")), gap(2), tray(e.Step().Place, s.width))
	case exercise.DrawAndWriteMove:
		return stack(how(moveTask(e)), answer)
	case exercise.DrawMove:
		return how(message("sheet.how.arrow"))
	case exercise.WriteMove:
		return stack(how(message("sheet.how.write")), answer)
	case exercise.PlayOnBoard:
		return stack(how(playOut(e)), gap(1.5), v.tickBox(s, "", message("sheet.done")))
	case exercise.TickOption:
		return stack(how(message("sheet.how.tick")), v.options(s, e))
	case exercise.TickAndExplain:
		return stack(how(message("sheet.how.legal")), v.options(s, e), answer)
	}
	return nil
}

func squaresTask(wanted int) func(present.Presenter) string {
	if wanted > 1 {
		return saying("sheet.how.squares", locales.Args{Count: wanted})
	}
	return message("sheet.how.square")
}

func moveTask(e *exercise.Exercise) func(present.Presenter) string {
	return func(p present.Presenter) string {
		text := p.Text("sheet.how.move")
		if step := e.Step(); step.Moves > 1 {
			text = p.Say("sheet.how.first-move", locales.Args{Title: p.MateIn(step.Moves)})
		}
		if goesOn(e.Step()) {
			text = p.Text("sheet.how.puzzles")
		}
		if slices.ContainsFunc(e.State().Position.Moves(), func(m rules.Move) bool { return m.Promotion() != rules.NoKind }) {
			text += " " + p.Text("sheet.how.promotion")
		}
		return text
	}
}

func playOut(e *exercise.Exercise) func(present.Presenter) string {
	return func(p present.Presenter) string {
		how := p.Text("sheet.how.play")
		if toWin := e.State().Tally.ToWin; toWin > 0 {
			how += " " + p.Say("sheet.how.star-race", locales.Args{Number: toWin})
		}
		if step := e.Step(); slices.Contains(step.Goals, lessons.HoldDraw) {
			return p.Text("sheet.how.play") + " " + p.Say("sheet.how.hold", locales.Args{Count: step.Moves})
		}
		if limit := e.Step().Moves; limit > 0 {
			how += " " + p.Say("sheet.how.limit", locales.Args{Count: limit})
		}
		return how
	}
}

func (v voices) options(s setting, e *exercise.Exercise) (b block) {
	for i, option := range screenOf(v[0], e).Options {
		b = stack(b, gap(1.6), v.tickBox(s, option.Key+")", func(p present.Presenter) string { return screenOf(p, e).Options[i].Text }))
	}
	return b
}

func (v voices) tickBox(s setting, key string, say func(present.Presenter) string) block {
	const side = 4.0
	indent := side + 2
	label := block{{draw: func(d *document, x, y float64) {
		d.pdf.SetLineWidth(2 * thin)
		d.pdf.Rect(x, y+0.5, side, side, "D")
		s.plain(key).draw(d, x+side+2, y)
	}}}
	if key != "" {
		indent += 5.5
	}
	words := s.narrower(indent).phrase(v.joined(say))
	if len(words) > 1 {
		words = v.stacked(s.narrower(indent), setting.phrase, say)
	}
	return words.hanging(label, indent)
}

// tray shows the pieces that are to be placed.
func tray(pieces []lessons.Placement, width float64) (b block) {
	const side, pitch = 9.0, 12.0
	// In the order of the board they would give the answer away.
	pieces = slices.SortedStableFunc(slices.Values(pieces), func(a, b lessons.Placement) int { return int(b.Piece) - int(a.Piece) })
	for some := range slices.Chunk(pieces, int(width/pitch)) {
		b = append(b, line{pitch, func(d *document, x, y float64) {
			for i, placement := range some {
				d.piece(placement.Piece, x+float64(i)*pitch, y, side)
			}
		}})
	}
	return b
}
