package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/locales"
)

type skillJSON struct {
	ID     string              `json:"id"`
	Title  string              `json:"title"`
	Lesson string              `json:"lesson"`
	State  progress.SkillState `json:"state"`
	Drill  bool                `json:"drill"`
	Weak   bool                `json:"weak"`
	Due    bool                `json:"due"`
}

func (sh progressCommands) skillsCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "scileanna", english: "skills", summary: "drill.help.skills"})
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		c, err := sh.seatToReport(*asJSON)
		if err != nil {
			return err
		}
		skills, today := c.Learner.Skills(), progress.DayOf(c.Learner.Now())
		switch {
		case c.Learner.Trouble() != nil:
			return sh.storeTrouble(c.Learner.Trouble())
		case *asJSON:
			return printEach(sh.shell, skills, func(m progress.Mastery) skillJSON {
				return skillJSON{m.ID(), sh.Authored(m.Lesson.Title), m.Lesson.ID, m.State, m.Drill != nil, m.IsWeak(), m.IsDue(today)}
			})
		}
		sh.listSkills(skills, today)
		return nil
	}
	return cmd
}

func (sh progressCommands) listSkills(skills []progress.Mastery, today progress.Day) {
	var drilled, others []row
	for _, m := range skills {
		r := row{m.ID(), sh.SkillLabel(&m, today)}
		if m.Drill != nil {
			drilled = append(drilled, r)
		} else {
			others = append(others, r)
		}
	}
	sh.table(sh.Text("drill.skills"), drilled)
	sh.table(sh.Text("drill.without"), others)
	sh.print("")
	sh.tell("drill.how-to-start", locales.Args{Name: drilled[0].label})
}

// findDrill takes a skill's id, or its title in either language.
func (sh operands) findDrill(words ...string) (skill.Skill, error) {
	name := strings.Join(words, " ")
	lesson, _ := sh.findLesson(name) // its error would speak of lessons
	if lesson == nil {
		var ids []string
		for _, s := range skill.All(sh.library.Lessons()) {
			ids = append(ids, s.ID())
		}
		return skill.Skill{}, sh.unknown("drill.unknown", name, ids)
	}
	s, hasDrill := skill.DrilledIn(lesson)
	if !hasDrill {
		return s, sh.trouble("drill.none", locales.Args{Name: lesson.ID})
	}
	return s, nil
}

func (sh *shell) completeDrills(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var completions []string
	for _, s := range skill.Drilled(sh.library.Lessons()) {
		completions = append(completions, cobra.CompletionWithDesc(s.ID(), sh.Authored(s.Lesson.Title)))
	}
	return completions, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
