package study

import (
	"context"
	"math/rand/v2"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/play"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/rules"
)

// Setup is a new game as a learner asks for it.
type Setup struct {
	Start rules.Position
	// Side is the learner's own.
	Side rules.Color
	// Opponent is the computer, or else a friend at the same screen.
	Opponent game.Player
	Coach    bool
	Seed     uint64
	Clock    game.TimeControl
	// Mini, if it is set, takes the place of Start, and has no coach.
	Mini MiniGame
}

// UsualSetup is a game as it is first offered: White, with the coach.
func UsualSetup() Setup { return Setup{Start: rules.Start(), Coach: true, Seed: rand.Uint64()} }

// Match seats the opponent. The learner's id is added when the game is saved.
func (s Setup) Match() game.Match {
	match := game.Match{Start: s.Start, Coach: s.Coach, Seed: s.Seed, Clock: s.Clock}
	match.Players[s.Side.Other()] = s.Opponent
	return s.Mini.In(match)
}

// Game is a learner at a whole game, and at any that they start again from it.
type Game struct {
	learner  *Learner
	notation rules.Notation
	// sittings ends with the game on the board. Undo goes back to the ones before it.
	sittings []*gameSitting
	events   []exercise.Event
	cheer    cheer
	resumed  bool
}

type gameSitting struct {
	*play.Table
	kept *keptGame
	// begun is set by a person's first move. Until then the game is not saved, and so
	// does not take the place of the learner's unfinished one.
	begun bool
}

// Play starts a new game.
func (l *Learner) Play(ctx context.Context, setup Setup, notation rules.Notation) *Game {
	g := &Game{learner: l, notation: notation}
	g.sit(ctx, &keptGame{Record: game.Record{Match: setup.Match()}, side: setup.Side})
	return g
}

// HasUnfinishedGame reports whether the game that the learner played last at one screen is still going.
func (l *Learner) HasUnfinishedGame() bool { return l.unfinishedGame() != nil }

func (l *Learner) unfinishedGame() *keptGame {
	if kept := l.latestGame(); kept != nil && !kept.Result.IsOver() {
		return kept
	}
	return nil
}

// ResumeGame takes up the learner's unfinished game, or returns nil if there is none.
func (l *Learner) ResumeGame(ctx context.Context, notation rules.Notation) *Game {
	kept := l.unfinishedGame()
	if kept == nil {
		return nil
	}
	return l.TakeUp(ctx, PastGame{kept: kept}, notation)
}

// TakeUp puts the game that [Learner.LatestGame] returned back on the board, even if it is over.
func (l *Learner) TakeUp(ctx context.Context, latest PastGame, notation rules.Notation) *Game {
	g, wasOver := &Game{learner: l, notation: notation}, latest.kept.Result.IsOver()
	g.sit(ctx, latest.kept)
	g.current().begun = true
	g.resumed = !wasOver && len(g.Played().Board().Moves()) > 0
	if !wasOver && g.Played().Result().IsOver() {
		g.save() // or it would be offered again as unfinished
	}
	return g
}

// Setup is that of the game on the board.
func (g *Game) Setup() Setup {
	match, side := g.Played().Match(), g.current().kept.side
	return Setup{
		Start: match.Start, Side: side, Opponent: game.Player{Computer: match.Players[side.Other()].Computer},
		Coach: match.Coach, Seed: match.Seed, Clock: match.Clock, Mini: MiniGame{Start: match.Start, Rules: match.Mini},
	}
}

// IsBegun reports whether a person has moved. Until then the game is not saved.
func (g *Game) IsBegun() bool { return g.current().begun }

func (g *Game) sit(ctx context.Context, kept *keptGame) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	replayed := game.Replay(kept.Record)
	if len(replayed.Record().Inputs) < kept.Saved {
		kept.ID, kept.Saved = 0, 0 // what could not be replayed stays as it is, in a game of its own
	}
	sitting := &gameSitting{kept: kept}
	sitting.Table, g.events = play.Sit(ctx, replayed, g.notation, g.learner.now)
	g.sittings = append(g.sittings, sitting)
}

func (g *Game) current() *gameSitting { return g.sittings[len(g.sittings)-1] }

// Played returns the game on the board. Inputs go through [Game.Do].
func (g *Game) Played() *game.Game { return g.current().Game() }

// Learner is part of [Activity].
func (g *Game) Learner() *Learner { return g.learner }

// State is part of [Activity].
func (g *Game) State() exercise.State { return g.current().State() }

// Events is part of [Activity]. At first they tell of the computer's opening move, if any.
func (g *Game) Events() []exercise.Event { return g.events }

// Resumed is part of [Activity].
func (g *Game) Resumed() bool { return g.resumed }

// Commands is part of [Activity].
func (g *Game) Commands() []present.Command {
	open := !g.State().Solved
	var available commandsIf
	available.add(open, present.Hint)
	available.add(g.Played().Result().Reason != game.Timeout, present.Undo)
	available.add(true, present.Again)
	available.add(open, present.Draw)
	available.add(open, present.Resign)
	available.add(true, present.Save)
	available.add(!open, present.Review)
	return available
}

// Do is part of [Activity].
func (g *Game) Do(ctx context.Context, in exercise.Input) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	g.resumed, g.cheer = false, cheer{}
	sitting := g.current()
	switch {
	case in.Action == exercise.Reset:
		g.StartAgain(ctx, sitting.Game().Match().Seed)
	case in.Action == exercise.Undo && !sitting.CanUndo() && !sitting.Game().Result().IsOver() && len(g.sittings) > 1:
		// A long game is too much to lose by one key, so undo brings it back.
		g.sittings = g.sittings[:len(g.sittings)-1]
		g.Resume()
		g.events = []exercise.Event{exercise.NewEvent(exercise.Noted, exercise.Undone)}
		g.save()
	default:
		g.give(ctx, in)
	}
}

// StartAgain is the input Reset, for a front end that tells games apart by their seeds.
func (g *Game) StartAgain(ctx context.Context, seed uint64) {
	old, match := g.current(), g.Played().Match()
	match.Seed = seed
	old.Pause()
	g.sit(ctx, &keptGame{Record: game.Record{Match: match}, side: old.kept.side})
	g.resumed, g.cheer = false, cheer{}
	g.events = []exercise.Event{exercise.NewEvent(exercise.Noted, exercise.Restarted)}
}

func (g *Game) give(ctx context.Context, in exercise.Input) {
	sitting := g.current()
	isLearners := sitting.Actor() == sitting.kept.side
	wasOver := sitting.Game().Result().IsOver()
	g.events = sitting.Do(ctx, in)
	if isLearners {
		g.learner.noteIfIllegal(in, g.notation.Letters, g.events)
	}
	sitting.begun = sitting.begun || g.events[0].Kind == exercise.Played
	if sitting.begun && !wasOver && sitting.Game().Result().IsOver() {
		g.cheer = g.celebrateEnd()
	} else {
		g.save()
	}
}

// noteIfIllegal keeps the learner's own illegal move in a game, so that it counts towards advice.
func (l *Learner) noteIfIllegal(in exercise.Input, letters rules.Letters, events []exercise.Event) {
	judged := progress.Judged(in, letters, events, l.now())
	if judged.Outcome == exercise.Illegal {
		judged.Order = l.nextOrder()
		l.note(&attempt{Attempt: progress.Attempt{Occasion: progress.InGame}}, judged, exercise.Score{}, nil)
	}
}

func (g *Game) save() {
	if sitting := g.current(); sitting.begun {
		g.learner.keep(sitting.kept, sitting.Game().Record())
	}
}

// Screen is part of [Activity].
func (g *Game) Screen(p present.Presenter) present.Screen {
	state, sitting := g.State(), g.current()
	screen := p.GameScreen(sitting.Game(), &state, g.events, sitting.Elapsed())
	screen.Cheer = g.cheer.worded(p, g.learner.library)
	screen.Seats = g.Seats(p)
	return screen
}
