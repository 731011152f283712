package cli

import (
	"context"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/gamefile"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// reviewedMove is a move of a game that is not good.
type reviewedMove struct {
	Game int `json:"game"`
	// Ply counts both sides' moves, from 1.
	Ply int    `json:"ply"`
	FEN string `json:"fen"`
	judgedMove
}

// faultyGame has no field for the file's line, as `replay` has: here `line` means moves.
type faultyGame struct {
	Game  int    `json:"game"`
	Error string `json:"error"`
}

func (sh chessCommands) reviewCommand() *cobra.Command {
	cmd := sh.command(spec{
		irish: "anailís", english: "review", summary: "verdict.review.summary", operands: "replay.operand",
		details: "verdict.review.details", least: 1, most: 1,
	})
	only, asJSON := cmd.Flags().Int("game", everyGame, sh.Text("verdict.review.game-flag")), sh.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := sh.inRange("--game", *only, 1, math.MaxInt32); err != nil && cmd.Flags().Changed("game") {
			return err
		}
		review := sh.showReview
		if *asJSON {
			review = sh.printReview
		}
		var answer error
		err := sh.readGames(args[0], *only, func(game gamefile.Game) error {
			if game.Fault != nil {
				answer = errNo
			}
			return review(cmd.Context(), game)
		})
		if err != nil {
			return err
		}
		return answer
	}
	return cmd
}

// eachPoorMove passes on the poor moves of a game's main line as they are found, so that
// a long game shows its first without delay.
func eachPoorMove(ctx context.Context, game *pgn.Game, use func(ply int, j *judge.Judgement) error) error {
	board := rules.NewGame(game.Start)
	for i := range game.Moves {
		m := game.Moves[i].Move
		if m == rules.NoMove {
			board.Pass()
			continue
		}
		j, err := judge.Move(ctx, board, m)
		if err == nil && j.Verdict != judge.Good {
			err = use(i+1, &j)
		}
		if err != nil {
			return err
		}
		if err := board.Play(m); err != nil {
			return err
		}
	}
	return nil
}

func (sh chessCommands) printReview(ctx context.Context, game gamefile.Game) error {
	err := eachPoorMove(ctx, game.Game, func(ply int, j *judge.Judgement) error {
		return printJSON(sh.shell, reviewedMove{Game: game.Number, Ply: ply, FEN: j.Before.FEN(), judgedMove: sh.judged(j)})
	})
	if err != nil || game.Fault == nil {
		return err
	}
	return printJSON(sh.shell, faultyGame{Game: game.Number, Error: game.SayFault(sh.Presenter)})
}

func (sh chessCommands) showReview(ctx context.Context, game gamefile.Game) error {
	style := sh.style(sh.out)
	heading := func(text string) { sh.print("\n" + style.Bold(style.Wrap(text))) }
	heading(sh.Say("replay.heading", locales.Args{Number: game.Number}))
	if white, black := playerOf(game, "White"), playerOf(game, "Black"); white != "" && black != "" {
		sh.tell("replay.players", locales.Args{Name: white, Value: black})
	}
	var tally present.Tally
	err := eachPoorMove(ctx, game.Game, func(_ int, j *judge.Judgement) error {
		tally.Add(j)
		heading(sh.VerdictHeading(j))
		sh.showJudged(new(sh.judged(j)))
		return nil
	})
	if err != nil {
		return err
	}
	switch {
	case len(game.Moves) > 0:
		sh.print("\n" + style.Wrap(sh.TallyText(tally)))
	case game.Fault == nil:
		sh.tell("verdict.review.no-moves", locales.Args{})
	}
	if game.Fault != nil {
		sh.printUnwrapped([]present.Remark{{Tone: exercise.Illegal, Text: game.SayFault(sh.Presenter)}})
	}
	return nil
}

// playerOf is "" where the file has only question marks.
func playerOf(g gamefile.Game, tag string) string {
	return textfile.Excerpt(strings.TrimRight(g.Tag(tag), "?. "))
}
