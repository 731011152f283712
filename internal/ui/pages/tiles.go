package pages

import (
	"cmp"
	"net/url"
	"strconv"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// tile is a large link to something to do. It shows its Piece, or else its Icon.
type tile struct {
	URL, Title, Detail string
	TitleIn            locales.Language
	Piece              rules.Piece
	Icon               string
	Stars              int
	Done               bool
}

type unitView struct {
	Title   string
	Lessons []tile
}

// LessonPath is under a root of "" for a pupil, and under its Home for the whiteboard.
func LessonPath(root string, lesson *lessons.Lesson) string {
	return root + "/lesson/" + url.PathEscape(lesson.ID)
}

// offerURL is for an offer that leads to a lesson, a task or home.
func (v *visit) offerURL(o study.Offer) string {
	switch {
	case o.To == study.ToRest:
		return LessonPath(v.root, o.Lesson) + "?at=" + o.Bookmark
	case o.To == study.ToDrill:
		return DrillPath(v.root, o.Lesson)
	case o.To == study.ToAgain:
		return LessonPath(v.root, o.Lesson) + "?again"
	case o.Lesson != nil:
		return LessonPath(v.root, o.Lesson)
	case o.Task != nil:
		return "/work/" + strconv.FormatInt(o.Task.ID, 10)
	}
	return v.chrome.Home
}

// offerTile is for an offer that leads to a lesson or a task.
func (v *visit) offerTile(o study.Offer) tile {
	t := tile{URL: v.offerURL(o), TitleIn: v.Language(), Icon: "target"}
	if o.Lesson != nil {
		t = v.lessonTile(cmp.Or(o.Standing, &progress.Standing{Lesson: o.Lesson}))
	}
	if o.Task != nil {
		t.Title, t.Detail, t.Done = v.TaskTitle(&o.Task.Work), v.TaskDetail(o.Task), o.Done
	}
	return t
}

func (v *visit) lessonTile(standing *progress.Standing) tile {
	p, lesson := v.Presenter, standing.Lesson
	t := tile{
		URL: LessonPath(v.root, lesson), Title: p.Authored(lesson.Title), TitleIn: writtenIn(p, lesson.Title),
		Piece: present.Emblem(lesson), Icon: cmp.Or(unitIcons[lesson.Unit], "book"), Stars: standing.Grade(), Done: standing.Done,
	}
	if standing.Started && !standing.Done && standing.Exercises > 0 {
		t.Detail = p.ExercisesDone(standing)
	}
	return t
}

var unitIcons = map[int]string{
	1: "board", 2: "play", 3: "shield", 4: "crown", 5: "star", 6: "flag", 7: "pencil", 8: "target", 9: "hint", 10: "words",
}

func (v *visit) unitViews(parts []progress.PartStanding) (units []unitView) {
	for _, part := range parts {
		unit := unitView{Title: v.Text(part.Title)}
		for i := range part.Standings {
			unit.Lessons = append(unit.Lessons, v.lessonTile(&part.Standings[i]))
		}
		units = append(units, unit)
	}
	return units
}

// mateEmblems show a longer mate as a greater piece. The bank has none longer than these.
var mateEmblems = []rules.Kind{rules.Pawn, rules.Knight, rules.Rook, rules.Queen}

func (v *visit) puzzleTile(url string, kind puzzlekind.Kind) tile {
	if kind == puzzlekind.Capture {
		return tile{URL: url, Title: v.KindName(kind), TitleIn: v.Language(), Icon: "sun"}
	}
	emblem := mateEmblems[kind.Number()-1]
	return tile{URL: url, Title: v.KindName(kind), TitleIn: v.Language(), Piece: rules.NewPiece(rules.Black, emblem)}
}

func (v *visit) dailyTiles(offers []study.Offer) (tiles []tile) {
	for _, offer := range offers {
		daily := offer.Daily
		t := v.puzzleTile(v.root+"/daily/"+strconv.Itoa(daily.Level), daily.Kind)
		t.Stars, t.Done = daily.Stars, daily.Stars > 0
		tiles = append(tiles, t)
	}
	return tiles
}

// menu is a page that is only a list of tiles.
func (v *visit) menu(title locales.ID, tiles []tile) (Page, error) {
	return v.page("menu.html", struct {
		Chrome
		Title string
		Tiles []tile
	}{v.chrome, v.Text(title), tiles})
}
