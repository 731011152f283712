package study

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"ficheall/internal/author/packdir"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// Activity is what a front end can put on a board: a [Run] or a [Game].
type Activity interface {
	Learner() *Learner
	Exercise() *exercise.Exercise
	// Events are what came of the latest input.
	Events() []exercise.Event
	Do(ctx context.Context, in exercise.Input)
	Screen(p present.Presenter) present.Screen
	Resumed() bool
}

// Game is a whole game under way. It is not safe for concurrent use.
type Game struct {
	learner  *Learner
	exercise *exercise.Exercise
	events   []exercise.Event
	resumed  bool
	// kept is set once this game has taken the place of the learner's unfinished one.
	kept bool
}

// Unfinished returns the game that the learner left, if there is one.
func (l *Learner) Unfinished() (exercise.Match, bool) {
	if game := l.Game(); game != nil {
		return exercise.Match(*game), true
	}
	return exercise.Match{}, false
}

// Play starts a game, or resumes one that has moves. A new game replaces the
// learner's unfinished one only when they make a move in it.
func (l *Learner) Play(ctx context.Context, match exercise.Match, notation rules.Notation) *Game {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	g := &Game{learner: l, resumed: len(match.Moves) > 0, kept: len(match.Moves) > 0}
	g.exercise, g.events = exercise.ForGame(ctx, match, notation)
	return g
}

// Learner returns whose game it is.
func (g *Game) Learner() *Learner { return g.learner }

// Exercise returns the game's state machine. Inputs go through [Game.Do].
func (g *Game) Exercise() *exercise.Exercise { return g.exercise }

// Events returns what came of the latest input, or the computer's opening move.
func (g *Game) Events() []exercise.Event { return g.events }

// Resumed reports whether the game has just been taken up again.
func (g *Game) Resumed() bool { return g.resumed }

// Do gives one input to the game, and saves it before it returns.
func (g *Game) Do(ctx context.Context, in exercise.Input) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	g.events, g.resumed = g.exercise.Do(ctx, in), false
	g.learner.NoteInGame(in, g.exercise.Letters(), g.events)
	match, result, _ := g.exercise.Match()
	g.kept = g.kept || g.exercise.State().Moves > 0
	switch {
	case !g.kept:
	case result == exercise.Unfinished:
		g.learner.SaveGame(new(sqlite.Game(match)))
	default:
		g.learner.SaveGame(nil)
	}
}

// Screen returns what to draw now.
func (g *Game) Screen(p present.Presenter) present.Screen {
	screen := p.Screen(g.exercise, g.events)
	match, _, _ := g.exercise.Match()
	p.Letters = g.exercise.Letters()
	screen.Title, screen.Text = p.GameTitle(&match), p.GameText(&match)
	return screen
}

// Write saves the game as standard PGN.
func (g *Game) Write(p present.Presenter, path string, overwrite bool) error {
	match, result, _ := g.exercise.Match()
	names := [2]string{"?", "?"}
	if !match.TwoPlayers {
		names[match.Side.Other()] = p.Say("play.computer", locales.Args{Number: match.Level})
		if name := g.learner.Who().Name; name != "" {
			names[match.Side] = name
		}
	}
	var text bytes.Buffer
	if err := pgn.Write(&text, pgn.NewGame(match.Start, match.Moves,
		pgn.Tag{Name: "Event", Value: "Ficheall"}, pgn.Tag{Name: "Date", Value: g.learner.now().Format("2006.01.02")},
		pgn.Tag{Name: "White", Value: names[rules.White]}, pgn.Tag{Name: "Black", Value: names[rules.Black]},
		pgn.Tag{Name: "Result", Value: string(result)},
	)); err != nil {
		return err
	}
	return packdir.WriteFile(path, text.Bytes(), overwrite)
}

// Save writes the game to a new file in the current folder, and tells where, or why it could not.
func (g *Game) Save(p present.Presenter) present.Remark {
	for number := 1; ; number++ {
		name := fmt.Sprintf("ficheall-%s-%d.pgn", g.learner.now().Format(time.DateOnly), number)
		path, err := filepath.Abs(name)
		if err == nil {
			err = g.Write(p, path, false)
		}
		switch {
		case err == nil:
			return present.Remark{Tone: exercise.Right, Text: p.Say("play.saved", locales.Args{File: path})}
		case !errors.Is(err, fs.ErrExist):
			return present.Remark{Tone: exercise.Wrong, Text: p.Say("fault.in-file", locales.Args{File: name, Cause: p.FileError(err)})}
		}
	}
}
