package cli

import (
	"bufio"
	"errors"
	"io"

	"ficheall/internal/author/importer"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules/pgn"
)

// everyGame is the number of the game to read when --game names none.
const everyGame = 0

// errEnough ends the reading of a file early, and is no fault.
var errEnough = errors.New("no more games are wanted")

// gameInFile is a game as far as it could be read.
type gameInFile struct {
	*pgn.Game
	path   string
	number int
	// fault is nil for a sound game.
	fault *pgn.Error
}

// faultIn says where a game is faulty and why, or nothing if it is sound.
func (sh chessCommands) faultIn(game gameInFile, speaker present.Presenter) string {
	if game.fault == nil {
		return ""
	}
	problem := importer.ProblemOf(game.fault)
	return sh.atLine(game.path, game.fault.Line, problemText(speaker, &problem))
}

// readGames passes on every game of a file, or only the one with a number.
func (sh chessCommands) readGames(path string, only int, use func(gameInFile) error) error {
	return sh.readGamesFrom(path, only, func(game gameInFile) error {
		if err := use(game); err != nil || only == everyGame {
			return err
		}
		return errEnough
	})
}

// readGamesFrom passes on the games of a file, from the one with a number.
func (sh chessCommands) readGamesFrom(path string, first int, use func(gameInFile) error) error {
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
	for number := 1; ; number++ {
		game, err := reader.Read()
		var fault *pgn.Error
		switch {
		case errors.Is(err, io.EOF) && number == 1:
			return sh.aboutFile(path, "replay.empty", locales.Args{})
		case errors.Is(err, io.EOF) && number <= first:
			return sh.aboutFile(path, "replay.too-few", locales.Args{Count: number - 1})
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.As(err, &fault):
			return err
		case number < first:
			continue
		}
		switch err := use(gameInFile{Game: game, path: path, number: number, fault: fault}); {
		case errors.Is(err, errEnough):
			return nil
		case err != nil:
			return err
		}
	}
}
