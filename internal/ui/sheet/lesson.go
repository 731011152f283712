package sheet

import (
	"slices"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// The sides of the boards of a handout. One that is drawn on is larger.
const workBoard, readBoard = 52.0, 40.0

func titleOf(lesson *lessons.Lesson) func(present.Presenter) string {
	return func(p present.Presenter) string { return p.Authored(lesson.Title) }
}

func (d *document) lesson(lesson *lessons.Lesson, steps []block, name string) {
	d.begin(d.inline(titleOf(lesson)), name)
	d.flow(d.heading(titleOf(lesson), name))
	for _, step := range steps {
		d.together(step)
	}
}

// handout lays out a lesson's steps, which are the same for every pupil.
func (v voices) handout(lesson *lessons.Lesson) (steps []block) {
	number := 0
	for i := range lesson.Steps {
		e := exercise.New(&lesson.Steps[i], v[0].Notation())
		board := paperBoard(v[0], e)
		s := setting{width: textWidth, size: 11.5 - float64(len(v))/2}
		if board != nil {
			s = s.narrower(workBoard + edge + gutter)
		}
		text := func(p present.Presenter) string { return p.Screen(e, nil).Text }
		if e.IsReading() {
			steps = append(steps, row(v.picture(e, board, readBoard).indented((workBoard-readBoard)/2), workBoard, v.stacked(s, setting.markdown, text)))
			continue
		}
		number++
		s = s.narrower(badgeWidth)
		words := stack(gap(0.6), v.stacked(s, setting.markdown, text), v.facts(s, e), gap(2), v.task(s, e))
		steps = append(steps, row(v.picture(e, board, workBoard), workBoard, words.hanging(badge(number), badgeWidth)))
	}
	return steps
}

const gutter = 6.0

// row puts words to the right of a board, or across the page if there is none.
func row(picture block, side float64, words block) block {
	const padding = 2.4
	if len(picture) > 0 {
		words = stack(words.hanging(picture, side+edge+gutter), gap(max(picture.height()-words.height(), 0)))
	}
	return stack(divider(thin), gap(padding), words, gap(padding/2))
}

// paperBoard is nil for a step without a board.
func paperBoard(p present.Presenter, e *exercise.Exercise) *present.Board {
	board := p.Screen(e, nil).Board
	if state := e.State(); board != nil && state.Last != rules.NoMove && state.Shown == rules.NoMove {
		board.Arrows = append(board.Arrows, present.Arrow{From: state.Last.From(), To: state.Last.To()})
	}
	return board
}

// picture says whose move it is wherever the step turns on that.
func (v voices) picture(e *exercise.Exercise, board *present.Board, side float64) block {
	if board == nil {
		return nil
	}
	state := e.State()
	if state.Expects == exercise.AMove || state.Shown != rules.NoMove || state.Question == exercise.WhichStatus {
		return stack(diagram(board, side), v.toMove(state.Position.Turn(), side).indented(edge))
	}
	return diagram(board, side)
}

// facts say what the arrow on the board is, and what the exercise asks in its own right.
func (v voices) facts(s setting, e *exercise.Exercise) block {
	state := e.State()
	b := v.stacked(s, setting.plain, func(p present.Presenter) string {
		var sentences []string
		if m := state.Last; m != rules.NoMove {
			piece := locales.Placed{Piece: state.Position.At(m.To()), Square: m.From()}
			sentences = append(sentences, p.Say("ask.last-move", locales.Args{Piece: piece, Square: m.To()}))
		}
		screen := p.Screen(e, nil)
		if state.Shown != rules.NoMove {
			sentences = append(sentences, screen.Facts[len(screen.Facts)-1])
		}
		if state.Expects == exercise.AnOption {
			sentences = append(sentences, screen.Question)
		}
		return strings.TrimSpace(strings.Join(sentences, " "))
	})
	if len(b) == 0 {
		return nil
	}
	return stack(gap(1.5), b)
}

// task says what to do with a pencil, and leaves room to do it.
func (v voices) task(s setting, e *exercise.Exercise) block {
	state := e.State()
	how := func(say func(present.Presenter) string) block {
		const pencil = 5.5
		small := setting{width: s.width - pencil, size: s.size - 1.5}
		return v.stacked(small, setting.plain, say).hanging(setting{width: pencil, size: s.size}.plain("✎"), pencil)
	}
	answer := stack(s.blank("", ""), gap(3))
	switch kind := e.Step().Kind; {
	case kind == lessons.Stars || kind == lessons.Capture:
		return how(saying("sheet.how.route", locales.Args{Count: state.Par}))
	case kind == lessons.SetUp:
		return stack(how(message("sheet.how.setup")), gap(2), tray(e.Step().Place, s.width))
	case kind == lessons.Play:
		return stack(how(playOut(e)), gap(1.5), v.tickBox(s, "", message("sheet.done")))
	case kind == lessons.Follow:
		return how(message("sheet.how.arrow"))
	case kind == lessons.Write:
		return stack(how(message("sheet.how.write")), answer)
	case kind == lessons.Legal:
		return stack(how(message("sheet.how.legal")), v.options(s, e), answer)
	case kind == lessons.Choice:
		return stack(how(message("sheet.how.tick")), v.options(s, e))
	case state.Expects == exercise.AMove:
		return stack(how(moveTask(e)), answer)
	case state.Expects == exercise.AName:
		return stack(how(message("sheet.how.name")), answer)
	case state.Wanted > 1:
		return how(saying("sheet.how.squares", locales.Args{Count: state.Wanted}))
	}
	return how(message("sheet.how.square"))
}

func moveTask(e *exercise.Exercise) func(present.Presenter) string {
	return func(p present.Presenter) string {
		text := p.Text("sheet.how.move")
		if step := e.Step(); step.Kind == lessons.Mate && step.Moves > 1 {
			text = p.Say("sheet.how.first-move", locales.Args{Title: p.MateIn(step.Moves)})
		}
		if slices.ContainsFunc(e.State().Position.Moves(), func(m rules.Move) bool { return m.Promotion() != rules.NoKind }) {
			text += " " + p.Text("sheet.how.promotion")
		}
		return text
	}
}

func playOut(e *exercise.Exercise) func(present.Presenter) string {
	return func(p present.Presenter) string {
		if limit := e.Step().Moves; limit > 0 {
			return p.Text("sheet.how.play") + " " + p.Say("sheet.how.limit", locales.Args{Count: limit})
		}
		return p.Text("sheet.how.play")
	}
}

func (v voices) options(s setting, e *exercise.Exercise) (b block) {
	for i, option := range v[0].Screen(e, nil).Options {
		b = stack(b, gap(1.6), v.tickBox(s, option.Key+")", func(p present.Presenter) string { return p.Screen(e, nil).Options[i].Text }))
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
	words := s.narrower(indent).phrase(v.inline(say))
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
