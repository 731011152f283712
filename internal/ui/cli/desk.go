package cli

import (
	"context"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/line"
	"ficheall/internal/ui/term"
	"ficheall/internal/ui/tui"
)

// desk is a learner at one of the two terminal front ends.
type desk struct {
	seating seating
	console *line.Console
	// screen is nil in line mode.
	screen *tui.Screen
}

// fullScreen is the one place that chooses between the front ends.
func (sh seating) fullScreen(boardStyle profile.BoardStyle) bool {
	return sh.attended() && !sh.plain && boardStyle != profile.BoardInWords && term.ObeysEscapes(sh.out)
}

// sitDown seats a learner for the commands whose flags are remembered.
func (sh seating) sitDown(ctx context.Context) (*desk, error) {
	if !sh.fullScreen(sh.given().BoardStyle) {
		c, err := sh.seat()
		if err == nil {
			sh.remember(c.Learner)
		}
		return &desk{seating: sh, console: c}, err
	}
	learner, ask, err := sh.learner()
	if err != nil {
		return nil, err
	}
	s := &tui.Screen{
		Presenter: sh.Presenter, Library: sh.library, In: sh.in, Out: sh.out,
		Learner: learner, BoardStyle: sh.given().BoardStyle, Given: sh.given(), Classroom: serveCommands(sh).classroomFromHome,
		Pictures: sh.overruled, Notices: sh.keptPackTroubles(),
	}
	if !ask {
		s.Become(learner)
	} else if err := sh.askWho(ctx, s); err != nil {
		return nil, err
	}
	sh.remember(s.Learner)
	d := &desk{seating: sh, console: sh.console(), screen: s}
	d.followScreen()
	return d, nil
}

func (sh seating) askWho(ctx context.Context, s *tui.Screen) error {
	chosen := false
	err := sh.onScreen(ctx, func(ctx context.Context) (err error) {
		chosen, err = s.ChooseLearner(ctx)
		return err
	})
	if err == nil && !chosen {
		return errLeft
	}
	return err
}

// onScreen lets the full screen restore the terminal when the program is asked to leave.
func (sh seating) onScreen(ctx context.Context, show func(context.Context) error) error {
	ctx, stop := sh.untilAskedToLeave(ctx)
	defer stop()
	err := show(ctx)
	if ctx.Err() != nil {
		return nil //nolint:nilerr // being asked to leave is no failure
	}
	return err
}

// followScreen gives line mode the full screen's learner and settings, and the
// terminal too if they want the board in words.
func (d *desk) followScreen() {
	given := d.screen.Given
	d.console.Given = given
	d.console.Given.BoardStyle = d.screen.BoardStyle
	d.console.Become(d.screen.Learner)
	d.console.Given, d.console.Presenter, d.seating.Presenter = given, d.screen.Presenter, d.screen.Presenter
	if !d.seating.fullScreen(d.screen.BoardStyle) {
		d.screen = nil
	}
}

// fill shows something on the full screen, if that is in use, and reports whether it saw it through.
func (d *desk) fill(ctx context.Context, show func(context.Context) error) (done bool, err error) {
	if d.screen == nil {
		return false, nil
	}
	err = d.seating.onScreen(ctx, show)
	d.followScreen()
	if d.screen != nil {
		d.console.WarnIfUnsaved(d.console.Learner)
	}
	return d.screen != nil || err != nil, err
}

func (d *desk) home(ctx context.Context) error {
	done, err := d.fill(ctx, func(ctx context.Context) error { return d.screen.Home(ctx) })
	if !done {
		d.console.Classroom = serveCommands(d.seating).classroomInLines
		d.console.Home(ctx)
	} else if err == nil {
		d.console.Tell(d.console.Text("home.goodbye"))
	}
	return err
}

func (d *desk) run(ctx context.Context, run study.Run) error {
	done, err := d.fill(ctx, func(ctx context.Context) error { return d.screen.Run(ctx, run) })
	if !done {
		d.console.Run(ctx, run)
	} else if err == nil {
		d.console.TellHowItWent(run)
	}
	return err
}

func (d *desk) play(ctx context.Context, game *study.Game) error {
	done, err := d.fill(ctx, func(ctx context.Context) error { return d.screen.Play(ctx, game) })
	if !done {
		d.console.Play(ctx, game)
	}
	return err
}

func (d *desk) chooseGame(ctx context.Context) (game *study.Game, err error) {
	done, err := d.fill(ctx, func(ctx context.Context) (err error) {
		game, err = d.screen.ChooseGame(ctx)
		return err
	})
	if !done {
		game = d.console.ChooseGame(ctx)
	}
	return game, err
}
