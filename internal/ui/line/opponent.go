package line

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
)

// ChooseGame offers the learner's next opponent, the others, a friend and the unfinished
// game, and plays the one chosen. It returns nil if none is.
func (c *Console) ChooseGame(ctx context.Context) (game *study.Game) {
	setup, next := study.UsualSetup(), c.Learner.NextOpponent()
	resume := func() { game = c.Learner.ResumeGame(ctx, c.Notation()) }
	begin := func(chosen study.Setup) {
		start := func() { game = c.Learner.Play(ctx, chosen, c.Notation()) }
		c.confirm(c.Learner.ConfirmNewGame(), start, resume)
	}
	offer := func(offered study.Setup) entry {
		return entry{label: c.GameTitle(offered.Match()), run: func() { begin(offered) }}
	}
	against := func(o engine.Opponent) { begin(setup.Against(o)) }
	menu := func() (title string, entries []entry) {
		entries = []entry{
			offer(setup.Against(next)),
			{label: c.Text("opponent.choose"), run: func() { c.chooseOpponent(against) }},
			offer(setup.WithFriend()),
			{label: c.Say("play.change-side", locales.Args{Side: setup.Side}), run: func() { setup.Side = setup.Side.Other() }},
		}
		if !setup.Mini.Rules.IsSet() {
			entries = append(entries, entry{label: c.CoachLabel(setup.Coach), run: func() { setup.Coach = !setup.Coach }})
		}
		if c.Learner.HasUnfinishedGame() {
			entries = append(entries, entry{label: c.Text("play.resume"), run: resume})
		}
		if c.Learner.HasGames() {
			entries = append(entries, entry{label: c.Text("review.games"), run: func() { c.ChooseFrom(ctx, "review.games", c.Learner.Games()) }})
		}
		entries = append(entries,
			entry{label: c.ClockSwitch(setup.Clock), run: func() { c.changeSetup("clock.menu", &setup, study.Setup.ClockChoices) }},
			entry{label: c.MiniSwitch(setup.Mini.Rules), run: func() { c.changeSetup("mini.menu", &setup, study.Setup.MiniChoices) }},
		)
		return c.Text("play.menu"), entries
	}
	for game == nil {
		if !c.menu(menu) {
			return nil
		}
	}
	c.Play(ctx, game)
	return game
}

// chooseOpponent lists the ladder.
func (c *Console) chooseOpponent(chosen func(engine.Opponent)) {
	c.menu(func() (title string, entries []entry) {
		for _, o := range engine.Ladder() {
			means := func(text string) bool { return c.MeansOpponent(o, text) }
			entries = append(entries, entry{label: c.OpponentTitle(o), means: means, run: func() { chosen(o) }})
		}
		return c.Text("opponent.menu"), entries
	})
}

// changeSetup lists some other setups, and keeps the one that is chosen.
func (c *Console) changeSetup(title locales.ID, setup *study.Setup, choices func(study.Setup, present.Presenter) []study.SetupChoice) {
	c.menu(func() (string, []entry) {
		var entries []entry
		for _, choice := range choices(*setup, c.Presenter) {
			entries = append(entries, entry{label: choice.Label, run: func() { *setup = choice.Setup }})
		}
		return c.Text(title), entries
	})
}
