package tui

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
	"ficheall/rules"
)

// openGames offers the unfinished game, the learner's next opponent, the others and a friend.
func (m *model) openGames(started func(*study.Game)) {
	learner, setup := m.Learner, study.UsualSetup()
	unfinished, next := learner.HasUnfinishedGame(), learner.NextOpponent()
	hasGames := learner.HasGames()
	play := func(start func(context.Context, rules.Notation) *study.Game) func() {
		return func() {
			notation := m.Notation()
			fetch(m, func() *study.Game { return start(m.ctx, notation) }, func(game *study.Game) {
				// Another window may have finished the game that was to be resumed.
				unfinished = unfinished && game != nil
				if game != nil {
					started(game)
					m.push(m.sit(game))
				}
			})
		}
	}
	begin := func(chosen study.Setup) {
		start := func(ctx context.Context, notation rules.Notation) *study.Game {
			return learner.Play(ctx, chosen, notation)
		}
		m.confirm(learner.ConfirmNewGame(), play(start), play(learner.ResumeGame))
	}
	offer := func(offered study.Setup) entry {
		return entry{label: m.GameTitle(offered.Match()), do: func() { begin(offered) }}
	}
	against := func(o engine.Opponent) { begin(setup.Against(o)) }
	u := m.newMenu(func() listing {
		l := listing{title: m.Text("play.menu"), picture: m.parade}
		if unfinished {
			l.entries = []entry{{label: m.Text("play.resume"), do: play(learner.ResumeGame)}}
		}
		l.entries = append(l.entries,
			offer(setup.Against(next)),
			entry{label: m.Text("opponent.choose"), do: func() { m.openLadder(next, against) }},
			offer(setup.WithFriend()),
			entry{label: m.Say("play.change-side", locales.Args{Side: setup.Side}), do: func() { setup.Side = setup.Side.Other() }},
		)
		if !setup.Mini.Rules.IsSet() {
			l.entries = append(l.entries, entry{label: m.CoachLabel(setup.Coach), do: func() { setup.Coach = !setup.Coach }})
		}
		l.entries = append(l.entries,
			entry{label: m.ClockSwitch(setup.Clock), do: func() { m.changeSetup("clock.menu", &setup, study.Setup.ClockChoices) }},
			entry{label: m.MiniSwitch(setup.Mini.Rules), do: func() { m.changeSetup("mini.menu", &setup, study.Setup.MiniChoices) }},
		)
		if hasGames {
			l.entries = append(l.entries, entry{label: m.Text("review.games"), do: m.openPastGames})
		}
		return l
	})
	u.refresh = func() {
		// With the old seed, the computer would play the same game again.
		setup.Seed, u.at = study.UsualSetup().Seed, 0
		unfinished, next = learner.HasUnfinishedGame(), learner.NextOpponent()
		hasGames = learner.HasGames()
	}
	m.push(u)
}

// openLadder lists every opponent, with the cursor on one of them.
func (m *model) openLadder(at engine.Opponent, chosen func(engine.Opponent)) {
	u := m.newMenu(func() listing {
		l := listing{title: m.Text("opponent.menu"), picture: m.parade}
		for _, o := range engine.Ladder() {
			means := func(text string) bool { return m.MeansOpponent(o, text) }
			l.entries = append(l.entries, entry{label: m.OpponentTitle(o), means: means, do: m.backThen(func() { chosen(o) })})
		}
		return l
	})
	u.at = slices.Index(engine.Ladder(), at)
	m.push(u)
}

// changeSetup lists some other setups, and keeps the one that is chosen.
func (m *model) changeSetup(title locales.ID, setup *study.Setup, choices func(study.Setup, present.Presenter) []study.SetupChoice) {
	m.push(m.newMenu(func() listing {
		l := listing{title: m.Text(title), picture: m.parade}
		for _, choice := range choices(*setup, m.Presenter) {
			l.entries = append(l.entries, entry{label: choice.Label, do: func() {
				*setup = choice.Setup
				m.back()
			}})
		}
		return l
	}))
}
