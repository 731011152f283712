// Package gamefile saves a learner's game as standard PGN, and reads the games of any PGN file.
package gamefile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"ficheall/internal/author/packdir"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/locales"
	"ficheall/rules/pgn"
)

// Write saves the game on the board to a path.
func Write(p present.Presenter, g *study.Game, path string, overwrite bool) error {
	var text bytes.Buffer
	if err := pgn.Write(&text, g.Learner().PGN(p, g.Past())); err != nil {
		return err
	}
	return packdir.WriteFile(path, text.Bytes(), overwrite)
}

// Save writes the game to a new file in the current folder, and tells where, or why it could not.
func Save(p present.Presenter, g *study.Game) present.Remark {
	for number := 1; ; number++ {
		name := fmt.Sprintf("ficheall-%s-%d.pgn", g.Learner().Now().Format(time.DateOnly), number)
		path, err := filepath.Abs(name)
		if err == nil {
			err = Write(p, g, path, false)
		}
		switch {
		case err == nil:
			return present.Remark{Tone: exercise.Right, Text: p.Say("play.saved", locales.Args{File: path})}
		case !errors.Is(err, fs.ErrExist):
			return present.Remark{Tone: exercise.Wrong, Text: p.Say("fault.in-file", locales.Args{File: name, Cause: p.FileError(err)})}
		}
	}
}
