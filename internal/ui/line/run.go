package line

import (
	"context"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
)

// Run takes the learner through a lesson or puzzles, until its end or until they leave.
func (c *Console) Run(ctx context.Context, run *study.Run) {
	s := &steps{sitting: c.sit(run), run: run}
	s.showStep()
	for !s.over {
		c.WarnIfUnsaved(run.Learner())
		index, total := run.Place()
		switch solved := run.Exercise().State().Solved; {
		case solved && index == total-1:
			s.obey(present.Next)
			continue
		case solved && run.Lesson() == nil:
			s.Tell(s.Text("line.another"))
		case solved:
			s.Tell(s.Text("line.go-on"))
		}
		if text, ok := c.Ask(); ok {
			s.take(ctx, text)
		} else {
			s.over = true
		}
	}
	c.WarnIfUnsaved(run.Learner())
	if run.Lesson() != nil {
		c.Print("")
		c.Tell(run.Summary(c.Presenter))
	}
}

// steps is a sitting that goes from one exercise to the next.
type steps struct {
	*sitting
	run  *study.Run
	over bool
}

func (s *steps) take(ctx context.Context, text string) {
	in, command := s.Understand(s.run.Exercise(), text)
	solved := s.run.Exercise().State().Solved
	redoes := in.Action == exercise.Reset || in.Action == exercise.Undo
	switch {
	case command != "":
		s.obey(command)
	case solved && text == "":
		s.obey(present.Next)
	case solved && s.Piped && !redoes:
		s.carried = text
		s.obey(present.Next)
	case solved && (!redoes || s.run.Exercise().IsReading()):
		// The prompt says how to go on.
	case text == "":
		s.teach(s.screen())
	default:
		s.run.Do(ctx, in)
		s.showOutcome(text)
	}
}

func (s *steps) obey(command present.Command) {
	switch command {
	case present.Next:
		s.over = !s.run.Next()
		if !s.over {
			s.showStep()
		}
	case present.Back:
		s.run.Back()
		s.showStep()
	case present.Help:
		s.showHelp(present.Commands)
	case present.Quit:
		s.over = true
	default:
		s.redraw(command)
	}
}
