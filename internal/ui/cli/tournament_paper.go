package cli

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/school/tournament"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
)

type paperFlags struct {
	wanted       map[sheet.Paper]*bool
	output, date string
	round, count int
	both         bool
}

// papers are the pairings, unless others are asked for.
func (f *paperFlags) papers() []sheet.Paper {
	papers := slices.DeleteFunc(slices.Clone(sheet.Papers), func(paper sheet.Paper) bool { return !*f.wanted[paper] })
	if len(papers) == 0 {
		return []sheet.Paper{sheet.Pairings}
	}
	return papers
}

func (sh tournamentCommands) printTournamentCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "priontáil", english: "print", summary: "paper.help.print", operands: "paper.help.maybe-name", details: "paper.help.print-details", most: 1,
	})
	f, flags := &paperFlags{wanted: map[sheet.Paper]*bool{}}, cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", sh.Text("sheet.help.output"))
	for _, paper := range sheet.Papers {
		f.wanted[paper] = flags.Bool(string(paper), false, sh.Text(locales.ID("paper.flag."+string(paper))))
	}
	flags.IntVar(&f.round, "round", 0, sh.Text("paper.help.round"))
	flags.IntVar(&f.count, "count", 0, sh.Text("paper.help.count"))
	flags.StringVar(&f.date, "date", "", sh.Text("paper.help.date"))
	flags.BoolVar(&f.both, "both", false, sh.Text("sheet.help.both"))
	force := sh.forceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := cmp.Or(sh.require(cmd, "output"), sh.checkPaperFlags(cmd, f)); err != nil {
			return err
		}
		order, err := sh.paperOrder(f, args)
		if err != nil {
			return sh.tournamentTrouble(err)
		}
		job, err := sheet.PrepareTournament(sh.library, order)
		if err != nil {
			return &failure{statusTrouble, sheet.TournamentRefusal(sh.Presenter, err)}
		}
		if err := sheetCommands(sh.classCommands).savePDF(cmd.Context(), outputFlags{&f.output, new(false), force}, job.PDF); err != nil {
			return err
		}
		for _, warning := range job.Warnings(sh.Presenter) {
			sh.warn(warning)
		}
		return nil
	}
	return cmd
}

func (sh tournamentCommands) checkPaperFlags(cmd *cobra.Command, f *paperFlags) error {
	given, papers := cmd.Flags().Changed, f.papers()
	err := sh.refuseIdle(cmd,
		flagNeed{"round", "--pairings, --slips", slices.ContainsFunc(papers, sheet.Paper.IsOfRound)},
		flagNeed{"count", "--tables, --scoresheets", slices.ContainsFunc(papers, sheet.Paper.IsBlank)},
		flagNeed{"date", "--certificates", slices.Contains(papers, sheet.Certificates)},
	)
	if given("round") {
		err = cmp.Or(err, sh.inRange("--round", f.round, 1, tournament.MostRounds))
	}
	if given("count") {
		err = cmp.Or(err, sh.inRange("--count", f.count, 1, sheet.MostBlanks))
	}
	return err
}

func (sh tournamentCommands) paperOrder(f *paperFlags, args []string) (order sheet.TournamentOrder, err error) {
	order = sheet.TournamentOrder{Language: sh.Language(), Both: f.both, Letters: sh.Letters, Papers: f.papers(), Round: f.round, Count: f.count}
	if order.Date, err = sh.readDate(f.date); err != nil {
		return order, err
	}
	if len(args) > 0 {
		order.Tournament, err = sh.findTournament(args[0])
	} else if order.NeedsTournament() {
		err = sh.badUsage("paper.help.needs-name", locales.Args{})
	}
	return order, err
}

func (sh tournamentCommands) exportTournamentCommand() *cobra.Command {
	var path string
	var standings, games bool
	var force *bool
	s := spec{irish: "easpórtáil", english: "export", summary: "paper.help.export", operands: "paper.help.name", least: 1, most: 1}
	cmd := sh.onTournament(s, func(t *tournament.Tournament, _ []string) error {
		ending := strings.ToLower(filepath.Ext(path))
		isPGN, isCSV := games || ending == ".pgn", standings || ending == ".csv"
		write := t.WriteResults
		switch {
		case ending == ".pdf":
			return sh.badUsage("paper.help.not-pdf", locales.Args{File: textfile.Excerpt(path)})
		case isPGN && isCSV:
			return sh.badUsage("paper.help.one-file", locales.Args{})
		case isPGN:
			write = func(w io.Writer) error { return tournament.WritePGN(w, t, sh.store) }
		case standings:
			write = t.WriteStandings
		}
		if _, err := t.Round(1); err != nil {
			return err
		}
		return sh.export(path, *force, write)
	})
	cmd.Flags().StringVarP(&path, "output", "o", "", sh.Text("progress.help.output"))
	cmd.Flags().BoolVar(&standings, "standings", false, sh.Text("paper.help.export-standings"))
	cmd.Flags().BoolVar(&games, "pgn", false, sh.Text("paper.help.pgn"))
	force = sh.forceFlag(cmd)
	return cmd
}
