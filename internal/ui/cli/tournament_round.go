package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

// roundFlag declares --round, and returns the way to the round that it names, or else the latest.
func (sh tournamentCommands) roundFlag(cmd *cobra.Command) func(*tournament.Tournament) (*tournament.Round, error) {
	number := cmd.Flags().Int("round", 0, sh.Text("director.flag.round"))
	return func(t *tournament.Tournament) (*tournament.Round, error) {
		if cmd.Flags().Changed("round") {
			return t.Round(*number)
		}
		return t.Round(len(t.Rounds))
	}
}

func (sh tournamentCommands) pairCommand() *cobra.Command {
	var cmd *cobra.Command
	var asJSON *bool
	var roundOf func(*tournament.Tournament) (*tournament.Round, error)
	s := spec{irish: "péireáil", english: "pair", summary: "director.help.pair", operands: "director.operand.name", least: 1, most: 1}
	cmd = sh.onTournament(s, func(t *tournament.Tournament, _ []string) error {
		onlyShows := cmd.Flags().Changed("round")
		var notes []string
		if !onlyShows && t.IsUnderWay() {
			notes = append(notes, tournament.Explain(sh.Presenter, t.WhyNotPair()))
		} else if !onlyShows {
			change, err := sh.director().Pair(t.ID, t.Next())
			if err != nil {
				return err
			}
			t = change.Tournament
		}
		round, err := roundOf(t)
		if err != nil {
			return err
		}
		notes = append(sh.breachNotes(t, round), notes...)
		if *asJSON {
			return sh.printRoundJSON(round, notes)
		}
		sh.showRound(t, round, notes)
		return nil
	})
	asJSON, roundOf = sh.jsonFlag(cmd), sh.roundFlag(cmd)
	return cmd
}

func (sh tournamentCommands) breachNotes(t *tournament.Tournament, round *tournament.Round) []string {
	breaches := t.Breaches(round)
	if len(breaches) == 0 {
		return nil
	}
	return append([]string{sh.Text("tournament.breaches")}, breaches...)
}

type boardJSON struct {
	Round  int              `json:"round"`
	Board  int              `json:"board"`
	White  string           `json:"white"`
	Black  string           `json:"black"`
	Result scorebook.Result `json:"result"`
}

// printRoundJSON keeps the notes to standard error, so that each line of output is a board.
func (sh tournamentCommands) printRoundJSON(round *tournament.Round, notes []string) error {
	var boards []boardJSON
	for _, board := range round.Boards {
		boards = append(boards, boardJSON{round.Number, board.Number, board.White.Name, board.Black.Name, board.Result()})
	}
	for _, bye := range round.Byes {
		boards = append(boards, boardJSON{Round: round.Number, Board: tournament.ByeBoard, White: bye.Name})
	}
	for _, note := range notes {
		sh.warn(note)
	}
	return printEach(sh.shell, boards, func(board boardJSON) boardJSON { return board })
}

func (sh tournamentCommands) showRound(t *tournament.Tournament, round *tournament.Round, notes []string) {
	lines := [][]string{{sh.Text("director.column.board"), sh.Text("side.white.Name"), sh.Text("side.black.Name"), sh.Text("director.column.result")}}
	for _, board := range round.Boards {
		lines = append(lines, []string{strconv.Itoa(board.Number), board.White.Name, board.Black.Name, t.ResultText(board)})
	}
	sh.columns(t.Name+": "+sh.Say("tournament.round-of", locales.Args{Number: round.Number, Total: t.Planned}), lines)
	for _, bye := range round.Byes {
		sh.tell("tournament.news.bye", locales.Args{Name: bye.Name})
	}
	if len(notes) > 0 {
		sh.print("")
	}
	sh.tellAll(notes)
}

func (sh tournamentCommands) swapCommand() *cobra.Command {
	s := spec{irish: "malartaigh", english: "swap", summary: "director.help.swap", operands: "director.operand.two-players", least: 3, most: 3}
	return sh.onTournament(s, func(t *tournament.Tournament, names []string) error {
		players, err := findPlayers(t, names)
		if err != nil {
			return err
		}
		chair, player, err := t.Swapping(players[0], players[1])
		if err != nil {
			return err
		}
		return sh.put(t, chair, player)
	})
}

func (sh tournamentCommands) byeCommand() *cobra.Command {
	s := spec{irish: "gan-chluiche", english: "bye", summary: "director.help.bye", operands: "director.operand.player", least: 2, most: 2}
	return sh.onTournament(s, func(t *tournament.Tournament, names []string) error {
		player, err := t.Find(names[0])
		if err != nil {
			return err
		}
		return sh.put(t, tournament.Chair{Round: len(t.Rounds), Board: tournament.ByeBoard}, player.ID)
	})
}

func (sh tournamentCommands) put(t *tournament.Tournament, chair tournament.Chair, player scorebook.EntrantID) error {
	change, err := sh.director().Put(t.ID, chair, player)
	if err == nil {
		sh.showRound(change.Tournament, change.Latest(), sh.breachNotes(change.Tournament, change.Latest()))
	}
	return err
}

func (sh tournamentCommands) undoCommand() *cobra.Command {
	var sure *bool
	s := spec{irish: "cealaigh", english: "undo", summary: "director.help.undo", operands: "director.operand.name", least: 1, most: 1}
	cmd := sh.onTournament(s, func(t *tournament.Tournament, _ []string) error {
		round := len(t.Rounds)
		_, err := sh.director().Undo(t.ID, round, *sure)
		if errors.Is(err, tournament.ErrHasResults) {
			if err := sh.confirm(false, tournament.Explain(sh.Presenter, err)); err != nil {
				return err
			}
			_, err = sh.director().Undo(t.ID, round, true)
		}
		if err == nil {
			sh.tell("director.undone", locales.Args{Number: round})
		}
		return err
	})
	sure = sh.yesFlag(cmd)
	return cmd
}
