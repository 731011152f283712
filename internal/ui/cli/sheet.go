package cli

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/library"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
)

// sheetCommands make pages to print.
type sheetCommands struct{ *dataFolder }

type sheetFlags struct {
	*puzzleFlags
	output, key, lesson, drill, difficulty, date, reason, class string
	names                                                       []string
	count, level, pupils                                        int
	seed                                                        uint64
	both, bank, week, poster, certificate                       bool
}

func (sh sheetCommands) sheetCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "bileog", english: "sheet", summary: "sheet.help.summary", details: "sheet.help.details"})
	f, flags := &sheetFlags{puzzleFlags: sh.puzzleFlags(cmd)}, cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", sh.Text("sheet.help.output"))
	flags.StringVar(&f.key, "key", "", sh.Text("sheet.help.key"))
	flags.BoolVar(&f.both, "both", false, sh.Text("sheet.help.both"))
	flags.StringVar(&f.lesson, "lesson", "", sh.Text("sheet.help.lesson"))
	flags.StringVar(&f.drill, "drill", "", sh.Text("drill.sheet.flag"))
	flags.IntVar(&f.count, "count", sheet.PerPage, sh.Text("sheet.help.count"))
	flags.StringVar(&f.difficulty, "difficulty", "", sh.Text("sheet.help.difficulty"))
	flags.BoolVar(&f.bank, "bank", false, sh.Text("sheet.help.bank"))
	flags.Uint64Var(&f.seed, "seed", 1, sh.Text("help.flag.seed"))
	flags.BoolVar(&f.week, "week", false, sh.Text("sheet.help.week"))
	flags.IntVar(&f.level, "level", 1, sh.Text("help.flag.daily-level"))
	flags.StringVar(&f.date, "date", "", sh.Text("sheet.help.date"))
	flags.BoolVar(&f.poster, "poster", false, sh.Text("sheet.help.poster"))
	flags.BoolVar(&f.certificate, "certificate", false, sh.Text("sheet.help.certificate"))
	flags.StringVar(&f.reason, "reason", "", sh.Text("sheet.help.reason"))
	flags.IntVar(&f.pupils, "pupils", 0, sh.Text("sheet.help.pupils"))
	flags.StringArrayVar(&f.names, "name", nil, sh.Text("sheet.help.name"))
	flags.StringVar(&f.class, "class", "", sh.Text("sheet.help.class"))
	force := sh.forceFlag(cmd)
	_ = cmd.RegisterFlagCompletionFunc("drill", sh.completeDrills)
	completeFlag(cmd, "difficulty", string(sheet.Easy), string(sheet.Medium), string(sheet.Hard))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := cmp.Or(sh.require(cmd, "output"), sh.refuseIdleFlags(cmd, f)); err != nil {
			return err
		}
		order, err := sh.sheetOrder(cmd, f)
		if err != nil {
			return err
		}
		job, err := sheet.Prepare(sh.library, order)
		switch {
		case errors.Is(err, sheet.ErrNoPuzzles):
			return &failure{statusNo, sheet.Refusal(sh.Presenter, err)}
		case err != nil:
			return &failure{statusTrouble, sheet.Refusal(sh.Presenter, err)}
		}
		if err := sh.saveSheets(cmd.Context(), job, f, *force); err != nil {
			return err
		}
		if (order.Puzzles != nil || order.Drill != nil) && !flags.Changed("seed") {
			sh.tell("sheet.other-seed", locales.Args{})
		}
		return nil
	}
	return cmd
}

func (sh sheetCommands) refuseIdleFlags(cmd *cobra.Command, f *sheetFlags) error {
	return sh.refuseIdle(cmd,
		flagNeed{"level", "--week", f.week},
		flagNeed{"reason", "--certificate", f.certificate},
		flagNeed{"date", "--week, --certificate", f.week || f.certificate},
	)
}

// flagNeed is a flag that means nothing without some others.
type flagNeed struct {
	flag, wants string
	met         bool
}

// refuseIdle keeps a flag from being passed over in silence.
func (sh *shell) refuseIdle(cmd *cobra.Command, needs ...flagNeed) error {
	for _, need := range needs {
		if cmd.Flags().Changed(need.flag) && !need.met {
			return sh.badUsage("sheet.needs", locales.Args{Key: "--" + need.flag, Want: need.wants})
		}
	}
	return nil
}

// sheetOrder has a part for each kind that the flags ask for, and puzzles if they ask for none.
func (sh sheetCommands) sheetOrder(cmd *cobra.Command, f *sheetFlags) (order sheet.Order, err error) {
	order = sheet.Order{Language: sh.Language(), Both: f.both, Letters: sh.Letters, Poster: f.poster}
	given := cmd.Flags().Changed
	if given("lesson") {
		if order.Lesson, err = sh.findLesson(f.lesson); err != nil {
			return order, err
		}
	}
	day, err := sh.readDate(f.date)
	if err = cmp.Or(err, sh.inRange("--level", f.level, library.CaptureLevel, library.DailyLevels)); err != nil {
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
	puzzleFlags := []string{"mate", "theme", "difficulty", "bank"}
	if !given("drill") {
		puzzleFlags = append(puzzleFlags, "count", "seed")
	} else if order.Drill, err = sh.sheetDrill(f, given("count")); err != nil {
		return order, err
	}
	otherKind := given("lesson") || given("drill") || f.week || f.certificate || f.poster
	if !otherKind || slices.ContainsFunc(puzzleFlags, given) {
		if order.Puzzles, err = sh.selection(cmd, f); err != nil {
			return order, err
		}
	}
	if given("class") {
		if order.Class, err = sh.sheetClass(f.class); err != nil {
			return order, err
		}
	}
	if given("pupils") {
		err = sh.inRange("--pupils", f.pupils, 1, sheet.MostPupils)
	}
	if err == nil {
		blanks := max(f.pupils-len(order.Class)-len(f.names), 0)
		order.Others = slices.Concat(f.names, make([]string, blanks))
	}
	return order, err
}

func (sh sheetCommands) sheetDrill(f *sheetFlags, hasCount bool) (*sheet.Drill, error) {
	count := sheet.UsualDrills
	if hasCount {
		count = f.count
	}
	s, err := sh.findDrill(f.drill)
	return &sheet.Drill{Skill: s, Count: count, Seed: f.seed}, cmp.Or(err, sh.inRange("--count", count, 1, sheet.MostDrills))
}

func (sh sheetCommands) selection(cmd *cobra.Command, f *sheetFlags) (*sheet.Selection, error) {
	filter, err := sh.filter(cmd, f.puzzleFlags)
	if err = cmp.Or(err, sh.inRange("--count", f.count, 1, sheet.MostPuzzles)); err != nil {
		return nil, err
	}
	s := &sheet.Selection{Filter: filter, Count: f.count, Seed: f.seed, FromPacks: !f.bank && sheet.PacksServe(sh.library, filter, f.count)}
	if f.difficulty == "" {
		if filter == (library.Filter{}) && !s.FromPacks {
			s.Kind = puzzlekind.MateIn(1) // the whole bank would give a beginner a mate in four
		}
		return s, nil
	}
	irish := sh.Presenter
	irish.Catalogue = sh.library.Catalogue(locales.Irish)
	for _, d := range sheet.Difficulties() {
		if typed := textfile.Fold(f.difficulty); typed == string(d) || typed == textfile.Fold(d.Name(irish)) {
			s.Difficulty = d
			return s, nil
		}
	}
	return nil, sh.badUsage("error.value", locales.Args{Key: "--difficulty easy|medium|hard", Value: textfile.Excerpt(f.difficulty)})
}

func (sh sheetCommands) sheetClass(name string) ([]roster.Pupil, error) {
	classes := classCommands(sh)
	class, err := classes.findClass(name)
	if err != nil {
		return nil, classes.classTrouble(err)
	}
	if len(class.pupils) == 0 {
		return nil, &failure{statusNo, sh.Text("sheet.empty-class")}
	}
	return class.pupils, nil
}
