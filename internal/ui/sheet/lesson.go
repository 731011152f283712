package sheet

import (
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
	d.flow(d.heading(titleOf(lesson), present.Emblem(lesson), name))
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
		text := func(p present.Presenter) string { return screenOf(p, e).Text }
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
		words = besideLabel(picture, side+edge+gutter, words)
	}
	return stack(divider(thin), gap(padding), words, gap(padding/2))
}

// besideLabel keeps a label to the left of words that may run on to another page.
func besideLabel(label block, width float64, words block) block {
	return stack(words.hanging(label, width), gap(max(label.height()-words.height(), 0)))
}

func screenOf(p present.Presenter, e *exercise.Exercise) present.Screen {
	return p.Screen(new(e.State()), nil)
}

// paperBoard is nil for a step without a board.
func paperBoard(p present.Presenter, e *exercise.Exercise) *present.Board {
	board := screenOf(p, e).Board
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
		screen := screenOf(p, e)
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
