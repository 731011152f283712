package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/ui/line"
)

// chessCommands answer questions about positions and games.
type chessCommands struct{ operands }

type errorJSON struct {
	Error string `json:"error"`
}

// answerLines answers each line of standard input with one line of JSON.
func answerLines[T any](sh *shell, answer func(line string) (T, error)) error {
	reader := line.NewReader(sh.in)
	for text, ok := reader.Line(); ok; text, ok = reader.Line() {
		result, err := answer(text)
		if failed := new(failure); errors.As(err, &failed) {
			err = printJSON(sh, errorJSON{failed.message})
		} else if err == nil {
			err = printJSON(sh, result)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (sh chessCommands) perftCommand() *cobra.Command {
	const deepest = 12 // the last at which the count from the start fits in 64 bits with room to spare
	cmd := sh.command(spec{english: "perft", summary: "help.command.perft", operands: "help.operand.depth", least: 1, most: 1})
	fen := sh.startFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		depth, err := strconv.Atoi(args[0])
		if err != nil {
			depth = -1
		}
		if err := sh.inRange(sh.Text("help.operand.depth"), depth, 0, deepest); err != nil {
			return err
		}
		position, err := sh.readFEN(*fen)
		if err == nil {
			sh.print(strconv.FormatUint(position.Perft(depth), 10))
		}
		return err
	}
	return cmd
}
