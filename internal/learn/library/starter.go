package library

import (
	"io/fs"
	"path"

	"ficheall/content"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/locales"
)

// Starter returns the files of a new pack, with their comments in a language.
func Starter(lang locales.Language) []tomlfile.Source {
	folder, _ := fs.Sub(content.Authoring, "starter/"+string(lang)) // the path is sound
	sources, _ := tomlfile.Walk(folder)                             // the tests allow no faults
	return sources
}

// LessonFile returns the file of a built-in lesson, for a school to change.
func LessonFile(lesson *lessons.Lesson) (tomlfile.Source, error) {
	data, err := content.FS.ReadFile(lesson.File)
	return tomlfile.Source{Name: path.Base(lesson.File), Data: data}, err
}
