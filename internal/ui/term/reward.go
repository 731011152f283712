package term

import (
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
)

// Cheer draws a celebration's words and news, or returns "" if it has none. Nothing in it moves.
func (s Style) Cheer(cheer present.Cheer) string {
	star := s.Symbol("★", "*")
	var lines []string
	if cheer.Words != "" {
		lines = append(lines, Hang(s.paint(amber, star+" "), s.boldLines(s.Narrower(2).Wrap(cheer.Words))))
	}
	for _, news := range cheer.News {
		lines = append(lines, s.prizes(1, news))
	}
	if cheer.Degree == present.Jubilant {
		const mostStars = 10
		garland := s.paint(amber, strings.Repeat(star+" "+s.Symbol("•", ".")+" ", min(s.Width/4, mostStars)-1)+star)
		return garland + "\n" + strings.Join(lines, "\n") + "\n" + garland
	}
	return strings.Join(lines, "\n")
}

func (s Style) boldLines(block string) string {
	lines := strings.Split(block, "\n")
	for i := range lines {
		lines[i] = s.Bold(lines[i])
	}
	return strings.Join(lines, "\n")
}

// prizes draws so many medals before a title.
func (s Style) prizes(count int, title string) string {
	return Hang(s.paint(amber, strings.Repeat(s.Symbol("●", "o"), count)+" "), s.Narrower(count+1).Wrap(title))
}

// Stones draws the lessons of a part as a stretch of the path, in one column for each stone and each gap.
func (s Style) Stones(o *progress.Overview, part *progress.PartStanding) string {
	stones := make([]string, len(part.Standings))
	for i := range part.Standings {
		switch o.StoneOf(&part.Standings[i]) {
		case progress.StoneHere:
			stones[i] = s.paint(amber, s.Symbol("►", ">"))
		case progress.StoneDone:
			stones[i] = s.paint(green, s.Symbol("●", "#"))
		case progress.StoneAhead:
			stones[i] = s.Symbol("○", "o")
		}
	}
	return strings.Join(stones, s.Symbol("─", "-"))
}
