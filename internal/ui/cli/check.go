package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/content"
	"ficheall/internal/author/check"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/lessons"
	"ficheall/locales"
)

// authorCommands are for those who write lessons and puzzles.
type authorCommands struct{ operands }

func (sh authorCommands) checkCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "seiceáil", english: "check", summary: "help.command.check", operands: "help.operand.path", most: 1})
	answers := cmd.Flags().Bool("answers", false, sh.Text("help.flag.answers"))
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *answers && *asJSON {
			return sh.badUsage("warning.answers-as-json", locales.Args{})
		}
		shown := checkOutput{answers: *answers, asJSON: *asJSON}
		if len(args) == 0 {
			args = sh.packs
		}
		if len(args) == 0 {
			return sh.check(cmd, library.ReadPack(content.FS), "content", shown)
		}
		for _, path := range args {
			pack, folder, err := sh.readPack(path)
			if err == nil {
				err = sh.check(cmd, pack, folder, shown)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

// checkOutput is what the flags of check ask to see.
type checkOutput struct{ answers, asJSON bool }

func (sh authorCommands) check(cmd *cobra.Command, pack *library.Pack, folder string, shown checkOutput) error {
	faults, exercises := check.Prove(cmd.Context(), pack), 0
	for _, lesson := range pack.Lessons {
		exercises += lesson.Exercises()
		if shown.answers {
			sh.listAnswers(cmd.Context(), lesson)
		}
	}
	warnings := check.Warnings(cmd.Context(), pack.Lessons)
	findings := sh.findings(folder, faults, warnings)
	if shown.asJSON {
		err := printEach(sh.shell, findings, func(f findingJSON) findingJSON { return f })
		if err == nil && len(faults) > 0 {
			return errNo
		}
		return err
	}
	for _, found := range findings {
		sh.print(found.Text)
	}
	if len(warnings) > 0 {
		sh.tell("warning.total", locales.Args{Number: len(warnings)})
	}
	if len(faults) > 0 {
		sh.tell("fault.total", locales.Args{Count: len(faults)})
		return errNo
	}
	sh.tell("fault.sound", locales.Args{Number: len(pack.Lessons), Total: exercises, Count: len(pack.Puzzles)})
	if len(pack.Plan) > 0 {
		sh.tell("plan.sound", locales.Args{Number: len(pack.Plan)})
	}
	return nil
}

// listAnswers shows an author what will be accepted in each exercise.
func (sh authorCommands) listAnswers(ctx context.Context, lesson *lessons.Lesson) {
	var rows []row
	for i := range lesson.Steps {
		if step := &lesson.Steps[i]; step.Kind != lessons.Reading {
			searching, stop := context.WithTimeout(ctx, searchPatience)
			answers := sh.Answers(searching, exercise.New(step, sh.Notation()))
			stop()
			rows = append(rows, row{strconv.Itoa(i+1) + " " + string(step.Kind), answers})
		}
	}
	sh.table(sh.Authored(lesson.Title), rows)
}
