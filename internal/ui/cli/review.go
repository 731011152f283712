package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/author/importer"
	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// everyGame is the number of the game to review when --game names none.
const everyGame = 0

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

// gameInFile is a game as far as it could be read.
type gameInFile struct {
	*pgn.Game
	number int
	// fault is "" for a sound game.
	fault string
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
		err := sh.readGames(args[0], *only, func(game gameInFile) error {
			if game.fault != "" {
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

// readGames passes on every game of a file, or only the one with a number.
func (sh chessCommands) readGames(path string, only int, use func(gameInFile) error) error {
	input, err := sh.openInput(path)
	if err != nil {
		return err
	}
	defer func() { _ = input.Close() }()
	text := bufio.NewReader(textfile.NewReader(input))
	if head, _ := text.Peek(importer.HeadBytes); !importer.IsText(head) {
		return sh.aboutFile(path, "import.not-text", locales.Args{})
	}
	reader := importer.NewGameReader(text, sh.askedLetters())
	for number := 1; only == everyGame || number <= only; number++ {
		game, err := reader.Read()
		var fault *pgn.Error
		switch {
		case errors.Is(err, io.EOF) && number == 1:
			return sh.aboutFile(path, "replay.empty", locales.Args{})
		case errors.Is(err, io.EOF) && number <= only:
			return sh.aboutFile(path, "replay.too-few", locales.Args{Count: number - 1})
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.As(err, &fault):
			return err
		case number < only:
			continue
		}
		read := gameInFile{Game: game, number: number}
		if fault != nil {
			problem := importer.ProblemOf(fault)
			read.fault = sh.atLine(path, fault.Line, problemText(sh.Presenter, &problem))
		}
		if err := use(read); err != nil {
			return err
		}
	}
	return nil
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

func (sh chessCommands) printReview(ctx context.Context, game gameInFile) error {
	err := eachPoorMove(ctx, game.Game, func(ply int, j *judge.Judgement) error {
		return printJSON(sh.shell, reviewedMove{Game: game.number, Ply: ply, FEN: j.Before.FEN(), judgedMove: sh.judged(j)})
	})
	if err != nil || game.fault == "" {
		return err
	}
	return printJSON(sh.shell, faultyGame{Game: game.number, Error: game.fault})
}

func (sh chessCommands) showReview(ctx context.Context, game gameInFile) error {
	style := sh.style(sh.out)
	heading := func(text string) { sh.print("\n" + style.Bold(style.Wrap(text))) }
	heading(sh.Say("replay.heading", locales.Args{Number: game.number}))
	if white, black := game.player("White"), game.player("Black"); white != "" && black != "" {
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
	case game.fault == "":
		sh.tell("verdict.review.no-moves", locales.Args{})
	}
	if game.fault != "" {
		sh.printUnwrapped([]present.Remark{{Tone: exercise.Illegal, Text: game.fault}})
	}
	return nil
}

// player is "" where the file has only question marks.
func (g gameInFile) player(tag string) string {
	return textfile.Excerpt(strings.TrimRight(g.Tag(tag), "?. "))
}
