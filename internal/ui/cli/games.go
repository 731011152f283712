package cli

import (
	"context"
	"math"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/study"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
)

// mostListed is how many games of a file are listed. --game opens any of them.
const mostListed = 1000

// pastGameJSON is a game of the learner's own, which has a side, or one from a file.
type pastGameJSON struct {
	Game   int          `json:"game"`
	Title  string       `json:"title"`
	Result game.Outcome `json:"result"`
	Side   string       `json:"side,omitempty"`
	Ended  time.Time    `json:"ended,omitzero"`
	FEN    string       `json:"fen"`
	Moves  []string     `json:"moves"`
	Mini   string       `json:"mini,omitempty"`
}

// shelf is some games in a row, of which the first has a number.
type shelf struct {
	title locales.ID
	first int
	games []study.PastGame
	// hasFault is set if a game could be read only in part.
	hasFault bool
}

func (sh studyCommands) gamesCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "cluichí", english: "games", summary: "review.help.summary", details: "review.help.details", operands: "review.help.operand", most: 1,
	})
	number, asJSON := cmd.Flags().Int("game", everyGame, sh.Text("review.help.game")), sh.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("game") {
			if err := sh.inRange("--game", *number, 1, math.MaxInt32); err != nil {
				return err
			}
		}
		if len(args) == 0 {
			return sh.showGames(cmd.Context(), nil, *number, *asJSON)
		}
		if args[0] == "-" && !*asJSON { // the input cannot hold both the games and the commands
			return sh.badUsage("review.needs-json", locales.Args{})
		}
		ofFile, err := sh.gamesOfFile(args[0], *number)
		if err == nil {
			err = sh.showGames(cmd.Context(), ofFile, *number, *asJSON)
		}
		if err == nil && ofFile.hasFault {
			return errNo
		}
		return err
	}
	return cmd
}

// showGames takes nil for the learner's own games.
func (sh studyCommands) showGames(ctx context.Context, shown *shelf, number int, asJSON bool) error {
	sh.scripted = asJSON
	d, err := sh.sitDown(ctx)
	if err != nil {
		return err
	}
	if shown == nil {
		if shown, err = sh.gamesOf(d.console.Learner, number); err != nil {
			return err
		}
	}
	switch {
	case asJSON:
		return sh.printGames(shown)
	case len(shown.games) == 0:
		sh.tell("review.no-games", locales.Args{})
	case number != everyGame:
		return d.lookBack(ctx, shown.games[0])
	case sh.attended():
		return d.chooseFrom(ctx, shown)
	default:
		sh.listGames(shown)
	}
	return nil
}

func (sh studyCommands) gamesOf(learner *study.Learner, number int) (*shelf, error) {
	games := learner.Games()
	if err := learner.Trouble(); err != nil {
		return nil, &failure{statusTrouble, study.Explain(sh.Presenter, err)}
	}
	switch {
	case number == everyGame:
		return &shelf{title: "review.games", first: 1, games: games}, nil
	case len(games) == 0:
		return nil, sh.trouble("review.no-games", locales.Args{})
	case number > len(games):
		return nil, sh.inRange("--game", number, 1, len(games))
	}
	return &shelf{first: number, games: games[number-1 : number]}, nil
}

// gamesOfFile tells of each game that can be read only in part, and keeps that part.
func (sh studyCommands) gamesOfFile(path string, wanted int) (*shelf, error) {
	found := &shelf{title: "review.file-games", first: max(wanted, 1)}
	isFull := false
	files := chessCommands{sh.operands}
	err := files.readGames(path, wanted, func(read gamefile.Game) error {
		isFull = len(found.games) == mostListed
		if isFull {
			return gamefile.ErrEnough
		}
		fault := read.SayFault(sh.Presenter)
		if fault != "" {
			found.hasFault = true
			sh.warn(fault)
		}
		found.games = append(found.games, read.Past())
		return nil
	})
	if isFull {
		sh.warn(sh.Say("review.too-many", locales.Args{Number: mostListed}))
		return found, nil
	}
	return found, err
}

func (sh studyCommands) printGames(shown *shelf) error {
	for i, past := range shown.games {
		object := pastGameJSON{
			Game: shown.first + i, Title: past.Title(sh.Presenter), Result: past.Outcome(), Ended: past.Ended(),
			FEN: new(past.Start()).FEN(), Moves: []string{}, Mini: past.Mini().Name,
		}
		if side, isOwn := past.Side(); isOwn {
			object.Side = side.String()
		}
		for _, ply := range past.Plies() {
			object.Moves = append(object.Moves, ply.Move.String())
		}
		if err := printJSON(sh.shell, object); err != nil {
			return err
		}
	}
	return nil
}

func (sh studyCommands) listGames(shown *shelf) {
	rows := make([]row, len(shown.games))
	for i, past := range shown.games {
		rows[i] = row{strconv.Itoa(shown.first + i), past.Label(sh.Presenter)}
		if day := past.Day(sh.Presenter); day != "" {
			rows[i].text += " (" + day + ")"
		}
	}
	sh.table(sh.Text(shown.title), rows)
	sh.print("")
	sh.tell("review.how-to-open", locales.Args{})
}

func (d *desk) chooseFrom(ctx context.Context, shown *shelf) error {
	done, err := d.fill(ctx, func(ctx context.Context) error { return d.screen.ChooseFrom(ctx, shown.title, shown.games) })
	if !done {
		d.console.ChooseFrom(ctx, shown.title, shown.games)
	}
	return err
}

func (d *desk) lookBack(ctx context.Context, past study.PastGame) error {
	done, err := d.fill(ctx, func(ctx context.Context) error {
		d.console.Tell(d.console.Text("review.looking"))
		review, err := d.screen.Learner.Review(ctx, past)
		if err != nil {
			return err
		}
		return d.screen.LookBack(ctx, review)
	})
	if !done {
		d.console.LookBack(ctx, past)
	}
	return err
}
