package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

type playerJSON struct {
	Name       string               `json:"name"`
	Team       string               `json:"team"`
	Class      string               `json:"class"`
	Family     int                  `json:"family"`
	Attendance scorebook.Attendance `json:"attendance"`
}

func (sh tournamentCommands) playersCommand() *cobra.Command {
	var asJSON *bool
	s := spec{irish: "imreoirí", english: "players", summary: "director.help.players", operands: "director.operand.name", least: 1, most: 1}
	cmd := sh.onTournament(s, func(t *tournament.Tournament, _ []string) error {
		if *asJSON {
			return printEach(sh.shell, t.Players, func(p *tournament.Player) playerJSON {
				return playerJSON{p.Name, p.Team, p.Class, p.Family, p.Attendance}
			})
		}
		var rows []row
		for _, p := range t.Players {
			rows = append(rows, row{p.Name, present.Dotted(tournament.AttendanceName(sh.Presenter, p.Attendance), p.Team)})
		}
		sh.table(t.Name+". "+sh.summary(t), rows)
		sh.tellFamilies(t)
		return nil
	})
	asJSON = sh.jsonFlag(cmd)
	return cmd
}

func (sh tournamentCommands) tellFamilies(t *tournament.Tournament) {
	for _, family := range t.Families() {
		var names []string
		for _, sibling := range family {
			names = append(names, sibling.Name)
		}
		sh.tell("director.family", locales.Args{List: sh.List(names)})
	}
}

func (sh tournamentCommands) laterFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("next-round", false, sh.Text("director.flag.next-round"))
}

func (sh tournamentCommands) addPlayerCommand() *cobra.Command {
	var class, team string
	var isNamesake bool
	var later *bool
	s := spec{irish: "cuir", english: "add", summary: "director.help.add", operands: "director.operand.player", least: 2, most: 2}
	cmd := sh.onTournament(s, func(t *tournament.Tournament, args []string) error {
		newcomer := tournament.Newcomer{Name: args[0], Team: team, IsNamesake: isNamesake, Waits: *later}
		known, _ := t.Find(args[0]) // nil for a name that is new
		if known != nil && !known.IsHere() && !isNamesake && class == "" && team == "" {
			return sh.mark(t, []scorebook.EntrantID{known.ID}, scorebook.Here, *later)
		}
		var err error
		if newcomer.Pupil, err = sh.pupilCalled(t, class, args[0]); err != nil {
			return err
		}
		return sh.addPlayer(t, newcomer)
	})
	cmd.Flags().StringVar(&class, "class", "", sh.Text("director.flag.pupil-of"))
	cmd.Flags().StringVar(&team, "team", "", sh.Text("director.flag.team"))
	cmd.Flags().BoolVar(&isNamesake, "namesake", false, sh.Text("director.flag.namesake"))
	later = sh.laterFlag(cmd)
	return cmd
}

// pupilCalled looks in the class that is named, or else among the players' classmates. It gives 0 for a visitor.
func (sh tournamentCommands) pupilCalled(t *tournament.Tournament, className, who string) (profile.ID, error) {
	if className != "" {
		class, err := sh.findClass(className)
		if err != nil {
			return 0, err
		}
		pupil, err := sh.findPupil(class, who)
		return pupil.ID, err
	}
	classmates, err := sh.director().Classmates(t)
	if err != nil {
		return 0, err
	}
	var profiles []profile.Profile
	for _, pupil := range classmates {
		profiles = append(profiles, pupil.Profile)
	}
	found, err := profile.Find(profiles, who)
	if errors.Is(err, profile.ErrNoLearner) && profile.IsID(who) {
		return 0, roster.ErrNoPupil
	} else if errors.Is(err, profile.ErrNoLearner) {
		return 0, nil
	}
	return found.ID, err
}

func (sh tournamentCommands) addPlayer(t *tournament.Tournament, newcomer tournament.Newcomer) error {
	change, err := sh.director().Add(t.ID, newcomer)
	if errors.Is(err, tournament.ErrNamesake) {
		return &failure{statusTrouble, tournament.Explain(sh.Presenter, err) + "\n" + sh.Text("director.if-namesake")}
	} else if err != nil {
		return err
	}
	for _, player := range change.Players {
		switch isNew := t.Player(player.ID) == nil; {
		case isNew && player.Learner == 0:
			sh.tell("director.added-visitor", locales.Args{Name: player.Name})
		case player.Learner != 0 && player.Learner == newcomer.Pupil:
			sh.tell("director.added-pupil", locales.Args{Name: player.Name, Title: player.Class})
		}
	}
	sh.tellNews(t, change)
	return nil
}

func (sh tournamentCommands) hereCommand() *cobra.Command {
	return sh.attendanceCommand(spec{irish: "i-láthair", english: "here", summary: "director.help.here"}, scorebook.Here)
}

func (sh tournamentCommands) absentCommand() *cobra.Command {
	return sh.attendanceCommand(spec{irish: "as-láthair", english: "absent", summary: "director.help.absent"}, scorebook.Absent)
}

func (sh tournamentCommands) withdrawCommand() *cobra.Command {
	return sh.attendanceCommand(spec{irish: "tarraing-siar", english: "withdraw", summary: "director.help.withdraw"}, scorebook.Withdrawn)
}

func (sh tournamentCommands) attendanceCommand(s spec, attendance scorebook.Attendance) *cobra.Command {
	var later *bool
	s.operands, s.least, s.most = "director.operand.players", 2, many
	cmd := sh.onTournament(s, func(t *tournament.Tournament, names []string) error {
		players, err := findPlayers(t, names)
		if err != nil {
			return err
		}
		return sh.mark(t, players, attendance, *later)
	})
	later = sh.laterFlag(cmd)
	return cmd
}

func (sh tournamentCommands) mark(t *tournament.Tournament, players []scorebook.EntrantID, attendance scorebook.Attendance, later bool) error {
	marks := tournament.Marks{}
	for _, player := range players {
		marks[player] = attendance
	}
	mark := sh.director().Mark
	if later {
		mark = sh.director().MarkForNextRound
	}
	change, err := mark(t.ID, marks)
	if err != nil {
		return err
	}
	for _, player := range players {
		sh.tell("director.marked", locales.Args{Name: t.Player(player).Name, Value: tournament.AttendanceName(sh.Presenter, attendance)})
	}
	sh.tellNews(t, change)
	return nil
}

func (sh tournamentCommands) teamCommand() *cobra.Command {
	s := spec{irish: "foireann", english: "team", summary: "director.help.team", operands: "director.operand.team", least: 3, most: many}
	return sh.onTournament(s, func(t *tournament.Tournament, args []string) error {
		players, err := findPlayers(t, args[1:])
		if err != nil {
			return err
		}
		change, err := sh.director().SetTeam(t.ID, args[0], players...)
		if err != nil {
			return err
		}
		for _, id := range players {
			if player := change.Player(id); player.Team == "" {
				sh.tell("director.no-team", locales.Args{Name: player.Name})
			} else {
				sh.tell("director.marked", locales.Args{Name: player.Name, Value: player.Team})
			}
		}
		return nil
	})
}

func (sh tournamentCommands) apartCommand() *cobra.Command {
	var undo *bool
	s := spec{irish: "teaghlach", english: "apart", summary: "director.help.apart", operands: "director.operand.players", least: 2, most: many}
	cmd := sh.onTournament(s, func(t *tournament.Tournament, names []string) error {
		players, err := findPlayers(t, names)
		if err != nil {
			return err
		}
		operation := sh.director().KeepApart
		if *undo {
			operation = sh.director().LetMeet
		}
		change, err := operation(t.ID, players...)
		if err != nil {
			return err
		}
		sh.tellFamilies(change.Tournament)
		if len(change.Families()) == 0 {
			sh.tell("director.no-families", locales.Args{})
		}
		return nil
	})
	undo = cmd.Flags().Bool("clear", false, sh.Text("director.flag.clear"))
	return cmd
}
