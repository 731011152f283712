package pages

import (
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/rules"
)

// cheerView is a celebration, with the class that styles its degree.
type cheerView struct {
	present.Cheer
	Class string
	// Confetti is how many pieces fall.
	Confetti int
}

var cheerLooks = map[present.Degree]cheerView{
	present.Pleased:  {Class: "pleased"},
	present.Proud:    {Class: "pleased proud", Confetti: 12},
	present.Jubilant: {Class: "pleased proud jubilant", Confetti: 36},
}

func cheerViewOf(cheer present.Cheer) cheerView {
	view := cheerLooks[cheer.Degree]
	view.Cheer = cheer
	return view
}

// medal is a badge or a best as a page draws it. It shows its Piece, or else its Icon.
type medal struct {
	Title, Detail string
	Kind          progress.BadgeKind
	Rank          int
	Piece         rules.Piece
	Icon          string
}

var measureIcons = map[progress.Measure]string{
	progress.DaysPractised: "sun", progress.ExercisesSolved: "tick", progress.SolvedAfterSlip: "again", progress.GamesPlayed: "board",
	progress.LessonsFinished: "book", progress.FirstMate: "crown", progress.FirstWin: "flag", progress.FirstWholeWin: "cup",
	progress.LongestStreak: "sun", progress.LongestRun: "tick", progress.LongestDrill: "target", progress.HardestPuzzle: "hint",
}

func (v *visit) medals(badges []present.Badge) (medals []medal) {
	for _, badge := range badges {
		m := medal{Title: badge.Title, Detail: badge.SoFar, Kind: badge.Kind, Rank: badge.Rank, Icon: measureIcons[badge.Measure]}
		if badge.Lesson != nil {
			emblem := v.lessonTile(&progress.Standing{Lesson: badge.Lesson})
			m.Piece, m.Icon = emblem.Piece, emblem.Icon
		}
		medals = append(medals, m)
	}
	return medals
}

func (v *visit) collection() (Page, error) {
	home := v.learner().Home()
	shelf := home.Collection().Shelf(v.Presenter)
	page := struct {
		Chrome
		Totals                []string
		Earned, ToCome, Bests []medal
	}{Chrome: v.chrome, Totals: v.Totals(&home.Overview), Earned: v.medals(shelf.Earned), ToCome: v.medals(shelf.ToCome)}
	for _, best := range shelf.Bests {
		page.Bests = append(page.Bests, medal{Title: v.BestTitle(best), Icon: measureIcons[best.Measure]})
	}
	return v.page("collection.html", page)
}
