package puzzles

import (
	"io"
	"strings"

	"github.com/BurntSushi/toml"

	"ficheall/internal/tomlfile"
	"ficheall/rules"
)

type storedText struct {
	GA string `toml:"ga,omitempty"`
	EN string `toml:"en,omitempty"`
}

type storedPuzzle struct {
	ID         string     `toml:"id"`
	FEN        string     `toml:"fen"`
	Mate       int        `toml:"mate"`
	Line       []string   `toml:"line,omitempty"`
	Also       []string   `toml:"also,omitempty"`
	Themes     []Theme    `toml:"themes,omitempty"`
	Difficulty int        `toml:"difficulty,omitzero"`
	Source     string     `toml:"source,omitempty"`
	Title      storedText `toml:"title,omitempty"`
	Text       storedText `toml:"text,omitempty"`
	Hint       storedText `toml:"hint,omitempty"`
}

// Write writes a file that [Read] reads back.
func Write(w io.Writer, puzzles []Puzzle) error {
	file := struct {
		Format  int            `toml:"format"`
		Puzzles []storedPuzzle `toml:"puzzle"`
	}{Format: tomlfile.Format, Puzzles: []storedPuzzle{}}
	for i := range puzzles {
		p := &puzzles[i]
		stored := storedPuzzle{
			ID: p.ID, FEN: p.Position.FEN(), Mate: p.Mate, Themes: p.Themes, Difficulty: p.Difficulty, Source: p.Source,
			Title: storedText(p.Title), Text: storedText(p.Text), Hint: storedText(p.Hint),
		}
		stored.Line = written(p.Line)
		for _, line := range p.Also {
			stored.Also = append(stored.Also, strings.Join(written(line), " "))
		}
		file.Puzzles = append(file.Puzzles, stored)
	}
	encoder := toml.NewEncoder(w)
	encoder.Indent = ""
	return encoder.Encode(file)
}

func written(line []rules.Move) (words []string) {
	for _, m := range line {
		words = append(words, m.String())
	}
	return words
}
