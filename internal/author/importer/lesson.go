package importer

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/author/packdir"
	"ficheall/internal/learn/library"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/rules/pgn"
)

// ErrNotPGN is for a list of positions, which has no comments to make a lesson of.
var ErrNotPGN = errors.New("only PGN can become a lesson")

// Notes on what a lesson lacks of its file, or does otherwise.
const (
	EmptyChapter Code = "empty-chapter"
	LineLeftOut  Code = "line-left-out"
	NullMoveEnds Code = "null-move-ends"
	LongComment  Code = "long-comment"
	ManyArrows   Code = "many-arrows"
	OtherLearner Code = "other-learner"
	LessonFull   Code = "lesson-full"
)

// mostSteps is far more than a class would sit through.
const mostSteps = 200

// LessonSummary counts what became of a study.
type LessonSummary struct {
	// Chapters were read. Faulty ones are missing from the lesson, wholly or in part.
	Chapters, Faulty int
	Steps            int
	// ID and File are empty if no step was made.
	ID, File string
}

// ImportLesson makes one lesson of a study's chapters or a file's games, and writes it into a pack.
// What is left out goes to Report. After an error, or if ctx ends, nothing is saved.
func ImportLesson(ctx context.Context, input io.Reader, o Options) (LessonSummary, error) {
	o.settleNames()
	text, found, err := decode(input, o.File)
	if err != nil {
		return LessonSummary{}, err
	}
	if found != pgnFormat {
		return LessonSummary{}, ErrNotPGN
	}
	path := filepath.Join(o.Dir, o.Name+".toml")
	if err := packdir.CheckFree(path, o.Overwrite); err != nil {
		return LessonSummary{}, err
	}
	draft := lessonDraft{Options: o}
	if err := draft.takeAll(ctx, NewGameReader(text, o.Letters)); err != nil || draft.summary.Steps == 0 {
		return draft.summary, err
	}
	draft.summary.ID, draft.summary.File = freeLessonID(o.Dir, o.Name), path
	whole := lessonHead(draft.summary.ID, cmp.Or(draft.title, o.Name), o.File) + draft.steps.String()
	return draft.summary, packdir.WriteFile(path, []byte(whole), o.Overwrite)
}

type lessonDraft struct {
	Options
	title   string
	steps   strings.Builder
	summary LessonSummary
}

func (d *lessonDraft) takeAll(ctx context.Context, reader *pgn.Reader) error {
	for {
		game, err := reader.Read()
		fault, isFaulty := errors.AsType[*pgn.Error](err)
		switch {
		case errors.Is(err, io.EOF):
			return ctx.Err()
		case err != nil && !isFaulty:
			return err
		}
		study, title := titlesOf(game)
		d.title = cmp.Or(d.title, study)
		c := readChapter(ctx, game, fault, title)
		if err := ctx.Err(); err != nil {
			return err
		}
		hasRoom := d.add(c)
		d.summary.Chapters++
		if c.isFaulty {
			d.summary.Faulty++
		}
		d.report(c, game.Line, title)
		if !hasRoom {
			return nil
		}
	}
}

// add takes as many of a chapter's steps as there is room for.
func (d *lessonDraft) add(c *chapter) (hasRoom bool) {
	const headBytes = 4096
	for i := range c.steps {
		text := c.steps[i].toml()
		if d.summary.Steps == mostSteps || headBytes+d.steps.Len()+len(text) > tomlfile.MaxBytes {
			c.fail(Problem{Code: LessonFull})
			return false
		}
		d.steps.WriteString(text)
		d.summary.Steps++
	}
	return true
}

func (d *lessonDraft) report(c *chapter, line int, title string) {
	for _, problem := range c.problems {
		problem.Line, problem.ID = cmp.Or(problem.Line, line), shorten(title, longestExcerpt)
		if d.Report != nil {
			d.Report(problem)
		}
	}
}

// titlesOf reads the names of a study and its chapter. Lichess's older files have only "Study: Chapter", as the event.
func titlesOf(game *pgn.Game) (study, chapter string) {
	const longest = 120
	study = knownTag(game, "Event")
	if first, rest, isSplit := strings.Cut(study, ": "); isSplit {
		study, chapter = first, rest
	}
	players := strings.Trim(knownTag(game, "White")+" – "+knownTag(game, "Black"), "– ")
	study, chapter = cmp.Or(knownTag(game, "StudyName"), study), cmp.Or(knownTag(game, "ChapterName"), chapter, players, study)
	return shorten(textfile.Visible(study), longest), shorten(textfile.Visible(chapter), longest)
}

// freeLessonID keeps a file's name from replacing a lesson of the course, or clashing with one in the pack.
func freeLessonID(dir, name string) string {
	inPack, _ := lessons.Load(os.DirFS(dir)) // what is unsound is for check to report
	inPack = slices.DeleteFunc(inPack, func(l *lessons.Lesson) bool { return strings.EqualFold(l.File, name+".toml") })
	others := slices.Concat(inPack, library.New().Lessons())
	id := name
	for n := 2; slices.ContainsFunc(others, func(l *lessons.Lesson) bool { return textfile.SameID(l.ID, id) }); n++ {
		id = name + "-" + strconv.Itoa(n)
	}
	return id
}
