package cli

import (
	"context"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/locales"
	"ficheall/puzzles"
)

func (sh studyCommands) puzzleCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "fadhb", english: "puzzle", summary: "help.command.puzzle", operands: "help.operand.name", most: 1})
	flags := sh.puzzleFlags(cmd)
	fen := cmd.Flags().String("fen", "", sh.Text("help.flag.fen"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		filter, err := sh.filter(cmd, flags)
		var series []*puzzles.Puzzle
		switch ownPosition := cmd.Flags().Changed("fen"); {
		case err != nil:
		case ownPosition && len(args) > 0:
			err = sh.badUsage("error.id-and-fen", locales.Args{})
		case ownPosition:
			series, err = sh.ownPuzzle(cmd.Context(), *fen, filter.Kind)
		case len(args) > 0:
			series, err = sh.namedPuzzle(cmd.Context(), args[0])
		}
		if err != nil {
			return err
		}
		return sh.take(cmd.Context(), func(learner *study.Learner) (study.Run, error) {
			if series != nil {
				return learner.Puzzles(series, sh.Notation()), nil
			}
			run, err := learner.Practice(filter, sh.Notation())
			if err != nil {
				return nil, &failure{statusNo, study.Explain(sh.Presenter, err)}
			}
			return run, nil
		})
	}
	return cmd
}

// ownPuzzle finds the length of the mate itself if none is given.
func (sh studyCommands) ownPuzzle(ctx context.Context, fen string, kind puzzlekind.Kind) ([]*puzzles.Puzzle, error) {
	position, err := sh.readFEN(fen)
	if err != nil {
		return nil, err
	}
	puzzle := &puzzles.Puzzle{Position: position, Mate: kind.Number()}
	if kind == puzzlekind.Any {
		puzzle.Mate = puzzles.MaxMate
	}
	if err := sh.inRange("--mate", puzzle.Mate, 1, puzzles.MaxMate); err != nil {
		return nil, err
	}
	shortest, err := sh.proveMate(ctx, puzzle)
	if kind == puzzlekind.Any {
		puzzle.Mate = shortest
	}
	return []*puzzles.Puzzle{puzzle}, err
}

func (sh studyCommands) namedPuzzle(ctx context.Context, id string) ([]*puzzles.Puzzle, error) {
	puzzle := sh.library.Puzzle(id)
	if puzzle == nil {
		return nil, sh.unknown("error.puzzle", id, nil)
	}
	var err error
	if puzzlekind.Of(puzzle).IsMate() {
		_, err = sh.proveMate(ctx, puzzle)
	}
	return []*puzzles.Puzzle{puzzle}, err
}

// proveMate spares a child the search for a mate that is not there.
func (sh studyCommands) proveMate(ctx context.Context, puzzle *puzzles.Puzzle) (shortest int, err error) {
	ctx, cancel := context.WithTimeout(ctx, searchPatience)
	defer cancel()
	if shortest, err = exercise.ShortestMate(ctx, &puzzle.Position, puzzle.Mate); err != nil {
		return 0, sh.trouble("error.budget", locales.Args{})
	}
	if shortest == 0 {
		sh.tell("puzzle.no-mate", locales.Args{Side: puzzle.Position.Turn(), Count: puzzle.Mate})
		return 0, errNo
	}
	return shortest, nil
}

func (sh studyCommands) dailyCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "inniu", english: "daily", summary: "help.command.daily"})
	level := cmd.Flags().Int("level", 1, sh.Text("help.flag.daily-level"))
	date := cmd.Flags().String("date", "", sh.Text("help.flag.date"))
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := sh.inRange("--level", *level, library.CaptureLevel, library.DailyLevels); err != nil {
			return err
		}
		day, err := sh.readDate(*date)
		if err != nil {
			return err
		}
		puzzle, err := library.Daily(*level, day)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(sh.shell, newPuzzleJSON(puzzle))
		}
		return sh.take(cmd.Context(), func(learner *study.Learner) (study.Run, error) {
			return learner.Daily(*level, day, sh.Notation())
		})
	}
	return cmd
}
