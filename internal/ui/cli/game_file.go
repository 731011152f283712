package cli

import (
	"errors"

	"ficheall/internal/ui/gamefile"
)

// everyGame is the number of the game to read when --game names none.
const everyGame = 0

// readGames passes on every game of a file, or only the one with a number.
func (sh chessCommands) readGames(path string, only int, use func(gamefile.Game) error) error {
	return sh.readGamesFrom(path, only, func(game gamefile.Game) error {
		if err := use(game); err != nil || only == everyGame {
			return err
		}
		return gamefile.ErrEnough
	})
}

// readGamesFrom passes on the games of a file, from the one with a number.
func (sh chessCommands) readGamesFrom(path string, first int, use func(gamefile.Game) error) error {
	input, err := sh.openInput(path)
	if err != nil {
		return err
	}
	defer func() { _ = input.Close() }()
	err = gamefile.Read(gamefile.Source{Reader: input, Name: path, Letters: sh.askedLetters()}, first, use)
	if missing, hasNoGame := errors.AsType[*gamefile.NoGameError](err); hasNoGame {
		return &failure{statusTrouble, missing.Say(sh.Presenter)}
	}
	return err
}
