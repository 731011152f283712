package cli

import (
	"cmp"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// planFlags are what `tournament new` and `tournament set` share.
type planFlags struct {
	rounds          int
	system, tablets string
	classTeams      bool
}

func (sh tournamentCommands) declarePlan(cmd *cobra.Command) *planFlags {
	f := &planFlags{}
	cmd.Flags().IntVar(&f.rounds, "rounds", 0, sh.Text("director.flag.rounds"))
	cmd.Flags().StringVar(&f.system, "system", string(scorebook.Swiss), sh.Text("director.flag.system"))
	cmd.Flags().BoolVar(&f.classTeams, "class-teams", false, sh.Text("director.flag.class-teams"))
	cmd.Flags().StringVar(&f.tablets, "tablets", "0", sh.Text("director.flag.tablets"))
	completeFlag(cmd, "system", string(scorebook.Swiss), string(scorebook.RoundRobin))
	return f
}

// ifGiven is nil for a flag that was left out.
func ifGiven[T any](cmd *cobra.Command, flag string, value T) *T {
	if !cmd.Flags().Changed(flag) {
		return nil
	}
	return &value
}

// readPlan has only the flags that were given.
func (sh tournamentCommands) readPlan(cmd *cobra.Command, f *planFlags) (tournament.Settings, error) {
	tablets, err := sh.readTablets(f.tablets)
	settings := tournament.Settings{
		System: ifGiven(cmd, "system", scorebook.System(f.system)), Rounds: ifGiven(cmd, "rounds", f.rounds),
		ClassTeams: ifGiven(cmd, "class-teams", f.classTeams), Tablets: ifGiven(cmd, "tablets", tablets),
	}
	if settings.Rounds != nil && err == nil {
		err = sh.inRange("--rounds", f.rounds, 1, tournament.MostRounds)
	}
	return settings, err
}

func (sh tournamentCommands) readTablets(typed string) (scorebook.Tablets, error) {
	if typed == "all" || typed == "uile" {
		return scorebook.AllTablets, nil
	}
	boards, err := strconv.Atoi(typed)
	if err != nil || boards < 0 || boards > tournament.MostBoards {
		return scorebook.NoTablets, sh.badUsage("director.bad-tablets", locales.Args{Value: textfile.Excerpt(typed), Total: tournament.MostBoards})
	}
	return scorebook.FirstTablets(boards), nil
}

// noClock is the value of --clock that takes the clock away.
const noClock = "0"

func (sh tournamentCommands) readClockOrNone(typed string) (game.TimeControl, error) {
	if typed == noClock {
		return game.TimeControl{}, nil
	}
	return sh.readClock(typed)
}

func (sh tournamentCommands) settingsCommand() *cobra.Command {
	var cmd *cobra.Command
	var plan *planFlags
	var typedClock string
	var shown bool
	s := spec{irish: "socraigh", english: "set", summary: "director.help.set", operands: "director.operand.name", least: 1, most: 1}
	cmd = sh.onTournament(s, func(t *tournament.Tournament, _ []string) error {
		settings, badPlan := sh.readPlan(cmd, plan)
		clock, badClock := sh.readClockOrNone(typedClock)
		if err := cmp.Or(badPlan, badClock); err != nil {
			return err
		}
		settings.StandingsShown, settings.Clock = ifGiven(cmd, "show-standings", shown), ifGiven(cmd, "clock", clock)
		change, err := sh.director().Set(t.ID, settings)
		if err == nil {
			sh.tellSettings(change.Tournament)
		}
		return err
	})
	plan = sh.declarePlan(cmd)
	cmd.Flags().BoolVar(&shown, "show-standings", false, sh.Text("director.flag.show-standings"))
	cmd.Flags().StringVar(&typedClock, "clock", noClock, sh.Text("director.flag.clock"))
	return cmd
}

func (sh tournamentCommands) tellSettings(t *tournament.Tournament) {
	sh.tellAll([]string{t.Name + ". " + sh.summary(t)})
	if t.StandingsShown {
		sh.tell("director.standings-shown", locales.Args{})
	} else {
		sh.tell("director.standings-hidden", locales.Args{})
	}
	if t.Tablets != scorebook.NoTablets || t.Clock.IsSet() {
		sh.tell("director.tablets", locales.Args{Number: t.TabletBoards(), Title: sh.ClockLabel(t.Clock)})
	}
}

func (sh tournamentCommands) renameTournamentCommand() *cobra.Command {
	s := spec{irish: "athainmnigh", english: "rename", summary: "director.help.rename", operands: "director.operand.rename", least: 2, most: 3}
	return sh.onTournament(s, func(t *tournament.Tournament, args []string) error {
		name := args[len(args)-1]
		players, err := findPlayers(t, args[:len(args)-1])
		switch {
		case err != nil:
		case len(players) == 0:
			_, err = sh.director().Rename(t.ID, name)
		default:
			_, err = sh.director().Amend(t.ID, players[0], tournament.Amendment{Name: &name})
		}
		if err == nil {
			sh.tell("director.renamed", locales.Args{Name: textfile.OneLine(name)})
		}
		return err
	})
}
