package cli

import (
	"bufio"
	"errors"
	"io"
	"math"

	"github.com/spf13/cobra"

	"ficheall/internal/author/importer"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/line"
	"ficheall/locales"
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
	input, err := sh.openInput(path)
	if err != nil {
		return err
	}
	defer func() { _ = input.Close() }()
	text := bufio.NewReader(textfile.NewReader(input))
	if head, _ := text.Peek(importer.HeadBytes); !importer.IsText(head) {
		return sh.aboutFile(path, "import.not-text", locales.Args{})
	}
	reader, viewer := importer.NewGameReader(text, sh.askedLetters()), line.NewViewer(sh.console())
	var answer error
	for number := 1; ; number++ {
		game, err := reader.Read()
		var fault *pgn.Error
		switch {
		case errors.Is(err, io.EOF) && number == 1:
			return sh.aboutFile(path, "replay.empty", locales.Args{})
		case errors.Is(err, io.EOF) && number <= first:
			return sh.aboutFile(path, "replay.too-few", locales.Args{Count: number - 1})
		case errors.Is(err, io.EOF):
			if !asJSON {
				viewer.Tell(viewer.Text("replay.no-more"))
			}
			return answer
		case err != nil && !errors.As(err, &fault):
			return err
		case number < first:
			continue
		}
		shown := line.Replay{Game: game, Number: number}
		if fault != nil {
			problem := importer.ProblemOf(fault)
			answer = errNo
			shown.Fault = func(speaker present.Presenter) string {
				return sh.atLine(path, fault.Line, problemText(speaker, &problem))
			}
		}
		if !asJSON {
			if !viewer.Show(shown) {
				return answer
			}
		} else if err := printJSON(sh.shell, sh.ending(shown, fault)); err != nil {
			return err
		}
	}
}

func (sh chessCommands) ending(r line.Replay, fault *pgn.Error) replayed {
	if fault != nil {
		return replayed{Game: r.Number, Error: r.Fault(sh.Presenter), Line: fault.Line}
	}
	return replayed{Game: r.Number, FEN: r.Game.Positions()[len(r.Game.Moves)].FEN()}
}
