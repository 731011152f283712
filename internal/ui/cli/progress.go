package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/ui/line"
	"ficheall/internal/ui/term"
	"ficheall/lessons"
	"ficheall/locales"
)

func (a *app) progressCommand() *cobra.Command {
	cmd := a.command(spec{irish: "dul-chun-cinn", english: "progress", summary: "progress.help.progress"})
	asJSON := a.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		a.scripted = *asJSON
		// Zeros must not be shown in place of work that cannot be read.
		if _, err := a.soundStore(); err != nil {
			return err
		}
		c, err := a.seat()
		if err != nil {
			return err
		}
		overview := c.Learner.Home()
		switch {
		case c.Learner.Trouble() != nil:
			return a.storeTrouble(c.Learner.Trouble())
		case *asJSON:
			return printJSON(a, a.newProgressJSON(c.Learner.Who(), &overview))
		}
		a.report(c, &overview)
		return nil
	}
	cmd.AddCommand(a.learnersCommand(), a.backupCommand(), a.restoreCommand(), a.exportCommand(), a.eraseCommand())
	return cmd
}

// soundStore returns the store once all of it has been found readable.
func (a *app) soundStore() (*sqlite.Store, error) {
	s, err := a.openStore()
	if err != nil {
		return nil, err
	}
	return s, a.storeTrouble(s.Check())
}

func (a *app) report(c *line.Console, o *progress.Overview) {
	c.Progress(o)
	a.advise(o.Advice, nil)
	if c.Learner.Who().ID == 0 && len(c.Learner.Everyone()) > 0 {
		a.print("")
		a.tell("progress.which", locales.Args{})
	}
}

// advise suggests the lesson that is most needed, other than one just left.
func (a *app) advise(advice []progress.Advised, left *lessons.Lesson) {
	for _, advised := range advice {
		if lesson := advised.Lesson; lesson != left {
			a.print("")
			a.tell("progress.advice-command", locales.Args{Title: a.Authored(lesson.Title), Name: lesson.ID})
			return
		}
	}
}

type learnerJSON struct {
	ID            sqlite.LearnerID `json:"id"`
	Name          string           `json:"name"`
	LessonsDone   int              `json:"lessons_done"`
	PuzzlesSolved int              `json:"puzzles_solved"`
	Streak        int              `json:"streak"`
	Stars         int              `json:"stars"`
}

type progressJSON struct {
	learnerJSON
	Level     int            `json:"level"`
	DailyDone bool           `json:"daily_done"`
	CarryOn   string         `json:"carry_on"`
	Advice    []adviceJSON   `json:"advice"`
	Lessons   []standingJSON `json:"lessons"`
	Days      []dayJSON      `json:"days"`
}

type adviceJSON struct {
	Lesson string `json:"lesson"`
	Slips  int    `json:"slips"`
}

type standingJSON struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Done      bool   `json:"done"`
	Solved    int    `json:"solved"`
	Exercises int    `json:"exercises"`
	Stars     int    `json:"stars"`
	Step      int    `json:"step"`
}

type dayJSON struct {
	Date   string `json:"date"`
	Solved int    `json:"solved"`
}

func newLearnerJSON(who sqlite.Learner, o *progress.Overview) learnerJSON {
	return learnerJSON{who.ID, who.Name, o.LessonsDone, o.PuzzlesSolved, o.Streak, o.Stars}
}

func (a *app) newProgressJSON(who sqlite.Learner, o *progress.Overview) progressJSON {
	out := progressJSON{learnerJSON: newLearnerJSON(who, o), Level: o.Level, DailyDone: o.DailyDone, Advice: []adviceJSON{}, Lessons: []standingJSON{}}
	if o.CarryOn != nil {
		out.CarryOn = o.CarryOn.Lesson.ID
	}
	for _, advice := range o.Advice {
		out.Advice = append(out.Advice, adviceJSON{advice.Lesson.ID, advice.Slips})
	}
	for _, s := range o.Course {
		if s.Started {
			out.Lessons = append(out.Lessons, standingJSON{s.Lesson.ID, a.Authored(s.Lesson.Title), s.Done, s.Solved, s.Exercises, s.Stars, s.Resume + 1})
		}
	}
	for _, day := range o.Recent {
		out.Days = append(out.Days, dayJSON{day.Day.String(), day.Solved})
	}
	return out
}

func (a *app) learnersCommand() *cobra.Command {
	cmd := a.command(spec{irish: "foghlaimeoirí", english: "learners", summary: "progress.help.learners"})
	asJSON := a.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		s, err := a.soundStore()
		if err != nil {
			return err
		}
		everyone, err := s.Learners()
		if err != nil {
			return a.storeTrouble(err)
		}
		sqlite.SortByName(everyone)
		if len(everyone) == 0 && !*asJSON {
			a.tell("progress.nobody", locales.Args{})
		}
		for _, who := range everyone {
			if err := a.listLearner(s, who, *asJSON); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func (a *app) listLearner(s *sqlite.Store, who sqlite.Learner, asJSON bool) error {
	record, err := s.Record(who.ID)
	if err != nil {
		return a.storeTrouble(err)
	}
	overview := record.Overview(a.library.Lessons(), time.Now())
	if asJSON {
		return printJSON(a, newLearnerJSON(who, &overview))
	}
	about := study.Label(a.Presenter, who, nil) + "\n" + strings.Join(a.Totals(&overview)[:3], ". ") + "."
	label := fmt.Sprintf("%-7s ", who.ID)
	a.print(term.Hang(label, a.style(a.out).Narrower(len(label)).Wrap(about)))
	return nil
}
