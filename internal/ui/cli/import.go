package cli

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/author/importer"
	"ficheall/internal/author/packdir"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
	"ficheall/puzzles"
)

// importCommands turn other programs' puzzles into a pack.
type importCommands struct{ operands }

func (sh importCommands) importCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "iompórtáil", english: "import", summary: "import.summary", operands: "import.operand",
		details: "import.details", least: 1, most: 1,
	})
	var o importer.Options
	flags := cmd.Flags()
	flags.StringVarP(&o.Dir, "output", "o", "", sh.Text("help.flag.folder"))
	flags.StringVar(&o.Name, "name", "", sh.Text("import.flag.name"))
	flags.IntVar(&o.Filter.MinRating, "min-rating", 0, sh.Text("import.flag.min-rating"))
	flags.IntVar(&o.Filter.MaxRating, "max-rating", 0, sh.Text("import.flag.max-rating"))
	flags.IntVar(&o.Filter.Count, "count", 0, sh.Text("import.flag.count"))
	themes, force := flags.StringSlice("theme", nil, sh.Text("import.flag.theme")), sh.forceFlag(cmd)
	asLesson := flags.Bool("lesson", false, sh.Text("study.flag"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o.File, o.Overwrite, o.Filter.Themes = args[0], *force, sh.themesNamed(*themes)
		o.Letters = sh.askedLetters()
		err := cmp.Or(sh.require(cmd, "output"), sh.inRange("--min-rating", o.Filter.MinRating, 0, importer.MaxRating))
		if err == nil && o.Dir == "" {
			err = sh.badUsage("error.value-needed", locales.Args{Key: "--output"})
		}
		if err == nil && flags.Changed("max-rating") {
			err = sh.inRange("--max-rating", o.Filter.MaxRating, max(o.Filter.MinRating, 1), importer.MaxRating)
		}
		if err == nil && flags.Changed("count") {
			err = sh.inRange("--count", o.Filter.Count, 1, math.MaxInt32)
		}
		if err != nil {
			return err
		}
		if *asLesson {
			return sh.runLessonImport(cmd, o)
		}
		return sh.runImport(cmd.Context(), o)
	}
	return cmd
}

// themesNamed takes a theme's name in either language. Any other word is a file's own tag.
func (sh importCommands) themesNamed(names []string) (themes []puzzles.Theme) {
	for _, name := range names {
		meant := puzzles.Theme(strings.TrimSpace(name))
		for _, theme := range tactic.AllThemes() {
			for _, lang := range []locales.Language{locales.Irish, locales.English} {
				if textfile.Fold(name) == textfile.Fold(present.Presenter{Catalogue: sh.library.Catalogue(lang)}.ThemeName(theme)) {
					meant = theme
				}
			}
		}
		if meant != "" {
			themes = append(themes, meant)
		}
	}
	return themes
}

func (sh importCommands) runImport(ctx context.Context, o importer.Options) error {
	input, err := sh.openInput(o.File)
	if err != nil {
		return err
	}
	defer func() { _ = input.Close() }()
	ctx, stop := untilInterrupted(ctx)
	defer stop()

	meter, path := sh.newMeter(), o.File
	meter.last = time.Now() // a quick import needs no progress
	o.Progress = func(s importer.Summary) { meter.show(func() string { return sh.importProgress(s, input) }) }
	o.Report = func(p importer.Problem) {
		meter.clear()
		sh.warn(sh.atLine(path, p.Line, sh.importProblem(&p)))
	}
	summary, err := importer.Import(ctx, input, o)
	meter.clear()
	switch {
	case errors.Is(err, context.Canceled):
		return sh.trouble("import.stopped", locales.Args{})
	case err != nil:
		return sh.importTrouble(err, &o, "import.exists")
	case summary.Read == 0 && !summary.Full:
		return sh.aboutFile(path, "import.empty")
	}
	sh.tellImported(summary, o.Dir)
	if summary.Skipped > 0 || summary.Full || summary.Imported()+summary.Repeated == 0 {
		return errNo
	}
	return nil
}

func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program even while it waits for input
	return ctx, stop
}

// importTrouble words what stopped an import, with its own message for a file that is in the way.
func (sh importCommands) importTrouble(err error, o *importer.Options, inTheWay locales.ID) error {
	var worded *failure
	var exists *packdir.ExistsError
	switch {
	case errors.As(err, &worded):
		return worded
	case errors.As(err, &exists):
		return sh.aboutFile(exists.Path, inTheWay)
	case errors.Is(err, importer.ErrNotText):
		return sh.aboutFile(o.File, "import.not-text")
	case errors.Is(err, importer.ErrUnknownFormat):
		return sh.aboutFile(o.File, "import.unknown-format")
	}
	return sh.writeTrouble(o.Dir, err)
}

func (sh importCommands) importProgress(s importer.Summary, input *inputFile) string {
	args := locales.Args{Number: s.Read, Total: s.Imported()}
	// The reader runs ahead of the proofs, so in a small file its share would mislead.
	if input.size < 2<<20 {
		return sh.Say("import.progress", args)
	}
	args.Value = strconv.FormatInt(min(100*input.read.Load()/input.size, 99), 10)
	return sh.Say("import.progress-share", args)
}

func (sh importCommands) tellImported(s importer.Summary, folder string) {
	folder = textfile.OneLine(folder)
	if s.Imported() == 0 {
		sh.print(sh.Text("import.none-saved"))
	} else {
		sh.tellWhole("import.saved", locales.Args{Count: s.Imported(), File: folder})
	}
	for _, total := range []struct {
		id locales.ID
		n  int
	}{
		{"import.total.mates", s.Mates}, {"import.total.tactics", s.Tactics}, {"import.total.corrected", s.Corrected},
		{"import.total.noted", s.Noted}, {"import.total.skipped", s.Skipped}, {"import.total.filtered", s.Filtered}, {"import.total.repeated", s.Repeated},
	} {
		if total.n > 0 {
			sh.print("  " + sh.Say(total.id, locales.Args{Number: total.n}))
		}
	}
	if s.Imported() > 0 {
		sh.tellWhole("import.try", locales.Args{File: asTyped(folder)})
	}
}

func (sh importCommands) importProblem(p *importer.Problem) string {
	text := gamefile.SayProblem(sh.Presenter, p)
	switch {
	case p.Code.Corrects(), p.Code == importer.PackFull:
	case p.Kept:
		text = sh.Say("import.kept", locales.Args{Cause: text})
	default:
		text = sh.Say("import.skipped", locales.Args{Cause: text})
	}
	if p.ID != "" {
		text = sh.Say("import.named", locales.Args{Name: p.ID, Cause: text})
	}
	return text
}
