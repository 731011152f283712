package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/textfile"
	"ficheall/internal/ui/line"
	"ficheall/locales"
	"ficheall/rules"
)

func (a *app) readFEN(fen string) (rules.Position, error) {
	position, err := rules.ParseFEN(textfile.Decode([]byte(fen)))
	if err != nil {
		return position, a.trouble("error.fen", locales.Args{Cause: a.Flaws(err)})
	}
	return position, nil
}

// startFlag declares --fen for a command whose position is otherwise the first.
func (a *app) startFlag(cmd *cobra.Command) *string {
	start := rules.Start()
	return cmd.Flags().String("fen", start.FEN(), a.Text("help.flag.fen"))
}

type errorJSON struct {
	Error string `json:"error"`
}

// answerLines answers each line of standard input with one line of JSON.
func answerLines[T any](a *app, answer func(line string) (T, error)) error {
	reader := line.NewReader(a.in)
	for text, ok := reader.Line(); ok; text, ok = reader.Line() {
		result, err := answer(text)
		if failed := new(failure); errors.As(err, &failed) {
			err = printJSON(a, errorJSON{failed.message})
		} else if err == nil {
			err = printJSON(a, result)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *app) perftCommand() *cobra.Command {
	const deepest = 12 // the last at which the count from the start fits in 64 bits with room to spare
	cmd := a.command(spec{english: "perft", summary: "help.command.perft", operands: "help.operand.depth", least: 1, most: 1})
	fen := a.startFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		depth, err := strconv.Atoi(args[0])
		if err != nil {
			depth = -1
		}
		if err := a.inRange(a.Text("help.operand.depth"), depth, 0, deepest); err != nil {
			return err
		}
		position, err := a.readFEN(*fen)
		if err == nil {
			a.print(strconv.FormatUint(position.Perft(depth), 10))
		}
		return err
	}
	return cmd
}
