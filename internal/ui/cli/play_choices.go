package cli

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// The most that --clock takes.
const mostMinutes, mostIncrement = 180, 60

var clockPattern = regexp.MustCompile(`^(\d{1,3})(?:\+(\d{1,2}))?$`)

// clockFlag adds --clock and its Irish name, and returns the function that reads them.
func (sh studyCommands) clockFlag(cmd *cobra.Command) func() (game.TimeControl, error) {
	flags := cmd.Flags()
	text := flags.String("clock", "", sh.Text("clock.flag"))
	flags.StringVar(text, "clog", "", "")
	flags.Lookup("clog").Hidden = true
	return func() (game.TimeControl, error) {
		if !flags.Changed("clock") && !flags.Changed("clog") {
			return game.TimeControl{}, nil
		}
		return sh.readClock(*text)
	}
}

func (sh *shell) readClock(typed string) (game.TimeControl, error) {
	clock, isValid := parseClock(typed)
	if !isValid {
		return clock, sh.badUsage("clock.bad-flag", locales.Args{Value: textfile.Excerpt(typed), Number: mostMinutes, Total: mostIncrement})
	}
	return clock, nil
}

// parseClock reads minutes, and after a plus sign the seconds that each move adds.
func parseClock(text string) (clock game.TimeControl, isValid bool) {
	parts := clockPattern.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return clock, false
	}
	minutes, _ := strconv.Atoi(parts[1]) // the pattern allows only digits
	seconds, _ := strconv.Atoi(parts[2]) // or nothing, which gives 0
	clock = game.TimeControl{Base: time.Duration(minutes) * time.Minute, Increment: time.Duration(seconds) * time.Second}
	return clock, minutes >= 1 && minutes <= mostMinutes && seconds <= mostIncrement
}

func miniNames() (names []string) {
	for _, mini := range study.MiniGames {
		names = append(names, mini.Name())
	}
	return names
}

// chosenMini reads --mini, which is a name or a place in the list.
func (sh studyCommands) chosenMini(cmd *cobra.Command, name string) (study.MiniGame, error) {
	if !cmd.Flags().Changed("mini") {
		return study.MiniGame{}, nil
	}
	if err := sh.refuseWith(cmd, "mini", "fen", "coach"); err != nil {
		return study.MiniGame{}, err
	}
	for i, mini := range study.MiniGames {
		if name == strconv.Itoa(i+1) || strings.EqualFold(name, mini.Name()) {
			return mini, nil
		}
	}
	return study.MiniGame{}, sh.badUsage("mini.unknown", locales.Args{Value: textfile.Excerpt(name), List: strings.Join(miniNames(), ", ")})
}

// refuseWith fails if any rival of a flag was given too.
func (sh studyCommands) refuseWith(cmd *cobra.Command, flag string, rivals ...string) error {
	for _, rival := range rivals {
		if cmd.Flags().Changed(rival) {
			return sh.badUsage("opponent.not-both", locales.Args{Key: "--" + flag, Value: "--" + rival})
		}
	}
	return nil
}
