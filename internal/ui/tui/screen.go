// Package tui is the full-screen front end. It is a stack of pages, each of which
// draws itself on a canvas and says there what its keys and clicks do.
package tui

import (
	"context"
	"errors"
	"io"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/graphics"
	"ficheall/internal/ui/term"
)

// Screen is one learner at a terminal. Each method that takes a context fills the
// terminal, and has restored it by the time it returns.
type Screen struct {
	present.Presenter
	Library *library.Library
	In      io.Reader
	Out     io.Writer
	// Learner and BoardStyle are set by [Screen.Become]. Given outranks their own settings.
	Learner    *study.Learner
	BoardStyle profile.BoardStyle
	Given      profile.Preferences
	// Classroom starts the classroom, and is nil if there is none to offer.
	Classroom func(present.Presenter) (Classroom, error)
	Pictures  Pictures
	// Notices, if it is set, gives the warnings that were printed before the screen covered them.
	Notices func(present.Presenter) []string

	survey *graphics.Survey
}

// Classroom is a classroom that is being served.
type Classroom struct {
	// Directions tell the teacher where to find it.
	Directions func(present.Presenter) []string
	Stop       func()
}

// Become hands the screen to a learner, with their language, letters and board.
func (s *Screen) Become(learner *study.Learner) {
	s.Learner = learner
	s.Presenter, s.BoardStyle = learner.Settings(s.Given)
}

// ChooseLearner asks who is there, and reports whether anyone said.
func (s *Screen) ChooseLearner(ctx context.Context) (chosen bool, err error) {
	before := s.Learner
	err = s.show(ctx, (*model).openWho)
	return s.Learner != before, err
}

// Home returns when the learner leaves, or as soon as BoardStyle asks for words,
// which only line mode can give.
func (s *Screen) Home(ctx context.Context) error { return s.show(ctx, (*model).openHome) }

// Run takes the learner through a lesson or puzzles.
func (s *Screen) Run(ctx context.Context, run study.Run) error {
	return s.show(ctx, func(m *model) { m.push(m.sit(run)) })
}

// Play goes on with a game until the learner leaves.
func (s *Screen) Play(ctx context.Context, game *study.Game) error {
	return s.show(ctx, func(m *model) { m.push(m.sit(game)) })
}

// ChooseGame offers each opponent, and returns the last game played, or nil.
func (s *Screen) ChooseGame(ctx context.Context) (game *study.Game, err error) {
	err = s.show(ctx, func(m *model) { m.openGames(func(started *study.Game) { game = started }) })
	return game, err
}

func (s *Screen) show(ctx context.Context, open func(*model)) error {
	// The first frame waits for the first tick, so the ticks are as quick as they come.
	const framesASecond = 120
	profile := colorprofile.ASCII // no colour, but bold and reverse
	detected := term.Detect(s.Out, false)
	if detected.Colour {
		profile = profileOf(os.Environ())
	}
	m := newModel(ctx, s, paletteFor(profile))
	m.font = detected.Font
	defer m.close()
	m.colours = profile
	out := s.Out
	if terminal, ok := out.(*os.File); ok {
		m.display = graphics.NewDisplay(terminal)
		out = m.display
	}
	open(m)
	_, err := tea.NewProgram(m,
		tea.WithContext(ctx), tea.WithInput(s.In), tea.WithOutput(out), tea.WithColorProfile(profile), tea.WithFPS(framesASecond),
	).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}
