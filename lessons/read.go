package lessons

import (
	"io/fs"

	"ficheall/internal/tomlfile"
)

// Load reads every lesson file in a file system, in order of file name. A lesson
// with a fault, or with the id of an earlier one, is left out.
func Load(fsys fs.FS) ([]*Lesson, []Fault) {
	sources, faults := tomlfile.Walk(fsys)
	var loaded []*Lesson
	ids := tomlfile.IDs{}
	for _, source := range sources {
		if source.Kind() != tomlfile.Lesson {
			continue
		}
		lesson, found := Read(source.Name, source.Data)
		if lesson != nil && lesson.ID != "" {
			if fault, taken := ids.Claim(lesson.ID, lesson.File, lesson.FileLine); taken {
				found = append(found, fault)
			}
		}
		faults = append(faults, found...)
		if len(found) == 0 {
			loaded = append(loaded, lesson)
		}
	}
	tomlfile.Sort(faults)
	return loaded, faults
}

// Read reads one lesson file, in any common encoding, and gives every fault of
// form. The lesson holds the steps that are well formed; it is nil if the file
// is not TOML.
func Read(name string, data []byte) (*Lesson, []Fault) {
	root, faults := tomlfile.Parse(name, data)
	if root == nil {
		return nil, faults
	}
	root.Require("title", "step")
	lesson := &Lesson{ID: root.ID(), Title: text(root, "title"), Unit: root.Int("unit", 1, 99), File: name, FileLine: root.Line("id")}
	notes := root.Table("notes")
	lesson.Notes = Notes{Aim: text(notes, "aim"), Activity: text(notes, "activity")}
	for _, word := range notes.List("words") {
		lesson.Notes.Words = append(lesson.Notes.Words, word.Text)
	}
	before := root.FaultCount()
	steps := root.Tables("step")
	if len(steps) == 0 && root.Has("step") && root.FaultCount() == before {
		root.Report("step", Fault{Code: tomlfile.TooFew, Want: "1"})
	}
	for _, table := range steps {
		before := root.FaultCount()
		step := readStep(table)
		table.Close()
		if root.FaultCount() == before {
			lesson.Steps = append(lesson.Steps, step)
		}
	}
	return lesson, root.Faults()
}

func text(t *tomlfile.Table, key string) Text {
	ga, en := t.Text(key)
	return Text{GA: ga, EN: en}
}
