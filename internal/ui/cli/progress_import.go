package cli

import (
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/learn/transfer"
	"ficheall/locales"
)

func (sh progressCommands) importCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "iompórtáil", english: "import", summary: "transfer.help.import", operands: "progress.help.file", least: 1, most: 1})
	sure := sh.yesFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		file, err := sh.readWork(args[0])
		if err != nil {
			return err
		}
		s, err := sh.soundStore()
		if err != nil {
			return err
		}
		who, err := sh.recipient(s, file, *sure)
		if err != nil {
			return err
		}
		added, err := file.Into(s, who.ID, sh.library)
		if err != nil {
			sh.warn(transfer.Explain(sh.Presenter, err))
			return sh.storeTrouble(err)
		}
		for _, line := range added.Lines(sh.Presenter) {
			sh.console().Tell(line)
		}
		return nil
	}
	return cmd
}

func (sh progressCommands) readWork(path string) (*transfer.File, error) {
	input, err := sh.openInput(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = input.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(input, transfer.MaxSize+1))
	if err != nil {
		return nil, err
	}
	file, err := transfer.Read(data)
	if err != nil {
		return nil, sh.trouble("transfer.refused", locales.Args{File: path, Cause: transfer.Explain(sh.Presenter, err)})
	}
	return file, nil
}

// recipient finds or adds the learner who gets a file's work, and says who that is.
func (sh progressCommands) recipient(s Database, file *transfer.File, isSure bool) (who profile.Profile, err error) {
	everyone, err := s.Learners()
	if err != nil {
		return who, sh.storeTrouble(err)
	}
	if sh.user == "" {
		who, err = sh.ownerAmong(everyone, file)
	} else {
		who, err = sh.userAmong(everyone)
	}
	if err != nil {
		return who, err
	}
	label := study.Label(sh.Presenter, who, everyone)
	if file.Name != "" && !file.IsOf(who) {
		otherName := sh.Say("transfer.other-name", locales.Args{Name: file.Name, Value: label})
		if err := sh.confirm(isSure, otherName); err != nil {
			return who, err
		}
		if isSure {
			sh.warn(otherName)
		}
	}
	if who.ID != 0 {
		sh.tell("transfer.learner", locales.Args{Name: label})
		return who, nil
	}
	if who, err = addLearner(s, who.Name); err == nil {
		sh.tell("transfer.new-learner", locales.Args{Name: label})
	}
	return who, sh.storeTrouble(err)
}

func addLearner(s Database, name string) (profile.Profile, error) {
	if name == "" {
		return s.Unnamed()
	}
	return s.Add(name)
}

// userAmong returns a learner with no id if --user has a name that is new.
func (sh progressCommands) userAmong(everyone []profile.Profile) (profile.Profile, error) {
	who, err := profile.Find(everyone, sh.user)
	if errors.Is(err, profile.ErrNoLearner) && !profile.IsID(sh.user) {
		who.Name, err = profile.CleanName(sh.user)
	}
	return who, sh.userTrouble(err)
}

// ownerAmong returns a learner with no id if nobody has the file's name. It never guesses:
// a file with no name could be anybody's, unless nobody here has a name either.
func (sh progressCommands) ownerAmong(everyone []profile.Profile, file *transfer.File) (profile.Profile, error) {
	namesakes := slices.DeleteFunc(slices.Clone(everyone), func(who profile.Profile) bool { return !file.IsOf(who) })
	switch {
	case file.Name == "" && len(namesakes) < len(everyone):
		return profile.Profile{}, sh.trouble("transfer.no-name", locales.Args{})
	case len(namesakes) > 1:
		return profile.Profile{}, sh.storeTrouble(&profile.AmbiguousError{Name: file.Name, Learners: namesakes})
	case len(namesakes) == 1:
		return namesakes[0], nil
	}
	return profile.Profile{Name: file.Name}, nil
}
