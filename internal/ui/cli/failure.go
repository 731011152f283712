package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ficheall/internal/textfile"
	"ficheall/locales"
)

// The exit statuses other than 0.
const (
	statusNo      = 1 // a negative answer
	statusTrouble = 2 // bad usage or input, or a search out of budget
)

// failure ends the program with a status, and a message that is already worded.
type failure struct {
	status  int
	message string
}

func (f *failure) Error() string { return f.message }

// errNo is a negative answer that has already been told.
var errNo = &failure{status: statusNo}

func (a *app) trouble(id locales.ID, args locales.Args) error {
	return &failure{statusTrouble, a.Say(id, args)}
}

func (a *app) badUsage(id locales.ID, args locales.Args) error {
	return &failure{statusTrouble, a.Say(id, args) + "\n" + a.Text("error.see-help")}
}

// fileTrouble names a file and why it could not be read or written.
func (a *app) fileTrouble(path string, err error) error {
	return a.trouble("fault.in-file", locales.Args{File: textfile.OneLine(path), Cause: a.FileError(err)})
}

// inRange checks a flag's number.
func (a *app) inRange(flag string, n, least, most int) error {
	if n < least || n > most {
		return a.badUsage("error.range", locales.Args{Key: flag, Number: least, Total: most})
	}
	return nil
}

// require checks that flags were given.
func (a *app) require(cmd *cobra.Command, flags ...string) error {
	for _, name := range flags {
		if !cmd.Flags().Changed(name) {
			return a.badUsage("error.flag-needed", locales.Args{Key: "--" + name})
		}
	}
	return nil
}

// unknown says that a name is not known, with the nearest one that is.
func (a *app) unknown(id locales.ID, name string, known []string) error {
	message := a.Say(id, locales.Args{Value: textfile.Excerpt(name)})
	if nearest := textfile.Nearest(name, known); nearest != "" {
		message += " " + a.Say("line.did-you-mean", locales.Args{Want: nearest})
	}
	return &failure{statusTrouble, message}
}

// flagError words what pflag would say in English.
func (a *app) flagError(cmd *cobra.Command, err error) error {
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
		return a.unknown("error.flag", name, known)
	case errors.As(err, &bare):
		return a.badUsage("error.value-needed", locales.Args{Key: "--" + bare.GetFlag().Name})
	case errors.As(err, &invalid):
		args := locales.Args{Key: "--" + invalid.GetFlag().Name, Value: textfile.Excerpt(invalid.GetValue())}
		if strings.Contains(invalid.GetFlag().Value.Type(), "int") {
			return a.badUsage("error.number", args)
		}
		return a.badUsage("error.value", args)
	case errors.As(err, &mistyped):
		return a.unknown("error.flag", mistyped.GetSpecifiedFlag(), nil)
	}
	return err
}
