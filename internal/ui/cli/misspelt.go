package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ficheall/internal/textfile"
)

// checkCommandNames refuses a word that should name a command and does not. Cobra reads
// the flags first, and would blame one that only the intended command has.
func (sh *shell) checkCommandNames(root *cobra.Command, args []string) error {
	cmd := root
	for i := 0; i < len(args) && cmd.HasSubCommands(); i++ {
		word := args[i]
		switch sub := subcommand(cmd, word); {
		case word == "--", word == cobra.ShellCompRequestCmd, word == cobra.ShellCompNoDescRequestCmd:
			return nil
		case strings.HasPrefix(word, "-"):
			if i+1 < len(args) && takesAsValue(cmd, word, args[i+1]) {
				i++
			}
		case sub == subcommand(root, "help") && !slices.Contains(args, "--help"):
			continue // what follows names commands too, unless help itself is asked about
		case sub != nil:
			cmd = sub
		default:
			return sh.unknown("error.command", word, commandNames(cmd))
		}
	}
	return nil
}

func subcommand(parent *cobra.Command, word string) *cobra.Command {
	for _, cmd := range parent.Commands() {
		if slices.ContainsFunc(append([]string{cmd.Name()}, cmd.Aliases...), func(name string) bool { return strings.EqualFold(name, word) }) {
			return cmd
		}
	}
	return nil
}

// takesAsValue reports whether the word after a flag belongs to it. After a flag that
// nobody knows, it does unless it looks like a command.
func takesAsValue(cmd *cobra.Command, written, next string) bool {
	if strings.Contains(written, "=") {
		return false
	}
	if flag := findFlag(cmd, written); flag != nil {
		return flag.NoOptDefVal == ""
	}
	return textfile.Nearest(next, commandNames(cmd)) == ""
}

// findFlag also looks below a command, since a flag may be put too early.
func findFlag(cmd *cobra.Command, written string) (found *pflag.Flag) {
	for _, flags := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			if written == "--"+flag.Name || written == "-"+flag.Shorthand {
				found = flag
			}
		})
	}
	for _, sub := range cmd.Commands() {
		if found == nil {
			found = findFlag(sub, written)
		}
	}
	return found
}
