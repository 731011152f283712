package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ficheall/internal/author/packdir"
	"ficheall/internal/disk"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// The exit statuses other than 0.
const (
	statusNo      = 1 // a negative answer
	statusTrouble = 2 // bad usage or input, a search out of budget, or work left unsaved
)

// failure ends the program with a status, and a message that is already worded.
type failure struct {
	status  int
	message string
}

func (f *failure) Error() string { return f.message }

// errNo is a negative answer that has already been told.
var errNo = &failure{status: statusNo}

// report tells of the error that ended a command. No error is a failure of status 0.
func (sh *shell) report(err error) *failure {
	failed := &failure{}
	if err != nil && !errors.As(err, &failed) {
		failed = &failure{statusTrouble, sh.FileError(err)}
	}
	if failed.message != "" {
		sh.warn(failed.message)
	}
	return failed
}

func (sh *shell) trouble(id locales.ID, args locales.Args) error {
	return &failure{statusTrouble, sh.Say(id, args)}
}

func (sh *shell) badUsage(id locales.ID, args locales.Args) error {
	return &failure{statusTrouble, sh.Say(id, args) + "\n" + sh.Text(cmp.Or(sh.seeHelp, "error.see-help"))}
}

// fileTrouble names a file and why it could not be read or written.
func (sh *shell) fileTrouble(path string, err error) error {
	return sh.trouble("fault.in-file", locales.Args{File: textfile.OneLine(path), Cause: sh.FileError(err)})
}

// inRange checks a flag's number.
func (sh *shell) inRange(flag string, n, least, most int) error {
	if n < least || n > most {
		return sh.badUsage("error.range", locales.Args{Key: flag, Number: least, Total: most})
	}
	return nil
}

// require checks that flags were given.
func (sh *shell) require(cmd *cobra.Command, flags ...string) error {
	for _, name := range flags {
		if !cmd.Flags().Changed(name) {
			return sh.badUsage("error.flag-needed", locales.Args{Key: "--" + name})
		}
	}
	return nil
}

// unknown says that a name is not known, with the nearest one that is.
func (sh *shell) unknown(id locales.ID, name string, known []string) error {
	message := sh.Say(id, locales.Args{Value: textfile.Excerpt(name)})
	if nearest := textfile.Nearest(name, known); nearest != "" {
		message += " " + sh.Say("line.did-you-mean", locales.Args{Want: nearest})
	}
	return &failure{statusTrouble, message}
}

// flagError words what pflag would say in English.
func (sh *shell) flagError(cmd *cobra.Command, err error) error {
	var (
		missing  *pflag.NotExistError
		bare     *pflag.ValueRequiredError
		invalid  *pflag.InvalidValueError
		mistyped *pflag.InvalidSyntaxError
	)
	switch {
	case errors.As(err, &missing):
		var known []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
		name := "--" + missing.GetSpecifiedName()
		if letters := missing.GetSpecifiedShortnames(); letters != "" {
			name = "-" + letters
		}
		return sh.unknown("error.flag", name, known)
	case errors.As(err, &bare):
		return sh.badUsage("error.value-needed", locales.Args{Key: "--" + bare.GetFlag().Name})
	case errors.As(err, &invalid):
		args := locales.Args{Key: "--" + invalid.GetFlag().Name, Value: textfile.Excerpt(invalid.GetValue())}
		if strings.Contains(invalid.GetFlag().Value.Type(), "int") {
			return sh.badUsage("error.number", args)
		}
		return sh.badUsage("error.value", args)
	case errors.As(err, &mistyped):
		return sh.unknown("error.flag", mistyped.GetSpecifiedFlag(), nil)
	}
	return err
}

func (sh *shell) aboutFile(path string, id locales.ID) error {
	return sh.trouble("fault.in-file", locales.Args{File: textfile.OneLine(path), Cause: sh.Text(id)})
}

func (sh *shell) atLine(path string, line int, cause string) string {
	return sh.Say("fault.at-line", locales.Args{File: textfile.OneLine(path), Number: line, Cause: cause})
}

// writeTrouble names the file that is in the way, or why a path cannot be written.
func (sh *shell) writeTrouble(path string, err error) error {
	if exists := new(packdir.ExistsError); errors.As(err, &exists) {
		return sh.fileTrouble(exists.Path, fs.ErrExist)
	}
	if held, isHeld := errors.AsType[*disk.InUseError](err); isHeld {
		return sh.fileTrouble(held.Path, err)
	}
	return sh.fileTrouble(path, err)
}
