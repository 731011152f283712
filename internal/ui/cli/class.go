package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// classCommands are the teacher's.
type classCommands struct{ *dataFolder }

func (sh classCommands) classCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "rang", english: "class", summary: "class.help.class", details: "class.help.examples"})
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		helpCommands{sh.shell}.help(cmd)
		return nil
	}
	cmd.AddCommand(
		sh.classImportCommand(), sh.classListCommand(), sh.classShowCommand(), sh.classAddCommand(), sh.classRenameCommand(), sh.classMoveCommand(),
		sh.classCardsCommand(), sh.classReplaceCommand(), sh.classWorkCommand(), sh.classSetCommand(), sh.classUnsetCommand(),
		sh.classHomeworkCommand(), sh.classCollectCommand(), sh.classReportCommand(), sh.classSkillsCommand(), sh.classRecordCommand(),
		sh.classExportCommand(), sh.classEraseCommand(), backupCommand(sh.dataFolder),
	)
	return cmd
}

// openClass is the class that a command was given.
type openClass struct {
	roster.Class
	school *classroom.School
	pupils []roster.Pupil
	labels classroom.Labels
}

// onClass makes a command whose first operand is a class. Run gets the other
// operands, and may return errors of the classroom unworded.
func (sh classCommands) onClass(s spec, run func(c *openClass, args []string) error) *cobra.Command {
	cmd := sh.command(s)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		c, err := sh.findClass(args[0])
		if err == nil {
			err = run(c, args[1:])
		}
		return sh.classTrouble(err)
	}
	return cmd
}

func (sh classCommands) classTrouble(err error) error {
	if _, worded := errors.AsType[*failure](err); worded || err == nil {
		return err
	}
	return &failure{statusTrouble, classroom.Explain(sh.Presenter, err)}
}

func (sh classCommands) classes() ([]roster.Class, error) {
	s, err := sh.soundStore()
	if err != nil {
		return nil, err
	}
	return s.Classes()
}

func (sh classCommands) findClass(name string) (*openClass, error) {
	all, err := sh.classes()
	if err != nil {
		return nil, err
	}
	class, found := roster.FindClass(all, name)
	if !found {
		return nil, sh.unknown("class.cli.unknown-class", name, classNames(all))
	}
	pupils, err := sh.store.Pupils(class.ID)
	return &openClass{class, classroom.New(sh.store, sh.library, time.Now), pupils, classroom.LabelsOf(sh.Presenter, pupils)}, err
}

func classNames(all []roster.Class) (names []string) {
	for _, c := range all {
		names = append(names, c.Name)
	}
	return names
}

func (sh classCommands) findPupil(c *openClass, who string) (roster.Pupil, error) {
	pupil, err := sh.store.FindPupil(c.ID, who)
	if e, shared := errors.AsType[*profile.AmbiguousError](err); shared {
		var ways []string
		for _, namesake := range e.Learners {
			ways = append(ways, `"`+c.labels[namesake.ID]+`" (`+namesake.ID.String()+")")
		}
		return pupil, sh.trouble("class.cli.ambiguous", locales.Args{Name: e.Name, List: sh.List(ways)})
	}
	if errors.Is(err, roster.ErrNoPupil) {
		return pupil, sh.unknown("class.cli.unknown-pupil", who, c.labels.Of(c.pupils))
	}
	return pupil, err
}

type classJSON struct {
	Name   string `json:"name"`
	Pupils int    `json:"pupils"`
}

func (sh classCommands) classListCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "liosta", english: "list", summary: "class.help.list"})
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		all, err := sh.classes()
		if err != nil {
			return sh.classTrouble(err)
		}
		if *asJSON {
			return printEach(sh.shell, all, func(c roster.Class) classJSON { return classJSON{c.Name, c.Size} })
		}
		var rows []row
		for _, c := range all {
			rows = append(rows, row{c.Name, sh.Say("class.size", locales.Args{Count: c.Size})})
		}
		sh.table(sh.Text("class.classes"), rows)
		if len(rows) == 0 {
			sh.tell("class.cli.no-classes", locales.Args{})
		}
		return nil
	}
	return cmd
}
