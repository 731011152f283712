package server

import (
	"html/template"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/classroom"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// stage is a step or puzzle as a page shows it.
type stage struct {
	chrome
	// URL opens this same step, and Turn is what an answer to it must quote.
	URL, Turn, Step string
	Title           string
	Text            template.HTML
	// TitleIn and TextIn are languages, since a pack may have only the other one.
	TitleIn, TextIn locales.Language
	Progress        []stepView

	Board  *boardView
	Frames []frameView
	Talk   talk
	Facts  string
	How    string

	Question string
	// Placing is the piece that the question asks to have put on the board.
	Placing rules.Piece
	Options []optionView
	// Keys are rows of keys for an answer that is typed.
	Keys [][]string

	Solved, Reading, Lost bool
	CanGoBack, CanUndo    bool
	Stars                 int
	// Onward labels the button that goes on.
	Onward  string
	Warning string
	Notes   template.HTML
}

type stepView struct{ Current, Done bool }

type optionView struct {
	Text  template.HTML
	Piece rules.Piece
	// Move is the whole move, for a page that keeps no state.
	Move rules.Move
}

func stageOf(p present.Presenter, run *study.Run) *stage {
	screen, e := run.Screen(p), run.Exercise()
	state, step := e.State(), e.Step()
	index, total := run.Place()
	s := &stage{
		Title: screen.Title, Text: paragraphs(screen.Text), TitleIn: p.Language(), TextIn: p.Language(),
		Frames: frameViews(&screen), Talk: talkOf(screen.Remarks), Facts: strings.Join(screen.Facts, " "),
		Question: screen.Question, Keys: keysFor(screen.Expects, e.Letters()), How: howToAnswer(p, &screen),
		Solved: screen.Solved, Reading: e.IsReading(), Lost: screen.Expects == exercise.Nothing && !screen.Solved, Stars: screen.Stars,
		CanUndo:   step.Kind != lessons.Choice && step.Kind != lessons.Legal && step.Kind != lessons.Write,
		CanGoBack: index > 0, Onward: p.Text("web.play.next"), Warning: run.Learner().Warning(p),
	}
	if screen.Board != nil {
		s.Board = boardViewOf(p, screen.Board, screen.Expects, s.Talk.refused)
	}
	if !screen.Solved {
		s.Placing = state.Next
	}
	for i, option := range screen.Options {
		s.Options = append(s.Options, optionView{Text: phrase(option.Text), Piece: promotedTo(state.Position, state.Options[i].Move)})
	}
	if state.Question == exercise.WhichPromotion && s.Talk.Class == "" {
		s.Talk = talk{} // it only lists the pieces that the buttons show
	}
	if run.Resumed() {
		s.Talk = talkOf([]present.Remark{{Text: p.Text("progress.resumed")}})
	}
	if lesson := run.Lesson(); lesson != nil {
		s.TitleIn, s.TextIn = writtenIn(p, lesson.Title), writtenIn(p, step.Text)
		for i := range lesson.Steps {
			s.Progress = append(s.Progress, stepView{i == index, run.Stars(i) > 0 || i < index && lesson.Steps[i].Kind == lessons.Reading})
		}
	} else {
		s.Onward = p.Text("web.play.another")
	}
	if index == total-1 {
		s.Onward = p.Text("web.play.finish")
	}
	return s
}

// countTowards shows a puzzle as one of the number that were set.
func (s *stage) countTowards(p present.Presenter, task *classroom.Task) {
	if task == nil {
		return
	}
	if task.Done && s.Solved {
		s.Onward = p.Text("web.play.finish")
	}
	if task.Total > 1 {
		number := task.Solved
		if !s.Solved {
			number = min(number+1, task.Total)
		}
		s.Title = p.Say("lesson.heading", locales.Args{Title: p.MateIn(task.Mate), Number: number, Total: task.Total})
		for i := range task.Total {
			s.Progress = append(s.Progress, stepView{i == number-1, i < task.Solved})
		}
	}
}

func promotedTo(position *rules.Position, m rules.Move) rules.Piece {
	if m.Promotion() == rules.NoKind {
		return rules.NoPiece
	}
	return rules.NewPiece(position.At(m.From()).Color(), m.Promotion())
}

// writtenIn is the language in which a lesson's words will be shown.
func writtenIn(p present.Presenter, text lessons.Text) locales.Language {
	switch {
	case text.GA == "" && text.EN != "":
		return locales.English
	case text.EN == "" && text.GA != "":
		return locales.Irish
	}
	return p.Language()
}

func howToAnswer(p present.Presenter, screen *present.Screen) string {
	switch {
	case len(screen.Options) > 0:
		return ""
	case screen.Expects == exercise.AMove:
		return p.Text("web.play.how-move")
	case screen.Expects == exercise.ASquare:
		return p.Text("web.play.how-square")
	}
	return ""
}

// keysFor spares a child the tablet's own keyboard, which would cover the board.
func keysFor(expects exercise.Expectation, letters rules.Letters) [][]string {
	files, ranks := strings.Split("abcdefgh", ""), strings.Split("12345678", "")
	switch expects {
	case exercise.AName:
		return [][]string{files, ranks}
	case exercise.Writing:
		var pieces []string
		for kind := rules.King; kind > rules.Pawn; kind-- {
			pieces = append(pieces, letters.Of(kind))
		}
		return [][]string{pieces, files, ranks, {"x", "+", "#", "=", "0-0", "0-0-0"}}
	}
	return nil
}

// starsOf lists which of an exercise's stars were earned.
func starsOf(earned int) (stars [progress.MostStars]bool) {
	for i := range stars {
		stars[i] = i < earned
	}
	return stars
}
