package cli

import (
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/school/classroom"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

type pupilJSON struct {
	learnerJSON
	WorkDone   int    `json:"work_done"`
	WorkSet    int    `json:"work_set"`
	LastActive string `json:"last_active"`
}

func (a *app) classShowCommand() *cobra.Command {
	var asJSON *bool
	s := spec{irish: "taispeáin", english: "show", summary: "class.help.show", operands: "class.operand.class", least: 1, most: 1}
	cmd := a.onClass(s, func(c *openClass, _ []string) error {
		roll, err := c.school.Roll(c.ID)
		if err != nil {
			return err
		}
		if *asJSON {
			return printEach(a, roll, func(e classroom.Entry) pupilJSON {
				return pupilJSON{newLearnerJSON(e.Learner, &e.Overview), e.TasksDone(), len(e.Tasks), e.LastDay()}
			})
		}
		a.print(c.Name + ": " + a.Say("class.size", locales.Args{Count: c.Size}))
		for _, e := range roll {
			totals := a.Say("class.cli.totals", locales.Args{Count: e.LessonsDone, Number: e.PuzzlesSolved})
			if len(e.Tasks) > 0 {
				totals += " " + a.Say("class.work.tally", locales.Args{Number: e.TasksDone(), Total: len(e.Tasks)})
			}
			a.print("  " + c.labels[e.ID] + " – " + totals)
		}
		return nil
	})
	asJSON = a.jsonFlag(cmd)
	return cmd
}

type topicJSON struct {
	Lesson   string        `json:"lesson"`
	Title    string        `json:"title"`
	Slips    int           `json:"slips"`
	NeedHelp []string      `json:"need_help"`
	Slipped  []string      `json:"slipped"`
	Points   []pointJSON   `json:"points"`
	Failures []failureJSON `json:"failures"`
}

type pointJSON struct {
	Text   string `json:"text"`
	Slips  int    `json:"slips"`
	Pupils int    `json:"pupils"`
}

type failureJSON struct {
	Step   int      `json:"step"`
	Pupils []string `json:"pupils"`
}

func (a *app) classReportCommand() *cobra.Command {
	var asJSON *bool
	var days int
	s := spec{irish: "tuairisc", english: "report", summary: "class.report.question", operands: "class.operand.class", least: 1, most: 1}
	cmd := a.onClass(s, func(c *openClass, _ []string) error {
		if err := a.inRange("--days", days, 1, classroom.MostDays); err != nil {
			return err
		}
		report, err := c.school.Report(c.ID, days)
		if err != nil {
			return err
		}
		if *asJSON {
			return printEach(a, report.Topics, func(t classroom.Topic) topicJSON { return a.newTopicJSON(&t, c.labels) })
		}
		style := a.style(a.out)
		a.print(style.Bold(style.Wrap(a.Text("class.report.question"))) + "\n" + style.Wrap(report.Summary(a.Presenter)))
		for i := range report.Topics {
			a.printTopic(i+1, &report.Topics[i], c.labels)
		}
		return nil
	})
	asJSON = a.jsonFlag(cmd)
	cmd.Flags().IntVar(&days, "days", classroom.UsualDays, a.Text("class.flag.days"))
	return cmd
}

func (a *app) newTopicJSON(t *classroom.Topic, labels classroom.Labels) topicJSON {
	object := topicJSON{t.Lesson.ID, a.Authored(t.Lesson.Title), t.Slips, labels.Of(t.NeedHelp), labels.Of(t.Slipped), []pointJSON{}, []failureJSON{}}
	for _, point := range t.Points {
		object.Points = append(object.Points, pointJSON{point.Say(a.Presenter), point.Slips, point.Pupils})
	}
	for _, f := range t.Failures {
		object.Failures = append(object.Failures, failureJSON{f.Step, labels.Of(f.Pupils)})
	}
	return object
}

func (a *app) printTopic(number int, t *classroom.Topic, labels classroom.Labels) {
	const indent = "   "
	style := a.style(a.out)
	item := func(text string) { a.print(term.Hang(indent, style.Narrower(len(indent)).Wrap(text))) }
	a.print("\n" + style.Bold(style.Wrap(strconv.Itoa(number)+". "+a.Authored(t.Lesson.Title)+" ("+t.Lesson.ID+")")))
	for _, point := range t.Points {
		item(point.Say(a.Presenter) + " (" + point.Tally(a.Presenter) + ")")
	}
	if len(t.NeedHelp) > 0 {
		item(a.Text("class.report.need-help") + " " + labels.List(t.NeedHelp))
	}
	if len(t.Slipped) > 0 {
		item(a.Text("class.report.slipped") + " " + labels.List(t.Slipped))
	}
	for _, f := range t.Failures {
		item(f.Title(a.Presenter) + " " + labels.List(f.Pupils))
	}
}

func (a *app) classExportCommand() *cobra.Command {
	var path string
	var force *bool
	s := spec{irish: "easpórtáil", english: "export", summary: "class.help.export", operands: "class.operand.class", least: 1, most: 1}
	cmd := a.onClass(s, func(c *openClass, _ []string) error {
		roll, err := c.school.Roll(c.ID)
		if err != nil {
			return err
		}
		return a.export(path, *force, func(w io.Writer) error { return classroom.WriteCSV(w, a.Presenter, roll) })
	})
	cmd.Flags().StringVarP(&path, "output", "o", "", a.Text("progress.help.output"))
	force = a.forceFlag(cmd)
	return cmd
}
