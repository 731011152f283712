package cli

import (
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/classroom"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

type pupilJSON struct {
	learnerJSON
	WorkDone      int    `json:"work_done"`
	WorkSet       int    `json:"work_set"`
	LastActive    string `json:"last_active"`
	WorkLate      int    `json:"work_late,omitempty"`
	WorkNotLoaded int    `json:"work_not_loaded,omitempty"`
}

func (sh classCommands) classShowCommand() *cobra.Command {
	var asJSON *bool
	s := spec{irish: "taispeáin", english: "show", summary: "class.help.show", operands: "class.operand.class", least: 1, most: 1}
	cmd := sh.onClass(s, func(c *openClass, _ []string) error {
		roll, err := c.school.Roll(c.ID)
		if err != nil {
			return err
		}
		if *asJSON {
			return printEach(sh.shell, roll, func(e classroom.Entry) pupilJSON {
				tally := assignment.TallyOf(e.Tasks)
				return pupilJSON{newLearnerJSON(e.Profile, &e.Overview), tally.Done, tally.Set, e.LastDay(), tally.Late, tally.Absent}
			})
		}
		sh.print(c.Name + ": " + sh.Say("class.size", locales.Args{Count: c.Size}))
		for _, e := range roll {
			totals := sh.Say("class.cli.totals", locales.Args{Count: e.LessonsDone, Number: e.PuzzlesSolved})
			if len(e.Tasks) > 0 {
				totals += " " + sh.WorkTally(assignment.TallyOf(e.Tasks))
			}
			sh.print("  " + c.labels[e.ID] + " – " + totals)
		}
		return nil
	})
	asJSON = sh.jsonFlag(cmd)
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
	Step    int      `json:"step"`
	Pupils  []string `json:"pupils"`
	Skipped bool     `json:"skipped,omitempty"`
}

func (sh classCommands) classReportCommand() *cobra.Command {
	var asJSON *bool
	var days int
	s := spec{irish: "tuairisc", english: "report", summary: "class.report.question", operands: "class.operand.class", least: 1, most: 1}
	cmd := sh.onClass(s, func(c *openClass, _ []string) error {
		if err := sh.inRange("--days", days, 1, classroom.MostDays); err != nil {
			return err
		}
		report, err := c.school.Report(c.ID, days)
		if err != nil {
			return err
		}
		if *asJSON {
			return printEach(sh.shell, report.Topics, func(t classroom.Topic) topicJSON { return sh.newTopicJSON(&t, c.labels) })
		}
		style := sh.style(sh.out)
		sh.print(style.Bold(style.Wrap(sh.Text("class.report.question"))) + "\n" + style.Wrap(report.Summary(sh.Presenter)))
		if note := report.AbsentNote(sh.Presenter); note != "" {
			sh.print(style.Wrap(note))
		}
		for i := range report.Topics {
			sh.printTopic(i+1, &report.Topics[i], c.labels)
		}
		return nil
	})
	asJSON = sh.jsonFlag(cmd)
	cmd.Flags().IntVar(&days, "days", progress.RecentDays, sh.Text("class.flag.days"))
	return cmd
}

func (sh classCommands) newTopicJSON(t *classroom.Topic, labels classroom.Labels) topicJSON {
	object := topicJSON{t.Lesson.ID, sh.Authored(t.Lesson.Title), t.Slips, labels.Of(t.NeedHelp), labels.Of(t.Slipped), []pointJSON{}, []failureJSON{}}
	for _, point := range t.Points {
		object.Points = append(object.Points, pointJSON{sh.Point(point.Point), point.Slips, point.Pupils})
	}
	for _, h := range t.Hurdles {
		for _, step := range h.Steps {
			object.Failures = append(object.Failures, failureJSON{step, labels.Of(h.Pupils), h.Skipped})
		}
	}
	return object
}

func (sh classCommands) printTopic(number int, t *classroom.Topic, labels classroom.Labels) {
	const indent = "   "
	style := sh.style(sh.out)
	item := func(text string) { sh.print(term.Hang(indent, style.Narrower(len(indent)).Wrap(text))) }
	sh.print("\n" + style.Bold(style.Wrap(strconv.Itoa(number)+". "+sh.Authored(t.Lesson.Title)+" ("+t.Lesson.ID+")")))
	for _, point := range t.Points {
		item(sh.Point(point.Point) + " (" + point.Tally(sh.Presenter) + ")")
	}
	if len(t.NeedHelp) > 0 {
		item(sh.Text("class.report.need-help") + " " + labels.List(t.NeedHelp))
	}
	if len(t.Slipped) > 0 {
		item(sh.Text("class.report.slipped") + " " + labels.List(t.Slipped))
	}
	for _, h := range t.Hurdles {
		item(h.Title(sh.Presenter) + " " + labels.List(h.Pupils))
	}
}

func (sh classCommands) classExportCommand() *cobra.Command {
	var path string
	var force *bool
	s := spec{irish: "easpórtáil", english: "export", summary: "class.help.export", operands: "class.operand.class", least: 1, most: 1}
	cmd := sh.onClass(s, func(c *openClass, _ []string) error {
		roll, err := c.school.Roll(c.ID)
		if err != nil {
			return err
		}
		return sh.export(path, *force, func(w io.Writer) error { return classroom.WriteCSV(w, sh.Presenter, roll) })
	})
	cmd.Flags().StringVarP(&path, "output", "o", "", sh.Text("progress.help.output"))
	force = sh.forceFlag(cmd)
	return cmd
}
