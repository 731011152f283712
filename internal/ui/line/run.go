package line

import (
	"context"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/locales"
)

// Run takes the learner through a lesson or puzzles, and on to whatever they choose at
// a lesson's end, until they leave.
func (c *Console) Run(ctx context.Context, run study.Run) {
	for run != nil {
		reachedEnd := c.takeSteps(ctx, run)
		c.WarnIfUnsaved(run.Learner())
		// A script is asked nothing, since its next line is meant for whatever follows.
		if lesson, isLesson := run.(*study.LessonRun); isLesson && reachedEnd && !c.Piped {
			run = c.chooseAfter(lesson)
			continue
		}
		if _, isLesson := run.(*study.LessonRun); isLesson {
			c.Print("")
		}
		c.TellHowItWent(run)
		return
	}
}

// TellHowItWent scores a lesson, and gives any advice as a command to type.
func (c *Console) TellHowItWent(run study.Run) {
	if lesson, isLesson := run.(*study.LessonRun); isLesson {
		c.Tell(new(lesson.Ending()).Summary(c.Presenter))
	}
	if advice := run.Advice(); advice != nil {
		c.Advise(advice)
	}
}

// Advise suggests a lesson, and says how to start it.
func (c *Console) Advise(lesson *lessons.Lesson) {
	c.Print("")
	c.Tell(c.Say("progress.advice-command", locales.Args{Title: c.Authored(lesson.Title), Name: lesson.ID}))
}

// chooseAfter shows a lesson's ending, and returns the run that is chosen, or nil.
func (c *Console) chooseAfter(lesson *study.LessonRun) (next study.Run) {
	ending := lesson.Ending()
	c.menu(func() (title string, entries []entry) {
		for _, offer := range ending.Offers {
			entries = append(entries, entry{label: offer.Label(c.Presenter), run: func() {
				if offer.IsRun() {
					next = c.started(lesson.Learner().Start(offer, c.Notation()))
				}
			}})
		}
		return ending.Summary(c.Presenter), entries
	})
	return next
}

// started passes a run on, or tells why there is none.
func (c *Console) started(run study.Run, err error) study.Run {
	if err != nil {
		c.Tell(study.Explain(c.Presenter, err))
		return nil
	}
	return run
}

// takeSteps reports whether the learner went on from the last step, rather than leaving.
func (c *Console) takeSteps(ctx context.Context, run study.Run) (reachedEnd bool) {
	s := &steps{sitting: c.sit(run), run: run}
	_, isLesson := run.(*study.LessonRun)
	s.showStep()
	for !s.left && !s.reachedEnd {
		c.WarnIfUnsaved(run.Learner())
		switch solved, isMoment := run.State().Solved, study.IsAtMoment(run); {
		case solved && !run.HasMore() && !isMoment:
			s.obey(present.Next)
			continue
		case solved && (isLesson || isMoment):
			s.Tell(s.Text("line.go-on"))
		case solved:
			s.Tell(s.Text("line.another"))
		}
		if text, ok := c.Ask(); ok {
			s.take(ctx, text)
		} else {
			s.left = true
		}
	}
	return s.reachedEnd
}

// steps is a sitting that goes from one exercise to the next.
type steps struct {
	*sitting
	run              study.Run
	left, reachedEnd bool
}

func (s *steps) take(ctx context.Context, text string) {
	state := s.run.State()
	in, command := s.Understand(state, text)
	solved := state.Solved
	redoes := in.Action == exercise.Reset || in.Action == exercise.Undo
	switch {
	case command == present.Meaning:
		s.tellMeaning(text)
	case command != "":
		s.obey(command)
	case solved && text == "":
		s.obey(present.Next)
	case solved && s.Piped && !redoes:
		s.carried = text
		s.obey(present.Next)
	case solved && (!redoes || state.Reading):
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
		s.reachedEnd = !s.run.Next()
		if !s.reachedEnd {
			s.showStep()
		}
	case present.Back:
		s.run.Back()
		s.showStep()
	case present.Help:
		s.showHelp(present.Commands)
	case present.Quit:
		s.left = true
	default:
		s.redraw(command)
	}
}
