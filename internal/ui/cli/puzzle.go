package cli

import (
	"context"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/puzzles"
)

// puzzleFlags are --mate and --theme.
type puzzleFlags struct {
	mate  int
	theme string
}

func (a *app) puzzleFlags(cmd *cobra.Command) *puzzleFlags {
	f := &puzzleFlags{}
	cmd.Flags().IntVar(&f.mate, "mate", library.AnyMate, a.Text("help.flag.mate"))
	cmd.Flags().StringVar(&f.theme, "theme", "", a.Text("help.flag.theme"))
	completeFlag(cmd, "theme", themeIDs()...)
	return f
}

func themeIDs() (ids []string) {
	for _, theme := range puzzles.Themes() {
		ids = append(ids, string(theme))
	}
	return ids
}

// filter takes a theme by its id, or by its name in either language.
func (a *app) filter(cmd *cobra.Command, f *puzzleFlags) (library.Filter, error) {
	filter := library.Filter{Mate: f.mate, Theme: puzzles.Theme(f.theme)}
	if cmd.Flags().Changed("mate") {
		if err := a.inRange("--mate", f.mate, 0, puzzles.MaxMate); err != nil {
			return filter, err
		}
	}
	if f.theme == "" || len(a.library.PackPuzzles(library.Filter{Mate: library.AnyMate, Theme: filter.Theme})) > 0 {
		return filter, nil
	}
	other := a.Presenter
	other.Catalogue = a.library.Catalogue(a.Language().Other())
	for _, theme := range puzzles.Themes() {
		for _, name := range []string{string(theme), a.ThemeName(theme), other.ThemeName(theme)} {
			if textfile.Fold(name) == textfile.Fold(f.theme) {
				return library.Filter{Mate: f.mate, Theme: theme}, nil
			}
		}
	}
	return filter, a.trouble("error.theme", locales.Args{Value: textfile.Excerpt(f.theme), List: a.List(themeIDs())})
}

func (a *app) puzzleCommand() *cobra.Command {
	cmd := a.command(spec{irish: "fadhb", english: "puzzle", summary: "help.command.puzzle", operands: "help.operand.name", most: 1})
	flags := a.puzzleFlags(cmd)
	fen := cmd.Flags().String("fen", "", a.Text("help.flag.fen"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		filter, err := a.filter(cmd, flags)
		var series []*puzzles.Puzzle
		switch ownPosition := cmd.Flags().Changed("fen"); {
		case err != nil:
		case ownPosition && len(args) > 0:
			err = a.badUsage("error.id-and-fen", locales.Args{})
		case ownPosition:
			series, err = a.ownPuzzle(cmd.Context(), *fen, filter.Mate)
		case len(args) > 0:
			series, err = a.namedPuzzle(cmd.Context(), args[0])
		}
		if err != nil {
			return err
		}
		return a.take(cmd.Context(), func(learner *study.Learner) (*study.Run, error) {
			if series != nil {
				return learner.Puzzles(series, a.Notation()), nil
			}
			if run := learner.Practice(filter, a.Notation()); run != nil {
				return run, nil
			}
			return nil, &failure{statusNo, a.Text("puzzle.none")}
		})
	}
	return cmd
}

// ownPuzzle finds the length of the mate itself if none is given.
func (a *app) ownPuzzle(ctx context.Context, fen string, mate int) ([]*puzzles.Puzzle, error) {
	position, err := a.readFEN(fen)
	if err != nil {
		return nil, err
	}
	puzzle := &puzzles.Puzzle{Position: position, Mate: mate}
	if mate == library.AnyMate {
		puzzle.Mate = puzzles.MaxMate
	}
	if err := a.inRange("--mate", puzzle.Mate, 1, puzzles.MaxMate); err != nil {
		return nil, err
	}
	shortest, err := a.proveMate(ctx, puzzle)
	if mate == library.AnyMate {
		puzzle.Mate = shortest
	}
	return []*puzzles.Puzzle{puzzle}, err
}

func (a *app) namedPuzzle(ctx context.Context, id string) ([]*puzzles.Puzzle, error) {
	puzzle := a.library.Puzzle(id)
	if puzzle == nil {
		return nil, a.unknown("error.puzzle", id, nil)
	}
	var err error
	if puzzle.Mate > 0 {
		_, err = a.proveMate(ctx, puzzle)
	}
	return []*puzzles.Puzzle{puzzle}, err
}

// proveMate spares a child the search for a mate that is not there.
func (a *app) proveMate(ctx context.Context, puzzle *puzzles.Puzzle) (shortest int, err error) {
	ctx, cancel := context.WithTimeout(ctx, searchPatience)
	defer cancel()
	if shortest, err = exercise.ShortestMate(ctx, &puzzle.Position, puzzle.Mate); err != nil {
		return 0, a.trouble("error.budget", locales.Args{})
	}
	if shortest == 0 {
		a.tell("puzzle.no-mate", locales.Args{Side: puzzle.Position.Turn(), Count: puzzle.Mate})
		return 0, errNo
	}
	return shortest, nil
}
