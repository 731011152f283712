// Package proofread gathers every text of the product, in both languages and with
// an id, for a reviewer and for the automatic checks of the Irish.
package proofread

import (
	"strconv"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
)

// Text is one text as a learner sees it.
type Text struct {
	// ID is a message's own id, or a path such as "lesson/caiseal/2/hint".
	ID     string
	GA, EN string
	// Template is the Irish as it is written, if that has placeholders.
	Template string
	// Unsure says why a reviewer should look at it first. For most it is empty.
	Unsure lessons.Text
}

// Gather returns the texts that are most in doubt, and then the rest of the
// glossary, the lessons, the plan, the puzzles, the messages and the starter pack.
func Gather(lib *library.Library) []Text { return unsureFirst(gather(lib), gather(library.New())) }

func gather(lib *library.Library) []Text {
	g := gatherer{irish: presenter(lib, locales.Irish), english: presenter(lib, locales.English)}
	for _, term := range lib.Terms() {
		g.term(term)
	}
	for _, lesson := range lib.Lessons() {
		g.lesson("lesson/"+lesson.ID, lesson)
	}
	g.plan(lib.Plan())
	for _, puzzle := range lib.Puzzles(library.Filter{}) {
		g.puzzle("puzzle/"+puzzle.ID, puzzle)
	}
	for _, id := range g.irish.IDs() {
		g.message(id)
	}
	g.starter()
	return g.texts
}

func presenter(lib *library.Library, lang locales.Language) present.Presenter {
	return present.Presenter{Catalogue: lib.Catalogue(lang), Letters: lang.Letters()}
}

type gatherer struct {
	irish, english present.Presenter
	texts          []Text
}

// add leaves a missing language empty, where a learner would be shown the other.
func (g *gatherer) add(id string, text lessons.Text) {
	if text == (lessons.Text{}) {
		return
	}
	added := Text{
		ID: id,
		GA: strings.TrimSpace(g.irish.Authored(lessons.Text{GA: text.GA})),
		EN: strings.TrimSpace(g.english.Authored(lessons.Text{EN: text.EN})),
	}
	if written := strings.TrimSpace(text.GA); written != added.GA {
		added.Template = written
	}
	g.texts = append(g.texts, added)
}

func (g *gatherer) term(term library.Term) {
	entry := g.irish.Entry(term)
	id := "glossary/" + strings.NewReplacer(" ", "-", "'", "").Replace(strings.ToLower(entry.English))
	if entry.Grammar != "" {
		entry.Irish += " (" + entry.Grammar + ")"
	}
	g.add(id, lessons.Text{GA: entry.Irish, EN: entry.English})
	g.add(id+"/definition", term.Definition)
}

func (g *gatherer) lesson(id string, lesson *lessons.Lesson) {
	g.add(id+"/title", lesson.Title)
	g.add(id+"/aim", lesson.Notes.Aim)
	g.add(id+"/words", lessons.Text{GA: strings.Join(lesson.Notes.Words, ", ")})
	g.add(id+"/activity", lesson.Notes.Activity)
	for i := range lesson.Steps {
		step, id := &lesson.Steps[i], id+"/"+strconv.Itoa(i+1)
		g.add(id+"/text", step.Text)
		g.add(id+"/hint", step.Hint)
		for n, option := range step.Options {
			id := id + "/option/" + strconv.Itoa(n+1)
			g.add(id+"/text", option.Text)
			g.add(id+"/why", option.Why)
		}
		for n := range step.Answers {
			answer, id := &step.Answers[n], id+"/answer/"+strconv.Itoa(n+1)
			g.add(id+"/why", answer.Why)
			g.add(id+"/then", answer.Then)
			g.add(id+"/hint", answer.Hint)
		}
		g.add(id+"/done", step.Done)
	}
}

func (g *gatherer) puzzle(id string, puzzle *puzzles.Puzzle) {
	g.add(id+"/title", puzzle.Title)
	g.add(id+"/text", puzzle.Text)
	g.add(id+"/hint", puzzle.Hint)
}
