package cli

import (
	"github.com/spf13/cobra"

	"ficheall/internal/school/classlist"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// planFlags are what `tournament new` and `tournament set` share.
type planFlags struct {
	rounds     int
	system     string
	classTeams bool
}

func (sh tournamentCommands) declarePlan(cmd *cobra.Command) *planFlags {
	f := &planFlags{}
	cmd.Flags().IntVar(&f.rounds, "rounds", 0, sh.Text("director.flag.rounds"))
	cmd.Flags().StringVar(&f.system, "system", string(scorebook.Swiss), sh.Text("director.flag.system"))
	cmd.Flags().BoolVar(&f.classTeams, "class-teams", false, sh.Text("director.flag.class-teams"))
	completeFlag(cmd, "system", string(scorebook.Swiss), string(scorebook.RoundRobin))
	return f
}

func (sh tournamentCommands) checkRounds(cmd *cobra.Command, f *planFlags) error {
	if !cmd.Flags().Changed("rounds") {
		return nil
	}
	return sh.inRange("--rounds", f.rounds, 1, tournament.MostRounds)
}

func (sh tournamentCommands) newTournamentCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "nua", english: "new", summary: "director.help.new", details: "director.help.new-examples", operands: "director.operand.name", least: 1, most: 1,
	})
	classes := cmd.Flags().StringArray("class", nil, sh.Text("director.flag.class"))
	path := cmd.Flags().String("players", "", sh.Text("director.flag.players"))
	plan, list, asJSON := sh.declarePlan(cmd), sh.declareListFlags(cmd, classlist.Class), sh.jsonFlag(cmd)
	run := func(name string) (err error) {
		if len(*classes) == 0 && *path == "" {
			return sh.badUsage("director.who-plays", locales.Args{})
		}
		if err := sh.checkRounds(cmd, plan); err != nil {
			return err
		}
		draft := tournament.Draft{Name: name, System: scorebook.System(plan.system), Rounds: plan.rounds}
		if cmd.Flags().Changed("class-teams") {
			draft.ClassTeams = map[bool]tournament.ClassTeams{true: tournament.TeamsAlways, false: tournament.TeamsNever}[plan.classTeams]
		}
		reading := &classlist.Reading{}
		if *path != "" {
			if reading, draft.Visitors, err = sh.readVisitors(*path, list); err != nil {
				return err
			}
		}
		t, err := sh.create(draft, *classes)
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(sh.shell, newTournamentJSON(t))
		}
		sh.tellOfNew(t, reading)
		return nil
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error { return sh.tournamentTrouble(run(args[0])) }
	return cmd
}

func (sh tournamentCommands) readVisitors(path string, f *listFlags) (*classlist.Reading, []tournament.Visitor, error) {
	reading, err := sh.readList(path, f, classlist.ReadPlayers)
	if err != nil {
		return nil, nil, err
	}
	visitors, err := tournament.VisitorsOf(reading)
	if err != nil {
		return nil, nil, sh.refuseDoubtful(path, reading)
	}
	return reading, visitors, nil
}

func (sh tournamentCommands) create(draft tournament.Draft, classes []string) (*tournament.Tournament, error) {
	if _, err := sh.soundStore(); err != nil {
		return nil, err
	}
	for _, name := range classes {
		class, err := sh.findClass(name)
		if err != nil {
			return nil, err
		}
		draft.Classes = append(draft.Classes, class.ID)
	}
	return sh.director().Create(draft)
}

func (sh tournamentCommands) tellOfNew(t *tournament.Tournament, reading *classlist.Reading) {
	sh.tellAll([]string{t.Name + ". " + sh.summary(t)})
	var teams []string
	for _, total := range t.TeamTotals() {
		teams = append(teams, sh.Say("director.team-size", locales.Args{Name: total.Team, Number: total.Players}))
	}
	if len(teams) > 0 {
		sh.tell("director.teams-are", locales.Args{List: sh.List(teams)})
	}
	sh.tellFamilies(t)
	sh.tellAll(classroom.Omissions(sh.Presenter, reading.Skipped(), reading.WithNotes()))
	sh.tellWhole("director.next", locales.Args{Name: quotedIfNeeded(t.Name)})
}

func (sh tournamentCommands) settingsCommand() *cobra.Command {
	var cmd *cobra.Command
	var plan *planFlags
	var shown *bool
	s := spec{irish: "socraigh", english: "set", summary: "director.help.set", operands: "director.operand.name", least: 1, most: 1}
	cmd = sh.onTournament(s, func(t *tournament.Tournament, _ []string) error {
		if err := sh.checkRounds(cmd, plan); err != nil {
			return err
		}
		settings := tournament.Settings{Rounds: plan.rounds}
		if cmd.Flags().Changed("system") {
			settings.System = scorebook.System(plan.system)
		}
		if cmd.Flags().Changed("class-teams") {
			settings.ClassTeams = &plan.classTeams
		}
		if cmd.Flags().Changed("show-standings") {
			settings.StandingsShown = shown
		}
		change, err := sh.director().Set(t.ID, settings)
		if err != nil {
			return err
		}
		visibility := sh.Text("director.standings-hidden")
		if change.StandingsShown {
			visibility = sh.Text("director.standings-shown")
		}
		sh.tellAll([]string{change.Name + ". " + sh.summary(change.Tournament), visibility})
		return nil
	})
	plan, shown = sh.declarePlan(cmd), cmd.Flags().Bool("show-standings", false, sh.Text("director.flag.show-standings"))
	return cmd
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
			_, err = sh.director().RenameVisitor(t.ID, players[0], name)
		}
		if err == nil {
			sh.tell("director.renamed", locales.Args{Name: textfile.OneLine(name)})
		}
		return err
	})
}

func (sh tournamentCommands) deleteTournamentCommand() *cobra.Command {
	var sure *bool
	s := spec{irish: "scrios", english: "delete", summary: "director.help.delete", operands: "director.operand.maybe-player", least: 1, most: 2}
	cmd := sh.onTournament(s, func(t *tournament.Tournament, args []string) (err error) {
		// Someone who writes --user means one player, and must not lose the tournament.
		if len(args) == 0 && sh.user != "" {
			args = []string{sh.user}
		}
		if len(args) == 0 {
			err = sh.deleteTournament(t, *sure)
		} else {
			err = sh.erasePlayer(t, args[0], *sure)
		}
		if err == nil {
			sh.tell("class.done.erased", locales.Args{})
		}
		sh.tellOfAsides(err)
		return err
	})
	sure = sh.yesFlag(cmd)
	return cmd
}

func (sh tournamentCommands) deleteTournament(t *tournament.Tournament, sure bool) error {
	if err := sh.confirm(sure, sh.Say("director.delete-tournament", locales.Args{Name: t.Name})); err != nil {
		return err
	}
	return sh.director().Delete(t.ID)
}

func (sh tournamentCommands) erasePlayer(t *tournament.Tournament, who string, sure bool) error {
	player, err := t.Find(who)
	if err != nil {
		return err
	}
	if err := sh.confirm(sure, sh.Say("director.erase-player", locales.Args{Name: player.Name})); err != nil {
		return err
	}
	change, err := sh.endDropped(sh.director().Erase(t.ID, player.ID))
	if err == nil {
		sh.tellNews(t, change)
	}
	return err
}
