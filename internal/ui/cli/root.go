// Package cli is the command line: its commands, flags, help and exit statuses.
package cli

import (
	"context"
	"io"
	"runtime/debug"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

// Version is set by the linker in a release.
var Version string

// Main runs the program and returns its exit status.
func Main(args []string, in io.Reader, out, errOut io.Writer, stores Stores) int {
	sh := &shell{in: in, out: out, errOut: errOut}
	data := &dataFolder{operands: operands{sh}, stores: stores}
	err := sh.prepare(finishedWords(args), stores)
	if err == nil {
		err = execute(context.Background(), data, args)
	}
	failed := sh.report(err)
	allSaved := data.putAway()
	if failed.message != "" || !allSaved {
		sh.holdWindow(mousetrap.StartedByExplorer())
	}
	if !allSaved {
		return statusTrouble
	}
	return failed.status
}

func execute(ctx context.Context, data *dataFolder, args []string) error {
	root := rootCommand(data)
	if err := data.checkCommandNames(root, args); err != nil {
		return err
	}
	root.SetArgs(append([]string{}, args...)) // nil would make cobra read os.Args
	return root.ExecuteContext(ctx)
}

// rootCommand lists every command, in the order in which help shows them.
func rootCommand(data *dataFolder) *cobra.Command {
	sh := data.shell
	studying, lists := studyCommands{seating{data}}, listCommands{data.operands}
	chess, authoring, helping := chessCommands{data.operands}, authorCommands{data.operands}, helpCommands{sh}
	cobra.MousetrapHelpText = "" // a double-click on Windows should open the home screen
	cobra.EnableCommandSorting, cobra.EnableCaseInsensitive = false, true
	root := sh.command(spec{english: "ficheall", summary: "help.about", details: "help.examples"})
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.SetOut(sh.out)
	root.SetErr(sh.errOut)
	root.SetFlagErrorFunc(sh.flagError)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { helping.help(cmd) })
	sh.declareOptions(root.PersistentFlags(), &options{})
	completeFlag(root, "lang", "ga", "en")
	completeFlag(root, "letters", "ga", "en")
	completeFlag(root, "pictures", picturesValues...)
	showVersion := root.Flags().Bool("version", false, sh.Text("help.flag.version"))
	root.PersistentPreRun = sh.warnOfKeptPacks
	root.RunE = func(cmd *cobra.Command, _ []string) error {
		if *showVersion {
			sh.print("ficheall " + version())
			return nil
		}
		return studying.home(cmd.Context())
	}
	root.AddCommand(
		studying.lessonCommand(),
		lists.lessonsCommand(),
		studying.dailyCommand(),
		studying.puzzleCommand(),
		lists.puzzlesCommand(),
		progressCommands{seating{data}}.skillsCommand(),
		studying.drillCommand(),
		progressCommands{seating{data}}.progressCommand(),
		classCommands{data}.classCommand(),
		tournamentCommands{classCommands{data}}.tournamentCommand(),
		sheetCommands{data}.planCommand(),
		studying.playCommand(),
		studying.gamesCommand(),
		chess.explainCommand(),
		chess.judgeCommand(),
		chess.solveCommand(),
		chess.replayCommand(),
		chess.reviewCommand(),
		lists.glossaryCommand(),
		sheetCommands{data}.sheetCommand(),
		authoring.newCommand(),
		authoring.checkCommand(),
		packCommands{sh}.packCommand(),
		importCommands{data.operands}.importCommand(),
		authoring.generateCommand(),
		authoring.proofreadCommand(),
		serveCommands{data}.serveCommand(),
		chess.perftCommand(),
		helping.completionCommand(),
	)
	help := helping.helpCommand()
	root.SetHelpCommand(help)
	root.InitDefaultHelpCmd()
	helping.offerCompletions(root, help)
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && Version == "" {
		return info.Main.Version
	}
	return Version
}
