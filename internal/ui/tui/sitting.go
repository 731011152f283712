package tui

import (
	"image"
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
	"ficheall/rules"
)

// framePause is how long each move of a reply or refutation stays on the board.
const framePause = 700 * time.Millisecond

// sitting is the page of a lesson's step, a puzzle or a game.
type sitting struct {
	*model
	activity study.Activity
	// One of run and game is the activity.
	run  *study.Run
	game *study.Game
	now  snapshot
	// note is the page's own remark, which follows the exercise's. It may be nil.
	note func() present.Remark

	// frames are still to be played out, the first being on screen.
	frames []present.Board
	reel   int

	typed            field
	option           int
	cursor, selected rules.Square
	// cursorShown is set by the arrow keys, and held by a mouse button.
	cursorShown, held bool
	// reselected says that the held piece was selected already, so a click puts it down.
	reselected bool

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
	// steps are the stars of each step of a lesson, and index the one on screen.
	steps        []int
	index, total int
}

func (m *model) sit(activity study.Activity) *sitting {
	s := &sitting{model: m, activity: activity, cursor: rules.NoSquare}
	s.run, _ = activity.(*study.Run)
	s.game, _ = activity.(*study.Game)
	s.typed.changed = func() {
		s.option = slices.IndexFunc(s.now.Options, func(o present.Option) bool { return o.Key == s.typed.text })
	}
	s.opened()
	return s
}

func (s *sitting) typing() *field { return &s.typed }

// look must not be called while the model is busy.
func (s *sitting) look() {
	e := s.activity.Exercise()
	s.now = snapshot{Screen: s.activity.Screen(s.Presenter), language: s.Language(), letters: e.Letters(), reading: e.IsReading()}
	if position := e.State().Position; position != nil {
		s.now.position = new(*position)
	}
	if s.run == nil {
		return
	}
	s.now.index, s.now.total = s.run.Place()
	for i := 0; s.run.Lesson() != nil && i < s.now.total; i++ {
		s.now.steps = append(s.now.steps, s.run.Stars(i))
	}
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
	s.note, s.focus = func() present.Remark { return present.Remark{Tone: exercise.Noted, Text: s.Text(id)} }, onRemarks
}

// do gives an input to the activity. The text is what was typed for it, if anything.
func (s *sitting) do(in exercise.Input, text string) {
	s.skip()
	if in.Action == exercise.Move {
		s.preview(in.Move)
	}
	activity, ctx := s.activity, s.ctx
	s.work(func() { activity.Do(ctx, in) }, func() {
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
	in, command := s.Understand(s.activity.Exercise(), text)
	switch {
	case command != "":
		s.obeyCommand(command)
	case s.now.reading:
		s.say("line.go-on")
	default:
		s.do(in, text)
	}
}

func (s *sitting) obeyCommand(command present.Command) {
	s.skip()
	switch {
	case command == present.Quit, command == present.Next && s.game != nil && s.now.Solved:
		s.back()
	case command == present.SwitchLanguage:
		s.switchLanguage()
	case command == present.Help:
		s.openHelp()
	case command == present.ShowBoard:
		s.pane.top = 0
	case command == present.Next && s.run != nil:
		s.next()
	case command == present.Back && s.run != nil:
		run := s.run
		s.work(func() { run.Back() }, s.opened)
	case command == present.Save && s.game != nil:
		game, p := s.game, s.Presenter
		fetch(s.model, func() present.Remark { return game.Save(p) }, func(saved present.Remark) {
			s.note, s.focus = func() present.Remark { return saved }, onRemarks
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
	run := s.run
	var o overview
	fetch(s.model, func() bool {
		more := run.Next()
		if !more && run.Lesson() != nil {
			o = overviewOf(run.Learner())
		}
		return more
	}, func(more bool) {
		switch {
		case more:
			s.opened()
		case run.Lesson() != nil:
			s.replace(s.ending(run, o))
		default:
			s.back()
		}
	})
}

// commandKey is the key of a command. Letters are for typing, so none is a letter.
type commandKey struct {
	key     string
	command present.Command
	label   locales.ID
}

func (s *sitting) commandKeys() (keys []commandKey) {
	add := func(offered bool, key string, command present.Command, label locales.ID) {
		if offered {
			keys = append(keys, commandKey{key, command, label})
		}
	}
	open, inGame := !s.now.Solved, s.game != nil
	add(true, "F1", present.Help, "screen.key.help")
	add(open, "F2", present.Hint, "screen.key.hint")
	add(!s.now.reading, "F3", present.Undo, "screen.key.undo")
	add(!s.now.reading, "F4", present.Again, "screen.key.again")
	add(open && !inGame, "F5", present.Solution, "screen.key.solution")
	add(s.now.index > 0, "F6", present.Back, "screen.key.previous")
	add(open && (s.now.steps != nil || s.now.index+1 < s.now.total), "F7", present.Next, "screen.key.skip")
	add(open && inGame, "F5", present.Draw, "screen.key.draw")
	add(open && inGame, "F6", present.Resign, "screen.key.resign")
	add(inGame, "F7", present.Save, "screen.key.save")
	return keys
}

func (s *sitting) buttons() (buttons []button) {
	for _, k := range s.commandKeys() {
		buttons = append(buttons, button{k.key, s.Text(k.label), func() { s.obeyCommand(k.command) }})
	}
	if s.now.steps != nil {
		buttons = append(buttons, button{"F8", s.Text("screen.key.notes"), func() { s.openNotes(s.run.Lesson()) }})
	}
	return append(buttons, button{"F9", s.Text("glossary.title"), s.openGlossary})
}

// openHelp tells the keys, the words that do the same, and every mark on the board.
func (s *sitting) openHelp() {
	s.push(&reader{model: s.model, text: func(width int) (string, []string) {
		const column = 20
		lines := append(s.markdown(s.Text("screen.help"), width), "")
		for _, k := range s.commandKeys()[1:] {
			label := pad(s.face(button{key: k.key, label: s.Word(k.command)}), column-1) + " "
			for _, line := range s.plain(s.Text(locales.ID("line.help."+string(k.command))), width-widthOf(label)) {
				lines, label = append(lines, label+line), pad("", widthOf(label))
			}
		}
		if s.now.Board != nil {
			lines = append(append(lines, ""), s.boardKey(s.now.Board, s.now.letters)...)
		}
		return s.Text("screen.key.help"), lines
	}})
}
