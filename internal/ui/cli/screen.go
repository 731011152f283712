package cli

import (
	"context"
	"strings"
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/ui/line"
	"ficheall/internal/ui/server"
	"ficheall/internal/ui/term"
	"ficheall/internal/ui/tui"
)

// desk is a learner at one of the two terminal front ends.
type desk struct {
	app     *app
	console *line.Console
	// screen is nil in line mode.
	screen *tui.Screen
}

// fullScreen is the one place that chooses between the front ends.
func (a *app) fullScreen(boardStyle sqlite.BoardStyle) bool {
	return a.attended() && !a.plain && boardStyle != sqlite.BoardInWords && term.ObeysEscapes(a.out)
}

// sitDown seats a learner for the commands whose flags are remembered.
func (a *app) sitDown(ctx context.Context) (*desk, error) {
	if !a.fullScreen(a.given().BoardStyle) {
		c, err := a.seat()
		if err == nil {
			a.remember(c.Learner)
		}
		return &desk{app: a, console: c}, err
	}
	learner, ask, err := a.learner()
	if err != nil {
		return nil, err
	}
	s := &tui.Screen{
		Presenter: a.Presenter, Library: a.library, In: a.in, Out: a.out, Now: time.Now,
		Learner: learner, BoardStyle: a.given().BoardStyle, Given: a.given(), Classroom: a.classroomFromHome,
	}
	if !ask {
		s.Become(learner)
	} else if chosen, err := s.ChooseLearner(ctx); err != nil {
		return nil, err
	} else if !chosen {
		return nil, errLeft
	}
	a.remember(s.Learner)
	d := &desk{app: a, console: a.console(), screen: s}
	d.followScreen()
	return d, nil
}

// followScreen gives line mode the full screen's learner and settings, and the
// terminal too if they want the board in words.
func (d *desk) followScreen() {
	given := d.screen.Given
	d.console.Given = given
	d.console.Given.BoardStyle = d.screen.BoardStyle
	d.console.Become(d.screen.Learner)
	d.console.Given, d.console.Presenter, d.app.Presenter = given, d.screen.Presenter, d.screen.Presenter
	if !d.app.fullScreen(d.screen.BoardStyle) {
		d.screen = nil
	}
}

// fill shows something on the full screen, if that is in use, and reports whether it saw it through.
func (d *desk) fill(show func(*tui.Screen) error) (done bool, err error) {
	if d.screen == nil {
		return false, nil
	}
	err = show(d.screen)
	d.followScreen()
	if d.screen != nil {
		d.console.WarnIfUnsaved(d.console.Learner)
	}
	return d.screen != nil || err != nil, err
}

func (d *desk) home(ctx context.Context) error {
	done, err := d.fill(func(s *tui.Screen) error { return s.Home(ctx) })
	if !done {
		d.console.Classroom = d.app.classroomInLines
		d.console.Home(ctx, time.Now)
	} else if err == nil {
		d.console.Tell(d.console.Text("home.goodbye"))
	}
	return err
}

func (d *desk) run(ctx context.Context, run *study.Run) error {
	done, err := d.fill(func(s *tui.Screen) error { return s.Run(ctx, run) })
	if !done {
		d.console.Run(ctx, run)
	} else if err == nil && run.Lesson() != nil {
		d.console.Tell(run.Summary(d.console.Presenter))
	}
	return err
}

func (d *desk) play(ctx context.Context, game *study.Game) error {
	done, err := d.fill(func(s *tui.Screen) error { return s.Play(ctx, game) })
	if !done {
		d.console.Play(ctx, game)
	}
	return err
}

func (d *desk) chooseGame(ctx context.Context) (game *study.Game, err error) {
	done, err := d.fill(func(s *tui.Screen) (err error) {
		game, err = s.ChooseGame(ctx)
		return err
	})
	if !done {
		game = d.console.ChooseGame(ctx)
	}
	return game, err
}

// classroomFromHome is serve with no flags. The teacher's page lets the tablets in.
func (a *app) classroomFromHome(p present.Presenter) (tui.Classroom, error) {
	a.Presenter = p
	running, err := a.startClassroom(server.DefaultAddress, false)
	if err != nil {
		return tui.Classroom{}, err
	}
	running.OpenTeacherPage()
	return tui.Classroom{Stop: running.Stop, Directions: func(p present.Presenter) (paragraphs []string) {
		for _, way := range waysIn(running, false) {
			paragraphs = append(paragraphs, strings.Join(append([]string{p.Text(way.id)}, way.urls...), "\n"))
		}
		return paragraphs
	}}, nil
}

func (a *app) classroomInLines(p present.Presenter) (directions []string, stop func(), err error) {
	classroom, err := a.classroomFromHome(p)
	if err != nil {
		return nil, nil, err
	}
	return classroom.Directions(p), classroom.Stop, nil
}
