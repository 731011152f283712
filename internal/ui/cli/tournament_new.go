package cli

import (
	"github.com/spf13/cobra"

	"ficheall/internal/school/classlist"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

func (sh tournamentCommands) newTournamentCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "nua", english: "new", summary: "director.help.new", details: "director.help.new-examples", operands: "director.operand.name", least: 1, most: 1,
	})
	classes := cmd.Flags().StringArray("class", nil, sh.Text("director.flag.class"))
	path := cmd.Flags().String("players", "", sh.Text("director.flag.players"))
	plan, list, asJSON := sh.declarePlan(cmd), sh.declareListFlags(cmd, classlist.Class), sh.jsonFlag(cmd)
	run := func(name string) error {
		if len(*classes) == 0 && *path == "" {
			return sh.badUsage("director.who-plays", locales.Args{})
		}
		draft, err := sh.draftOf(cmd, name, plan)
		if err != nil {
			return err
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

// draftOf has no players yet.
func (sh tournamentCommands) draftOf(cmd *cobra.Command, name string, plan *planFlags) (tournament.Draft, error) {
	given, err := sh.readPlan(cmd, plan)
	draft := tournament.Draft{Name: name, System: scorebook.System(plan.system), Rounds: plan.rounds, ClassTeams: given.ClassTeams}
	if given.Tablets != nil {
		draft.Tablets = *given.Tablets
	}
	return draft, err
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
