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

func (a *app) explainCommand() *cobra.Command {
	cmd := a.command(spec{
		irish: "mínigh", english: "explain", summary: "help.command.explain", operands: "help.operand.moves",
		details: "help.details.explain", least: 1, most: many,
	})
	fen, asJSON := a.startFlag(cmd), a.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		notation := a.Notation()
		if slices.Equal(args, []string{"-"}) {
			return answerLines(a, func(line string) (explanation, error) {
				fields := strings.Split(strings.TrimRight(line, "\t "), "\t")
				return a.explain(fields[0], fields[1:], notation)
			})
		}
		result, err := a.explain(*fen, args, notation)
		switch {
		case err != nil:
		case *asJSON:
			err = printJSON(a, result)
		default:
			console := a.console()
			console.Board(&result.board, exercise.Nothing)
			a.printUnwrapped(result.remarks)
		}
		if err == nil && !result.Legal {
			return errNo
		}
		return err
	}
	return cmd
}

// printUnwrapped leaves sentences whole for a script, and wraps them on a screen.
func (a *app) printUnwrapped(remarks []present.Remark) {
	style := a.style(a.out).Unwrapped(a.out)
	for _, remark := range remarks {
		a.print(style.Remark(remark))
	}
}

func (a *app) explain(fen string, moves []string, notation rules.Notation) (explanation, error) {
	start, err := a.readFEN(fen)
	if err != nil {
		return explanation{}, err
	}
	if len(moves) == 0 {
		return explanation{}, a.trouble("error.no-move", locales.Args{})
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
	result.remarks, result.board = a.Judged(before, verdict, game)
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
