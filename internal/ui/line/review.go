package line

import (
	"context"
	"strconv"
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
)

// ChooseFrom lists games, and looks back at each that is chosen until the learner leaves.
func (c *Console) ChooseFrom(ctx context.Context, title locales.ID, games []study.PastGame) {
	menu := func() (string, []entry) {
		entries, day := make([]entry, len(games)), ""
		for i, past := range games {
			entries[i] = entry{label: past.Label(c.Presenter), run: func() { c.LookBack(ctx, past) }}
			if its := past.Day(c.Presenter); its != day {
				day, entries[i].heading = its, its
			}
		}
		return c.Text(title), entries
	}
	for !c.ended && c.menu(menu) {
		continue
	}
}

// LookBack reviews a game until the learner leaves.
func (c *Console) LookBack(ctx context.Context, past study.PastGame) {
	c.review(ctx, func(ctx context.Context) (*study.Review, error) { return c.Learner.Review(ctx, past) })
}

// review returns the next game if one is chosen, and otherwise nil.
func (c *Console) review(ctx context.Context, find func(context.Context) (*study.Review, error)) (next *study.Game) {
	c.Tell(c.Text("review.looking"))
	review, err := find(ctx)
	if err != nil {
		return nil // the program is ending
	}
	for {
		c.WarnIfUnsaved(c.Learner)
		switch activity := c.chooseInReview(ctx, review).(type) {
		case *study.Game:
			return activity
		case *study.Walk:
			c.walk(ctx, activity)
		case study.Run:
			c.Run(ctx, activity)
		default:
			return nil
		}
		if c.ended {
			return nil
		}
	}
}

func (c *Console) chooseInReview(ctx context.Context, review *study.Review) (chosen study.Activity) {
	c.menu(func() (title string, entries []entry) {
		for _, choice := range review.Choices() {
			entries = append(entries, entry{label: choice.Label(c.Presenter), run: func() {
				if choice.Start != nil {
					chosen = choice.Start(ctx, c.Notation())
				}
			}})
		}
		return strings.Join(review.Summary(c.Presenter), "\n"), entries
	})
	return chosen
}

// walk steps through a game, with the words of a [Viewer].
func (c *Console) walk(ctx context.Context, walk *study.Walk) {
	s, viewer := c.sit(walk), NewViewer(c)
	s.showStep()
	viewer.teach()
	for {
		text, ok := c.Ask()
		switch command := viewer.command(text); {
		case !ok, command == present.Quit, command == nextGame, command == present.Next && walk.IsAtEnd():
			return
		case command == present.Next:
			walk.Step(1)
			c.Print("\n" + c.Style.Markdown(s.screen().Text))
			s.showOutcome("")
		case s.steer(ctx, walk, command, text):
			s.showStep()
		default:
			continue
		}
		if walk.IsAtEnd() {
			c.Tell(c.Text("replay.at-end"))
		}
	}
}

// steer obeys any other line in a walk, and reports whether to draw the board again.
func (s *sitting) steer(ctx context.Context, walk *study.Walk, command present.Command, text string) bool {
	number, err := strconv.Atoi(strings.TrimRight(text, "."))
	switch command {
	case present.Back:
		walk.Step(-1)
	case present.Undo, present.Again:
		in, _ := command.Input()
		walk.Do(ctx, in)
	case toEnd:
		walk.ToEnd()
	case flipBoard:
		walk.Flip()
	case present.SwitchLanguage:
		s.SwitchLanguage()
	case present.ShowBoard:
	default:
		if err != nil {
			NewViewer(s.Console).help(toEnd, flipBoard)
			return false
		}
		if !walk.ToMove(number) {
			s.Tell(s.Say("replay.no-such-move", locales.Args{Number: number}))
			return false
		}
	}
	return true
}
