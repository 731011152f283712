package line

import (
	"fmt"
	"slices"
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

// Progress prints the learner's totals, the lessons begun, a chart, their path and what they have collected.
func (c *Console) Progress(o *progress.Overview, collection study.Collection) {
	c.heading(c.Text("progress.title"))
	if name := c.Learner.Who().Name; name != "" {
		c.Tell(c.Say("progress.learner", locales.Args{Name: name}))
	}
	for _, total := range c.Totals(o) {
		c.Tell(total)
	}
	for _, part := range o.Parts {
		for i, standing := range part.Started() {
			if i == 0 {
				c.heading(c.Text(part.Title))
			}
			c.Print(term.Hang("  ", c.Style.Narrower(2).Wrap(c.Authored(standing.Lesson.Title))+c.result(&standing)))
		}
	}
	c.chart(o.Recent[:])
	c.Print("\n" + c.Style.Path(c.Presenter, o, c.InWords))
	c.Print("\n" + c.Style.Shelf(c.Presenter, collection.Shelf(c.Presenter)))
}

func (c *Console) heading(text string) { c.Print("\n" + c.Style.Bold(c.Style.Wrap(text))) }

// result follows a lesson's title: stars once it is done, and a count until then.
func (c *Console) result(s *progress.Standing) string {
	switch {
	case s.Done:
		return c.stars(s.Grade())
	case s.Started:
		return " (" + c.ExercisesDone(s) + ")"
	}
	return ""
}

// stars follow a title, if any were earned.
func (c *Console) stars(earned int) string {
	switch {
	case earned == 0:
		return ""
	case c.InWords:
		return " (" + c.Say("progress.stars", locales.Args{Number: earned}) + ")"
	}
	return " " + c.Style.Stars(earned)
}

// chart has a bar for each day from the first with work. Its figures serve alone
// for a screen reader.
func (c *Console) chart(days []progress.DayCount) {
	first := slices.IndexFunc(days, func(d progress.DayCount) bool { return d.Solved > 0 })
	if first < 0 {
		return
	}
	block := "█"
	if c.Style.ASCII {
		block = "#"
	}
	const labels, longest = 18, 40
	room := min(c.Style.Narrower(labels).Width, longest)
	most := max(room, slices.MaxFunc(days, func(a, b progress.DayCount) int { return a.Solved - b.Solved }).Solved)
	c.heading(c.Text("progress.chart"))
	for _, d := range days[first:] {
		row := fmt.Sprintf("  %-5s %2d: %3d", textfile.OneLine(c.Weekday(d.Day)), d.Day.Time().Day(), d.Solved)
		if d.Solved > 0 && !c.InWords {
			row += " " + strings.Repeat(block, max(d.Solved*room/most, 1))
		}
		c.Print(row)
	}
}

// showCheer spares a screen reader the stars round the words.
func (c *Console) showCheer(cheer present.Cheer) {
	switch {
	case cheer.Words == "" && len(cheer.News) == 0:
	case c.InWords:
		c.Tell(strings.TrimSpace(cheer.Words + "\n" + strings.Join(cheer.News, "\n")))
	default:
		c.Print(c.Style.Cheer(cheer))
	}
}
