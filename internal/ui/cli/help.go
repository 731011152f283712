package cli

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ficheall/internal/ui/term"
	"ficheall/locales"
)

// row is a line of a two-column list.
type row struct{ label, text string }

func usage(cmd *cobra.Command) string {
	if cmd.HasParent() {
		return cmd.Parent().CommandPath() + " " + cmd.Use
	}
	return cmd.Use
}

// help replaces cobra's, which is English.
func (a *app) help(cmd *cobra.Command) {
	style := a.style(a.out)
	a.print(style.Wrap(cmd.Short) + "\n")
	line := usage(cmd)
	if cmd.HasSubCommands() {
		line += " " + a.Text("help.operand.command")
	}
	a.print(a.Say("help.usage", locales.Args{Want: line}))
	if len(cmd.Aliases) > 0 {
		a.print(a.Say("help.other-names", locales.Args{List: strings.Join(cmd.Aliases, ", ")}))
	}
	var commands []row
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			names := append([]string{sub.Name()}, sub.Aliases[:min(len(sub.Aliases), 1)]...)
			commands = append(commands, row{strings.Join(names, ", "), sub.Short})
		}
	}
	a.table(a.Text("help.commands"), commands)
	a.table(a.Text("help.flags"), flagRows(cmd.LocalFlags()))
	a.table(a.Text("help.common-flags"), flagRows(cmd.InheritedFlags()))
	if cmd.Long != "" {
		a.print("\n" + style.Wrap(cmd.Long))
	}
}

// flagRows takes the name of a flag's value from the backquotes in its message.
func flagRows(flags *pflag.FlagSet) (rows []row) {
	flags.VisitAll(func(flag *pflag.Flag) {
		label, text := "--"+flag.Name, flag.Usage
		if flag.Shorthand != "" {
			label = "-" + flag.Shorthand + ", " + label
		}
		if value, rest, ok := strings.Cut(strings.TrimPrefix(text, "`"), "` "); ok {
			label, text = label+" "+value, rest
		}
		if !flag.Hidden {
			rows = append(rows, row{label, text})
		}
	})
	return rows
}

// table prints nothing if there are no rows.
func (a *app) table(heading string, rows []row) {
	if len(rows) == 0 {
		return
	}
	style := a.style(a.out)
	width := ansi.StringWidth(slices.MaxFunc(rows, func(x, y row) int { return ansi.StringWidth(x.label) - ansi.StringWidth(y.label) }).label)
	a.print("\n" + style.Bold(style.Wrap(heading)))
	for _, r := range rows {
		label := "  " + r.label + strings.Repeat(" ", width+2-ansi.StringWidth(r.label))
		a.print(term.Hang(label, style.Narrower(width+4).Wrap(r.text)))
	}
}

func (a *app) helpCommand() *cobra.Command {
	cmd := a.command(spec{irish: "cabhair", english: "help", summary: "help.command.help", operands: "help.operand.command", most: many})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		topic, rest, err := cmd.Root().Find(args)
		if err != nil || len(rest) > 0 {
			return a.unknown("error.command", strings.Join(args, " "), commandNames(cmd.Root()))
		}
		a.help(topic)
		return nil
	}
	return cmd
}
