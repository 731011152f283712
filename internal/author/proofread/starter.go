package proofread

import (
	"strconv"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/lessons"
	"ficheall/locales"
)

func (g *gatherer) starter() {
	pack := library.ReadFiles(library.Starter(locales.Irish)...)
	for _, lesson := range pack.Lessons {
		g.lesson("starter/"+lesson.ID, lesson)
	}
	for i := range pack.Puzzles {
		g.puzzle("starter/"+pack.Puzzles[i].ID, &pack.Puzzles[i])
	}
	// A test holds that the two starter packs have their comments in the same places.
	irish, english := comments(locales.Irish), comments(locales.English)
	for i := range min(len(irish), len(english)) {
		g.add("starter/comment/"+strconv.Itoa(i+1), lessons.Text{GA: irish[i], EN: english[i]})
	}
}

func comments(lang locales.Language) (all []string) {
	for _, file := range library.Starter(lang) {
		for line := range strings.Lines(string(file.Data)) {
			if comment, ok := strings.CutPrefix(line, "# "); ok {
				all = append(all, comment)
			}
		}
	}
	return all
}
