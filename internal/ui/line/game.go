package line

import (
	"context"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
)

// Play goes on with a game until the learner leaves. Once it has ended, they may
// still save it or take the last move back.
func (c *Console) Play(ctx context.Context, game *study.Game) {
	s := c.sit(game)
	s.showStep()
	for {
		c.WarnIfUnsaved(game.Learner())
		ended := game.State().Solved
		if ended {
			c.Tell(c.Say("play.ended", locales.Args{Name: c.Word(present.Save), Value: c.Word(present.Undo)}))
		}
		text, ok := c.Ask()
		switch in, command := c.Understand(game.State(), text); {
		case !ok || command == present.Quit || ended && (text == "" || command == present.Next):
			return
		case command == present.Save:
			c.Remarks([]present.Remark{gamefile.Save(c.Presenter, game)})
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
