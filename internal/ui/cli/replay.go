package cli

import (
	"math"

	"github.com/spf13/cobra"

	"ficheall/internal/ui/gamefile"
	"ficheall/internal/ui/line"
	"ficheall/rules/pgn"
)

// replayed is a game's last position, or why it has none.
type replayed struct {
	Game  int    `json:"game"`
	FEN   string `json:"fen,omitempty"`
	Error string `json:"error,omitempty"`
	Line  int    `json:"line,omitempty"`
}

func (sh chessCommands) replayCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "athimir", english: "replay", summary: "replay.summary", operands: "replay.operand", least: 1, most: 1})
	first, asJSON := cmd.Flags().Int("game", 1, sh.Text("replay.game-flag")), sh.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := sh.inRange("--game", *first, 1, math.MaxInt32); err != nil {
			return err
		}
		if args[0] == "-" { // the input cannot hold both the games and the commands
			if err := sh.require(cmd, "json"); err != nil {
				return err
			}
		}
		return sh.replay(args[0], *first, *asJSON)
	}
	return cmd
}

func (sh chessCommands) replay(path string, first int, asJSON bool) error {
	viewer := line.NewViewer(sh.console())
	var answer error
	isLeft := false
	err := sh.readGamesFrom(path, first, func(game gamefile.Game) error {
		shown := line.Replay{Game: game.Game, Number: game.Number}
		if game.Fault != nil {
			answer = errNo
			shown.Fault = game.SayFault
		}
		if asJSON {
			return printJSON(sh.shell, sh.ending(shown, game.Fault))
		}
		isLeft = !viewer.Show(shown)
		if isLeft {
			return gamefile.ErrEnough
		}
		return nil
	})
	if err != nil {
		return err
	}
	if !asJSON && !isLeft {
		viewer.Tell(viewer.Text("replay.no-more"))
	}
	return answer
}

func (sh chessCommands) ending(r line.Replay, fault *pgn.Error) replayed {
	if fault != nil {
		return replayed{Game: r.Number, Error: r.Fault(sh.Presenter), Line: fault.Line}
	}
	return replayed{Game: r.Number, FEN: r.Game.Positions()[len(r.Game.Moves)].FEN()}
}
