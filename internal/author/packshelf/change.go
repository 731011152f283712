package packshelf

import (
	"context"
	"slices"
	"strings"

	"ficheall/internal/author/check"
	"ficheall/internal/author/packdir"
	"ficheall/internal/disk"
	"ficheall/internal/learn/library"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Added is what came of keeping a pack.
type Added struct {
	Name       string
	IsReplaced bool
}

// Add proves a pack and keeps it, in place of any of the same name. With an error, the kept
// packs are as they were.
func (s *Shelf) Add(ctx context.Context, pack *library.Pack) (Added, error) {
	if faults := check.Prove(ctx, pack); len(faults) > 0 {
		return Added{}, &FaultsError{faults}
	}
	if pack.Name == "" {
		return Added{}, &refusal{id: "shelf.refused.no-name"}
	}
	archive, err := zipped(pack.Sources)
	if err == nil {
		_, err = ReadZip(archive) // what could not be loaded again must not be kept
	}
	if err != nil {
		return Added{}, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.write(pack, archive)
}

func (s *Shelf) write(pack *library.Pack, archive []byte) (Added, error) {
	added := Added{Name: pack.Name}
	for _, kept := range s.load().Kept {
		if textfile.SameID(kept.Name, pack.Name) {
			added = Added{Name: kept.Name, IsReplaced: true}
		} else if id := sharedID(pack, kept.Pack); id != "" {
			return Added{}, &refusal{"shelf.refused.clash", locales.Args{Value: id, Name: kept.Name}}
		}
	}
	path := s.pathOf(added.Name)
	if err := packdir.WriteFile(path, archive, true); err != nil {
		return Added{}, err
	}
	s.latest = nil // a coarse clock may give the new file the old one's stamp
	if added.IsReplaced && slices.Contains(s.listed(), added.Name) {
		return added, nil
	}
	err := s.writeList(s.names())
	if err != nil && !added.IsReplaced {
		_ = disk.RemoveAll(path) // the first error is the one to tell
	}
	return added, err
}

// sharedID finds a lesson or puzzle that would hide one of another pack, which may be nil.
func sharedID(pack, other *library.Pack) string {
	if other == nil {
		return ""
	}
	lessonIDs, puzzleIDs := map[string]bool{}, map[string]bool{}
	for _, lesson := range other.Lessons {
		lessonIDs[textfile.IDKey(lesson.ID)] = true
	}
	for i := range other.Puzzles {
		puzzleIDs[textfile.IDKey(other.Puzzles[i].ID)] = true
	}
	for _, lesson := range pack.Lessons {
		if lessonIDs[textfile.IDKey(lesson.ID)] {
			return lesson.ID
		}
	}
	for i := range pack.Puzzles {
		if id := pack.Puzzles[i].ID; puzzleIDs[textfile.IDKey(id)] {
			return id
		}
	}
	return ""
}

func (s *Shelf) writeList(names []string) error {
	if len(names) == 0 {
		return disk.RemoveAll(s.listPath())
	}
	return packdir.WriteFile(s.listPath(), []byte(strings.Join(names, "\n")+"\n"), true)
}

// Remove stops keeping a pack, even one that is missing or faulty, and returns its name.
func (s *Shelf) Remove(typed string) (string, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	names := s.names()
	at := slices.IndexFunc(names, func(name string) bool { return textfile.SameID(name, typed) || textfile.SameID(name, NameOf(typed)) })
	if at < 0 {
		return "", &refusal{"shelf.refused.unknown", locales.Args{Value: textfile.Excerpt(typed)}}
	}
	name := names[at]
	if err := disk.RemoveAll(s.pathOf(name)); err != nil {
		return "", err
	}
	return name, s.writeList(slices.Delete(names, at, at+1))
}
