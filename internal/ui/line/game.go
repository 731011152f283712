package line

import (
	"context"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
)

// Play goes on with a game until the learner leaves. Once it has ended, they may
// still save it or take the last move back.
func (c *Console) Play(ctx context.Context, game *study.Game) {
	s := c.sit(game)
	s.showStep()
	for {
		c.WarnIfUnsaved(game.Learner())
		ended := game.Exercise().State().Solved
		if ended {
			c.Tell(c.Say("play.ended", locales.Args{Name: c.Word(present.Save), Value: c.Word(present.Undo)}))
		}
		text, ok := c.Ask()
		switch in, command := c.Understand(game.Exercise(), text); {
		case !ok || command == present.Quit || ended && (text == "" || command == present.Next):
			return
		case command == present.Save:
			c.Remarks([]present.Remark{game.Save(c.Presenter)})
		case command == present.Help:
			s.showHelp(present.GameCommands)
		case command != "":
			s.redraw(command)
		case text == "":
			s.teach(s.screen())
		default:
			game.Do(ctx, in)
			s.showOutcome(text)
		}
	}
}

// ChooseGame offers the unfinished game and each opponent, and plays the one chosen.
// It returns nil if none is.
func (c *Console) ChooseGame(ctx context.Context) (game *study.Game) {
	match := study.UsualMatch()
	play := func(match exercise.Match) func() {
		return func() { game = c.Learner.Play(ctx, match, c.Notation()) }
	}
	for game == nil && c.menu(func() (string, []entry) {
		var entries []entry
		for _, offered := range study.Opponents(match) {
			entries = append(entries, entry{label: c.GameTitle(&offered), run: play(offered)})
		}
		entries = append(entries,
			entry{label: c.Say("play.change-side", locales.Args{Side: match.Side}), run: func() { match.Side = match.Side.Other() }},
			entry{label: c.CoachLabel(match.Coach), run: func() { match.Coach = !match.Coach }},
		)
		if left, ok := c.Learner.Unfinished(); ok {
			entries = append(entries, entry{label: c.Text("play.resume"), run: play(left)})
		}
		return c.Text("play.menu"), entries
	}) {
		continue
	}
	if game != nil {
		c.Play(ctx, game)
	}
	return game
}
