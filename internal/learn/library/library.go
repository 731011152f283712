// Package library is all the content that a learner can reach: what is built in,
// with a teacher's packs laid over it. Built-in files are read when first needed.
package library

import (
	"io/fs"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"ficheall/content"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
)

// Library is safe for concurrent use. What it returns must not be changed.
type Library struct {
	packs      []*Pack
	catalogues map[locales.Language]*locales.Catalogue
	course     func() *course
	// packPuzzles are by their [textfile.IDKey].
	packPuzzles func() map[string]*puzzles.Puzzle
	glossary    func() []Term
	// boldWords remembers the terms that each word in bold names, since a search is slow.
	boldWords sync.Map
}

// New lays packs over the built-in content. A pack's lesson, term or message
// replaces the one of the same name.
func New(packs ...*Pack) *Library {
	l := &Library{packs: packs, catalogues: map[locales.Language]*locales.Catalogue{
		locales.Irish: locales.For(locales.Irish), locales.English: locales.For(locales.English),
	}}
	for _, pack := range packs {
		for _, o := range pack.Messages {
			l.catalogues[o.Language], _ = l.catalogues[o.Language].With(o.ID, o.Text) // tried when the pack was read
		}
	}
	l.course = sync.OnceValue(func() *course {
		return arrange(overlay(builtInLessons(), packs, func(p *Pack) []*lessons.Lesson { return p.Lessons },
			func(lesson *lessons.Lesson) string { return lesson.ID }))
	})
	l.packPuzzles = sync.OnceValue(func() map[string]*puzzles.Puzzle { return puzzlesByID(packs) })
	l.glossary = sync.OnceValue(l.sortedTerms)
	return l
}

var (
	builtInLessons = sync.OnceValue(func() []*lessons.Lesson { return readBuiltIn(lessonFiles).Lessons })
	builtInTerms   = sync.OnceValue(func() []Term { return readBuiltIn(glossaryFile).Terms })
)

// readBuiltIn reads files side by side, since reading the course is most of a start.
func readBuiltIn(pattern string) (all contents) {
	names, _ := fs.Glob(content.FS, pattern)
	parts := make([]contents, len(names))
	var reading errgroup.Group
	reading.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		reading.Go(func() error {
			parts[i] = readContents(content.FS, name)
			return nil
		})
	}
	_ = reading.Wait() // nothing fails
	for _, part := range parts {
		all.add(part)
	}
	return all
}

func overlay[T any](builtIn []T, packs []*Pack, items func(*Pack) []T, name func(T) string) []T {
	var all []T
	places := map[string]int{}
	lay := func(layer []T) {
		for _, item := range layer {
			key := textfile.IDKey(name(item))
			if place, taken := places[key]; taken {
				all[place] = item
			} else {
				places[key], all = len(all), append(all, item)
			}
		}
	}
	lay(builtIn)
	for _, pack := range packs {
		lay(items(pack))
	}
	return all
}

// Catalogue returns the messages of a language, with the packs' own wording.
func (l *Library) Catalogue(lang locales.Language) *locales.Catalogue { return l.catalogues[lang] }

// Lessons returns the course in order: the lessons of each of its [Library.Parts] in turn.
func (l *Library) Lessons() []*lessons.Lesson { return l.course().lessons }

// Lesson finds a lesson by its id, whatever the case and fadas, or returns nil.
func (l *Library) Lesson(id string) *lessons.Lesson {
	for _, lesson := range l.Lessons() {
		if textfile.SameID(lesson.ID, id) {
			return lesson
		}
	}
	return nil
}

// LessonAfter returns the next lesson, or nil after the last.
func (l *Library) LessonAfter(lesson *lessons.Lesson) *lessons.Lesson {
	all := l.Lessons()
	if i := slices.Index(all, lesson); i+1 < len(all) {
		return all[i+1]
	}
	return nil
}

// Terms returns the glossary.
func (l *Library) Terms() []Term {
	return overlay(builtInTerms(), l.packs, func(p *Pack) []Term { return p.Terms }, func(t Term) string { return t.English })
}
