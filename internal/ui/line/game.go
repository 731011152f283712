package line

import (
	"context"
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
)

// Play goes on with a game, its review and any game that is chosen there, until the learner leaves.
func (c *Console) Play(ctx context.Context, game *study.Game) {
	for game != nil && c.playOne(ctx, game) {
		game = c.review(ctx, game.Review)
	}
}

// tellOfEnd says how to go on. A script's blank line leaves, since its next is meant for whatever follows.
func (c *Console) tellOfEnd(game *study.Game) {
	words := locales.Args{Name: c.Word(present.Save), Value: c.Word(present.Undo)}
	if !slices.Contains(game.Commands(), present.Undo) {
		words.Value = c.Word(present.Again)
	}
	if !c.Piped {
		c.Tell(c.Say("review.ended", words))
		return
	}
	c.Tell(c.Say("play.ended", words))
	c.Tell(c.Say("review.ended-script", locales.Args{Name: c.Word(present.Review)}))
}

// playOne reports whether the learner went on to the review. Once the game has ended,
// they may still save it or take the last move back.
func (c *Console) playOne(ctx context.Context, game *study.Game) (wantsReview bool) {
	s := c.sit(game)
	s.showStep()
	for {
		c.WarnIfUnsaved(game.Learner())
		ended := game.State().Solved
		if ended {
			c.tellOfEnd(game)
		} else if times := c.TimesLeft(game.Seats(c.Presenter)); times != "" {
			c.Tell(times)
		}
		text, ok := c.Ask()
		// Line mode cannot interrupt a prompt, so a flag that fell is seen only now.
		isTooLate := game.Tick()
		if isTooLate {
			s.showOutcome("")
		}
		switch in, command := c.Understand(game.State(), text); {
		case !ok || command == present.Quit:
			return false
		case isTooLate:
		case ended && (text == "" || command == present.Next):
			return !c.Piped
		case ended && command == present.Review:
			return true
		case command == present.Save:
			c.Remarks([]present.Remark{gamefile.Save(c.Presenter, game)})
		case command == present.Help:
			s.showHelp(present.GameCommands)
		case command == present.Meaning:
			s.tellMeaning(text)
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
