package cli

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/school/classroom"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
)

type workJSON struct {
	Number  int64           `json:"number"`
	Kind    sqlite.WorkKind `json:"kind"`
	ID      string          `json:"id,omitempty"`
	Mate    int             `json:"mate,omitempty"`
	Count   int             `json:"count,omitempty"`
	Level   int             `json:"level,omitempty"`
	Title   string          `json:"title"`
	Done    []string        `json:"done"`
	NotDone []string        `json:"not_done"`
}

func (a *app) classWorkCommand() *cobra.Command {
	var asJSON *bool
	s := spec{irish: "obair", english: "work", summary: "class.help.work", operands: "class.operand.class", least: 1, most: 1}
	cmd := a.onClass(s, func(c *openClass, _ []string) error {
		if !*asJSON {
			return a.listWork(c)
		}
		work, err := c.school.Progress(c.ID)
		if err != nil {
			return err
		}
		return printEach(a, work, func(w classroom.Progress) workJSON {
			object := workJSON{w.ID, w.Kind, w.Item, w.Mate, w.Count, 0, w.Title(a.Presenter), c.labels.Of(w.Done), c.labels.Of(w.NotDone)}
			if w.Kind == sqlite.DailyWork {
				object.Mate, object.Level = 0, w.Mate
			}
			return object
		})
	})
	asJSON = a.jsonFlag(cmd)
	return cmd
}

func (a *app) listWork(c *openClass) error {
	work, err := c.school.Progress(c.ID)
	if err != nil {
		return err
	}
	var rows []row
	for _, w := range work {
		text := w.Title(a.Presenter) + "\n" + a.Say("class.work.done", locales.Args{Number: len(w.Done), Total: len(w.Pupils())})
		if len(w.Only) > 0 {
			text += "\n" + a.Say("class.work.only", locales.Args{List: c.labels.List(w.Pupils())})
		}
		rows = append(rows, row{strconv.FormatInt(w.ID, 10), text})
	}
	a.table(a.Text("class.work.heading"), rows)
	if len(rows) == 0 {
		a.tell("class.work.none", locales.Args{})
	}
	return nil
}

// workFlags are what `class set` was given.
type workFlags struct {
	lessons, puzzles, pupils []string
	mate, count, level       int
	daily, again             bool
}

func (a *app) classSetCommand() *cobra.Command {
	var f workFlags
	var cmd *cobra.Command
	s := spec{irish: "socraigh", english: "set", summary: "class.help.set", operands: "class.operand.class", least: 1, most: 1}
	cmd = a.onClass(s, func(c *openClass, _ []string) error {
		for flag, needed := range map[string]string{"count": "mate", "level": "daily"} {
			if err := a.require(cmd, needed); cmd.Flags().Changed(flag) && err != nil {
				return err
			}
		}
		work, err := a.assignments(c, &f, cmd.Flags().Changed("mate"))
		if err == nil {
			err = c.school.Assign(c.ID, work...)
		}
		if err != nil {
			return err
		}
		return a.listWork(c)
	})
	flags := cmd.Flags()
	flags.StringSliceVar(&f.lessons, "lesson", nil, a.Text("class.flag.lesson"))
	flags.StringSliceVar(&f.puzzles, "puzzle", nil, a.Text("class.flag.puzzle"))
	flags.IntVar(&f.mate, "mate", 0, a.Text("class.flag.mate"))
	flags.IntVar(&f.count, "count", classroom.UsualMates, a.Text("class.flag.count"))
	flags.BoolVar(&f.daily, "daily", false, a.Text("class.flag.daily"))
	flags.IntVar(&f.level, "level", 1, a.Text("class.flag.level"))
	flags.StringArrayVar(&f.pupils, "pupil", nil, a.Text("class.flag.pupil"))
	flags.BoolVar(&f.again, "again", false, a.Text("class.work.again"))
	return cmd
}

func (a *app) assignments(c *openClass, f *workFlags, mates bool) (work []sqlite.Assignment, err error) {
	var only []sqlite.LearnerID
	for _, who := range f.pupils {
		pupil, err := a.findPupil(c, who)
		if err != nil {
			return nil, err
		}
		only = append(only, pupil.ID)
	}
	for _, name := range f.lessons {
		lesson, err := a.findLesson(name)
		if err != nil {
			return nil, err
		}
		work = append(work, sqlite.Assignment{Kind: sqlite.LessonWork, Item: lesson.ID, Again: f.again, Only: only})
	}
	for _, id := range f.puzzles {
		work = append(work, sqlite.Assignment{Kind: sqlite.PuzzleWork, Item: id, Again: f.again, Only: only})
	}
	if mates {
		work = append(work, sqlite.Assignment{Kind: sqlite.MatesWork, Mate: f.mate, Count: f.count, Only: only})
	}
	if f.daily {
		work = append(work, sqlite.Assignment{Kind: sqlite.DailyWork, Mate: f.level, Only: only})
	}
	return work, nil
}

func (a *app) classUnsetCommand() *cobra.Command {
	s := spec{irish: "bain", english: "unset", summary: "class.help.unset", operands: "class.operand.work", least: 2, most: many}
	return a.onClass(s, func(c *openClass, args []string) error {
		work, err := c.school.Work(c.ID)
		if err != nil {
			return err
		}
		var ids []int64
		for _, name := range args {
			lesson, before := a.library.Lesson(name), len(ids)
			for _, w := range work {
				if name == strconv.FormatInt(w.ID, 10) || name != "" && name == w.Item || lesson != nil && lesson == w.Lesson {
					ids = append(ids, w.ID)
				}
			}
			if len(ids) == before {
				return a.unknown("class.cli.unknown-work", name, nil)
			}
		}
		if err := a.store.Unassign(c.ID, slices.Compact(slices.Sorted(slices.Values(ids)))...); err != nil {
			return err
		}
		return a.listWork(c)
	})
}
