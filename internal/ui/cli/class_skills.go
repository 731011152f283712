package cli

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classroom"
	"ficheall/locales"
)

// pupilSkillsJSON has the ids of the skills under each footing.
type pupilSkillsJSON struct {
	ID       profile.ID `json:"id"`
	Name     string     `json:"name"`
	Needs    []string   `json:"needs"`
	Learning []string   `json:"learning"`
	Secure   []string   `json:"secure"`
	New      []string   `json:"new"`
}

func pupilsSkills(table *classroom.SkillTable) (objects []pupilSkillsJSON) {
	for i, pupil := range table.Pupils {
		ids := map[classroom.Footing][]string{}
		for _, column := range table.Columns {
			ids[column.Footings[i]] = append(ids[column.Footings[i]], column.ID())
		}
		objects = append(objects, pupilSkillsJSON{
			pupil.ID, pupil.Name, neverNull(ids[classroom.NeedsPractice]), neverNull(ids[classroom.Learning]),
			neverNull(ids[classroom.Secure]), neverNull(ids[classroom.NotBegun]),
		})
	}
	return objects
}

func (sh classCommands) classSkillsCommand() *cobra.Command {
	var path string
	var asJSON, asCSV, force *bool
	s := spec{irish: "scileanna", english: "skills", summary: "needs.help", operands: "class.operand.class", least: 1, most: 1}
	cmd := sh.onClass(s, func(c *openClass, _ []string) error {
		wantsCSV := *asCSV || path != ""
		table, err := c.school.Skills(c.ID)
		switch {
		case err != nil:
			return err
		case wantsCSV && *asJSON:
			return sh.badUsage("needs.one-form", locales.Args{})
		case wantsCSV:
			return sh.export(path, *force, func(w io.Writer) error { return table.WriteCSV(w, sh.Presenter) })
		case *asJSON:
			return printEach(sh.shell, pupilsSkills(&table), func(object pupilSkillsJSON) pupilSkillsJSON { return object })
		}
		sh.printSkillTable(&table, c.labels)
		return nil
	})
	asJSON, asCSV = sh.jsonFlag(cmd), cmd.Flags().Bool("csv", false, sh.Text("needs.csv"))
	cmd.Flags().StringVarP(&path, "output", "o", "", sh.Text("progress.help.output"))
	force = sh.forceFlag(cmd)
	return cmd
}

var footingMarks = map[classroom.Footing]string{
	classroom.NeedsPractice: "!", classroom.Learning: "o", classroom.Secure: "+", classroom.NotBegun: ".",
}

// printSkillTable ends with the summary, which is what a long table would push off the screen.
func (sh classCommands) printSkillTable(table *classroom.SkillTable, labels classroom.Labels) {
	style, columns := sh.style(sh.out), table.Begun()
	sh.print(style.Bold(style.Wrap(sh.Text("needs.question"))))
	if len(columns) > 0 {
		sh.printFootings(labels.Of(table.Pupils), columns)
		var rows []row
		for i, column := range columns {
			rows = append(rows, row{strconv.Itoa(i + 1), sh.Authored(column.Lesson.Title) + " (" + column.ID() + ")"})
		}
		sh.table(sh.Text("needs.tab"), rows)
	}
	most, _ := table.Needed()
	if len(most) == 0 {
		sh.print("\n" + style.Wrap(table.Summary(sh.Presenter)))
		return
	}
	var rows []row
	for _, column := range most {
		rows = append(rows, row{column.ID(), labels.List(column.Needing)})
	}
	sh.table(table.Summary(sh.Presenter), rows)
	sh.tell("needs.how-to-set", locales.Args{})
}

// A skill takes one character, in groups, so that forty-five fit beside a name in eighty columns.
const (
	marksInGroup = 5
	widestName   = 24
)

func (sh classCommands) printFootings(names []string, columns []classroom.SkillColumn) {
	width := 0
	for _, name := range names {
		width = min(max(width, ansi.StringWidth(name)), widestName)
	}
	printRow := func(label string, groups []string) {
		// The end of a name is kept, since that is where namesakes differ.
		if extra := ansi.StringWidth(label) - width; extra > 0 {
			label = ansi.Truncate(label, width/2, "~") + ansi.TruncateLeft(label, extra+width/2, "")
		}
		padding := strings.Repeat(" ", max(width-ansi.StringWidth(label), 0))
		sh.print(strings.TrimRight(label+padding+"  "+strings.Join(groups, " "), " "))
	}
	var numbers []string
	for first := 0; first < len(columns); first += marksInGroup {
		number := strconv.Itoa(first + 1)
		numbers = append(numbers, number+strings.Repeat(" ", marksInGroup-len(number)))
	}
	sh.print("")
	printRow("", numbers)
	for i, name := range names {
		printRow(name, marksOf(i, columns))
	}
	var key []string
	for _, footing := range classroom.Footings() {
		key = append(key, footingMarks[footing]+" "+footing.Name(sh.Presenter))
	}
	sh.print("\n" + strings.Join(key, "   "))
}

func marksOf(pupil int, columns []classroom.SkillColumn) (groups []string) {
	for group := range slices.Chunk(columns, marksInGroup) {
		var marks strings.Builder
		for _, column := range group {
			marks.WriteString(footingMarks[column.Footings[pupil]])
		}
		groups = append(groups, marks.String())
	}
	return groups
}
