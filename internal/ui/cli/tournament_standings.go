package cli

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
)

type rankingJSON struct {
	Name            string               `json:"name"`
	Points          scorebook.Points     `json:"points"`
	Team            string               `json:"team"`
	Rank            int                  `json:"rank"`
	Buchholz        scorebook.Points     `json:"buchholz"`
	SonnebornBerger scorebook.Points     `json:"sonneborn_berger"`
	Attendance      scorebook.Attendance `json:"attendance"`
}

type teamJSON struct {
	Team    string           `json:"team"`
	Points  scorebook.Points `json:"points"`
	Rank    int              `json:"rank"`
	Players int              `json:"players"`
}

func (sh tournamentCommands) standingsCommand() *cobra.Command {
	var asJSON, onlyTeams *bool
	s := spec{irish: "tábla", english: "standings", summary: "director.help.standings", operands: "director.operand.name", least: 1, most: 1}
	cmd := sh.onTournament(s, func(t *tournament.Tournament, _ []string) error {
		switch {
		case *asJSON && *onlyTeams:
			return printEach(sh.shell, t.TeamTotals(), func(total tournament.TeamTotal) teamJSON {
				return teamJSON{total.Team, total.Points, total.Rank, total.Players}
			})
		case *asJSON:
			return printEach(sh.shell, t.Standings(), func(s tournament.Standing) rankingJSON {
				return rankingJSON{s.Name, s.Points, s.Team, s.Rank, s.Buchholz, s.SonnebornBerger, s.Attendance}
			})
		case !*onlyTeams:
			sh.showStandings(t)
		case !t.HasTeams():
			sh.print(sh.Text("director.no-teams"))
		}
		if t.HasTeams() {
			sh.showTeamTotals(t)
		}
		return nil
	})
	asJSON, onlyTeams = sh.jsonFlag(cmd), cmd.Flags().Bool("teams", false, sh.Text("director.flag.teams"))
	return cmd
}

func (sh tournamentCommands) showStandings(t *tournament.Tournament) {
	lines := [][]string{{"", sh.Text("director.column.player"), sh.Text("director.column.points"), tournament.Buchholz, "S-B", sh.Text("director.column.team")}}
	for _, s := range t.Standings() {
		name := s.Name
		if s.Attendance == scorebook.Withdrawn {
			name += " (" + tournament.AttendanceName(sh.Presenter, s.Attendance) + ")"
		}
		lines = append(lines, []string{strconv.Itoa(s.Rank), name, s.Points.String(), s.Buchholz.String(), s.SonnebornBerger.String(), s.Team})
	}
	const buchholzColumn = 3
	for i := range lines {
		if !t.HasTeams() {
			lines[i] = lines[i][:len(lines[i])-1]
		}
		if !t.HasBuchholz() {
			lines[i] = slices.Delete(lines[i], buchholzColumn, buchholzColumn+1)
		}
	}
	sh.columns(t.Name+": "+t.Progress(), lines)
}

func (sh tournamentCommands) showTeamTotals(t *tournament.Tournament) {
	lines := [][]string{{"", sh.Text("director.column.team"), sh.Text("director.column.points"), sh.Text("director.column.players")}}
	for _, total := range t.TeamTotals() {
		lines = append(lines, []string{strconv.Itoa(total.Rank), total.Team, total.Points.String(), strconv.Itoa(total.Players)})
	}
	sh.columns(sh.Text("director.teams"), lines)
}
