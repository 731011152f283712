package server

import (
	"cmp"
	"net/url"
	"strconv"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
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

// lessonPath is under a root of "" for a pupil.
func lessonPath(root string, lesson *lessons.Lesson) string {
	return root + "/lesson/" + url.PathEscape(lesson.ID)
}

func lessonTile(p present.Presenter, root string, standing *progress.Standing) tile {
	lesson := standing.Lesson
	t := tile{
		URL: lessonPath(root, lesson), Title: p.Authored(lesson.Title), TitleIn: writtenIn(p, lesson.Title),
		Piece: emblem(lesson), Icon: cmp.Or(unitIcons[lesson.Unit], "book"), Stars: standing.Grade(), Done: standing.Done,
	}
	if standing.Started && !standing.Done && standing.Exercises > 0 {
		t.Detail = p.ExercisesDone(standing)
	}
	return t
}

var unitIcons = map[int]string{
	1: "board", 2: "play", 3: "shield", 4: "crown", 5: "star", 6: "flag", 7: "pencil", 8: "target", 9: "hint", 10: "words",
}

// emblem is the piece that a lesson is most about, if its boards single one out.
func emblem(lesson *lessons.Lesson) rules.Piece {
	var count [rules.King + 1]int
	for i := range lesson.Steps {
		if position := lesson.Steps[i].Position; position != nil && position.IsTeaching() {
			for kind := rules.Pawn; kind <= rules.King; kind++ {
				count[kind] += min(position.Pieces(position.Turn(), kind).Count(), 1)
			}
		}
	}
	for kind := rules.King; kind >= rules.Pawn; kind-- {
		if 3*count[kind] > 2*len(lesson.Steps) {
			return rules.NewPiece(rules.White, kind)
		}
	}
	return rules.NoPiece
}

func unitViews(p present.Presenter, root string, course []progress.Standing) (units []unitView) {
	for i := range course {
		if title := p.UnitTitle(course[i].Lesson.Unit); i == 0 || title != units[len(units)-1].Title {
			units = append(units, unitView{Title: title})
		}
		unit := &units[len(units)-1]
		unit.Lessons = append(unit.Lessons, lessonTile(p, root, &course[i]))
	}
	return units
}

// mateTile shows a longer mate as a greater piece.
func mateTile(p present.Presenter, path string, mate int) tile {
	kind := []rules.Kind{rules.Pawn, rules.Knight, rules.Rook, rules.Queen}[min(mate, 4)-1]
	return tile{URL: path + strconv.Itoa(mate), Title: p.MateIn(mate), TitleIn: p.Language(), Piece: rules.NewPiece(rules.Black, kind)}
}

func (s *Server) dailyTiles(p present.Presenter, root string, record *progress.Record) (tiles []tile) {
	for level := 1; level <= library.DailyLevels; level++ {
		if puzzle, err := library.Daily(level, s.now()); err == nil {
			t := mateTile(p, root+"/daily/", level)
			t.Stars = record.PuzzleStars(puzzle)
			t.Done = t.Stars > 0
			tiles = append(tiles, t)
		}
	}
	return tiles
}
