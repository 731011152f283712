package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
)

// listCommands show what the library holds.
type listCommands struct{ operands }

type lessonJSON struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Exercises int    `json:"exercises"`
	Unit      int    `json:"unit"`
}

func (sh listCommands) lessonsCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "ceachtanna", english: "lessons", summary: "help.command.lessons"})
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if !*asJSON {
			sh.listLessons()
			return nil
		}
		return printEach(sh.shell, sh.library.Lessons(), func(lesson *lessons.Lesson) lessonJSON {
			return lessonJSON{lesson.ID, sh.Authored(lesson.Title), lesson.Exercises(), lesson.Unit}
		})
	}
	return cmd
}

func (sh listCommands) listLessons() {
	for _, part := range sh.library.Parts() {
		var rows []row
		for _, lesson := range part.Lessons {
			rows = append(rows, row{lesson.ID, sh.Say("lesson.listed", locales.Args{Title: sh.Authored(lesson.Title), Count: lesson.Exercises()})})
		}
		sh.table(sh.Text(part.Title), rows)
	}
	sh.print("")
	sh.tell("lesson.how-to-start", locales.Args{Name: sh.library.Lessons()[0].ID})
}

func (sh listCommands) puzzlesCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "fadhbanna", english: "puzzles", summary: "help.command.puzzles"})
	flags, asJSON := sh.puzzleFlags(cmd), sh.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := sh.filter(cmd, flags)
		if err != nil {
			return err
		}
		all := sh.library.Puzzles(filter)
		if len(all) == 0 {
			return &failure{statusNo, sh.Text("puzzle.none")}
		}
		var rows []row
		for _, puzzle := range all {
			if !*asJSON {
				rows = append(rows, row{puzzle.ID, sh.aboutPuzzle(puzzle)})
			} else if err := printJSON(sh.shell, newPuzzleJSON(puzzle)); err != nil {
				return err
			}
		}
		sh.table(sh.Say("puzzle.listed", locales.Args{Number: len(rows)}), rows)
		return nil
	}
	return cmd
}

func (sh listCommands) aboutPuzzle(puzzle *puzzles.Puzzle) string {
	parts := []string{sh.PuzzleKindName(puzzle)}
	if puzzle.Difficulty > 0 {
		parts[0] += " (" + strconv.Itoa(puzzle.Difficulty) + ")"
	}
	if len(puzzle.Themes) > 0 {
		parts = append(parts, themeNames(sh.Presenter, puzzle.Themes))
	}
	return strings.Join(parts, ": ")
}
