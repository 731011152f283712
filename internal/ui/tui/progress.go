package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
)

// totals are a learner's figures, under a bar of the course done.
func (m *model) totals(o *progress.Overview, width int) []string {
	done := min(o.LessonsDone*width/len(o.Course), width)
	lines := []string{chartPen.paint(strings.Repeat(m.symbol("█", "#"), done)) + strings.Repeat(m.symbol("░", "."), width-done)}
	for _, total := range m.Totals(o) {
		lines = append(lines, m.plain(total, width)...)
	}
	return lines
}

// whereabouts is the stretch of the path that the learner is on.
func (m *model) whereabouts(o *progress.Overview, width int) []string {
	part := &o.Parts[o.PartHere()]
	return slices.Concat(painted(bold, m.plain(m.Text(part.Title), width)), fit(m.style(width).Stones(o, part), width))
}

// chartPen is the terminal's own green, which suits its own background.
const chartPen pen = "32"

func (m *model) openProgress(o progress.Overview, collection study.Collection) {
	m.push(&reader{model: m, text: func(width int) (string, []string) {
		lines := slices.Concat(
			m.totals(&o, width), []string{""},
			fit(m.style(width).Shelf(m.Presenter, collection.Shelf(m.Presenter)), width), []string{""},
			fit(m.style(width).Path(m.Presenter, &o, false), width), []string{""},
			painted(bold, m.plain(m.Text("progress.chart"), width)), m.chart(o.Recent[:], width, min(m.height-17, 14)),
		)
		for _, need := range o.Advice {
			lines = append(append(lines, ""), m.plain(m.Advice(need.Lesson), width)...)
		}
		return m.Text("progress.title"), lines
	}})
}

// chart has a bar for each day, with its figure on top.
func (m *model) chart(days []progress.DayCount, width, height int) []string {
	each := width / len(days)
	centred := func(text string) string { return pad(pad("", (each-widthOf(text))/2)+text, each) }
	most := max(slices.MaxFunc(days, func(a, b progress.DayCount) int { return a.Solved - b.Solved }).Solved, height)
	lines := make([]string, height+4)
	for _, day := range days {
		bar := (day.Solved*height + most - 1) / most
		for row := range height + 1 {
			switch level := height - row; {
			case level < bar:
				lines[row] += centred(chartPen.paint(strings.Repeat(m.symbol("█", "#"), each-2)))
			case level == bar:
				lines[row] += centred(strconv.Itoa(day.Solved))
			default:
				lines[row] += centred("")
			}
		}
		lines[height+1] += strings.Repeat(m.symbol("─", "-"), each)
		lines[height+2] += centred(ansi.Truncate(m.line(m.Weekday(day.Day), width), 2, ""))
		lines[height+3] += centred(strconv.Itoa(day.Day.Time().Day()))
	}
	return lines
}
