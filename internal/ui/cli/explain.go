package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

// explanation is the verdict on the first illegal move, or else on the last.
type explanation struct {
	Legal   bool         `json:"legal"`
	Text    string       `json:"text"`
	Reason  rules.Reason `json:"reason,omitempty"`
	Squares []string     `json:"squares,omitzero"`
	UCI     string       `json:"uci,omitempty"`
	SAN     string       `json:"san,omitempty"`
	FEN     string       `json:"fen,omitempty"`
	Status  rules.Status `json:"status,omitempty"`

	remarks []present.Remark
	board   present.Board
}

func (sh chessCommands) explainCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "mínigh", english: "explain", summary: "help.command.explain", operands: "help.operand.moves",
		details: "help.details.explain", least: 1, most: many,
	})
	fen, asJSON := sh.startFlag(cmd), sh.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		notation := sh.Notation()
		if slices.Equal(args, []string{"-"}) {
			return answerLines(sh.shell, func(line string) (explanation, error) {
				fields := strings.Split(strings.TrimRight(line, "\t "), "\t")
				return sh.explain(fields[0], fields[1:], notation)
			})
		}
		result, err := sh.explain(*fen, args, notation)
		switch {
		case err != nil:
		case *asJSON:
			err = printJSON(sh.shell, result)
		default:
			console := sh.console()
			console.Board(&result.board, exercise.Nothing)
			sh.printUnwrapped(result.remarks)
		}
		if err == nil && !result.Legal {
			return errNo
		}
		return err
	}
	return cmd
}

// printUnwrapped leaves sentences whole for a script, and wraps them on a screen.
func (sh chessCommands) printUnwrapped(remarks []present.Remark) {
	style := sh.style(sh.out).Unwrapped(sh.out)
	for _, remark := range remarks {
		sh.print(style.Remark(remark))
	}
}

func (sh chessCommands) explain(fen string, moves []string, notation rules.Notation) (explanation, error) {
	start, err := sh.readFEN(fen)
	if err != nil {
		return explanation{}, err
	}
	if len(moves) == 0 {
		return explanation{}, sh.trouble("error.no-move", locales.Args{})
	}
	game := rules.NewGame(start)
	var before *rules.Position
	var verdict rules.Verdict
	for _, text := range moves {
		before, verdict = game.Position(), game.Read(textfile.Decode([]byte(text)), notation)
		if !verdict.Legal() || game.Play(verdict.Move) != nil {
			break
		}
	}
	result := explanation{Legal: verdict.Legal(), Reason: verdict.Reason}
	result.remarks, result.board = sh.Judged(before, verdict, game)
	for _, remark := range result.remarks {
		result.Text = strings.TrimSpace(result.Text + " " + remark.Text)
	}
	if result.Legal {
		result.UCI, result.SAN = verdict.Move.String(), exercise.MoversTurn(before, verdict.Piece).SAN(verdict.Move, rules.EnglishLetters)
		result.FEN, result.Status = game.Position().FEN(), game.Status()
	} else {
		result.Squares = neverNull(slices.Sorted(slices.Values(verdict.Culprits.Names())))
	}
	return result, nil
}
