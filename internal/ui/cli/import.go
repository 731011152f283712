package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/author/importer"
	"ficheall/internal/author/packdir"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

func (a *app) importCommand() *cobra.Command {
	cmd := a.command(spec{
		irish: "iompórtáil", english: "import", summary: "import.summary", operands: "import.operand",
		details: "import.details", least: 1, most: 1,
	})
	var o importer.Options
	flags := cmd.Flags()
	flags.StringVarP(&o.Dir, "output", "o", "", a.Text("help.flag.folder"))
	flags.StringVar(&o.Name, "name", "", a.Text("import.flag.name"))
	flags.IntVar(&o.Filter.MinRating, "min-rating", 0, a.Text("import.flag.min-rating"))
	flags.IntVar(&o.Filter.MaxRating, "max-rating", 0, a.Text("import.flag.max-rating"))
	flags.IntVar(&o.Filter.Count, "count", 0, a.Text("import.flag.count"))
	themes, force := flags.StringSlice("theme", nil, a.Text("import.flag.theme")), a.forceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o.File, o.Overwrite, o.Filter.Themes = args[0], *force, a.themesNamed(*themes)
		err := cmp.Or(a.require(cmd, "output"), a.inRange("--min-rating", o.Filter.MinRating, 0, importer.MaxRating))
		if err == nil && o.Dir == "" {
			err = a.badUsage("error.value-needed", locales.Args{Key: "--output"})
		}
		if err == nil && flags.Changed("max-rating") {
			err = a.inRange("--max-rating", o.Filter.MaxRating, max(o.Filter.MinRating, 1), importer.MaxRating)
		}
		if err == nil && flags.Changed("count") {
			err = a.inRange("--count", o.Filter.Count, 1, math.MaxInt32)
		}
		if err != nil {
			return err
		}
		return a.runImport(cmd.Context(), o)
	}
	return cmd
}

// themesNamed takes a theme's name in either language. Any other word is a file's own tag.
func (a *app) themesNamed(names []string) (themes []puzzles.Theme) {
	for _, name := range names {
		meant := puzzles.Theme(strings.TrimSpace(name))
		for _, theme := range puzzles.Themes() {
			for _, lang := range []locales.Language{locales.Irish, locales.English} {
				if textfile.Fold(name) == textfile.Fold(present.Presenter{Catalogue: a.library.Catalogue(lang)}.ThemeName(theme)) {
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

// inputFile is a file or the standard input. It counts what is read, for progress,
// and words its own errors, which would otherwise be taken for those of the output.
type inputFile struct {
	io.ReadCloser
	size    int64 // 0 if unknown
	read    atomic.Int64
	trouble func(error) error
}

func (a *app) openInput(path string) (*inputFile, error) {
	input := &inputFile{ReadCloser: io.NopCloser(a.in), trouble: func(err error) error { return a.fileTrouble(path, err) }}
	if path == "-" {
		return input, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, input.trouble(err)
	}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		input.size = info.Size()
	}
	input.ReadCloser = file
	return input, nil
}

func (f *inputFile) Read(p []byte) (int, error) {
	n, err := f.ReadCloser.Read(p)
	f.read.Add(int64(n))
	if err != nil && !errors.Is(err, io.EOF) {
		err = f.trouble(err)
	}
	return n, err
}

func (a *app) aboutFile(path string, id locales.ID, args locales.Args) error {
	return a.trouble("fault.in-file", locales.Args{File: textfile.OneLine(path), Cause: a.Say(id, args)})
}

func (a *app) runImport(ctx context.Context, o importer.Options) error {
	input, err := a.openInput(o.File)
	if err != nil {
		return err
	}
	defer func() { _ = input.Close() }()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program even while it waits for input

	meter, path := a.newMeter(), o.File
	meter.last = time.Now() // a quick import needs no progress
	o.Progress = func(s importer.Summary) { meter.show(func() string { return a.importProgress(s, input) }) }
	o.Report = func(p importer.Problem) {
		meter.clear()
		a.warn(a.atLine(path, p.Line, a.importProblem(&p)))
	}
	summary, err := importer.Import(ctx, input, o)
	meter.clear()
	var worded *failure
	var exists *packdir.ExistsError
	switch {
	case errors.As(err, &worded):
		return worded
	case errors.As(err, &exists):
		return a.aboutFile(exists.Path, "import.exists", locales.Args{})
	case errors.Is(err, importer.ErrNotText):
		return a.aboutFile(path, "import.not-text", locales.Args{})
	case errors.Is(err, importer.ErrUnknownFormat):
		return a.aboutFile(path, "import.unknown-format", locales.Args{})
	case errors.Is(err, context.Canceled):
		return a.trouble("import.stopped", locales.Args{})
	case err != nil:
		return a.fileTrouble(o.Dir, err)
	case summary.Read == 0 && !summary.Full:
		return a.aboutFile(path, "import.empty", locales.Args{})
	}
	a.tellImported(summary, o.Dir)
	if summary.Skipped > 0 || summary.Full || summary.Imported()+summary.Repeated == 0 {
		return errNo
	}
	return nil
}

func (a *app) importProgress(s importer.Summary, input *inputFile) string {
	args := locales.Args{Number: s.Read, Total: s.Imported()}
	// The reader runs ahead of the proofs, so in a small file its share would mislead.
	if input.size < 2<<20 {
		return a.Say("import.progress", args)
	}
	args.Value = strconv.FormatInt(min(100*input.read.Load()/input.size, 99), 10)
	return a.Say("import.progress-share", args)
}

func (a *app) tellImported(s importer.Summary, folder string) {
	style, folder := a.style(a.out).Unwrapped(a.out), textfile.OneLine(folder)
	if s.Imported() == 0 {
		a.print(a.Text("import.none-saved"))
	} else {
		a.print(style.Wrap(a.Say("import.saved", locales.Args{Count: s.Imported(), File: folder})))
	}
	for _, total := range []struct {
		id locales.ID
		n  int
	}{
		{"import.total.mates", s.Mates}, {"import.total.tactics", s.Tactics}, {"import.total.corrected", s.Corrected},
		{"import.total.skipped", s.Skipped}, {"import.total.filtered", s.Filtered}, {"import.total.repeated", s.Repeated},
	} {
		if total.n > 0 {
			a.print("  " + a.Say(total.id, locales.Args{Number: total.n}))
		}
	}
	if s.Imported() > 0 {
		a.print(style.Wrap(a.Say("import.try", locales.Args{File: asTyped(folder)})))
	}
}

func (a *app) atLine(path string, line int, cause string) string {
	return a.Say("fault.at-line", locales.Args{File: textfile.OneLine(path), Number: line, Cause: cause})
}

func (a *app) importProblem(p *importer.Problem) string {
	text := problemText(a.Presenter, p)
	if p.Proved == 0 && p.Code != importer.PackFull {
		text = a.Say("import.skipped", locales.Args{Cause: text})
	}
	if p.ID != "" {
		text = a.Say("import.named", locales.Args{Name: p.ID, Cause: text})
	}
	return text
}

// problemText quotes a move as the file has it, so that it can be found there.
func problemText(speaker present.Presenter, p *importer.Problem) string {
	id, args := locales.ID("import.problem."+string(p.Code)), locales.Args{Value: p.Text, Move: p.Text, Count: p.Claimed}
	switch {
	case p.Code == importer.BadPosition:
		args.Cause = speaker.Flaws(p.Err)
	case p.Code == importer.BadMove && p.Verdict.Reason == rules.Unreadable:
		id = "import.problem.unreadable-move"
	case p.Code == importer.BadMove:
		args.Cause = speaker.Reason(p.Position, p.Verdict)
	case p.Proved > 0:
		args.Title = `"` + speaker.MateIn(p.Proved) + `"`
	}
	var keys []string
	for _, key := range p.Keys {
		keys = append(keys, p.Position.SAN(key, speaker.Letters))
	}
	args.List = strings.Join(keys, ", ")
	if p.Code == importer.WrongKey {
		args.Move = p.Position.SAN(p.Verdict.Move, speaker.Letters)
	}
	return speaker.Say(id, args)
}
