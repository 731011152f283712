package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"

	"github.com/spf13/cobra"

	"ficheall/internal/author/generate"
	"ficheall/internal/author/packdir"
	"ficheall/internal/chess/tactic"
	"ficheall/locales"
	"ficheall/puzzles"
)

const mostGenerated = 100_000

func (sh authorCommands) generateCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "cum", english: "generate", summary: "help.command.generate", details: "help.details.generate"})
	var o generate.Options
	cmd.Flags().IntVar(&o.Mate, "mate", 0, sh.Text("generate.mate"))
	theme := cmd.Flags().String("theme", "", sh.Text("generate.theme"))
	completeFlag(cmd, "theme", themeIDs(tactic.Themes())...)
	cmd.Flags().IntVar(&o.Count, "count", 0, sh.Text("help.flag.count"))
	cmd.Flags().Uint64Var(&o.Seed, "seed", 1, sh.Text("help.flag.seed"))
	folder, force := cmd.Flags().StringP("output", "o", "", sh.Text("help.flag.folder")), sh.forceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		o.Theme = sh.themeToMake(*theme)
		if err := sh.checkOrder(cmd, o); err != nil {
			return err
		}
		writer := packdir.NewWriter(*folder, seriesName(o), *force)
		defer writer.Discard()
		if err := writer.Check(); err != nil {
			return sh.writeTrouble(*folder, err)
		}
		// Ctrl-C keeps what has been found.
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
		defer stop()
		meter := sh.newMeter()
		o.Progress = func(found, games int) {
			meter.show(func() string {
				return sh.Say("puzzle.generating", locales.Args{Number: found, Total: o.Count, Count: games})
			})
		}
		made, stopped := generate.Run(ctx, o)
		meter.clear()
		if err := savePuzzles(writer, made); err != nil {
			return sh.writeTrouble(*folder, err)
		}
		sh.tellWhole("puzzle.generated", locales.Args{Count: len(made), File: *folder})
		if stopped != nil {
			return errNo
		}
		return nil
	}
	return cmd
}

// themeToMake leaves an unknown theme as it was typed, for checkOrder to refuse.
func (sh authorCommands) themeToMake(typed string) puzzles.Theme {
	if theme, isKnown := sh.findTheme(typed); isKnown {
		return theme
	}
	return puzzles.Theme(typed)
}

// checkOrder lets a theme stand for --mate 0.
func (sh authorCommands) checkOrder(cmd *cobra.Command, o generate.Options) error {
	required := []string{"count", "output"}
	if o.Theme == "" {
		required = slices.Insert(required, 0, "mate")
	}
	if err := cmp.Or(sh.require(cmd, required...),
		sh.inRange("--mate", o.Mate, 0, puzzles.MaxMate), sh.inRange("--count", o.Count, 1, mostGenerated)); err != nil {
		return err
	}
	if errors.Is(o.Check(), generate.ErrTheme) {
		return sh.badUsage("generate.tactics-only", locales.Args{List: sh.List(themeIDs(tactic.Themes()))})
	}
	return nil
}

// seriesName starts the names of the files, so that different orders can share a folder.
func seriesName(o generate.Options) string {
	if o.WantsTactics() {
		return fmt.Sprintf("%s-seed-%d", cmp.Or(string(o.Theme), "tactics"), o.Seed)
	}
	return fmt.Sprintf("mate-%d-seed-%d", o.Mate, o.Seed)
}

func savePuzzles(writer *packdir.Writer, made []puzzles.Puzzle) error {
	for _, puzzle := range made {
		if err := writer.Add(puzzle); err != nil {
			return err
		}
	}
	return writer.Close()
}
