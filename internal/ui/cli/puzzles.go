package cli

import (
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/puzzles"
)

type puzzleJSON struct {
	ID         string          `json:"id"`
	FEN        string          `json:"fen"`
	Mate       int             `json:"mate"`
	Themes     []puzzles.Theme `json:"themes"`
	Difficulty int             `json:"difficulty"`
}

func newPuzzleJSON(p *puzzles.Puzzle) puzzleJSON {
	return puzzleJSON{p.ID, p.Position.FEN(), p.Mate, neverNull(p.Themes), p.Difficulty}
}

// neverNull makes an empty list print as [].
func neverNull[T any](list []T) []T { return append([]T{}, list...) }

func (a *app) puzzlesCommand() *cobra.Command {
	cmd := a.command(spec{irish: "fadhbanna", english: "puzzles", summary: "help.command.puzzles"})
	flags, asJSON := a.puzzleFlags(cmd), a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := a.filter(cmd, flags)
		if err != nil {
			return err
		}
		all := a.library.Puzzles(filter)
		if len(all) == 0 {
			return &failure{statusNo, a.Text("puzzle.none")}
		}
		var rows []row
		for _, puzzle := range all {
			if !*asJSON {
				rows = append(rows, row{puzzle.ID, a.aboutPuzzle(puzzle.Mate, puzzle.Themes, puzzle.Difficulty)})
			} else if err := printJSON(a, newPuzzleJSON(puzzle)); err != nil {
				return err
			}
		}
		a.table(a.Say("puzzle.listed", locales.Args{Number: len(rows)}), rows)
		return nil
	}
	return cmd
}

func (a *app) aboutPuzzle(mate int, themes []puzzles.Theme, difficulty int) string {
	parts := []string{a.MateIn(mate)}
	if difficulty > 0 {
		parts[0] += " (" + strconv.Itoa(difficulty) + ")"
	}
	if len(themes) > 0 {
		parts = append(parts, a.themeNames(themes))
	}
	return strings.Join(parts, ": ")
}

func (a *app) themeNames(themes []puzzles.Theme) string {
	names := make([]string, len(themes))
	for i, theme := range themes {
		names[i] = a.ThemeName(theme)
	}
	return strings.Join(names, ", ")
}

func (a *app) dailyCommand() *cobra.Command {
	cmd := a.command(spec{irish: "inniu", english: "daily", summary: "help.command.daily"})
	level := cmd.Flags().Int("level", 1, a.Text("help.flag.daily-level"))
	date := cmd.Flags().String("date", "", a.Text("help.flag.date"))
	asJSON := a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := a.inRange("--level", *level, 1, library.DailyLevels); err != nil {
			return err
		}
		day, err := a.readDate(*date)
		if err != nil {
			return err
		}
		puzzle, err := library.Daily(*level, day)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(a, newPuzzleJSON(puzzle))
		}
		return a.take(cmd.Context(), func(learner *study.Learner) (*study.Run, error) {
			return learner.Daily(*level, day, a.Notation())
		})
	}
	return cmd
}

// readDate takes no date as today.
func (a *app) readDate(text string) (time.Time, error) {
	if text == "" {
		return time.Now(), nil
	}
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, a.badUsage("error.date", locales.Args{Value: textfile.Excerpt(text)})
	}
	// Noon is on the same date in every zone's summer and winter time.
	return time.Date(day.Year(), day.Month(), day.Day(), 12, 0, 0, 0, time.Local), nil
}
