package study

import (
	"cmp"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// gamesRecalled is how far back the latest games against the computer are looked for.
const gamesRecalled = 20

// Against returns the setup with the computer as the opponent.
func (s Setup) Against(o engine.Opponent) Setup {
	s.Opponent = game.Player{Computer: o}
	return s
}

// WithFriend returns the setup for two people at one screen.
func (s Setup) WithFriend() Setup {
	s.Opponent = game.Player{}
	return s
}

// Suggestion is the game that a learner is offered after one against the computer.
type Suggestion struct {
	Setup         Setup
	label, advice locales.ID
}

// Label names the opponent, for a menu or a button.
func (s Suggestion) Label(p present.Presenter) string {
	return p.Say(s.label, locales.Args{Name: p.OpponentName(s.Setup.Opponent.Computer)})
}

// Advice says why that opponent is the one suggested.
func (s Suggestion) Advice(p present.Presenter) string { return p.Text(s.advice) }

// Suggestion returns the game to play next, with the same side, coach and clock. There is none
// until the game has ended, or after a mini-game or a game with a friend.
func (g *Game) Suggestion() (Suggestion, bool) {
	return g.learner.suggestionAfter(g.Played().Record(), g.current().kept)
}

func (l *Learner) suggestionAfter(played game.Record, kept *keptGame) (Suggestion, bool) {
	computer, playing := played.Computer()
	if !playing || !played.Result.IsOver() || played.Mini.IsSet() {
		return Suggestion{}, false
	}
	suggestion := suggest(played, l.gamesAgainstComputer(kept))
	suggestion.Setup.Side, suggestion.Setup.Coach = computer.Other(), played.Coach
	suggestion.Setup.Clock = played.Clock
	return suggestion, true
}

// NextOpponent returns the opponent that the learner's latest games point to.
func (l *Learner) NextOpponent() engine.Opponent {
	games := l.gamesAgainstComputer(nil)
	if len(games) == 0 {
		return engine.Ladder()[0]
	}
	last := len(games) - 1
	return suggest(games[last], games[:last]).Setup.Opponent.Computer
}

// suggest goes up the ladder after a win, and down after two losses running to one opponent.
func suggest(latest game.Record, earlier []game.Record) Suggestion {
	met := opponentIn(latest)
	offer := func(o engine.Opponent, label, advice locales.ID) Suggestion {
		return Suggestion{UsualSetup().Against(o), label, advice}
	}
	switch {
	case !latest.Result.IsOver() || latest.Result.Outcome == game.Drawn:
		return offer(met, "opponent.offer.again", "opponent.advice.drew")
	case !computerWon(latest) && met.Above() == met:
		return offer(met, "opponent.offer.again", "opponent.advice.top")
	case !computerWon(latest):
		return offer(met.Above(), "opponent.offer.up", "opponent.advice.won")
	case endsInLossTo(met, earlier) && met.Below() != met:
		return offer(met.Below(), "opponent.offer.down", "opponent.advice.struggling")
	}
	return offer(met, "opponent.offer.again", "opponent.advice.lost")
}

// endsInLossTo reports whether the last of the games to be finished was lost to an opponent.
func endsInLossTo(o engine.Opponent, games []game.Record) bool {
	for _, played := range slices.Backward(games) {
		if played.Result.IsOver() {
			return opponentIn(played) == o && computerWon(played)
		}
	}
	return false
}

func opponentIn(played game.Record) engine.Opponent {
	computer, _ := played.Computer()
	return played.Players[computer].Computer
}

func computerWon(played game.Record) bool {
	computer, _ := played.Computer()
	if computer == rules.White {
		return played.Result.Outcome == game.WhiteWon
	}
	return played.Result.Outcome == game.BlackWon
}

// gamesAgainstComputer returns the learner's latest games of chess, saved or not, with the latest last.
// It leaves out one game, which may be nil.
func (l *Learner) gamesAgainstComputer(except *keptGame) []game.Record {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	games, err := l.store.GamesAtOneScreen(l.who.ID, gamesRecalled)
	l.trouble = cmp.Or(err, l.trouble)
	dropStored := func(kept *keptGame) {
		id := kept.ID
		if kept.stored != nil {
			id = kept.stored.id
		}
		games = slices.DeleteFunc(games, func(stored game.Record) bool { return id != 0 && stored.ID == id })
	}
	for _, waiting := range l.unsaved.games {
		dropStored(waiting)
		if waiting != except {
			games = append(games, waiting.Record)
		}
	}
	if except != nil {
		dropStored(except)
	}
	return slices.DeleteFunc(games, func(played game.Record) bool { return opponentIn(played) == 0 || played.Mini.IsSet() })
}
