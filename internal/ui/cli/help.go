package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ficheall/locales"
)

// helpCommands explain the other commands, to a person or to their shell.
type helpCommands struct{ *shell }

func usage(cmd *cobra.Command) string {
	if cmd.HasParent() {
		return cmd.Parent().CommandPath() + " " + cmd.Use
	}
	return cmd.Use
}

// help replaces cobra's, which is English.
func (sh helpCommands) help(cmd *cobra.Command) {
	style := sh.style(sh.out)
	sh.print(style.Wrap(cmd.Short) + "\n")
	line := usage(cmd)
	if cmd.HasSubCommands() {
		line += " " + sh.Text("help.operand.command")
	}
	sh.print(sh.Say("help.usage", locales.Args{Want: line}))
	if len(cmd.Aliases) > 0 {
		sh.print(sh.Say("help.other-names", locales.Args{List: strings.Join(cmd.Aliases, ", ")}))
	}
	var commands []row
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			names := append([]string{sub.Name()}, sub.Aliases[:min(len(sub.Aliases), 1)]...)
			commands = append(commands, row{strings.Join(names, ", "), sub.Short})
		}
	}
	sh.table(sh.Text("help.commands"), commands)
	sh.table(sh.Text("help.flags"), flagRows(cmd.LocalFlags()))
	sh.table(sh.Text("help.common-flags"), flagRows(cmd.InheritedFlags()))
	if cmd.Long != "" {
		sh.print("\n" + style.Wrap(cmd.Long))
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

func (sh helpCommands) helpCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "cabhair", english: "help", summary: "help.command.help", operands: "help.operand.command", most: many})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		topic, rest, err := cmd.Root().Find(args)
		if err != nil || len(rest) > 0 {
			return sh.unknown("error.command", strings.Join(args, " "), commandNames(cmd.Root()))
		}
		sh.help(topic)
		return nil
	}
	return cmd
}
