package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/study"
)

func (sh studyCommands) lessonCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "ceacht", english: "lesson", summary: "help.command.lesson", operands: "help.operand.name", most: many})
	cmd.ValidArgsFunction = sh.completeLessons
	notes := cmd.Flags().Bool("notes", false, sh.Text("help.flag.notes"))
	restart := cmd.Flags().Bool("restart", false, sh.Text("progress.help.restart"))
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		lesson := sh.library.Lessons()[0]
		if len(args) > 0 {
			if lesson, err = sh.findLesson(strings.Join(args, " ")); err != nil {
				return err
			}
		}
		if *notes {
			sh.print(sh.style(sh.out).Markdown(sh.Notes(lesson)))
			return nil
		}
		return sh.take(cmd.Context(), func(learner *study.Learner) (study.Run, error) {
			if len(args) == 0 {
				lesson = new(learner.Home()).NextLesson().Lesson
			}
			if *restart {
				return learner.Restart(lesson, sh.Notation()), nil
			}
			return learner.Lesson(lesson, sh.Notation()), nil
		})
	}
	return cmd
}
