package cli

import (
	"github.com/spf13/cobra"

	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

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
	change, err := sh.director().Erase(t.ID, player.ID)
	if err == nil {
		sh.tellNews(t, change)
	}
	return err
}
