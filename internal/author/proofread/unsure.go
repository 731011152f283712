package proofread

import (
	"slices"

	"github.com/BurntSushi/toml"

	"ficheall/content"
	"ficheall/lessons"
)

// doubt is a reason, in both languages, for a reviewer to look at some texts first.
type doubt struct {
	IDs    []string
	GA, EN string
}

// doubts panics on a faulty file, which no build that passes its tests has.
func doubts() []doubt {
	var file struct{ Doubt []doubt }
	if _, err := toml.DecodeFS(content.Authoring, "unsure.toml", &file); err != nil {
		panic(err)
	}
	return file.Doubt
}

// IsUnsure reports whether the text has a reason to be looked at first.
func (t Text) IsUnsure() bool { return t.Unsure != lessons.Text{} }

// unsureFirst marks the texts that are in doubt and moves them to the front. A doubt
// is about the built-in words, so it lapses where a pack has others.
func unsureFirst(texts, builtIn []Text) []Text {
	var unsure []Text
	for _, d := range doubts() {
		for _, id := range d.IDs {
			hasID := func(t Text) bool { return t.ID == id }
			i, original := slices.IndexFunc(texts, hasID), slices.IndexFunc(builtIn, hasID)
			if i >= 0 && original >= 0 && texts[i].GA == builtIn[original].GA {
				texts[i].Unsure = lessons.Text{GA: d.GA, EN: d.EN}
				unsure = append(unsure, texts[i])
			}
		}
	}
	return append(unsure, slices.DeleteFunc(texts, Text.IsUnsure)...)
}
