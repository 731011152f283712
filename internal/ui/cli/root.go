// Package cli is the command line: its commands, flags, help and exit statuses.
package cli

import (
	"context"
	"errors"
	"io"
	"math"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Version is set by the linker in a release.
var Version string

// Main runs the program and returns its exit status.
func Main(args []string, in io.Reader, out, errOut io.Writer) int {
	a := &app{in: in, out: out, errOut: errOut}
	defer a.closeStore()
	err := a.prepare(finishedWords(args))
	if err == nil {
		root := a.root()
		root.SetArgs(append([]string{}, args...)) // nil would make cobra read os.Args
		err = root.ExecuteContext(context.Background())
	}
	if err == nil {
		return 0
	}
	var failed *failure
	if !errors.As(err, &failed) {
		failed = &failure{statusTrouble, a.FileError(err)}
	}
	if failed.message != "" {
		a.warn(failed.message)
		a.holdWindow(mousetrap.StartedByExplorer())
	}
	return failed.status
}

func (a *app) root() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double-click on Windows should open the home screen
	cobra.EnableCommandSorting, cobra.EnableCaseInsensitive = false, true
	root := a.command(spec{english: "ficheall", summary: "help.about", details: "help.examples"})
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.SetOut(a.out)
	root.SetErr(a.errOut)
	root.SetFlagErrorFunc(a.flagError)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { a.help(cmd) })
	a.declareOptions(root.PersistentFlags(), &options{})
	completeFlag(root, "lang", "ga", "en")
	completeFlag(root, "letters", "ga", "en")
	showVersion := root.Flags().Bool("version", false, a.Text("help.flag.version"))
	root.RunE = func(cmd *cobra.Command, _ []string) error {
		if *showVersion {
			a.print("ficheall " + version())
			return nil
		}
		return a.home(cmd.Context())
	}
	root.AddCommand(
		a.lessonCommand(),
		a.lessonsCommand(),
		a.dailyCommand(),
		a.puzzleCommand(),
		a.puzzlesCommand(),
		a.progressCommand(),
		a.classCommand(),
		a.playCommand(),
		a.explainCommand(),
		a.solveCommand(),
		a.replayCommand(),
		a.glossaryCommand(),
		a.sheetCommand(),
		a.newCommand(),
		a.checkCommand(),
		a.importCommand(),
		a.generateCommand(),
		a.proofreadCommand(),
		a.serveCommand(),
		a.perftCommand(),
		a.completionCommand(),
	)
	help := a.helpCommand()
	root.SetHelpCommand(help)
	a.offerCompletions(root, help)
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && Version == "" {
		return info.Main.Version
	}
	return Version
}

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
func (a *app) command(s spec) *cobra.Command {
	names := []string{s.irish, s.english, textfile.Fold(s.irish)}
	if a.Language() == locales.English {
		names[0], names[1] = names[1], names[0]
	}
	var distinct []string
	for _, name := range names {
		if name != "" && !slices.Contains(distinct, name) {
			distinct = append(distinct, name)
		}
	}
	cmd := &cobra.Command{Use: distinct[0], Aliases: distinct[1:], Short: a.Text(s.summary)}
	if s.operands != "" {
		cmd.Use += " " + a.Text(s.operands)
	}
	if s.details != "" {
		cmd.Long = a.Text(s.details)
	}
	if s.most == 0 {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > s.most && cmd.HasSubCommands():
			return a.unknown("error.command", args[0], commandNames(cmd))
		case len(args) > s.most:
			return a.badUsage("error.too-many", locales.Args{Value: textfile.Excerpt(strings.Join(args[s.most:], " ")), Want: usage(cmd)})
		case len(args) < s.least:
			return a.badUsage("error.too-few", locales.Args{Want: usage(cmd)})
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

func (a *app) jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, a.Text("help.flag.json"))
}

func (a *app) forceFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("force", false, a.Text("help.flag.force"))
}
