// Package packshelf keeps packs in the data folder, so that they need not be named each time.
//
// Each pack is one zip, so a single rename replaces it, and no name from inside a pack ever
// reaches the file system. A list beside their folder is what shows that one has gone missing.
package packshelf

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"ficheall/internal/disk"
	"ficheall/internal/learn/library"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
)

const (
	folderName = "packs"
	listName   = "packs.txt"
)

// Shelf is the kept packs of one data folder. It is safe for concurrent use.
type Shelf struct {
	data string
	// named are the packs that were given for this run.
	named []*library.Pack

	mutex sync.Mutex
	// latest was loaded while the files had the stamp.
	latest *Loaded
	stamp  string
}

// Loaded is a shelf as it was at one moment.
type Loaded struct {
	// Library has the kept packs that are sound, with the named ones over them.
	Library *library.Library
	// Kept are in the order of their names.
	Kept []Kept
}

// Kept is a pack on the shelf.
type Kept struct {
	Name string
	// Pack is nil if Trouble says why it cannot be used.
	Pack    *library.Pack
	Trouble error
}

// New does no I/O. It passes over any of the named packs that came from a shelf.
func New(dataFolder string, named ...*library.Pack) *Shelf {
	return &Shelf{data: dataFolder, named: slices.DeleteFunc(slices.Clone(named), func(p *library.Pack) bool { return p.IsKept })}
}

func (s *Shelf) pathOf(name string) string { return filepath.Join(s.data, folderName, name+zipEnding) }

func (s *Shelf) listPath() string { return filepath.Join(s.data, listName) }

// Load reads the packs. It returns what it did last time if no file has changed since.
func (s *Shelf) Load() *Loaded {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.load()
}

func (s *Shelf) load() *Loaded {
	names := s.names()
	stamp := s.stampOf(names)
	if s.latest != nil && stamp == s.stamp {
		return s.latest
	}
	loaded := &Loaded{}
	for _, name := range names {
		pack, err := s.read(name)
		loaded.Kept = append(loaded.Kept, Kept{name, pack, err})
	}
	loaded.Library = library.New(s.withNamed(loaded.Kept)...)
	s.latest, s.stamp = loaded, stamp
	return loaded
}

// names has those in the folder and those on the list, so either tells if the other is lost.
func (s *Shelf) names() (names []string) {
	entries, _ := os.ReadDir(filepath.Join(s.data, folderName))
	for _, entry := range entries {
		if name, isZip := strings.CutSuffix(entry.Name(), zipEnding); isZip && !strings.HasPrefix(name, ".") {
			names = append(names, name)
		}
	}
	names = append(names, s.listed()...)
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(textfile.IDKey(a), textfile.IDKey(b)) })
	return slices.CompactFunc(names, textfile.SameID)
}

func (s *Shelf) listed() (names []string) {
	list, _ := disk.ReadFile(s.listPath())
	for line := range strings.Lines(textfile.Decode(list)) {
		if name := strings.TrimSpace(line); name != "" && name == disk.SafeName(name) {
			names = append(names, name)
		}
	}
	return names
}

func (s *Shelf) stampOf(names []string) string {
	var stamp strings.Builder
	for _, name := range names {
		fmt.Fprintln(&stamp, name)
		if info, err := os.Stat(s.pathOf(name)); err == nil {
			fmt.Fprintln(&stamp, info.Size(), info.ModTime().UnixNano(), info.Mode())
		}
	}
	return stamp.String()
}

func (s *Shelf) read(name string) (*library.Pack, error) {
	pack, err := ReadZipFile(s.pathOf(name))
	if err != nil {
		return nil, err
	}
	if len(pack.Faults) > 0 {
		return nil, &FaultsError{pack.Faults}
	}
	pack.Name, pack.IsKept = name, true
	return pack, nil
}

// withNamed loads a pack once if it is both kept and named, and under the name that set work knows.
func (s *Shelf) withNamed(kept []Kept) (packs []*library.Pack) {
	named := slices.Clone(s.named)
	for _, k := range kept {
		if k.Pack == nil {
			continue
		}
		at := slices.IndexFunc(named, func(p *library.Pack) bool { return isSame(p, k.Pack) })
		if at < 0 {
			packs = append(packs, k.Pack)
			continue
		}
		renamed := *named[at]
		renamed.Name = k.Name
		named[at] = &renamed
	}
	return append(packs, named...)
}

func isSame(a, b *library.Pack) bool {
	hasSameText := func(x, y tomlfile.Source) bool { return bytes.Equal(x.Data, y.Data) }
	return textfile.SameID(a.Name, b.Name) || slices.EqualFunc(a.Sources, b.Sources, hasSameText)
}
