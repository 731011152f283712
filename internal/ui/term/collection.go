package term

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
)

// Shelf draws a learner's badges and bests under their headings. The badges for one
// measure share a line, and so do those for skills, or a year's would fill several screens.
func (s Style) Shelf(p present.Presenter, shelf present.Shelf) string {
	lines := []string{s.Bold(s.Wrap(p.Text("reward.badges")))}
	inset := s.Narrower(2)
	var skills []string
	for i, badge := range shelf.Earned {
		isOutranked := i+1 < len(shelf.Earned) && shelf.Earned[i+1].Measure == badge.Measure
		if badge.Lesson != nil {
			skills = append(skills, p.Authored(badge.Lesson.Title))
		} else if !isOutranked {
			lines = append(lines, Hang("  ", inset.prizes(badge.Rank, badge.Title)))
		}
	}
	if len(skills) > 0 {
		lines = append(lines, Hang("  ", inset.prizes(1, p.Say("reward.skills", locales.Args{List: strings.Join(skills, ", ")}))))
	}
	if len(shelf.Earned) == 0 {
		lines = append(lines, Hang("  ", inset.Wrap(p.Text("reward.no-badges"))))
	}
	section := func(heading string, items []string) {
		if len(items) > 0 {
			lines = append(lines, "", s.Bold(s.Wrap(heading)), Hang("  ", inset.Wrap(strings.Join(items, "\n"))))
		}
	}
	var toCome, bests []string
	for _, badge := range shelf.ToCome {
		toCome = append(toCome, p.WithDetail(badge.Title, badge.SoFar))
	}
	for _, best := range shelf.Bests {
		bests = append(bests, p.BestTitle(best))
	}
	section(p.Text("reward.bests"), bests)
	section(p.Text("reward.to-come"), toCome)
	return strings.Join(lines, "\n")
}

// Path draws a row for each part of the course. For a screen reader it has only the words.
func (s Style) Path(p present.Presenter, o *progress.Overview, inWords bool) string {
	// A longer part, which only a pack can make, has its figures alone.
	const mostStones = 9
	const column = 2*mostStones + 1
	lines := []string{s.Bold(s.Wrap(p.Text("reward.path")))}
	for i := range o.Parts {
		part, stones := &o.Parts[i], ""
		if len(part.Standings) <= mostStones {
			stones = s.Stones(o, part)
		}
		lead := "  " + stones + strings.Repeat(" ", column-ansi.StringWidth(stones))
		if inWords || s.Width < 2*column {
			lead = "  "
		}
		lines = append(lines, Hang(lead, s.Narrower(ansi.StringWidth(lead)).Wrap(p.PartOnPath(o, i))))
	}
	return strings.Join(lines, "\n")
}
