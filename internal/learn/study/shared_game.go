package study

import (
	"context"
	"errors"
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/play"
	"ficheall/internal/learn/present"
	"ficheall/rules"
)

// SharedGame is one pupil's side of a game with a classmate at another screen. It shows the
// game as of the last [SharedGame.Follow], which a front end calls before it draws.
type SharedGame struct {
	learner *Learner
	chair   Chair
	side    rules.Color
	letters rules.Letters
	hand    play.Hand
	sight   Sight

	events []exercise.Event
	// refusal is why the latest input came to nothing, or nil.
	refusal error
	cheer   cheer
	// isSeen is set once the events have had their chance to be played out on the board.
	isSeen bool
	// tries counts the inputs since the turn began that left the game as it was.
	tries int
}

// Share takes up one side of a shared game.
func (l *Learner) Share(chair Chair, side rules.Color, notation rules.Notation) (*SharedGame, error) {
	g := &SharedGame{learner: l, chair: chair, side: side, letters: notation.Letters, hand: play.NewHand(notation)}
	return g, g.Follow()
}

// Follow catches up with the opponent, the clock and the teacher. After an error the game is as it was.
func (g *SharedGame) Follow() error {
	sight, err := g.chair.Look()
	if err != nil {
		return err
	}
	before := g.sight.Game
	g.sight, g.isSeen = sight, true
	if before != nil && len(before.Inputs()) == len(sight.Game.Inputs()) {
		return nil
	}
	if before == nil || stepOf(before, g.side) != stepOf(sight.Game, g.side) {
		g.hand.Forget()
		g.tries = 0
	}
	if g.hand.IsAsking() && !sight.Game.Result().IsOver() {
		return nil // the question keeps its arrow, and the facts tell of the offer
	}
	g.events, g.refusal, g.isSeen = play.News(before, sight.Game, g.side), nil, false
	if sight.Game.Result().IsOver() {
		g.cheer = g.celebrateEnd()
	}
	return nil
}

func (g *SharedGame) celebrateEnd() cheer {
	degree := present.Quiet
	if g.Played().Result().Outcome == game.WinFor(g.side) {
		degree = present.Proud
	}
	games := g.learner.Games()
	// The game was saved before the learner heard of its end.
	before, wasKept := g.learner.keptTallyWith(func() []PastGame {
		return slices.DeleteFunc(slices.Clone(games), func(past PastGame) bool { return past.kept.ID == g.ID() })
	})
	return g.learner.cheerSince(before, wasKept, degree, tallyOf(games))
}

// ID is the game's in the store.
func (g *SharedGame) ID() int64 { return g.sight.ID }

// Side is the learner's own.
func (g *SharedGame) Side() rules.Color { return g.side }

// Played returns the game on the board, with no names in it. Inputs go through [SharedGame.Do].
func (g *SharedGame) Played() *game.Game { return g.sight.Game }

func (g *SharedGame) named() *game.Game {
	return g.Played().Recast(g.chair.Names(), g.Played().Match().Coach)
}

// UseLetters changes the letters in which moves are read and written.
func (g *SharedGame) UseLetters(letters rules.Letters) {
	if letters != g.letters {
		g.letters, g.hand = letters, play.NewHand(rules.Notation{Letters: letters})
	}
}

// Learner is part of [Activity].
func (g *SharedGame) Learner() *Learner { return g.learner }

// Events is part of [Activity]. They tell of the opponent's latest input too, and may be empty.
func (g *SharedGame) Events() []exercise.Event { return g.events }

// Resumed is part of [Activity].
func (g *SharedGame) Resumed() bool { return false }

func (g *SharedGame) isOpen() bool { return !g.Played().Result().IsOver() && g.sight.Pause != GamesOff }

func (g *SharedGame) hasTurn() bool { return g.isOpen() && g.Played().Turn() == g.side }

func (g *SharedGame) mayHint() bool { return g.hasTurn() && g.Played().Match().Coach }

func (g *SharedGame) hasOffer() bool {
	by, isOffered := g.Played().OfferedBy()
	return isOffered && by != g.side && g.isOpen()
}

// isOffered is false while a promotion is being chosen, since one question is asked at a time.
func (g *SharedGame) isOffered() bool { return g.hasOffer() && !g.hand.IsAsking() }

// State is part of [Activity]. It expects nothing while the learner waits for their opponent.
func (g *SharedGame) State() exercise.State {
	state := g.hand.State(g.Played(), g.side)
	if !g.hasTurn() {
		state.Expects, state.Question, state.Options = exercise.Nothing, "", nil
	}
	if g.isOffered() {
		play.AskAboutDraw(&state, exercise.AcceptDraw)
		if g.hasTurn() {
			state.Expects = exercise.AMove // which is an answer too
		}
	}
	return state
}

// Commands is part of [Activity].
func (g *SharedGame) Commands() []present.Command {
	played := g.Played()
	var available commandsIf
	available.add(g.mayHint(), present.Hint)
	available.add(g.isOpen() && (played.CanClaim() || played.CanOfferDraw(g.side)), present.Draw)
	available.add(g.isOpen(), present.Resign)
	available.add(played.Result().IsOver(), present.Review)
	return available
}

// Confirm is part of [Activity]. An offer of a draw is asked about, since it cannot be taken back.
func (g *SharedGame) Confirm(command present.Command) *present.Confirmation {
	switch {
	case !g.isOpen():
		return nil
	case command == present.Resign:
		return &present.Confirmation{Stake: present.Resigning, Side: g.side}
	case command == present.Draw && g.Played().CanClaim():
		return &present.Confirmation{Stake: present.ClaimingDraw}
	}
	return confirmIf(command == present.Draw && g.Played().CanOfferDraw(g.side), present.OfferingClassmateDraw)
}

// Do is part of [Activity]. It takes the input to be about the game as it was last followed.
func (g *SharedGame) Do(ctx context.Context, in exercise.Input) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	g.cheer, g.isSeen = cheer{}, false
	g.tries++
	var given game.Input
	given, g.events, g.refusal = g.read(ctx, in)
	if given.Action == "" {
		if len(g.events) > 0 {
			g.learner.noteIfIllegal(in, g.letters, g.events)
		}
		return
	}
	refusal := g.chair.Give(given.Action, given.Move, len(g.Played().Board().Moves()))
	// If the game cannot be read just now, the next Follow will tell of a move that was saved.
	_ = g.Follow()
	if !errors.Is(refusal, game.ErrOver) && !errors.Is(refusal, ErrMovedOn) {
		g.refusal = refusal
	}
}

var (
	errNoHints    = errors.New("this game has no hints")
	errNoTakeBack = errors.New("nothing is taken back in a shared game")
)

// read returns what to give the game, or else the events or the refusal that answer an input.
func (g *SharedGame) read(ctx context.Context, in exercise.Input) (given game.Input, instead []exercise.Event, refusal error) {
	played, isHint := g.Played(), in.Action == exercise.Hint || in.Action == exercise.Reveal
	switch {
	case played.Result().IsOver():
		return given, play.News(nil, played, g.side), nil
	case !g.isOpen():
		return given, nil, ErrGamesOff
	case in.Action == exercise.Resign:
		given.Action = game.Resign
	case in.Action == exercise.OfferDraw && played.CanClaim():
		given.Action = game.ClaimDraw
	case in.Action == exercise.OfferDraw && g.isOffered():
		given.Action = game.AcceptDraw // both have asked for it at once
	case in.Action == exercise.OfferDraw:
		given.Action = game.OfferDraw
	case in.Action == exercise.Choose && g.isOffered():
		given.Action, instead = play.AnswerToOffer(in.Option)
	case in.Action == exercise.Undo && g.hand.IsAsking():
		g.hand.Forget()
	case in.Action == exercise.Undo || in.Action == exercise.Reset:
		refusal = errNoTakeBack
	case !g.hasTurn():
		refusal = game.ErrNotYourTurn
	case isHint && !g.mayHint():
		refusal = errNoHints
	case isHint:
		instead = g.hand.Hint(ctx, played, in.Action == exercise.Reveal)
	default:
		given.Move, instead = g.hand.Read(ctx, played, in)
		if instead == nil {
			given.Action = game.Move
		}
	}
	return given, instead, refusal
}
