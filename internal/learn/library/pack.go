package library

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"ficheall/internal/learn/plan"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
)

// Pack is what a folder of TOML files holds. A faulty file gives what is well
// formed in it.
type Pack struct {
	// Name is that of its folder, by which set work knows it.
	Name string
	// IsKept is true of a pack that is loaded each time without being named.
	IsKept bool

	Lessons  []*lessons.Lesson
	Puzzles  []puzzles.Puzzle
	Terms    []Term
	Messages []Override
	Plan     plan.Plan
	Faults   []tomlfile.Fault
	// Sources are the files that it was read from.
	Sources []tomlfile.Source
}

// Override is a school's own wording for a message.
type Override struct {
	ID       locales.ID
	Language locales.Language
	Text     string
}

// MostPlaceholders bounds a reworded message. Messages fill one another's placeholders, so the work multiplies.
const MostPlaceholders = 20

// HasTooManyPlaceholders reports whether a wording is passed over for the built-in one.
func HasTooManyPlaceholders(text string) bool {
	return min(strings.Count(text, "{{"), strings.Count(text, "}}")) > MostPlaceholders
}

// ReadPack reads every TOML file in a folder.
func ReadPack(fsys fs.FS) *Pack {
	sources, faults := tomlfile.Walk(fsys)
	pack := ReadFiles(sources...)
	pack.Faults = append(pack.Faults, faults...)
	tomlfile.Sort(pack.Faults)
	return pack
}

// ReadFiles reads files as one pack.
func ReadFiles(sources ...tomlfile.Source) *Pack {
	pack := &Pack{Sources: sources}
	for _, source := range sources {
		pack.Faults = append(pack.Faults, pack.read(source)...)
	}
	pack.findRepeatedIDs()
	pack.arrangePlan()
	tomlfile.Sort(pack.Faults)
	return pack
}

func (p *Pack) read(source tomlfile.Source) []tomlfile.Fault {
	switch source.Kind() {
	case tomlfile.Schedule:
		return nil // no pack alters the calendar
	case tomlfile.Lesson:
		lesson, faults := lessons.Read(source.Name, source.Data)
		if lesson != nil {
			p.Lessons = append(p.Lessons, lesson)
		}
		return faults
	case tomlfile.Weeks:
		return p.readWeeks(source)
	case tomlfile.Puzzles:
		found, faults := puzzles.Read(source.Name, source.Data)
		p.Puzzles = append(p.Puzzles, found...)
		return faults
	}
	root, faults := tomlfile.Parse(source.Name, source.Data)
	if root == nil {
		return faults
	}
	// A school's wording may have both in one file.
	for _, table := range root.Tables(string(tomlfile.Terms)) {
		p.Terms = append(p.Terms, readTerm(table))
	}
	for _, table := range root.Tables(string(tomlfile.Messages)) {
		p.readOverride(table)
	}
	return root.Faults()
}

func (p *Pack) readOverride(t *tomlfile.Table) {
	id, hasIrish, hasEnglish := locales.ID(t.String("id")), t.Has("ga"), t.Has("en")
	if !t.Require("id") || !hasIrish && !hasEnglish && !t.Require("ga") {
		return
	}
	for _, lang := range []locales.Language{locales.Irish, locales.English} {
		key := string(lang)
		if !t.Has(key) {
			continue
		}
		catalogue, text := locales.For(lang), t.String(key)
		switch _, err := catalogue.With(id, text); {
		case errors.Is(err, locales.ErrNoSuchMessage):
			t.Report("id", tomlfile.Fault{Code: tomlfile.UnknownMessage, Value: string(id), Want: nearestMessage(catalogue, id)})
			return
		case err != nil:
			t.Report(key, tomlfile.Fault{Code: tomlfile.Placeholder, Value: text, Want: catalogue.Source(id)})
		case !HasTooManyPlaceholders(text):
			p.Messages = append(p.Messages, Override{id, lang, text})
		}
	}
}

func nearestMessage(catalogue *locales.Catalogue, id locales.ID) string {
	var names []string
	for _, known := range catalogue.IDs() {
		names = append(names, string(known))
	}
	// The forms of a counted noun have ids of their own.
	if noun := strings.TrimSuffix(string(id), path.Ext(string(id))); strings.HasPrefix(noun, "count.") && slices.Contains(names, noun) {
		names = []string{noun + ".one", noun + ".two", noun + ".few", noun + ".many", noun + ".other"}
	}
	return textfile.Nearest(string(id), names)
}

// findRepeatedIDs compares ids as they are looked up: without case or fadas.
func (p *Pack) findRepeatedIDs() {
	claim := func(ids tomlfile.IDs, id, file string, line int) {
		if fault, taken := ids.Claim(textfile.IDKey(id), file, line); taken && id != "" {
			fault.Value = id
			p.Faults = append(p.Faults, fault)
		}
	}
	lessonIDs, puzzleIDs := tomlfile.IDs{}, tomlfile.IDs{}
	for _, lesson := range p.Lessons {
		claim(lessonIDs, lesson.ID, lesson.File, lesson.FileLine)
	}
	for i := range p.Puzzles {
		claim(puzzleIDs, p.Puzzles[i].ID, p.Puzzles[i].File, p.Puzzles[i].FileLine)
	}
}
