package study

import (
	"os"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

func stakeOf(asked *present.Confirmation) present.Stake {
	if asked == nil {
		return ""
	}
	return asked.Stake
}

func TestOnlyWhatWouldLoseAGameIsAskedAbout(t *testing.T) {
	type stakes struct{ again, draw, resign present.Stake }
	computer := Setup{Start: rules.Start(), Opponent: game.Player{Computer: 1}}
	repeated := []string{"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8"}
	for name, test := range map[string]struct {
		setup Setup
		given []string
		want  stakes
	}{
		"before a move":        {computer, nil, stakes{"", "", present.Resigning}},
		"against the computer": {computer, []string{"e4"}, stakes{present.StartingAgain, present.OfferingDraw, present.Resigning}},
		"with a friend":        {withAFriend, []string{"e4", "e5"}, stakes{present.StartingAgain, "", present.Resigning}},
		"with a draw to claim": {withAFriend, repeated, stakes{present.StartingAgain, present.ClaimingDraw, present.Resigning}},
		"with a draw on offer": {withAFriend, []string{"e4", "e5", "draw"}, stakes{present.StartingAgain, "", ""}},
		"when it is over":      {computer, []string{"e4", "resign"}, stakes{}},
	} {
		t.Run(name, func(t *testing.T) {
			c := newComputer(t)
			g := c.start().Play(t.Context(), test.setup, english)
			c.give(g, test.given...)
			equal(t, stakes{stakeOf(g.Confirm(present.Again)), stakeOf(g.Confirm(present.Draw)), stakeOf(g.Confirm(present.Resign))}, test.want)
			equal(t, g.Confirm(present.Undo), nil)
		})
	}
}

func TestAShortExerciseStartsAgainUnasked(t *testing.T) {
	c := newComputer(t)
	run := c.play(c.start().Lesson(c.lesson, english), "next", "a5")
	equal(t, run.State().Moves, 1)
	equal(t, run.Confirm(present.Again), nil)
}

func TestLeavingIsAskedAboutWhileAnUnfinishedGameIsNotSaved(t *testing.T) {
	c := newComputer(t)
	if err := os.WriteFile(c.folder, nil, 0o600); err != nil { // a file is in the folder's place
		t.Fatal(err)
	}
	learner := c.start()
	g := learner.Play(t.Context(), withAFriend, english)
	equal(t, learner.ConfirmLeaving(), nil)
	c.give(g, "e4")
	equal(t, stakeOf(learner.ConfirmLeaving()), present.LeavingUnsaved)
	c.give(g, "resign")
	equal(t, learner.ConfirmLeaving(), nil)
}

func TestOnlyFriendsAtOneScreenResignByColour(t *testing.T) {
	computer := Setup{Start: rules.Start(), Opponent: game.Player{Computer: 1}}
	speaker := present.Presenter{Catalogue: locales.For(locales.English)}
	for want, setup := range map[string]Setup{"Yes, I resign": computer, "Yes, White resigns": withAFriend} {
		g := newComputer(t).start().Play(t.Context(), setup, english)
		equal(t, g.Confirm(present.Resign).Yes(speaker), want)
	}
}
