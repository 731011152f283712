package cli

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/engine"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
	"ficheall/rules"
)

func (sh studyCommands) playCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "imir", english: "play", summary: "play.help.summary", details: "play.help.details"})
	var setup study.Setup
	flags := cmd.Flags()
	strength := flags.Int("level", int(engine.Weakest), sh.Text("play.help.level"))
	named := flags.String("opponent", "", sh.Text("opponent.flag"))
	friend := flags.Bool("friend", false, sh.Text("play.help.friend"))
	flags.BoolVar(&setup.Coach, "coach", false, sh.Text("play.help.coach"))
	flags.Uint64Var(&setup.Seed, "seed", rand.Uint64(), sh.Text("help.flag.seed"))
	side, fen := flags.String("side", "", sh.Text("play.help.side")), sh.startFlag(cmd)
	output, force := flags.StringP("output", "o", "", sh.Text("play.help.output")), sh.forceFlag(cmd)
	readClock, mini := sh.clockFlag(cmd), flags.String("mini", "", sh.Text("mini.flag"))
	completeFlag(cmd, "mini", miniNames()...)
	completeFlag(cmd, "side", "white", "black")
	completeFlag(cmd, "opponent", opponentIDs()...)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := sh.inRange("--level", *strength, int(engine.Weakest), int(engine.Strongest)); err != nil {
			return err
		}
		opponent, err := sh.chosenOpponent(cmd, engine.Strength(*strength), *named)
		if err != nil {
			return err
		}
		if !*friend {
			setup = setup.Against(opponent)
		}
		if err := sh.setUp(&setup, *fen, *side); err != nil {
			return err
		}
		if setup.Clock, err = readClock(); err != nil {
			return err
		}
		if setup.Mini, err = sh.chosenMini(cmd, *mini); err != nil {
			return err
		}
		// Better to refuse now than after a whole game.
		if _, err := os.Lstat(*output); *output != "" && !*force && !errors.Is(err, fs.ErrNotExist) {
			return sh.fileTrouble(*output, fs.ErrExist)
		}
		chosen := slices.ContainsFunc([]string{"level", "opponent", "friend", "coach", "seed", "side", "fen", "clock", "clog", "mini"}, flags.Changed)
		game, err := sh.play(cmd.Context(), setup, chosen)
		if err != nil || game == nil || *output == "" {
			return err
		}
		if err := gamefile.Write(sh.Presenter, game, *output, *force); err != nil {
			return sh.writeTrouble(*output, err)
		}
		sh.tellWhole("play.saved", locales.Args{File: *output})
		return nil
	}
	return cmd
}

func opponentIDs() (ids []string) {
	for _, opponent := range engine.Ladder() {
		ids = append(ids, opponent.ID())
	}
	return ids
}

// chosenOpponent reads --opponent, or else --level.
func (sh studyCommands) chosenOpponent(cmd *cobra.Command, level engine.Strength, name string) (engine.Opponent, error) {
	if !cmd.Flags().Changed("opponent") {
		return engine.AtLevel(level), nil
	}
	if err := sh.refuseWith(cmd, "opponent", "level", "friend"); err != nil {
		return 0, err
	}
	var names []string
	for i, opponent := range engine.Ladder() {
		if name == strconv.Itoa(i+1) || sh.MeansOpponent(opponent, textfile.Decode([]byte(name))) {
			return opponent, nil
		}
		names = append(names, sh.OpponentName(opponent))
	}
	return 0, sh.badUsage("opponent.unknown", locales.Args{Value: textfile.Excerpt(name), List: strings.Join(names, ", ")})
}

func (sh studyCommands) setUp(setup *study.Setup, fen, side string) (err error) {
	if setup.Start, err = sh.readFEN(fen); err != nil {
		return err
	}
	if setup.Start.IsTeaching() {
		return sh.trouble("play.needs-kings", locales.Args{})
	}
	setup.Side = setup.Start.Turn()
	if side == "" {
		return nil
	}
	for _, colour := range []rules.Color{rules.White, rules.Black} {
		if slices.Contains(sh.Words(locales.ID("word.side."+colour.String())), textfile.Fold(side)) {
			setup.Side = colour
			return nil
		}
	}
	return sh.badUsage("error.value", locales.Args{Key: "--side", Value: textfile.Excerpt(side)})
}

// play asks a person which game they want if the flags chose none. A script gets
// the unfinished game, or else the usual one.
func (sh studyCommands) play(ctx context.Context, setup study.Setup, chosen bool) (*study.Game, error) {
	d, err := sh.sitDown(ctx)
	if err != nil {
		return nil, err
	}
	if !chosen && sh.attended() {
		return d.chooseGame(ctx)
	}
	c := d.console
	var game *study.Game
	if !chosen {
		game = c.Learner.ResumeGame(ctx, c.Notation())
	}
	if game == nil {
		game = c.Learner.Play(ctx, setup, c.Notation())
	}
	return game, d.play(ctx, game)
}
