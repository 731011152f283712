package library

import (
	"io/fs"

	"ficheall/content"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/digest"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/puzzles"
)

// The built-in files that readBuiltIn is asked for.
const (
	lessonFiles  = "lessons/*.toml"
	puzzleFiles  = puzzlekind.BankFolder + "*.toml"
	glossaryFile = "glossary.toml"
)

// contents is what one built-in file holds.
type contents struct {
	Lessons []*lessons.Lesson
	Puzzles []puzzles.Puzzle
	Terms   []Term
}

func (c *contents) add(more contents) {
	c.Lessons = append(c.Lessons, more.Lessons...)
	c.Puzzles = append(c.Puzzles, more.Puzzles...)
	c.Terms = append(c.Terms, more.Terms...)
}

// Digests returns a digest of each lesson, each file of puzzles and the glossary, by its name
// in [content.FS]. A build may embed one in place of its file.
func Digests() map[string][]byte {
	digests := map[string][]byte{}
	for _, pattern := range []string{lessonFiles, puzzleFiles, glossaryFile} {
		names, _ := fs.Glob(content.FS, pattern) // the pattern is sound
		for _, name := range names {
			digests[name] = digest.Of(readContents(content.FS, name))
		}
	}
	return digests
}

// readContents passes over faults, of which the tests allow none.
func readContents(files fs.FS, name string) contents {
	data, _ := fs.ReadFile(files, name) // it is embedded
	if digest.Is(data) {
		return digest.Read[contents](data)
	}
	var pack Pack
	pack.read(tomlfile.Source{Name: name, Data: data})
	return contents{pack.Lessons, pack.Puzzles, pack.Terms}
}
