package cli

import (
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/school/classlist"
	"ficheall/internal/school/classroom"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

func (a *app) classCommand() *cobra.Command {
	cmd := a.command(spec{irish: "rang", english: "class", summary: "class.help.class", details: "class.help.examples"})
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		a.help(cmd)
		return nil
	}
	cmd.AddCommand(
		a.classImportCommand(), a.classListCommand(), a.classShowCommand(), a.classAddCommand(), a.classRenameCommand(),
		a.classCardsCommand(), a.classReplaceCommand(), a.classWorkCommand(), a.classSetCommand(), a.classUnsetCommand(),
		a.classReportCommand(), a.classExportCommand(), a.classEraseCommand(), a.backupCommand(),
	)
	return cmd
}

// openClass is the class that a command was given.
type openClass struct {
	sqlite.Class
	school *classroom.School
	pupils []sqlite.Pupil
	labels classroom.Labels
}

// onClass makes a command whose first operand is a class. Run gets the other
// operands, and may return errors of the classroom unworded.
func (a *app) onClass(s spec, run func(c *openClass, args []string) error) *cobra.Command {
	cmd := a.command(s)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		c, err := a.findClass(args[0])
		if err == nil {
			err = run(c, args[1:])
		}
		return a.classTrouble(err)
	}
	return cmd
}

func (a *app) classTrouble(err error) error {
	if _, worded := errors.AsType[*failure](err); worded || err == nil {
		return err
	}
	return &failure{statusTrouble, classroom.Explain(a.Presenter, err)}
}

func (a *app) classes() ([]sqlite.Class, error) {
	s, err := a.soundStore()
	if err != nil {
		return nil, err
	}
	return s.Classes()
}

func (a *app) findClass(name string) (*openClass, error) {
	all, err := a.classes()
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(all, func(c sqlite.Class) bool { return c.Is(name) })
	if at < 0 {
		var names []string
		for _, c := range all {
			names = append(names, c.Name)
		}
		return nil, a.unknown("class.cli.unknown-class", name, names)
	}
	pupils, err := a.store.Pupils(all[at].ID)
	return &openClass{all[at], classroom.New(a.store, a.library, time.Now), pupils, classroom.LabelsOf(a.Presenter, pupils)}, err
}

func (a *app) findPupil(c *openClass, who string) (sqlite.Pupil, error) {
	pupil, err := a.store.FindPupil(c.ID, who)
	if e, shared := errors.AsType[*sqlite.AmbiguousError](err); shared {
		var ids []string
		for _, l := range e.Learners {
			ids = append(ids, l.ID.String())
		}
		return pupil, a.trouble("class.cli.ambiguous", locales.Args{Name: e.Name, List: a.List(ids)})
	}
	if errors.Is(err, sqlite.ErrNoPupil) {
		return pupil, a.unknown("class.cli.unknown-pupil", who, c.labels.Of(c.pupils))
	}
	return pupil, err
}

func (a *app) classImportCommand() *cobra.Command {
	cmd := a.command(spec{irish: "iompórtáil", english: "import", summary: "class.help.import", operands: "class.operand.file", least: 2, most: 2})
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		list, err := a.readClassList(args[1])
		if err != nil {
			return err
		}
		s, err := a.openStore()
		if err != nil {
			return err
		}
		enrolment, err := s.Enrol(args[0], list.Names)
		if err != nil {
			return a.classTrouble(err)
		}
		for _, sentence := range classroom.Enrolled(a.Presenter, enrolment, list.Skipped) {
			a.print(a.style(a.out).Wrap(sentence))
		}
		return nil
	}
	return cmd
}

// readClassList takes "-" for standard input.
func (a *app) readClassList(path string) (classlist.List, error) {
	file, err := a.openInput(path)
	if err != nil {
		return classlist.List{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	list, err := classlist.Read(file)
	if _, refused := errors.AsType[*classlist.Error](err); refused {
		return list, a.trouble("fault.in-file", locales.Args{File: textfile.OneLine(path), Cause: classroom.Explain(a.Presenter, err)})
	}
	return list, err
}

type classJSON struct {
	Name   string `json:"name"`
	Pupils int    `json:"pupils"`
}

func (a *app) classListCommand() *cobra.Command {
	cmd := a.command(spec{irish: "liosta", english: "list", summary: "class.help.list"})
	asJSON := a.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		all, err := a.classes()
		if err != nil {
			return a.classTrouble(err)
		}
		if *asJSON {
			return printEach(a, all, func(c sqlite.Class) classJSON { return classJSON{c.Name, c.Size} })
		}
		var rows []row
		for _, c := range all {
			rows = append(rows, row{c.Name, a.Say("class.size", locales.Args{Count: c.Size})})
		}
		a.table(a.Text("class.classes"), rows)
		if len(rows) == 0 {
			a.tell("class.cli.no-classes", locales.Args{})
		}
		return nil
	}
	return cmd
}
