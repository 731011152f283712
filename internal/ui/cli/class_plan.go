package cli

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/school/classroom"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
)

// setWeek is `class set --week`, which says by itself what is set, for whom and by when.
func (sh classCommands) setWeek(cmd *cobra.Command, c *openClass, typed string) error {
	var other string
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && flag.Name != "week" {
			other = flag.Name
		}
	})
	if other != "" {
		return sh.badUsage("plan.set.alone", locales.Args{Key: "--" + other})
	}
	week, err := sh.findWeek(typed)
	if err != nil {
		return err
	}
	isNew, err := c.school.SetWeek(c.ID, week)
	if err != nil {
		return err
	}
	sh.console().Tell(classroom.WeekSet(sh.Presenter, week, isNew))
	return sh.listWork(c, false)
}

// tallyJSON has no Week for work that is from none, and no Set for a lesson that was not set.
type tallyJSON struct {
	Week   int             `json:"week,omitempty"`
	Kind   assignment.Kind `json:"kind"`
	ID     string          `json:"id,omitempty"`
	Title  string          `json:"title"`
	Set    string          `json:"set,omitempty"`
	Done   int             `json:"done"`
	Pupils int             `json:"pupils"`
}

func (sh classCommands) classRecordCommand() *cobra.Command {
	var cmd *cobra.Command
	var typed *string
	var out outputFlags
	s := spec{irish: "cuntas", english: "record", summary: "plan.help.record", operands: "class.operand.class", least: 1, most: 1}
	cmd = sh.onClass(s, func(c *openClass, _ []string) error {
		day, err := time.Parse(classroom.MonthLayout, *typed)
		if err != nil {
			return sh.badUsage("plan.month.bad", locales.Args{Value: textfile.Excerpt(*typed)})
		}
		month, err := c.school.Month(c.ID, day)
		if err != nil {
			return err
		}
		account := classroom.AccountOf(sh.Presenter, sh.library, c.Name, &month)
		switch {
		case cmd.Flags().Changed("output"):
			return sheetCommands(sh).savePDF(cmd.Context(), out, func(context.Context) ([]byte, error) { return sheet.Account(sh.Presenter, &account) })
		case *out.asJSON:
			return sh.printTallies(&month)
		}
		sh.showAccount(&account)
		return nil
	})
	typed = cmd.Flags().String("month", time.Now().Format(classroom.MonthLayout), sh.Text("plan.help.month"))
	out = sh.outputFlags(cmd)
	return cmd
}

func (sh classCommands) printTallies(month *classroom.Month) error {
	var rows []tallyJSON
	for _, week := range slices.Concat(month.Weeks, []classroom.MonthWeek{{Work: month.Other}}) {
		for _, tally := range week.Work {
			row := tallyJSON{
				Kind: tally.Kind, ID: tally.Item, Title: sh.WorkTitle(&tally.Work), Set: tally.Set.Format(time.DateOnly), Done: tally.Done, Pupils: tally.Of,
			}
			if week.Week != nil {
				row.Week = week.Number
			}
			rows = append(rows, row)
		}
	}
	for _, tally := range month.Unasked {
		rows = append(rows, tallyJSON{Kind: assignment.Lesson, ID: tally.Lesson.ID, Title: sh.Authored(tally.Lesson.Title), Done: tally.Done, Pupils: month.Pupils})
	}
	return printEach(sh.shell, rows, func(row tallyJSON) tallyJSON { return row })
}

// showAccount leaves out what only the teacher can confirm, since a screen cannot be ticked.
func (sh classCommands) showAccount(account *classroom.Account) {
	c := sh.console()
	c.Print(c.Style.Bold(c.Style.Wrap(account.Title)))
	for _, sentence := range account.Summary {
		c.Tell(sentence)
	}
	for _, part := range account.Parts {
		c.Print("\n" + c.Style.Bold(c.Style.Wrap(part.Heading)))
		for _, fact := range part.Facts {
			c.Print(c.Style.Markdown(fact))
		}
		for _, count := range part.Counts {
			c.Tell("- " + count.Work + " · " + count.Done)
		}
	}
}
