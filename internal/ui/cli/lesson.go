package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
)

func (a *app) lessonCommand() *cobra.Command {
	cmd := a.command(spec{irish: "ceacht", english: "lesson", summary: "help.command.lesson", operands: "help.operand.name", most: many})
	cmd.ValidArgsFunction = a.completeLessons
	notes := cmd.Flags().Bool("notes", false, a.Text("help.flag.notes"))
	restart := cmd.Flags().Bool("restart", false, a.Text("progress.help.restart"))
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		lesson := a.library.Lessons()[0]
		if len(args) > 0 {
			if lesson, err = a.findLesson(strings.Join(args, " ")); err != nil {
				return err
			}
		}
		if *notes {
			a.print(a.style(a.out).Markdown(a.Notes(lesson)))
			return nil
		}
		return a.take(cmd.Context(), func(learner *study.Learner) (*study.Run, error) {
			if len(args) == 0 {
				lesson = cmp.Or(learner.Home().CarryOn, &progress.Standing{Lesson: lesson}).Lesson
			}
			if *restart {
				return learner.Restart(lesson, a.Notation()), nil
			}
			return learner.Lesson(lesson, a.Notation()), nil
		})
	}
	return cmd
}

// findLesson takes an id, or a title in either language such as "rook".
func (a *app) findLesson(name string) (*lessons.Lesson, error) {
	if lesson := a.library.Lesson(name); lesson != nil {
		return lesson, nil
	}
	var ids []string
	for _, lesson := range a.library.Lessons() {
		for _, title := range []string{lesson.Title.GA, lesson.Title.EN} {
			if title, typed := textfile.Fold(title), textfile.Fold(name); typed != "" && (title == typed || strings.TrimPrefix(title, "the ") == typed) {
				return lesson, nil
			}
		}
		ids = append(ids, lesson.ID)
	}
	return nil, a.unknown("error.lesson", name, ids)
}

type lessonJSON struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Exercises int    `json:"exercises"`
	Unit      int    `json:"unit"`
}

func (a *app) lessonsCommand() *cobra.Command {
	cmd := a.command(spec{irish: "ceachtanna", english: "lessons", summary: "help.command.lessons"})
	asJSON := a.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if !*asJSON {
			a.listLessons()
			return nil
		}
		return printEach(a, a.library.Lessons(), func(lesson *lessons.Lesson) lessonJSON {
			return lessonJSON{lesson.ID, a.Authored(lesson.Title), lesson.Exercises(), lesson.Unit}
		})
	}
	return cmd
}

func (a *app) listLessons() {
	all := a.library.Lessons()
	var rows []row
	for i, lesson := range all {
		rows = append(rows, row{lesson.ID, a.Say("lesson.listed", locales.Args{Title: a.Authored(lesson.Title), Count: lesson.Exercises()})})
		if i+1 == len(all) || all[i+1].Unit != lesson.Unit {
			a.table(a.UnitTitle(lesson.Unit), rows)
			rows = nil
		}
	}
	a.print("")
	a.tell("lesson.how-to-start", locales.Args{Name: all[0].ID})
}
