package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"ficheall/internal/author/importer"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
)

// puzzleFilters are the flags of import that mean nothing for a lesson.
var puzzleFilters = []string{"theme", "min-rating", "max-rating", "count"}

func (sh importCommands) runLessonImport(cmd *cobra.Command, o importer.Options) error {
	for _, flag := range puzzleFilters {
		if cmd.Flags().Changed(flag) {
			return sh.badUsage("study.only-puzzles", locales.Args{Key: "--" + flag})
		}
	}
	input, err := sh.openInput(o.File)
	if err != nil {
		return err
	}
	defer func() { _ = input.Close() }()
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	o.Report = func(p importer.Problem) { sh.warn(sh.atLine(o.File, p.Line, sh.chapterProblem(&p))) }
	summary, err := importer.ImportLesson(ctx, input, o)
	switch {
	case errors.Is(err, importer.ErrNotPGN):
		return sh.aboutFile(o.File, "study.not-pgn")
	case errors.Is(err, context.Canceled):
		return sh.trouble("study.stopped", locales.Args{})
	case err != nil:
		return sh.importTrouble(err, &o, "study.exists")
	case summary.Chapters == 0:
		return sh.aboutFile(o.File, "import.empty")
	case summary.Steps == 0:
		sh.print(sh.Text("study.none-saved"))
		return errNo
	}
	folder := asTyped(textfile.OneLine(o.Dir))
	sh.tellWhole("study.saved", locales.Args{File: textfile.OneLine(summary.File)})
	sh.tell("study.totals", locales.Args{Number: summary.Chapters, Total: summary.Steps})
	sh.tellWhole("author.new.check", locales.Args{File: folder})
	sh.tellWhole("author.new.try", locales.Args{Name: summary.ID, File: folder})
	if summary.Faulty > 0 {
		return errNo
	}
	return nil
}

func (sh importCommands) chapterProblem(p *importer.Problem) string {
	text := gamefile.SayProblem(sh.Presenter, p)
	switch {
	case p.Kept && p.Position != nil:
		text = sh.Say("study.cut-short", locales.Args{Cause: text})
	case !p.Kept && p.Code != importer.LessonFull:
		text = sh.Say("import.skipped", locales.Args{Cause: text})
	}
	if p.ID != "" {
		text = sh.Say("import.named", locales.Args{Name: p.ID, Cause: text})
	}
	return text
}
