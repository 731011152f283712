package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	// searchPatience bounds the search of one position given on the command line.
	searchPatience = time.Minute
	longestSolved  = 10
)

type solution struct {
	Mate       int             `json:"mate"`
	Keys       []string        `json:"keys"`
	Themes     []puzzles.Theme `json:"themes"`
	Difficulty int             `json:"difficulty"`

	position rules.Position
	analysis puzzles.Analysis
}

func (sh chessCommands) solveCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "réitigh", english: "solve", summary: "help.command.solve", operands: "help.operand.fen",
		details: "help.details.solve", least: 1, most: many,
	})
	limit := cmd.Flags().Int("mate", puzzles.MaxMate, sh.Text("help.flag.longest-mate"))
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := sh.inRange("--mate", *limit, 1, longestSolved); err != nil {
			return err
		}
		prover := puzzles.NewProver()
		solve := func(fen string) (solution, error) { return sh.solve(cmd.Context(), prover, fen, *limit) }
		if slices.Equal(args, []string{"-"}) {
			return answerLines(sh.shell, solve)
		}
		// A FEN typed without quotes arrives in pieces.
		result, err := solve(strings.Join(args, " "))
		switch {
		case err != nil && *asJSON:
			_ = printJSON(sh.shell, errorJSON{err.Error()}) // the error itself is returned below
		case err != nil:
		case *asJSON:
			err = printJSON(sh.shell, result)
		default:
			sh.tellSolution(&result, *limit)
		}
		if err == nil && result.Mate == 0 {
			return errNo
		}
		return err
	}
	return cmd
}

func (sh chessCommands) solve(ctx context.Context, prover *puzzles.Prover, fen string, limit int) (solution, error) {
	position, err := sh.readFEN(fen)
	if err != nil {
		return solution{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, searchPatience)
	defer cancel()
	analysis, err := prover.Analyse(ctx, &position, limit)
	if err != nil {
		return solution{}, sh.trouble("error.budget", locales.Args{})
	}
	result := solution{analysis.Mate, []string{}, neverNull(analysis.Themes), analysis.Difficulty, position, analysis}
	for _, key := range analysis.Keys {
		result.Keys = append(result.Keys, key.String())
	}
	slices.Sort(result.Keys)
	return result, nil
}

func (sh chessCommands) tellSolution(s *solution, limit int) {
	if s.Mate == 0 {
		sh.tell("puzzle.no-mate", locales.Args{Side: s.position.Turn(), Count: limit})
		return
	}
	var keys []string
	for _, key := range s.analysis.Keys {
		keys = append(keys, s.position.SAN(key, sh.Letters))
	}
	sh.tell("puzzle.solved", locales.Args{
		Title: sh.MateIn(s.Mate), List: strings.Join(keys, ", "), Move: sh.Moves(&s.position, s.analysis.Line),
		Name: themeNames(sh.Presenter, s.Themes), Number: s.Difficulty,
	})
}
