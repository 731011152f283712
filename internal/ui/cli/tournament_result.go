package cli

import (
	"github.com/spf13/cobra"

	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

// onBoard makes a command whose second operand is a board, and tells the result that it leaves there.
func (sh tournamentCommands) onBoard(s spec, run func(id scorebook.ID, ref tournament.BoardRef, args []string) (tournament.Change, error)) *cobra.Command {
	var roundOf func(*tournament.Tournament) (*tournament.Round, error)
	cmd := sh.onTournament(s, func(t *tournament.Tournament, args []string) error {
		number, err := sh.number(args[0], "director.bad-board")
		if err != nil {
			return err
		}
		round, err := roundOf(t)
		if err != nil {
			return err
		}
		change, err := run(t.ID, tournament.BoardRef{Round: round.Number, Number: number}, args[1:])
		if err == nil {
			sh.tellResult(t, change.Tournament, round.Number, number)
		}
		return err
	})
	roundOf = sh.roundFlag(cmd)
	return cmd
}

func (sh tournamentCommands) tellResult(before, after *tournament.Tournament, round, number int) {
	was, _ := before.Rounds[round-1].Board(number)
	board, _ := after.Rounds[round-1].Board(number)
	result := after.ResultText(board)
	if board.IsOpen() {
		result = sh.Text("director.no-result")
	}
	sh.tell("tournament.news.result", locales.Args{Number: number, Name: board.White.Name, Title: board.Black.Name, Value: result})
	if !was.IsOpen() && was.Result() != board.Result() {
		sh.tell("director.corrected", locales.Args{Number: round, Value: before.ResultText(was)})
	}
	switch {
	case after.IsOver() && !before.IsOver():
		sh.tell("director.all-done", locales.Args{})
	case before.IsUnderWay() && !after.IsUnderWay():
		sh.tell("director.round-done", locales.Args{Number: round})
	}
}

func (sh tournamentCommands) resultCommand() *cobra.Command {
	s := spec{
		irish: "toradh", english: "result", summary: "director.help.result", details: "director.help.result-examples",
		operands: "director.operand.result", least: 3, most: 3,
	}
	return sh.onBoard(s, func(id scorebook.ID, ref tournament.BoardRef, args []string) (tournament.Change, error) {
		result, err := tournament.ReadResult(args[0])
		if err != nil {
			return tournament.Change{}, err
		}
		return sh.director().SetResult(id, ref, result)
	})
}

func (sh tournamentCommands) countCommand() *cobra.Command {
	s := spec{
		irish: "comhair", english: "count", summary: "director.help.count", details: "director.help.count-examples",
		operands: "director.operand.count", least: 4, most: 4,
	}
	return sh.onBoard(s, func(id scorebook.ID, ref tournament.BoardRef, args []string) (tournament.Change, error) {
		white, err := tournament.ReadCount(args[0], sh.Letters)
		if err != nil {
			return tournament.Change{}, err
		}
		black, err := tournament.ReadCount(args[1], sh.Letters)
		if err != nil {
			return tournament.Change{}, err
		}
		return sh.director().Count(id, ref, white, black)
	})
}
