package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/weekplan"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

type weekJSON struct {
	Week    int      `json:"week"`
	Title   string   `json:"title"`
	Lessons []string `json:"lessons"`
	Term    int      `json:"term"`
	Aim     string   `json:"aim"`
}

func (sh sheetCommands) planCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "plean", english: "plan", summary: "plan.help.summary", details: "plan.help.details", operands: "plan.help.operand", most: 1})
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	termNumber := cmd.Flags().Int("term", 0, sh.Text("plan.help.term"))
	out := sh.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		weeks, err := sh.chosenWeeks(cmd, args, *termNumber)
		if err != nil {
			return err
		}
		switch {
		case cmd.Flags().Changed("output"):
			return sh.savePDF(cmd.Context(), out, func(context.Context) ([]byte, error) { return sheet.Plan(sh.Presenter, sh.library, weeks) })
		case *out.asJSON:
			return printEach(sh.shell, weeks, sh.weekJSON)
		case len(args) > 0:
			sh.showWeek(weeks[0])
		default:
			sh.listWeeks(weeks)
		}
		return nil
	}
	return cmd
}

func (sh sheetCommands) chosenWeeks(cmd *cobra.Command, args []string, termNumber int) (plan.Plan, error) {
	whole, hasTerm := sh.library.Plan(), cmd.Flags().Changed("term")
	switch {
	case hasTerm && len(args) > 0:
		return nil, sh.badUsage("plan.week-or-term", locales.Args{})
	case hasTerm:
		return whole.Term(termNumber), sh.inRange("--term", termNumber, 1, whole.Terms())
	case len(args) > 0:
		week, err := sh.findWeek(args[0])
		return plan.Plan{week}, err
	}
	return whole, nil
}

func (sh operands) findWeek(typed string) (*plan.Week, error) {
	number, _ := strconv.Atoi(typed) // what is no number is no week
	if week := sh.library.Plan().Week(number); week != nil {
		return week, nil
	}
	return nil, sh.badUsage("plan.no-week", locales.Args{Value: textfile.Excerpt(typed), Total: len(sh.library.Plan())})
}

func (sh sheetCommands) weekJSON(week *plan.Week) weekJSON {
	ids := []string{}
	for _, named := range week.Work.Lessons {
		id := named.Text
		if lesson := sh.library.Lesson(id); lesson != nil {
			id = lesson.ID
		}
		ids = append(ids, id)
	}
	return weekJSON{week.Number, sh.Authored(week.Title), ids, week.Term, sh.Authored(week.Aim)}
}

func (sh sheetCommands) listWeeks(weeks plan.Plan) {
	for number := weeks[0].Term; number <= weeks.Terms(); number++ {
		var rows []row
		for _, week := range weeks.Term(number) {
			rows = append(rows, row{strconv.Itoa(week.Number), textfile.OneLine(sh.Authored(week.Title))})
		}
		sh.table(weekplan.TermTitle(sh.Presenter, number), rows)
	}
	sh.print("")
	sh.tell("plan.how", locales.Args{Number: weeks[0].Number})
}

func (sh sheetCommands) showWeek(week *plan.Week) {
	c := sh.console()
	c.Print(c.Style.Bold(c.Style.Wrap(weekplan.Title(sh.Presenter, week))))
	indented := c.Style.Narrower(2)
	for _, section := range weekplan.Sections(sh.Presenter, sh.library, week) {
		c.Print("\n" + c.Style.Bold(c.Style.Wrap(section.Heading)))
		if section.Board != nil {
			c.Board(section.Board, exercise.Nothing)
		}
		if section.Text != "" {
			c.Print(term.Hang("  ", indented.Markdown(section.Text)))
		}
		for _, item := range section.Items {
			c.Print(term.Hang("- ", indented.Wrap(item)))
		}
		for _, word := range section.Words {
			c.Print(term.Hang("- ", indented.Wrap(word.Irish+" = "+word.English)))
			c.Print(term.Hang("  ", indented.Markdown(word.Definition)))
		}
	}
	c.Print("")
	sh.tell("plan.how-to-set", locales.Args{Number: week.Number})
}
