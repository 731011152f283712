package cli

import (
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
)

type collectionJSON struct {
	Path   []partJSON  `json:"path"`
	Badges []badgeJSON `json:"badges"`
	Bests  []bestJSON  `json:"bests"`
}

type partJSON struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Lessons int    `json:"lessons"`
	Done    int    `json:"done"`
	Here    bool   `json:"here"`
}

type badgeJSON struct {
	ID    string             `json:"id"`
	Kind  progress.BadgeKind `json:"kind"`
	Title string             `json:"title"`
}

type bestJSON struct {
	ID    progress.Measure `json:"id"`
	Value int              `json:"value"`
	Title string           `json:"title"`
}

func newCollectionJSON(p present.Presenter, o *progress.Overview, collection study.Collection) collectionJSON {
	out := collectionJSON{Badges: []badgeJSON{}, Bests: []bestJSON{}}
	for i, part := range o.Parts {
		out.Path = append(out.Path, partJSON{part.ID, p.Text(part.Title), len(part.Standings), part.LessonsDone(), o.IsInPart(i)})
	}
	shelf := collection.Shelf(p)
	for _, badge := range shelf.Earned {
		out.Badges = append(out.Badges, badgeJSON{badge.ID(), badge.Kind, badge.Title})
	}
	for _, best := range shelf.Bests {
		out.Bests = append(out.Bests, bestJSON{best.Measure, best.Value, p.BestTitle(best)})
	}
	return out
}
