package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/school/inbox"
	"ficheall/locales"
)

type linkJSON struct {
	Link string  `json:"link"`
	Site string  `json:"site,omitempty"`
	Work []int64 `json:"work"`
}

func (sh classCommands) inbox() *inbox.Inbox { return inbox.New(sh.store, sh.library, time.Now) }

func (sh classCommands) inboxTrouble(err error) error {
	return &failure{statusTrouble, inbox.Explain(sh.Presenter, err)}
}

func (sh classCommands) classHomeworkCommand() *cobra.Command {
	var cmd *cobra.Command
	var asJSON *bool
	var site string
	s := spec{
		irish: "obair-bhaile", english: "homework", summary: "inbox.help.homework", details: "inbox.help.homework-examples",
		operands: "inbox.operand.homework", least: 1, most: many,
	}
	cmd = sh.onClass(s, func(c *openClass, names []string) error {
		work, err := c.school.Work(c.ID)
		if err != nil {
			return err
		}
		ids, err := sh.findWork(work, names)
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("site") {
			if err := sh.inbox().SetSite(site); err != nil {
				return sh.inboxTrouble(err)
			}
		}
		if len(ids) == 0 {
			sh.warnOfLeftOut(work)
		}
		link, err := sh.inbox().Link(c.ID, ids...)
		if err != nil {
			return sh.inboxTrouble(err)
		}
		return sh.printLink(link, *asJSON)
	})
	asJSON = sh.jsonFlag(cmd)
	cmd.Flags().StringVar(&site, "site", "", sh.Text("inbox.flag.site"))
	return cmd
}

func (sh classCommands) warnOfLeftOut(work []assignment.Work) {
	var numbers []string
	for _, w := range work {
		if len(w.Only) > 0 && !w.IsPast() {
			numbers = append(numbers, strconv.FormatInt(w.ID, 10))
		}
	}
	if len(numbers) > 0 {
		sh.warn(sh.Say("inbox.cli.left-out", locales.Args{List: sh.List(numbers)}))
	}
}

// printLink leaves the link alone on the standard output, so that it can be copied or piped.
func (sh classCommands) printLink(link inbox.Link, asJSON bool) error {
	row := linkJSON{Link: link.Text, Site: link.Site}
	var titles []string
	for _, w := range link.Work {
		row.Work, titles = append(row.Work, w.ID), append(titles, sh.WorkTitle(&w))
	}
	if asJSON {
		return printJSON(sh.shell, row)
	}
	sh.warn(sh.Say("inbox.cli.holds", locales.Args{List: sh.List(titles)}))
	if link.Site == "" {
		sh.warn(sh.Text("inbox.cli.no-site"))
	}
	sh.print(link.Text)
	return nil
}
