package cli

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

func (sh tournamentCommands) timerCommand() *cobra.Command {
	s := spec{irish: "amadóir", english: "timer", summary: "director.help.timer", operands: "director.operand.timer", least: 1, most: 2}
	return sh.onTournament(s, func(t *tournament.Tournament, args []string) (err error) {
		change := tournament.Change{Tournament: t}
		if len(args) > 0 {
			if change, err = sh.changeTimer(t.ID, args[0]); err != nil {
				return err
			}
		}
		clock := present.ClockFace(change.Timer.Left(time.Now()))
		if change.Timer.IsRunning() {
			sh.tell("director.timer-running", locales.Args{Value: clock})
		} else {
			sh.tell("director.timer-stopped", locales.Args{Value: clock})
		}
		return nil
	})
}

func (sh tournamentCommands) changeTimer(id scorebook.ID, typed string) (tournament.Change, error) {
	switch textfile.Fold(strings.TrimSpace(typed)) {
	case "start", "tosaigh":
		return sh.director().StartTimer(id)
	case "pause", "stop":
		return sh.director().PauseTimer(id)
	}
	minutes, err := sh.number(typed, "director.bad-timer")
	if err != nil {
		return tournament.Change{}, err
	}
	return sh.director().SetTimer(id, minutes)
}
