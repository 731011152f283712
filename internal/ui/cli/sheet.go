package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/author/packdir"
	"ficheall/internal/learn/library"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
)

type sheetFlags struct {
	*puzzleFlags
	output, key, lesson, difficulty, date, reason, class string
	names                                                []string
	count, level, pupils                                 int
	seed                                                 uint64
	both, bank, week, poster, certificate                bool
}

func (a *app) sheetCommand() *cobra.Command {
	cmd := a.command(spec{irish: "bileog", english: "sheet", summary: "sheet.help.summary", details: "sheet.help.details"})
	f, flags := &sheetFlags{puzzleFlags: a.puzzleFlags(cmd)}, cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", a.Text("sheet.help.output"))
	flags.StringVar(&f.key, "key", "", a.Text("sheet.help.key"))
	flags.BoolVar(&f.both, "both", false, a.Text("sheet.help.both"))
	flags.StringVar(&f.lesson, "lesson", "", a.Text("sheet.help.lesson"))
	flags.IntVar(&f.count, "count", sheet.PerPage, a.Text("sheet.help.count"))
	flags.StringVar(&f.difficulty, "difficulty", "", a.Text("sheet.help.difficulty"))
	flags.BoolVar(&f.bank, "bank", false, a.Text("sheet.help.bank"))
	flags.Uint64Var(&f.seed, "seed", 1, a.Text("help.flag.seed"))
	flags.BoolVar(&f.week, "week", false, a.Text("sheet.help.week"))
	flags.IntVar(&f.level, "level", 1, a.Text("help.flag.daily-level"))
	flags.StringVar(&f.date, "date", "", a.Text("sheet.help.date"))
	flags.BoolVar(&f.poster, "poster", false, a.Text("sheet.help.poster"))
	flags.BoolVar(&f.certificate, "certificate", false, a.Text("sheet.help.certificate"))
	flags.StringVar(&f.reason, "reason", "", a.Text("sheet.help.reason"))
	flags.IntVar(&f.pupils, "pupils", 0, a.Text("sheet.help.pupils"))
	flags.StringArrayVar(&f.names, "name", nil, a.Text("sheet.help.name"))
	flags.StringVar(&f.class, "class", "", a.Text("sheet.help.class"))
	force := a.forceFlag(cmd)
	completeFlag(cmd, "difficulty", string(sheet.Easy), string(sheet.Medium), string(sheet.Hard))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := cmp.Or(a.require(cmd, "output"), a.refuseIdleFlags(cmd, f)); err != nil {
			return err
		}
		order, err := a.sheetOrder(cmd, f)
		if err != nil {
			return err
		}
		job, err := sheet.Prepare(a.library, order)
		switch {
		case errors.Is(err, sheet.ErrNoPuzzles):
			return &failure{statusNo, sheet.Refusal(a.Presenter, err)}
		case err != nil:
			return &failure{statusTrouble, sheet.Refusal(a.Presenter, err)}
		}
		if err := a.saveSheets(cmd.Context(), job, f, *force); err != nil {
			return err
		}
		if order.Puzzles != nil && !flags.Changed("seed") {
			a.tell("sheet.other-seed", locales.Args{})
		}
		return nil
	}
	return cmd
}

// refuseIdleFlags keeps a flag from being passed over in silence.
func (a *app) refuseIdleFlags(cmd *cobra.Command, f *sheetFlags) error {
	for _, need := range []struct {
		flag, wants string
		met         bool
	}{
		{"level", "--week", f.week},
		{"reason", "--certificate", f.certificate},
		{"date", "--week, --certificate", f.week || f.certificate},
	} {
		if cmd.Flags().Changed(need.flag) && !need.met {
			return a.badUsage("sheet.needs", locales.Args{Key: "--" + need.flag, Want: need.wants})
		}
	}
	return nil
}

// sheetOrder has a part for each kind that the flags ask for, and puzzles if they ask for none.
func (a *app) sheetOrder(cmd *cobra.Command, f *sheetFlags) (order sheet.Order, err error) {
	order = sheet.Order{Language: a.Language(), Both: f.both, Letters: a.Letters, Poster: f.poster}
	given := cmd.Flags().Changed
	if given("lesson") {
		if order.Lesson, err = a.findLesson(f.lesson); err != nil {
			return order, err
		}
	}
	day, err := a.readDate(f.date)
	if err = cmp.Or(err, a.inRange("--level", f.level, 1, library.DailyLevels)); err != nil {
		return order, err
	}
	if f.date == "" {
		day = time.Time{}
	}
	if f.week {
		order.Week = &sheet.Week{Day: cmp.Or(day, sheet.SchoolDay(time.Now())), Level: f.level}
	}
	if f.certificate {
		order.Certificate = &sheet.Certificate{Reason: f.reason, Date: day}
	}
	otherKind := given("lesson") || f.week || f.certificate || f.poster
	if !otherKind || slices.ContainsFunc([]string{"mate", "theme", "difficulty", "count", "seed", "bank"}, given) {
		if order.Puzzles, err = a.selection(cmd, f); err != nil {
			return order, err
		}
	}
	order.Pupils, err = a.sheetPupils(cmd, f)
	return order, err
}

func (a *app) selection(cmd *cobra.Command, f *sheetFlags) (*sheet.Selection, error) {
	filter, err := a.filter(cmd, f.puzzleFlags)
	if err = cmp.Or(err, a.inRange("--count", f.count, 1, sheet.MostPuzzles)); err != nil {
		return nil, err
	}
	everything := library.Filter{Mate: library.AnyMate}
	s := &sheet.Selection{Filter: filter, Count: f.count, Seed: f.seed, FromPacks: !f.bank && len(a.library.PackPuzzles(everything)) > 0}
	if f.difficulty == "" {
		if filter == everything && !s.FromPacks {
			s.Mate = 1 // the whole bank would give a beginner a mate in four
		}
		return s, nil
	}
	irish := a.Presenter
	irish.Catalogue = a.library.Catalogue(locales.Irish)
	for _, d := range sheet.Difficulties() {
		if typed := textfile.Fold(f.difficulty); typed == string(d) || typed == textfile.Fold(d.Name(irish)) {
			s.Difficulty = d
			return s, nil
		}
	}
	return nil, a.badUsage("error.value", locales.Args{Key: "--difficulty easy|medium|hard", Value: textfile.Excerpt(f.difficulty)})
}

// sheetPupils are the class, then those named, then enough blanks to make up --pupils.
func (a *app) sheetPupils(cmd *cobra.Command, f *sheetFlags) (names []string, err error) {
	if cmd.Flags().Changed("class") {
		class, err := a.findClass(f.class)
		if err != nil {
			return nil, a.classTrouble(err)
		}
		if len(class.pupils) == 0 {
			return nil, &failure{statusNo, a.Text("sheet.empty-class")}
		}
		for _, pupil := range class.pupils {
			names = append(names, pupil.Name)
		}
	}
	if cmd.Flags().Changed("pupils") {
		if err := a.inRange("--pupils", f.pupils, 1, sheet.MostPupils); err != nil {
			return nil, err
		}
	}
	names = append(names, f.names...)
	return append(names, make([]string, max(f.pupils-len(names), 0))...), nil
}

// saveSheets writes nothing unless both the sheets and their key can be made and have a free name.
func (a *app) saveSheets(ctx context.Context, job *sheet.Job, f *sheetFlags, force bool) error {
	type file struct {
		path  string
		build func(context.Context) ([]byte, error)
		saved locales.ID
		pdf   []byte
	}
	files := []*file{{path: f.output, build: job.Sheets, saved: "sheet.saved"}}
	switch {
	case job.HasKey():
		ending := filepath.Ext(f.output)
		beside := strings.TrimSuffix(f.output, ending) + "-" + textfile.Fold(a.Text("sheet.key-ending")) + ending
		files = append(files, &file{path: cmp.Or(f.key, beside), build: job.Key, saved: "sheet.saved-key"})
	case f.key != "":
		return a.badUsage("sheet.no-key", locales.Args{})
	}
	if f.key != "" && samePath(f.key, f.output) {
		return a.badUsage("error.value", locales.Args{Key: "--key", Value: textfile.Excerpt(f.key)})
	}
	for _, file := range files {
		if !strings.EqualFold(filepath.Ext(file.path), ".pdf") {
			return a.badUsage("sheet.not-pdf", locales.Args{File: textfile.Excerpt(file.path)})
		}
		if err := packdir.CheckFree(file.path, force); err != nil {
			return a.writeTrouble(file.path, err)
		}
	}
	for _, file := range files {
		var err error
		if file.pdf, err = file.build(ctx); err != nil {
			return err
		}
	}
	for _, file := range files {
		if err := packdir.WriteFile(file.path, file.pdf, force); err != nil {
			return a.writeTrouble(file.path, err)
		}
		a.tell(file.saved, locales.Args{File: textfile.OneLine(file.path)})
	}
	for _, warning := range job.Warnings(a.Presenter) {
		a.warn(warning)
	}
	return nil
}

// samePath ignores case, as Windows and macOS do.
func samePath(x, y string) bool {
	x, _ = filepath.Abs(x)
	y, _ = filepath.Abs(y)
	return strings.EqualFold(x, y)
}
