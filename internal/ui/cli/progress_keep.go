package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/author/packdir"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
)

func (a *app) backupCommand() *cobra.Command {
	cmd := a.command(spec{irish: "cúltaca", english: "backup", summary: "progress.help.backup", operands: "progress.help.file", least: 1, most: 1})
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		s, err := a.openStore()
		if err != nil {
			return err
		}
		if _, err := os.Stat(s.Path()); errors.Is(err, os.ErrNotExist) {
			return &failure{statusNo, a.Text("progress.nobody")}
		}
		path := args[0]
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			path = filepath.Join(path, time.Now().Format(sqlite.BackupName))
		}
		if err := s.Backup(path); err != nil {
			return a.storeTrouble(err)
		}
		a.tell("progress.keep.backed-up", locales.Args{File: path})
		return nil
	}
	return cmd
}

func (a *app) restoreCommand() *cobra.Command {
	cmd := a.command(spec{irish: "athchóirigh", english: "restore", summary: "progress.help.restore", operands: "progress.help.file", least: 1, most: 1})
	sure := a.yesFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		s, err := a.openStore()
		if err != nil {
			return err
		}
		learners, err := sqlite.Inspect(args[0])
		if err != nil {
			return a.storeTrouble(err)
		}
		if err := a.confirm(*sure, a.Say("progress.keep.restore", locales.Args{File: args[0], Number: len(learners)})); err != nil {
			return err
		}
		aside, err := s.Restore(args[0], time.Now())
		if err != nil {
			return a.storeTrouble(err)
		}
		a.tell("progress.keep.restored", locales.Args{Number: len(learners)})
		if aside != "" {
			a.tell("progress.keep.aside", locales.Args{File: aside})
		}
		return nil
	}
	return cmd
}

func (a *app) yesFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("yes", false, a.Text("progress.help.yes"))
}

// confirm asks a person, and needs --yes of a script.
func (a *app) confirm(sure bool, consequence string) error {
	if sure {
		return nil
	}
	if !a.attended() {
		return &failure{statusTrouble, consequence + "\n" + a.Text("progress.keep.needs-yes")}
	}
	c := a.console()
	c.Tell(consequence)
	if !c.Confirm() {
		return &failure{statusNo, a.Text("progress.keep.unchanged")}
	}
	return nil
}

// storedLearner finds whom --user names, or the only learner there is. It adds
// nobody, and never guesses among several.
func (a *app) storedLearner() (s *sqlite.Store, who sqlite.Learner, err error) {
	if s, err = a.soundStore(); err != nil {
		return nil, who, err
	}
	if a.user != "" {
		who, err = s.Find(a.user)
		return s, who, a.userTrouble(err)
	}
	switch everyone, err := s.Learners(); {
	case err != nil:
		return nil, who, a.storeTrouble(err)
	case len(everyone) == 0:
		return nil, who, &failure{statusNo, a.Text("progress.nobody")}
	case len(everyone) > 1:
		return nil, who, a.trouble("progress.which", locales.Args{})
	default:
		return s, everyone[0], nil
	}
}

func (a *app) exportCommand() *cobra.Command {
	cmd := a.command(spec{irish: "easpórtáil", english: "export", summary: "progress.help.export"})
	path := cmd.Flags().StringP("output", "o", "", a.Text("progress.help.output"))
	asJSON, force := a.jsonFlag(cmd), a.forceFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		s, who, err := a.storedLearner()
		if err != nil {
			return err
		}
		export, err := s.Export(who.ID)
		if err != nil {
			return a.storeTrouble(err)
		}
		write := export.WriteCSV
		if *asJSON || strings.EqualFold(filepath.Ext(*path), ".json") {
			write = export.WriteJSON
		}
		return a.export(*path, *force, write)
	}
	return cmd
}

// export writes to a file or, with no path, to standard output. The store must be open.
func (a *app) export(path string, force bool, write func(io.Writer) error) error {
	if path == "" {
		return write(a.out)
	}
	if a.store.Owns(path) {
		return a.trouble("progress.keep.own-file", locales.Args{File: path})
	}
	var data bytes.Buffer
	if err := cmp.Or(write(&data), packdir.WriteFile(path, data.Bytes(), force)); err != nil {
		return a.fileTrouble(path, err)
	}
	a.tell("progress.keep.exported", locales.Args{File: path})
	return nil
}

func (a *app) eraseCommand() *cobra.Command {
	cmd := a.command(spec{irish: "scrios", english: "erase", summary: "progress.help.erase"})
	sure := a.yesFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		s, who, err := a.storedLearner()
		if err != nil {
			return err
		}
		// Sean may be another child than Seán, and with --yes nobody reads the name first.
		if *sure && a.user != "" && !who.Is(a.user) {
			return a.unknown("progress.unknown", a.user, []string{who.Name})
		}
		name := locales.Args{Name: study.Label(a.Presenter, who, nil)}
		if err := a.confirm(*sure, a.Say("progress.keep.erase", name)); err != nil {
			return err
		}
		if err := s.Erase(who.ID); err != nil {
			return a.storeTrouble(err)
		}
		a.tell("progress.keep.erased", name)
		if asides := s.Asides(); len(asides) > 0 {
			a.tell("progress.keep.still-aside", locales.Args{List: a.List(asides)})
		}
		return nil
	}
	return cmd
}
