package pages

import "ficheall/internal/learn/progress"

// stretch is one part of the course on the path. Only the one that the learner is in lies open.
type stretch struct {
	Number       int
	Title, SoFar string
	Open, Done   bool
	Stones       []stone
}

// stone is a lesson on the path.
type stone struct {
	tile
	Here bool
}

func (v *visit) stretchOf(o *progress.Overview, index int) stretch {
	part := &o.Parts[index]
	s := stretch{
		Number: index + 1, Title: v.Text(part.Title), SoFar: v.PartSoFar(part),
		Open: index == o.PartHere(), Done: part.LessonsDone() == len(part.Standings),
	}
	for i := range part.Standings {
		standing := &part.Standings[i]
		s.Stones = append(s.Stones, stone{v.lessonTile(standing), o.StoneOf(standing) == progress.StoneHere})
	}
	return s
}

func (v *visit) course() (Page, error) {
	home := v.learner().Home()
	page := struct {
		Chrome
		Stretches []stretch
	}{Chrome: v.chrome}
	for i := range home.Parts {
		page.Stretches = append(page.Stretches, v.stretchOf(&home.Overview, i))
	}
	return v.page("course.html", page)
}
