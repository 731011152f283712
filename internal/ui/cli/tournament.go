package cli

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// tournamentCommands are the teacher's too, and find classes as theirs do.
type tournamentCommands struct{ classCommands }

func (sh tournamentCommands) tournamentCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "comórtas", english: "tournament", summary: "director.help.tournament", details: "director.help.examples"})
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		helpCommands{sh.shell}.help(cmd)
		return nil
	}
	cmd.AddCommand(
		sh.newTournamentCommand(), sh.listTournamentsCommand(), sh.playersCommand(),
		sh.pairCommand(), sh.resultCommand(), sh.countCommand(), sh.standingsCommand(),
		sh.addPlayerCommand(), sh.hereCommand(), sh.absentCommand(), sh.withdrawCommand(), sh.teamCommand(), sh.apartCommand(),
		sh.swapCommand(), sh.byeCommand(), sh.undoCommand(), sh.timerCommand(),
		sh.printTournamentCommand(), sh.exportTournamentCommand(),
		sh.settingsCommand(), sh.renameTournamentCommand(), sh.deleteTournamentCommand(),
	)
	return cmd
}

// onTournament makes a command whose first operand is a tournament. Run gets the
// other operands, and may return errors of package tournament unworded.
func (sh tournamentCommands) onTournament(s spec, run func(t *tournament.Tournament, args []string) error) *cobra.Command {
	cmd := sh.command(s)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		t, err := sh.findTournament(args[0])
		if err == nil {
			err = run(t, args[1:])
		}
		return sh.tournamentTrouble(err)
	}
	return cmd
}

func (sh tournamentCommands) tournamentTrouble(err error) error {
	if _, worded := errors.AsType[*failure](err); worded || err == nil {
		return err
	}
	return &failure{statusTrouble, tournament.Explain(sh.Presenter, err)}
}

// director needs the store to be open.
func (sh tournamentCommands) director() tournament.Director {
	return tournament.NewDirector(sh.store, sh.Presenter, time.Now)
}

func (sh tournamentCommands) tournaments() ([]*tournament.Tournament, error) {
	if _, err := sh.soundStore(); err != nil {
		return nil, err
	}
	return sh.director().List()
}

func (sh tournamentCommands) findTournament(name string) (*tournament.Tournament, error) {
	all, err := sh.tournaments()
	if err != nil {
		return nil, err
	}
	var names []string
	for _, t := range all {
		if t.Is(name) {
			return t, nil
		}
		names = append(names, t.Name)
	}
	return nil, sh.unknown("director.unknown", name, names)
}

func findPlayers(t *tournament.Tournament, names []string) (ids []scorebook.EntrantID, err error) {
	for _, name := range names {
		player, err := t.Find(name)
		if err != nil {
			return nil, err
		}
		ids = append(ids, player.ID)
	}
	return ids, nil
}

// number reads an operand, and leaves its range to be checked.
func (sh tournamentCommands) number(typed string, ifNot locales.ID) (int, error) {
	n, err := strconv.Atoi(textfile.OneLine(typed))
	if err != nil {
		return 0, sh.trouble(ifNot, locales.Args{Value: textfile.Excerpt(typed)})
	}
	return n, nil
}

func (sh tournamentCommands) tellAll(sentences []string) {
	for _, sentence := range sentences {
		sh.print(sh.style(sh.out).Wrap(sentence))
	}
}

// tellNews says what an operation did to the round under way, and which rules that has newly broken.
func (sh tournamentCommands) tellNews(before *tournament.Tournament, change tournament.Change) {
	sh.tellAll(change.Notes)
	if len(change.Notes) == 0 || before.Latest() == nil {
		return
	}
	known := before.Breaches(before.Latest())
	sh.tellAll(slices.DeleteFunc(change.Breaches(change.Latest()), func(breach string) bool { return slices.Contains(known, breach) }))
}

type tournamentJSON struct {
	Name    string           `json:"name"`
	System  scorebook.System `json:"system"`
	Players int              `json:"players"`
	Round   int              `json:"round"`
	Rounds  int              `json:"rounds"`
	Over    bool             `json:"over"`
}

func newTournamentJSON(t *tournament.Tournament) tournamentJSON {
	return tournamentJSON{t.Name, t.System, len(t.Players), len(t.Rounds), t.Planned, t.IsOver()}
}

func (sh tournamentCommands) listTournamentsCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "liosta", english: "list", summary: "director.help.list"})
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		all, err := sh.tournaments()
		if err != nil {
			return sh.tournamentTrouble(err)
		}
		if *asJSON {
			return printEach(sh.shell, all, newTournamentJSON)
		}
		var rows []row
		for _, t := range all {
			rows = append(rows, row{t.Name, t.Progress() + ". " + sh.summary(t)})
		}
		sh.table(sh.Text("director.tournaments"), rows)
		if len(rows) == 0 {
			sh.tell("director.none", locales.Args{})
		}
		return nil
	}
	return cmd
}

func (sh tournamentCommands) summary(t *tournament.Tournament) string {
	return sh.Say("director.summary", locales.Args{Title: tournament.SystemName(sh.Presenter, t.System), Number: len(t.Players), Total: t.Planned})
}
