package cli

import (
	"github.com/spf13/cobra"

	"ficheall/internal/store/sqlite"
	"ficheall/locales"
)

func (a *app) classAddCommand() *cobra.Command {
	s := spec{irish: "cuir", english: "add", summary: "class.help.add", operands: "class.operand.pupil", least: 2, most: 2}
	return a.onClass(s, func(c *openClass, args []string) error {
		pupil, err := a.store.AddPupil(c.ID, args[0])
		if err == nil {
			a.tell("class.done.added", locales.Args{Name: pupil.Name, Value: pupil.Code.String()})
		}
		return err
	})
}

func (a *app) classRenameCommand() *cobra.Command {
	s := spec{irish: "athainmnigh", english: "rename", summary: "class.help.rename", operands: "class.operand.rename", least: 2, most: 3}
	return a.onClass(s, func(c *openClass, args []string) (err error) {
		if len(args) == 1 {
			err = a.store.RenameClass(c.ID, args[0])
		} else {
			var pupil sqlite.Pupil
			if pupil, err = a.findPupil(c, args[0]); err == nil {
				err = a.store.Rename(pupil.ID, args[1])
			}
		}
		if err == nil {
			a.tell("class.done.renamed", locales.Args{})
		}
		return err
	})
}

type cardJSON struct {
	ID   sqlite.LearnerID `json:"id"`
	Name string           `json:"name"`
	Code string           `json:"code"`
}

func (a *app) classCardsCommand() *cobra.Command {
	var asJSON *bool
	s := spec{irish: "cártaí", english: "cards", summary: "class.help.cards", operands: "class.operand.class", least: 1, most: 1}
	cmd := a.onClass(s, func(c *openClass, _ []string) error {
		if *asJSON {
			return printEach(a, c.pupils, func(p sqlite.Pupil) cardJSON { return cardJSON{p.ID, p.Name, p.Code.String()} })
		}
		var rows []row
		for _, pupil := range c.pupils {
			rows = append(rows, row{pupil.Code.String(), c.labels[pupil.ID]})
		}
		a.table(c.Name, rows)
		return nil
	})
	asJSON = a.jsonFlag(cmd)
	return cmd
}

func (a *app) classReplaceCommand() *cobra.Command {
	s := spec{irish: "cárta-nua", english: "new-card", summary: "class.help.new-card", operands: "class.operand.pupil", least: 2, most: 2}
	return a.onClass(s, func(c *openClass, args []string) error {
		pupil, err := a.findPupil(c, args[0])
		if err == nil {
			pupil, err = a.store.ReplaceCard(pupil.ID)
		}
		if err == nil {
			a.tell("class.done.new-card", locales.Args{Name: pupil.Name, Value: pupil.Code.String()})
		}
		return err
	})
}

func (a *app) classEraseCommand() *cobra.Command {
	var sure *bool
	s := spec{irish: "scrios", english: "erase", summary: "class.help.erase", operands: "class.operand.maybe-pupil", least: 1, most: 2}
	cmd := a.onClass(s, func(c *openClass, args []string) (err error) {
		if len(args) == 0 {
			err = a.eraseClass(c, *sure)
		} else {
			err = a.erasePupil(c, args[0], *sure)
		}
		if asides := a.store.Asides(); err == nil && len(asides) > 0 {
			a.tell("progress.keep.still-aside", locales.Args{List: a.List(asides)})
		}
		return err
	})
	sure = a.yesFlag(cmd)
	return cmd
}

func (a *app) eraseClass(c *openClass, sure bool) error {
	// Someone who writes --user means one pupil, and must not lose thirty.
	if a.user != "" {
		return a.erasePupil(c, a.user, sure)
	}
	err := a.confirm(sure, a.Say("class.erase.class", locales.Args{Name: c.Name, Number: c.Size}))
	if err == nil {
		err = a.store.EraseClass(c.ID)
	}
	if err == nil {
		a.tell("class.done.erased", locales.Args{})
	}
	return err
}

func (a *app) erasePupil(c *openClass, who string, sure bool) error {
	pupil, err := a.findPupil(c, who)
	if err != nil {
		return err
	}
	// Sean may be another child than Seán, and with --yes nobody reads the name first.
	if sure && !pupil.Is(who) {
		return a.unknown("class.cli.unknown-pupil", who, []string{pupil.Name})
	}
	if err = a.confirm(sure, a.Say("class.erase.pupil", locales.Args{Name: c.labels[pupil.ID]})); err == nil {
		err = a.store.Erase(pupil.ID)
	}
	if err == nil {
		a.tell("class.done.erased", locales.Args{})
	}
	return err
}
