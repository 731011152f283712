package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/rules"
)

// judgedMove is the verdict on a legal move, or the explanation of an illegal one.
type judgedMove struct {
	Legal      bool          `json:"legal"`
	Verdict    judge.Verdict `json:"verdict,omitempty"`
	Text       string        `json:"text"`
	Reason     rules.Reason  `json:"reason,omitempty"`
	Cause      judge.Cause   `json:"cause,omitempty"`
	Squares    []string      `json:"squares,omitzero"`
	Line       []string      `json:"line,omitzero"`
	Better     string        `json:"better,omitempty"`
	BetterLine []string      `json:"better_line,omitzero"`
	UCI        string        `json:"uci,omitempty"`
	SAN        string        `json:"san,omitempty"`

	remarks []present.Remark
	board   present.Board
}

func (sh chessCommands) judgeCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "meas", english: "judge", summary: "verdict.judge.summary", operands: "help.operand.moves",
		details: "verdict.judge.details", least: 1, most: many,
	})
	fen, asJSON := sh.startFlag(cmd), sh.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		notation := sh.Notation()
		if slices.Equal(args, []string{"-"}) {
			return answerLines(sh.shell, func(line string) (judgedMove, error) {
				fields := strings.Split(strings.TrimRight(line, "\t "), "\t")
				return sh.judgeLast(cmd.Context(), fields[0], fields[1:], notation)
			})
		}
		result, err := sh.judgeLast(cmd.Context(), *fen, args, notation)
		switch {
		case err != nil:
		case *asJSON:
			err = printJSON(sh.shell, result)
		default:
			sh.showJudged(&result)
		}
		if err == nil && !result.Legal {
			return errNo
		}
		return err
	}
	return cmd
}

func (sh chessCommands) showJudged(move *judgedMove) {
	sh.console().Board(&move.board, exercise.Nothing)
	sh.printUnwrapped(move.remarks)
}

// judgeLast judges the last of some moves, or explains the first that is illegal.
func (sh chessCommands) judgeLast(ctx context.Context, fen string, moves []string, notation rules.Notation) (judgedMove, error) {
	explained, err := sh.explain(fen, moves, notation)
	if err != nil {
		return judgedMove{}, err
	}
	if !explained.Legal {
		return judgedMove{
			Text: explained.Text, Reason: explained.Reason, Squares: explained.Squares,
			remarks: explained.remarks, board: explained.board,
		}, nil
	}
	start, err := sh.readFEN(fen)
	if err != nil {
		return judgedMove{}, err
	}
	game := rules.NewGame(start)
	read := func(text string) rules.Move { return game.Read(textfile.Decode([]byte(text)), notation).Move }
	last := len(moves) - 1
	for _, text := range moves[:last] {
		if err := game.Play(read(text)); err != nil {
			return judgedMove{}, err
		}
	}
	j, err := judge.Move(ctx, game, read(moves[last]))
	if err != nil {
		return judgedMove{}, err
	}
	return sh.judged(&j), nil
}

func (sh chessCommands) judged(j *judge.Judgement) judgedMove {
	move := judgedMove{
		Legal: true, Verdict: j.Verdict, Text: sh.VerdictText(j),
		UCI: j.Move.String(), SAN: j.Before.SAN(j.Move, rules.EnglishLetters),
		remarks: sh.VerdictRemarks(j), board: present.VerdictBoard(j),
	}
	if j.Verdict == judge.Good {
		return move
	}
	move.Cause, move.Better = j.Cause, j.Better.String()
	move.Squares = neverNull(slices.Sorted(slices.Values(j.Squares.Names())))
	move.Line, move.BetterLine = inUCI(j.Line), inUCI(j.BetterLine)
	return move
}

// inUCI leaves a pass on a teaching board unwritten, as the moves given to `explain` do.
func inUCI(line []rules.Move) []string {
	written := []string{}
	for _, m := range line {
		if m != rules.NoMove {
			written = append(written, m.String())
		}
	}
	return written
}
