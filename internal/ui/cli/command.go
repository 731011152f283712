package cli

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

// many is the most operands of a command that takes any number.
const many = math.MaxInt

// spec is what every command has. Its names are a contract, so they are here and
// not in the catalogues.
type spec struct {
	irish, english string
	// operands and details may be empty.
	summary, operands, details locales.ID
	least, most                int
}

// command answers to both names, and to the Irish one without fadas.
func (sh *shell) command(s spec) *cobra.Command {
	names := []string{s.irish, s.english, textfile.Fold(s.irish)}
	if sh.Language() == locales.English {
		names[0], names[1] = names[1], names[0]
	}
	var distinct []string
	for _, name := range names {
		if name != "" && !slices.Contains(distinct, name) {
			distinct = append(distinct, name)
		}
	}
	cmd := &cobra.Command{Use: distinct[0], Aliases: distinct[1:], Short: sh.Text(s.summary)}
	if s.operands != "" {
		cmd.Use += " " + sh.Text(s.operands)
	}
	if s.details != "" {
		cmd.Long = sh.Text(s.details)
	}
	if s.most == 0 {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > s.most && cmd.HasSubCommands():
			return sh.unknown("error.command", args[0], commandNames(cmd))
		case len(args) > s.most:
			return sh.badUsage("error.too-many", locales.Args{Value: textfile.Excerpt(strings.Join(args[s.most:], " ")), Want: usage(cmd)})
		case len(args) < s.least:
			return sh.badUsage("error.too-few", locales.Args{Want: usage(cmd)})
		}
		return nil
	}
	return cmd
}

func commandNames(parent *cobra.Command) (names []string) {
	for _, cmd := range parent.Commands() {
		names = append(append(names, cmd.Name()), cmd.Aliases...)
	}
	return names
}

func (sh *shell) jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, sh.Text("help.flag.json"))
}

func (sh *shell) forceFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("force", false, sh.Text("help.flag.force"))
}

func (sh *shell) yesFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("yes", false, sh.Text("progress.help.yes"))
}

// startFlag declares --fen for a command whose position is otherwise the first.
func (sh *shell) startFlag(cmd *cobra.Command) *string {
	start := rules.Start()
	return cmd.Flags().String("fen", start.FEN(), sh.Text("help.flag.fen"))
}

func (sh *shell) completeLessons(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var completions []string
	for _, lesson := range sh.library.Lessons() {
		completions = append(completions, cobra.CompletionWithDesc(lesson.ID, sh.Authored(lesson.Title)))
	}
	return completions, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
