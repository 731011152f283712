package study

import (
	"fmt"
	"strconv"
	"strings"

	"ficheall/internal/chess/game"
	"ficheall/rules"
)

// step is how far a shared game has got for one side. The opponent's offer of a draw does
// not change it, so that an offer cannot undo a move that is on its way.
type step struct{ moves, ownInputs int }

func stepOf(g *game.Game, side rules.Color) step {
	s := step{moves: len(g.Board().Moves())}
	for _, in := range g.Inputs() {
		if in.By == side {
			s.ownInputs++
		}
	}
	return s
}

// Turn is the token that an input must quote. It begins with the learner's id and a slash.
func (g *SharedGame) Turn() string { return g.turnPrefix() + strconv.Itoa(g.tries) }

func (g *SharedGame) turnPrefix() string {
	at := stepOf(g.Played(), g.side)
	return fmt.Sprintf("%d/%d/%d/%d/", g.learner.Who().ID, g.ID(), at.moves, at.ownInputs)
}

// Accepts reports whether an input that quotes a token is to be done. One that is sent twice
// is accepted once, so a resent move never overrules the coach, and one from a page that is
// out of date not at all. A token outlasts a restart, which forgets only the count of tries.
func (g *SharedGame) Accepts(turn string) bool {
	count, isOfThisStep := strings.CutPrefix(turn, g.turnPrefix())
	tries, err := strconv.ParseUint(count, 10, 16)
	if !isOfThisStep || err != nil || int(tries) < g.tries {
		return false
	}
	g.tries = int(tries)
	return true
}
