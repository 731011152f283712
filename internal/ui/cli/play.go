package cli

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

func (a *app) playCommand() *cobra.Command {
	cmd := a.command(spec{irish: "imir", english: "play", summary: "play.help.summary", details: "play.help.details"})
	var match exercise.Match
	flags := cmd.Flags()
	flags.IntVar(&match.Level, "level", 1, a.Text("play.help.level"))
	flags.BoolVar(&match.TwoPlayers, "friend", false, a.Text("play.help.friend"))
	flags.BoolVar(&match.Coach, "coach", false, a.Text("play.help.coach"))
	flags.Uint64Var(&match.Seed, "seed", rand.Uint64(), a.Text("help.flag.seed"))
	side, fen := flags.String("side", "", a.Text("play.help.side")), a.startFlag(cmd)
	output, force := flags.StringP("output", "o", "", a.Text("play.help.output")), a.forceFlag(cmd)
	completeFlag(cmd, "side", "white", "black")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := a.setUp(&match, *fen, *side); err != nil {
			return err
		}
		// Better to refuse now than after a whole game.
		if _, err := os.Lstat(*output); *output != "" && !*force && !errors.Is(err, fs.ErrNotExist) {
			return a.fileTrouble(*output, fs.ErrExist)
		}
		chosen := slices.ContainsFunc([]string{"level", "friend", "coach", "seed", "side", "fen"}, flags.Changed)
		game, err := a.play(cmd.Context(), match, chosen)
		if err != nil || game == nil || *output == "" {
			return err
		}
		if err := game.Write(a.Presenter, *output, *force); err != nil {
			return a.writeTrouble(*output, err)
		}
		a.tell("play.saved", locales.Args{File: *output})
		return nil
	}
	return cmd
}

func (a *app) setUp(match *exercise.Match, fen, side string) (err error) {
	if err := a.inRange("--level", match.Level, 1, exercise.MaxLevel); err != nil {
		return err
	}
	if match.Start, err = a.readFEN(fen); err != nil {
		return err
	}
	if match.Start.IsTeaching() {
		return a.trouble("play.needs-kings", locales.Args{})
	}
	match.Side = match.Start.Turn()
	if side == "" {
		return nil
	}
	for _, colour := range []rules.Color{rules.White, rules.Black} {
		if slices.Contains(a.Words(locales.ID("word.side."+colour.String())), textfile.Fold(side)) {
			match.Side = colour
			return nil
		}
	}
	return a.badUsage("error.value", locales.Args{Key: "--side", Value: textfile.Excerpt(side)})
}

// play asks a person which game they want if the flags chose none. A script gets
// the unfinished game, or else the usual one.
func (a *app) play(ctx context.Context, match exercise.Match, chosen bool) (*study.Game, error) {
	d, err := a.sitDown(ctx)
	if err != nil {
		return nil, err
	}
	if !chosen && a.attended() {
		return d.chooseGame(ctx)
	}
	c := d.console
	if left, ok := c.Learner.Unfinished(); ok && !chosen {
		match = left
	}
	game := c.Learner.Play(ctx, match, c.Notation())
	return game, d.play(ctx, game)
}
