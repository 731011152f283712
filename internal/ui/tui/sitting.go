package tui

import (
	"image"
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
	"ficheall/rules"
)

// framePause is how long each move of a reply or refutation stays on the board.
const framePause = 700 * time.Millisecond

// sitting is the page of a lesson's step, a puzzle or a game.
type sitting struct {
	*model
	activity study.Activity
	// One of run, game and walk is the activity, and lesson is the run if that is a lesson.
	run    study.Run
	lesson *study.LessonRun
	game   *study.Game
	walk   *study.Walk
	now    snapshot
	// note is the page's own remark, which follows the exercise's. It may be nil.
	note func() present.Remark

	// frames are still to be played out, the first being on screen.
	frames []present.Board
	reel   int
	// awaitsTick is set while a message is on its way to move a clock on.
	awaitsTick bool

	typed            field
	option           int
	cursor, selected rules.Square
	// cursorShown is set by the arrow keys, and held by a mouse button.
	cursorShown, held bool
	// reselected says that the held piece was selected already, so a click puts it down.
	reselected bool
	// secondPress is where the second press of a double-click is being held, or nil.
	secondPress *image.Point
	// regrip is the latest second tap on a square, which may have been meant to pick its piece up.
	regrip regrip

	pane scroller
	// focus is what the next drawing must scroll to.
	focus focus
	// squares and size are where the board was drawn.
	squares image.Rectangle
	size    squareSize
}

// snapshot is all that is drawn of an activity, so that drawing never touches one
// that a search is using.
type snapshot struct {
	present.Screen
	language locales.Language
	letters  rules.Letters
	// position is nil for a step without a board.
	position *rules.Position
	reading  bool
	commands []present.Command
	trail    []study.Stop
	hasMore  bool
}

func (m *model) sit(activity study.Activity) *sitting {
	s := &sitting{model: m, activity: activity, cursor: rules.NoSquare}
	s.run, _ = activity.(study.Run)
	s.lesson, _ = activity.(*study.LessonRun)
	s.game, _ = activity.(*study.Game)
	s.walk, _ = activity.(*study.Walk)
	s.typed.changed = func() {
		s.option = slices.IndexFunc(s.now.Options, func(o present.Option) bool { return o.Key == s.typed.text })
	}
	s.opened()
	return s
}

func (s *sitting) typing() *field { return &s.typed }

// look must not be called while the model is busy.
func (s *sitting) look() {
	state := s.activity.State()
	s.now = snapshot{
		Screen: s.activity.Screen(s.Presenter), language: s.Language(), letters: state.Letters,
		position: state.Position, reading: state.Reading, commands: s.activity.Commands(),
	}
	if s.run != nil {
		s.now.trail, s.now.hasMore = s.run.Trail(), s.run.HasMore()
	}
	// A game goes on to its review.
	s.now.hasMore = s.now.hasMore || s.game != nil || s.walk != nil && !s.walk.IsAtEnd()
}

// opened shows a step from its top.
func (s *sitting) opened() {
	s.answered()
	s.pane.top = 0
	if s.activity.Resumed() {
		s.say("progress.resumed")
	}
	s.noteLearner()
	s.focus = onNothing
	if s.game != nil {
		s.focus = onRemarks
	}
}

// answered shows what came of an input.
func (s *sitting) answered() {
	s.look()
	s.note, s.option, s.selected, s.held, s.focus = nil, -1, rules.NoSquare, false, onRemarks
	s.regrip = regrip{}
	frames := s.now.Frames
	if last := len(frames) - 1; last >= 0 && frames[last].Pieces == s.now.Board.Pieces {
		frames = frames[:last]
	}
	s.play(frames)
}

func (s *sitting) play(frames []present.Board) {
	s.frames = frames
	s.reel++
	reel := s.reel
	if len(frames) > 0 {
		s.after(framePause, func() {
			if s.reel == reel {
				s.play(frames[1:])
			}
		})
	}
}

// skip ends the playing out of moves, and reports whether there was any.
func (s *sitting) skip() bool {
	playing := len(s.frames) > 0
	s.play(nil)
	return playing
}

func (s *sitting) say(id locales.ID) {
	s.remark(func() present.Remark { return present.Remark{Tone: exercise.Noted, Text: s.Text(id)} })
}

func (s *sitting) remark(note func() present.Remark) { s.note, s.focus = note, onRemarks }

// do gives an input to the activity. The text is what was typed for it, if anything.
func (s *sitting) do(in exercise.Input, text string) {
	s.skip()
	if in.Action == exercise.Move {
		s.preview(in.Move)
	}
	activity, ctx := s.activity, s.ctx
	s.inBackground(func() { activity.Do(ctx, in) }, func() {
		s.answered()
		if events := activity.Events(); s.TipFor(text, events) != "" {
			s.note = func() present.Remark { return present.Remark{Text: s.TipFor(text, events)} }
		}
	})
}

// preview leaves a piece where it was put while the reply is thought of.
func (s *sitting) preview(m rules.Move) {
	s.selected, s.held = rules.NoSquare, false
	if p := s.now.position; p != nil && slices.Contains(p.Moves(), m) {
		board := present.BoardOf(new(p.Play(m)), s.now.Board.View, m)
		for square := range (s.now.Board.With(present.Star) &^ m.To().Bitboard()).All() {
			board.Marks[square] |= present.Star
		}
		s.frames = []present.Board{board}
	}
}

// submit takes a typed line, as line mode would.
func (s *sitting) submit(text string) {
	in, command := s.Understand(s.activity.State(), text)
	switch {
	case command == present.Meaning:
		s.remark(func() present.Remark { return s.MeaningAsked(s.Library, &s.now.Screen, text) })
	case command != "":
		s.obeyCommand(command)
	case s.walk != nil:
		s.goToMove(text)
	case s.now.reading:
		s.say("line.go-on")
	default:
		s.do(in, text)
	}
}

func (s *sitting) obeyCommand(command present.Command) {
	s.skip()
	switch {
	case command == present.Quit:
		s.back()
	case (command == present.Next || command == present.Review) && s.game != nil && s.now.Solved:
		s.review(s.game.Review, s.replace)
	case (command == present.Next || command == present.Back) && s.walk != nil:
		s.obeyInWalk(command)
	case command == present.SwitchLanguage:
		s.switchLanguage()
	case command == present.Help:
		s.openHelp()
	case command == present.ShowBoard:
		s.pane.top = 0
	case command == present.Next && s.run != nil:
		s.next()
	case command == present.Back && s.run != nil:
		s.inBackground(s.run.Back, s.opened)
	case command == present.Save && s.game != nil:
		game, p := s.game, s.Presenter
		fetch(s.model, func() present.Remark { return gamefile.Save(p, game) }, func(saved present.Remark) {
			s.remark(func() present.Remark { return saved })
		})
	default:
		if in, ok := command.Input(); ok {
			s.do(in, "")
		} else {
			s.say("event.not-here")
		}
	}
}

func (s *sitting) next() {
	fetch(s.model, s.run.Next, func(more bool) {
		switch {
		case more:
			s.opened()
		case s.lesson != nil:
			fetch(s.model, s.lesson.Ending, func(ending study.Ending) { s.replace(s.ending(ending)) })
		default:
			s.back()
		}
	})
}
