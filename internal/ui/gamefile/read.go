package gamefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"ficheall/internal/author/importer"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// ErrEnough ends the reading of a file early, and is no fault.
var ErrEnough = errors.New("no more games are wanted")

// Source is a PGN file to be read.
type Source struct {
	io.Reader
	// Name is what messages call the file.
	Name string
	// Letters are nil unless some were asked for.
	Letters *rules.Letters
}

// Game is one game of a file, as far as it could be read.
type Game struct {
	*pgn.Game
	// Number counts the file's games from 1.
	Number int
	// Fault is nil for a sound game.
	Fault *pgn.Error
	file  string
}

// SayFault says where a game is faulty and why, or nothing if it is sound.
func (g Game) SayFault(p present.Presenter) string {
	if g.Fault == nil {
		return ""
	}
	problem := importer.ProblemOf(g.Fault)
	return p.Say("fault.at-line", locales.Args{File: textfile.OneLine(g.file), Number: g.Fault.Line, Cause: SayProblem(p, &problem)})
}

// Past is the game as something to look back at.
func (g Game) Past() study.PastGame {
	if g.Fault == nil {
		return study.GameOfFile(g.Game, nil)
	}
	return study.GameOfFile(g.Game, g.SayFault)
}

// NoGameError is a file that does not have the game that was asked for.
type NoGameError struct {
	file     string
	isBinary bool
	// games is how many it has.
	games int
}

func (e *NoGameError) Error() string { return fmt.Sprintf("%s has %d games", e.file, e.games) }

// Say words the error.
func (e *NoGameError) Say(p present.Presenter) string {
	cause := p.Say("replay.too-few", locales.Args{Count: e.games})
	if e.isBinary {
		cause = p.Text("import.not-text")
	} else if e.games == 0 {
		cause = p.Text("replay.empty")
	}
	return p.Say("fault.in-file", locales.Args{File: textfile.OneLine(e.file), Cause: cause})
}

// Read passes on the games of a file one at a time, from the one with a number, until use
// returns [ErrEnough]. Its errors are [*NoGameError], and those of the source and of use.
func Read(source Source, first int, use func(Game) error) error {
	text := bufio.NewReader(textfile.NewReader(source))
	if head, _ := text.Peek(importer.HeadBytes); !importer.IsText(head) {
		return &NoGameError{file: source.Name, isBinary: true}
	}
	reader := importer.NewGameReader(text, source.Letters)
	for number := 1; ; number++ {
		game, err := reader.Read()
		var fault *pgn.Error
		switch {
		case errors.Is(err, io.EOF) && number <= max(first, 1):
			return &NoGameError{file: source.Name, games: number - 1}
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.As(err, &fault):
			return err
		case number < first:
			continue
		}
		switch err := use(Game{Game: game, Number: number, Fault: fault, file: source.Name}); {
		case errors.Is(err, ErrEnough):
			return nil
		case err != nil:
			return err
		}
	}
}
