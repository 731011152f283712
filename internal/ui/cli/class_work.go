package cli

import (
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classroom"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/puzzles"
)

type workJSON struct {
	Number    int64           `json:"number"`
	Kind      assignment.Kind `json:"kind"`
	ID        string          `json:"id,omitempty"`
	Mate      int             `json:"mate,omitempty"`
	Theme     puzzles.Theme   `json:"theme,omitempty"`
	Count     int             `json:"count,omitempty"`
	Level     *int            `json:"level,omitempty"`
	Title     string          `json:"title"`
	Done      []string        `json:"done"`
	NotDone   []string        `json:"not_done"`
	Set       string          `json:"set"`
	Due       string          `json:"due,omitempty"`
	Week      int             `json:"week,omitempty"`
	Late      []string        `json:"late"`
	Past      bool            `json:"past"`
	NotLoaded bool            `json:"not_loaded,omitempty"`
}

func (sh classCommands) classWorkCommand() *cobra.Command {
	var asJSON, withPast *bool
	s := spec{irish: "obair", english: "work", summary: "class.help.work", operands: "class.operand.class", least: 1, most: 1}
	cmd := sh.onClass(s, func(c *openClass, _ []string) error {
		if !*asJSON {
			return sh.listWork(c, *withPast)
		}
		work, err := c.school.Progress(c.ID)
		if err != nil {
			return err
		}
		return printEach(sh.shell, work, func(w classroom.Progress) workJSON {
			row := workJSON{
				Number: w.ID, Kind: w.Kind, Mate: w.Mates.Number(), Theme: w.Theme(), Count: w.Count,
				Title: sh.WorkTitle(&w.Work), Done: c.labels.Of(w.Done), NotDone: c.labels.Of(w.NotDone),
				Set: w.Set.Format(time.DateOnly), Due: w.DueDate(), Week: w.Week, Late: c.labels.Of(w.Late()), Past: w.IsPast(), NotLoaded: !w.Available(),
			}
			if w.Kind == assignment.Daily {
				row.Level = &w.Level
			}
			if !w.IsDrawn() {
				row.ID = w.Item
			}
			return row
		})
	})
	asJSON, withPast = sh.jsonFlag(cmd), cmd.Flags().Bool("all", false, sh.Text("work.flag.all"))
	return cmd
}

func (sh classCommands) listWork(c *openClass, withPast bool) error {
	work, err := c.school.Progress(c.ID)
	if err != nil {
		return err
	}
	current, past := classroom.Fold(work)
	if withPast {
		sh.table(sh.Say("work.past.heading", locales.Args{Number: len(past)}), sh.workRows(c, past))
	}
	sh.table(sh.Text("class.work.heading"), sh.workRows(c, current))
	switch {
	case len(work) == 0:
		sh.tell("class.work.none", locales.Args{})
	case len(current) == 0:
		sh.tell("work.past.none-now", locales.Args{})
	}
	if len(past) > 0 && !withPast {
		sh.tell("work.past.see-all", locales.Args{Number: len(past)})
	}
	return nil
}

func (sh classCommands) workRows(c *openClass, work []classroom.Progress) (rows []row) {
	for _, w := range work {
		text := sh.WorkTitle(&w.Work) + "\n" + sh.Say("class.work.done", locales.Args{Number: len(w.Done), Total: len(w.Pupils())})
		if dates := sh.WorkDates(&w.Assignment); dates != "" {
			text += " · " + dates
		}
		if late := w.Late(); len(late) > 0 {
			text += "\n" + sh.Say("work.late", locales.Args{List: c.labels.List(late)})
		}
		if len(w.Only) > 0 {
			text += "\n" + sh.Say("class.work.only", locales.Args{List: c.labels.List(w.Pupils())})
		}
		rows = append(rows, row{strconv.FormatInt(w.ID, 10), text})
	}
	return rows
}

// workFlags are what `class set` was given.
type workFlags struct {
	week                             string
	lessons, puzzles, pupils, themes []string
	mate, count, level               int
	drills, packs                    []string
	due                              string
	daily, again                     bool
}

func (sh classCommands) classSetCommand() *cobra.Command {
	var f workFlags
	var cmd *cobra.Command
	s := spec{irish: "socraigh", english: "set", summary: "class.help.set", operands: "class.operand.class", least: 1, most: 1}
	cmd = sh.onClass(s, func(c *openClass, _ []string) error {
		if cmd.Flags().Changed("week") {
			return sh.setWeek(cmd, c, f.week)
		}
		if cmd.Flags().Changed("level") {
			if err := sh.require(cmd, "daily"); err != nil {
				return err
			}
		}
		hasMate := cmd.Flags().Changed("mate")
		isCountable := hasMate || len(f.themes)+len(f.drills) > 0
		if cmd.Flags().Changed("count") && !isCountable {
			return sh.badUsage("work.count-alone", locales.Args{})
		}
		work, err := sh.assignments(c, &f, hasMate)
		if err == nil {
			err = c.school.Assign(c.ID, work...)
		}
		if err != nil {
			return err
		}
		return sh.listWork(c, false)
	})
	flags := cmd.Flags()
	flags.StringVar(&f.week, "week", "", sh.Text("plan.help.week"))
	flags.StringSliceVar(&f.lessons, "lesson", nil, sh.Text("class.flag.lesson"))
	flags.StringSliceVar(&f.puzzles, "puzzle", nil, sh.Text("class.flag.puzzle"))
	flags.IntVar(&f.mate, "mate", 0, sh.Text("class.flag.mate"))
	flags.StringSliceVar(&f.themes, "theme", nil, sh.Text("tactic.work.flag"))
	completeFlag(cmd, "theme", themeIDs(tactic.Themes())...)
	flags.StringSliceVar(&f.drills, "drill", nil, sh.Text("work.flag.drill"))
	flags.StringArrayVar(&f.packs, "pack-puzzles", nil, sh.Text("work.flag.pack"))
	flags.IntVar(&f.count, "count", classroom.UsualMates, sh.Text("class.flag.count"))
	flags.BoolVar(&f.daily, "daily", false, sh.Text("class.flag.daily"))
	flags.IntVar(&f.level, "level", 1, sh.Text("class.flag.level"))
	flags.StringArrayVar(&f.pupils, "pupil", nil, sh.Text("class.flag.pupil"))
	flags.StringVar(&f.due, "due", "", sh.Text("work.flag.due"))
	flags.BoolVar(&f.again, "again", false, sh.Text("class.work.again"))
	return cmd
}

func (sh classCommands) assignments(c *openClass, f *workFlags, hasMate bool) ([]assignment.Assignment, error) {
	due, err := c.school.ReadDue(f.due)
	if err != nil {
		return nil, err
	}
	var only []profile.ID
	for _, who := range f.pupils {
		pupil, err := sh.findPupil(c, who)
		if err != nil {
			return nil, err
		}
		only = append(only, pupil.ID)
	}
	work, err := sh.namedWork(f, hasMate)
	for i := range work {
		work[i].Only, work[i].Due = only, due
	}
	return work, err
}

func (sh classCommands) namedWork(f *workFlags, hasMate bool) (work []assignment.Assignment, err error) {
	for _, name := range f.lessons {
		lesson, err := sh.findLesson(name)
		if err != nil {
			return nil, err
		}
		work = append(work, assignment.Assignment{Kind: assignment.Lesson, Item: lesson.ID, Again: f.again})
	}
	for _, id := range f.puzzles {
		work = append(work, assignment.Assignment{Kind: assignment.Puzzle, Item: id, Again: f.again})
	}
	for _, name := range f.packs {
		work = append(work, assignment.Assignment{Kind: assignment.Pack, Item: name, Again: f.again})
	}
	for _, name := range f.drills {
		if lesson, err := sh.findLesson(name); err == nil {
			name = lesson.ID // a skill may be given by its title
		}
		work = append(work, assignment.Assignment{Kind: assignment.Drill, Item: name, Count: f.count})
	}
	filters, err := sh.drawnPuzzles(f, hasMate)
	if err != nil {
		return nil, err
	}
	for _, filter := range filters {
		work = append(work, assignment.Drawn(filter, f.count))
	}
	if f.daily {
		work = append(work, assignment.Assignment{Kind: assignment.Daily, Level: f.level})
	}
	return work, nil
}

// drawnPuzzles has a filter for each piece of work that asks for a number of puzzles.
func (sh classCommands) drawnPuzzles(f *workFlags, hasMate bool) (filters []library.Filter, err error) {
	kind := puzzlekind.Numbered(f.mate)
	switch {
	case hasMate && len(f.themes) == 0:
		return []library.Filter{{Kind: kind}}, nil
	case kind != puzzlekind.Tactic:
		return nil, sh.badUsage("tactic.work.with-mate", locales.Args{Number: f.mate})
	}
	for _, typed := range f.themes {
		theme, isKnown := sh.findTheme(typed)
		filter := library.Filter{Kind: puzzlekind.Tactic, Theme: theme}
		isOfTactics := slices.Contains(tactic.Themes(), theme) || len(sh.library.PackPuzzles(filter)) > 0
		if !isKnown || !isOfTactics {
			return nil, sh.trouble("tactic.work.no-theme", locales.Args{Value: textfile.Excerpt(typed), List: sh.List(themeIDs(tactic.Themes()))})
		}
		filters = append(filters, filter)
	}
	return filters, nil
}

func (sh classCommands) classUnsetCommand() *cobra.Command {
	s := spec{irish: "bain", english: "unset", summary: "class.help.unset", operands: "class.operand.work", least: 2, most: many}
	return sh.onClass(s, func(c *openClass, args []string) error {
		work, err := c.school.Work(c.ID)
		if err != nil {
			return err
		}
		ids, err := sh.findWork(work, args)
		if err != nil {
			return err
		}
		if err := sh.store.Unassign(c.ID, ids...); err != nil {
			return err
		}
		return sh.listWork(c, false)
	})
}

// findWork returns the ids of the work with some numbers, or with some lessons' or puzzles' ids.
func (sh classCommands) findWork(work []assignment.Work, names []string) (ids []int64, err error) {
	for _, name := range names {
		before := len(ids)
		for _, w := range work {
			if name == strconv.FormatInt(w.ID, 10) || w.Item != "" && textfile.SameID(name, w.Item) {
				ids = append(ids, w.ID)
			}
		}
		if len(ids) == before {
			return nil, sh.unknown("class.cli.unknown-work", name, nil)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids))), nil
}
