package classroom

import (
	"io"
	"slices"
	"strconv"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Footing is how a pupil stands in a skill. It sets apart, among those who are learning
// it, the ones for whom it is weak.
type Footing string

// The footings. Their values are promised in JSON.
const (
	NeedsPractice Footing = "needs"
	Learning      Footing = "learning"
	Secure        Footing = "secure"
	NotBegun      Footing = "new"
)

// Footings are in the order of a table's key.
func Footings() []Footing { return []Footing{NeedsPractice, Learning, Secure, NotBegun} }

func footingOf(m *progress.Mastery) Footing {
	switch {
	case m.IsWeak():
		return NeedsPractice
	case m.State == progress.SkillLearning:
		return Learning
	case m.State == progress.SkillSecure:
		return Secure
	}
	return NotBegun
}

// Name is a word or two.
func (f Footing) Name(p present.Presenter) string {
	if f == NeedsPractice {
		return p.Text("needs.footing")
	}
	return p.SkillState(progress.SkillState(f))
}

// DrillForNeed is enough positions to make a weak skill secure, with room for a slip or two.
const DrillForNeed = 10

// SkillTable is a class's pupils by skills. It has no total for a pupil, so nobody is ranked.
type SkillTable struct {
	// Pupils are in the order of their names, and Columns in that of the course.
	Pupils  []roster.Pupil
	Columns []SkillColumn
}

// SkillColumn is how a class stands in one skill.
type SkillColumn struct {
	skill.Skill
	// Footings has one for each of the table's pupils.
	Footings []Footing
	// Needing are those whose footing is NeedsPractice.
	Needing []roster.Pupil
}

// Skills has a column for every skill of the course.
func (s *School) Skills(class roster.ClassID) (SkillTable, error) {
	g, err := s.glance(class)
	table := SkillTable{Pupils: g.pupils}
	for _, one := range skill.All(s.library.Lessons()) {
		table.Columns = append(table.Columns, SkillColumn{Skill: one})
	}
	for _, pupil := range g.pupils {
		for i, mastery := range g.recordOf(pupil).Skills(s.library) {
			table.Columns[i].add(pupil, footingOf(&mastery))
		}
	}
	return table, err
}

func (c *SkillColumn) add(pupil roster.Pupil, footing Footing) {
	c.Footings = append(c.Footings, footing)
	if footing == NeedsPractice {
		c.Needing = append(c.Needing, pupil)
	}
}

// Begun leaves out the skills that are new to everyone.
func (t *SkillTable) Begun() []SkillColumn {
	return slices.DeleteFunc(slices.Clone(t.Columns), func(c SkillColumn) bool {
		return !slices.ContainsFunc(c.Footings, func(f Footing) bool { return f != NotBegun })
	})
}

// skillsAtOnce is as many as a teacher can take up in one lesson.
const skillsAtOnce = 3

// Needed lists the skills that anyone needs, from the one that most pupils do: the first few, and the rest.
func (t *SkillTable) Needed() (most, rest []SkillColumn) {
	needed := slices.DeleteFunc(slices.Clone(t.Columns), func(c SkillColumn) bool { return len(c.Needing) == 0 })
	slices.SortStableFunc(needed, func(a, b SkillColumn) int { return len(b.Needing) - len(a.Needing) })
	few := min(len(needed), skillsAtOnce)
	return needed[:few], needed[few:]
}

// Summary says in one sentence what most pupils need, or why nobody needs anything.
func (t *SkillTable) Summary(p present.Presenter) string {
	var needs []string
	most, _ := t.Needed()
	for _, column := range most {
		needs = append(needs, column.Need(p))
	}
	switch {
	case len(needs) > 0:
		return p.Say("needs.most", locales.Args{List: p.List(needs)})
	case len(t.Begun()) > 0:
		return p.Text("needs.nobody")
	}
	return p.Text("needs.not-begun")
}

// Need names the skill, and counts the pupils who need it.
func (c *SkillColumn) Need(p present.Presenter) string {
	return p.Say("needs.skill", locales.Args{Title: p.Authored(c.Lesson.Title), Count: len(c.Needing)})
}

// WriteCSV writes a row for each pupil, and a column for each skill.
func (t *SkillTable) WriteCSV(w io.Writer, p present.Presenter) error {
	rows := [][]string{{p.Text("class.column.name"), "id"}}
	for _, pupil := range t.Pupils {
		rows = append(rows, []string{pupil.Name, strconv.FormatInt(int64(pupil.ID), 10)})
	}
	for _, column := range t.Columns {
		rows[0] = append(rows[0], p.Authored(column.Lesson.Title))
		for i, footing := range column.Footings {
			rows[i+1] = append(rows[i+1], footing.Name(p))
		}
	}
	return textfile.WriteSheet(w, rows)
}
