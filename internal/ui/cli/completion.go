package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// bareBash replaces the part of cobra's script that needs the bash-completion package,
// which macOS and Git Bash lack. It joins the words that bash has split at = and :.
const bareBash = `
__ficheall_init_completion()
{
    COMPREPLY=() words=()
    local i word rest=$COMP_LINE
    for ((i = 0; i <= COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        if [[ $i -gt 0 && $rest != [[:space:]]* ]]; then
            words[${#words[@]}-1]+=$word
        else
            words+=("$word")
        fi
        rest=${rest#*"$word"}
    done
    cword=$((${#words[@]} - 1))
    cur=${words[cword]} prev=${words[cword-1]}
}`

func (sh helpCommands) completionCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "comhlánú", english: "completion", summary: "help.command.completion", operands: "help.operand.shell",
		details: "help.details.completion", least: 1, most: 1,
	})
	cmd.ValidArgs = []string{"bash", "zsh", "fish", "powershell"}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		root := cmd.Root()
		switch args[0] {
		case "bash":
			err := root.GenBashCompletionV2(sh.out, true)
			sh.print(bareBash)
			return err
		case "zsh":
			return root.GenZshCompletion(sh.out)
		case "fish":
			return root.GenFishCompletion(sh.out, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(sh.out)
		}
		return sh.unknown("error.shell", args[0], cmd.ValidArgs)
	}
	return cmd
}

// finishedWords leaves out the word that a shell asks to have completed, since
// half of a language or of a pack's name is no error.
func finishedWords(args []string) []string {
	if len(args) > 1 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd) {
		return args[:len(args)-1]
	}
	return args
}

// offerCompletions adds lessons to every --lesson, and the commands' names in the
// other language, which cobra leaves out.
func (sh helpCommands) offerCompletions(root, help *cobra.Command) {
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		if cmd.Flags().Lookup("lesson") != nil {
			_ = cmd.RegisterFlagCompletionFunc("lesson", sh.completeLessons)
		}
		if cmd.HasSubCommands() {
			cmd.ValidArgsFunction = completeOtherNames
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(root)
	help.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return slices.DeleteFunc(commandNames(root), func(name string) bool { return name[0] == '_' }), cobra.ShellCompDirectiveNoFileComp
	}
}

func completeOtherNames(parent *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	starts := func(name string) bool { return strings.HasPrefix(name, typed) }
	for _, cmd := range parent.Commands() {
		if i := slices.IndexFunc(cmd.Aliases, starts); i >= 0 && len(args) == 0 && !cmd.Hidden && !starts(cmd.Name()) {
			names = append(names, cobra.CompletionWithDesc(cmd.Aliases[i], cmd.Short))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// completeFlag offers a fixed set of values for a flag that the command has.
func completeFlag(cmd *cobra.Command, flag string, values ...string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}
