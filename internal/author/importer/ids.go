package importer

import (
	"hash/maphash"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"ficheall/internal/author/packdir"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/puzzles"
)

// slug keeps what an id or a file's name may hold, and leaves room for a number.
func slug(text string) string {
	const longest = 50
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("_.", r)
	})
	letters := []rune(strings.TrimLeft(strings.Join(words, "-"), "_.-"))
	return strings.TrimRight(string(letters[:min(len(letters), longest)]), "_.-")
}

// idSet knows the ids in a pack. It keeps hashes, so a full pack's take a few megabytes.
type idSet struct {
	seed  maphash.Seed
	taken map[uint64]struct{}
	// known holds each id as it was asked for, together with its position.
	known map[uint64]struct{}
	// suffixes holds the last number added to an id that was taken.
	suffixes map[uint64]int
}

var idSuffix = regexp.MustCompile(`-\d+$`)

// idsInPack reads the files that the import will leave in place.
func idsInPack(dir string, w *packdir.Writer) *idSet {
	ids := &idSet{maphash.MakeSeed(), map[uint64]struct{}{}, map[uint64]struct{}{}, map[uint64]int{}}
	sources, _ := tomlfile.Walk(os.DirFS(dir)) // what is unsound is for check to report
	for _, source := range sources {
		if w.Replaces(filepath.Join(dir, source.Name)) {
			continue
		}
		found, _ := puzzles.Read(source.Name, source.Data)
		for i := range found {
			p := &found[i]
			asked := idSuffix.ReplaceAllString(p.ID, "")
			ids.claim(p)
			insert(ids.known, ids.hash(asked)^p.Position.Hash())
		}
	}
	return ids
}

// claim makes a puzzle's id unique. It reports false if the pack has the same
// position under that id already.
func (s *idSet) claim(p *puzzles.Puzzle) bool {
	wanted := s.hash(p.ID)
	if !insert(s.known, wanted^p.Position.Hash()) {
		return false
	}
	for base := p.ID; !insert(s.taken, s.hash(p.ID)); {
		s.suffixes[wanted]++
		p.ID = base + "-" + strconv.Itoa(s.suffixes[wanted]+1)
	}
	return true
}

// hash ignores case and fadas, as a pack does. Lichess's ids differ by case alone.
func (s *idSet) hash(id string) uint64 { return maphash.String(s.seed, textfile.Fold(id)) }

func insert(set map[uint64]struct{}, key uint64) bool {
	before := len(set)
	set[key] = struct{}{}
	return len(set) > before
}
