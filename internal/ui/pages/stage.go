package pages

import (
	"html/template"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// stage is an activity as a page shows it.
type stage struct {
	Chrome
	// URL opens this same step, and Turn is what an answer to it must quote.
	URL, Turn, Step string
	// Version, if set, takes the turn's place in telling a script that the whole stage has changed.
	Version string
	// Class is "" for a step or a puzzle.
	Class stageClass
	Title string
	// HasGoal is set while the Text has the goal of a mini-game, which stays in view.
	HasGoal bool
	Text    template.HTML
	// TitleIn and TextIn are languages, since a pack may have only the other one.
	TitleIn, TextIn locales.Language
	Trail           []study.Stop
	// Meanings are those of the terms that can be tapped.
	Meanings []termView

	// Leave leads out of a game or a walk, and Flip is the address of its board turned round. Either may be empty.
	Leave   *link
	Flip    string
	Players []playerView
	// Stride has the buttons of a walk.
	Stride *stride
	// Download is the address of a finished game as a file, and After leads on from it. Either may be empty.
	Download string
	After    *link

	Board  *boardView
	Frames []frameView
	Talk   talk
	Facts  string
	How    string

	Question string
	// Placing is the piece that the question asks to have put on the board.
	Placing rules.Piece
	Options []optionView
	// IsOffer is set if the options answer an offer of a draw.
	IsOffer bool
	// Keys are rows of keys for an answer that is typed.
	Keys [][]string

	// Confirm takes the place of the commands until it is answered.
	Confirm *confirmView

	Solved, Lost bool
	// Can holds the commands that are available, by name.
	Can   map[string]bool
	Stars int
	Cheer cheerView
	// Onward labels the button that goes on.
	Onward  string
	Warning string
	Notes   template.HTML
	// Arrows tells a screen reader of the lesson's own arrows.
	Arrows string
}

// stageClass is the CSS class of a stage that is not a run's.
type stageClass string

const (
	ofGame     stageClass = "game"
	ofWalk     stageClass = "game walk"
	ofWatching stageClass = "game watching"
)

type optionView struct {
	Text  template.HTML
	Piece rules.Piece
	// Move is the whole move, for a page that keeps no state.
	Move rules.Move
}

func stageOf(p present.Presenter, activity study.Activity, screen present.Screen) *stage {
	state := activity.State()
	s := &stage{
		Title: screen.Title, Text: paragraphs(screen.Text), TitleIn: p.Language(), TextIn: p.Language(),
		Frames: frameViews(&screen), Talk: talkOf(screen.Remarks), Facts: strings.Join(screen.Facts, " "),
		Question: screen.Question, Keys: keysFor(screen.Expects, state.Letters), How: howToAnswer(p, &screen),
		Solved: screen.Solved, Lost: state.IsLost(), Stars: screen.Stars, Cheer: cheerViewOf(screen.Cheer),
		Can: map[string]bool{}, Warning: activity.Learner().Warning(p),
	}
	s.offerTerms(p, screen.Terms)
	for _, command := range activity.Commands() {
		s.Can[string(command)] = true
	}
	if screen.Board != nil {
		s.Board = boardViewOf(p, screen.Board, screen.Expects)
		s.Arrows = strings.Join(p.DescribeArrows(screen.Board), " ")
	}
	if !screen.Solved {
		s.Placing = state.Next
	}
	for i, option := range screen.Options {
		s.Options = append(s.Options, optionView{Text: phrase(option.Text), Piece: promotedTo(state.Position, state.Options[i].Move)})
	}
	if state.Question == exercise.WhichPromotion && s.Talk.Class == "" && !activity.Resumed() {
		s.Talk = talk{} // it only lists the pieces that the buttons show
	}
	if run, isRun := activity.(study.Run); isRun {
		s.followRun(p, run)
	}
	return s
}

// followRun says where the run has got to, and what comes next.
func (s *stage) followRun(p present.Presenter, run study.Run) {
	s.Trail, s.Onward = run.Trail(), p.Text("web.play.another")
	if run, isLesson := run.(*study.LessonRun); isLesson {
		s.TitleIn, s.TextIn = writtenIn(p, run.Lesson().Title), writtenIn(p, run.State().Text)
		s.Onward = p.Text("web.play.next")
	}
	if study.IsAtMoment(run) {
		s.Onward = p.Text("web.play.next")
	}
	if !run.HasMore() {
		s.Onward = p.Text("web.play.finish")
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
