// Command audit tries every legal move in every step of the course that judges moves,
// follow-ups included, and holds each verdict against a referee that shares no code with
// the judge. It fails if an accepted move throws the win away, or a good one is refused.
// docs/developers/figures.md gives the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"ficheall/internal/dev/stockfish"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/locales"
)

var errFindings = errors.New("some verdicts are wrong")

type options struct {
	lesson, pack, cache, say, lichess string
	rows                              int
}

func main() {
	var o options
	flag.StringVar(&o.lesson, "lesson", "", "audit only the lesson with this `id`")
	flag.StringVar(&o.pack, "pack", "", "lay the pack in this `folder` over the course")
	flag.StringVar(&o.cache, "cache", "", "keep Stockfish's answers in this `file`, for the next run")
	flag.StringVar(&o.say, "say", "", "also print what the learner is told of every move, in this `language`: ga or en")
	flag.StringVar(&o.lichess, "lichess", "", "audit the tactics in this `file` of Lichess's puzzles, in place of the course")
	flag.IntVar(&o.rows, "rows", 200, "with -lichess, take the first `n` of the rows that were held out")
	flag.Parse()
	if flag.NArg() > 0 || o.rows < 1 || !slices.Contains([]string{"", "ga", "en"}, o.say) {
		flag.Usage()
		os.Exit(2)
	}
	run := auditCourse
	if o.lichess != "" {
		run = auditLichess
	}
	if err := run(context.Background(), os.Stdout, o); err != nil {
		fmt.Fprintln(os.Stderr, "audit:", err)
		os.Exit(1)
	}
}

func courseWith(folder string) (*library.Library, error) {
	if folder == "" {
		return library.New(), nil
	}
	pack := library.ReadPack(os.DirFS(folder))
	if len(pack.Faults) > 0 {
		return nil, pack.Faults[0]
	}
	return library.New(pack), nil
}

func auditCourse(ctx context.Context, out io.Writer, o options) error {
	course, err := courseWith(o.pack)
	if err != nil {
		return err
	}
	chosen := course.Lessons()
	if o.lesson != "" {
		chosen = []*lessons.Lesson{course.Lesson(o.lesson)}
	}
	if chosen[0] == nil {
		return fmt.Errorf("there is no lesson %q", o.lesson)
	}
	engine, err := stockfish.Start()
	if err != nil {
		return err
	}
	defer engine.Close()
	opinions, err := loadOpinions(engine, o.cache)
	if err != nil {
		return err
	}
	a := auditor{out: out, stockfish: opinions}
	if o.say != "" {
		a.speaker = &present.Presenter{Catalogue: locales.For(locales.Language(o.say))}
	}
	for _, lesson := range chosen {
		if err := errors.Join(a.auditLesson(ctx, lesson), opinions.save()); err != nil {
			return err
		}
	}
	a.printTotals()
	if a.findings > 0 {
		return errFindings
	}
	return nil
}
