package study

import (
	"fmt"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/rules"
)

var withAFriend = Setup{Start: rules.Start()}

func movesOf(g *Game) string { return fmt.Sprint(g.Played().Board().Moves()) }

func (c *computer) resume() *Game { return c.start().ResumeGame(c.Context(), english) }

func TestStartingAgainKeepsTheGameUntilAMoveIsMade(t *testing.T) {
	c := newComputer(t)
	c.give(c.start().Play(t.Context(), withAFriend, english), "e4", "e5")
	c.give(c.resume(), "again", "hint")
	equal(t, movesOf(c.resume()), "[e2e4 e7e5]")

	g := c.resume()
	c.give(g, "again", "d4")
	equal(t, movesOf(c.resume()), "[d2d4]")
	c.give(g, "undo", "undo")
	equal(t, []string{movesOf(g), movesOf(c.resume())}, []string{"[e2e4 e7e5]", "[e2e4 e7e5]"})
}

func TestAFinishedGameIsKeptButNotResumed(t *testing.T) {
	c := newComputer(t)
	setup := Setup{Start: rules.Start(), Side: rules.Black, Opponent: game.Player{Computer: 2}}
	c.give(c.start().Play(t.Context(), setup, english), "a6", "resign")
	equal(t, c.resume(), nil)
	kept := must(c.open().Games(1, 9))
	equal(t, len(kept), 1)
	equal(t, kept[0].Result, game.Result{Outcome: game.WhiteWon, Reason: game.Resignation})
	equal(t, kept[0].Players, [2]game.Player{{Computer: 2}, {Learner: 1}})
	var authors []rules.Color
	for i, in := range kept[0].Inputs {
		authors = append(authors, in.By)
		equal(t, i == 0 || in.At.After(kept[0].Inputs[i-1].At), true)
	}
	equal(t, authors, []rules.Color{rules.White, rules.Black, rules.White, rules.Black})
}

func TestAFriendsIllegalMovesAreNotTheLearners(t *testing.T) {
	c := newComputer(t)
	c.give(c.start().Play(t.Context(), withAFriend, english), "e4", "b8b5", "b8b6", "b8d5")
	c.give(c.resume(), "g8g6", "e5")
	equal(t, len(c.start().Record().Attempts), 0)
	c.give(c.resume(), "b1b4", "b1b3", "b1d4")
	equal(t, c.start().Home().Advice[0].Lesson.ID, "ridire")
}

func TestASavedGameThatIsNowDeadIsShownOnceAsADraw(t *testing.T) {
	c := newComputer(t)
	learner := c.start()
	record := game.Record{Match: game.Match{Start: must(rules.ParseFEN("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w"))}}
	move, _ := rules.ParseUCI("e1e2")
	record.Inputs, record.Result = []game.Input{{Action: game.Move, Move: move}}, game.Result{Outcome: game.Unfinished}
	learner.keep(&keptGame{Record: record}, record)

	g := c.resume()
	equal(t, movesOf(g), "[e1e2]")
	equal(t, g.Events()[0].Status, rules.DeadPosition)
	equal(t, c.resume(), nil)
	equal(t, len(must(c.open().Games(1, 9))), 1)
}
