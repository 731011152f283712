// Package weekplan says what a week of the teacher's plan asks for, and words it for a screen or for paper.
package weekplan

import (
	"slices"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// SectionKind names a section of a week.
type SectionKind string

// The sections, in the order of a class.
const (
	AimSection      SectionKind = "aim"
	ShowSection     SectionKind = "show"
	SaySection      SectionKind = "say"
	WorkSection     SectionKind = "work"
	GameSection     SectionKind = "game"
	WordsSection    SectionKind = "words"
	SocialSection   SectionKind = "social"
	HomeworkSection SectionKind = "homework"
)

// Section is one part of a week, worded for a screen or for paper. Any but its Heading may be empty.
type Section struct {
	Kind    SectionKind
	Heading string
	// Text is Markdown.
	Text  string
	Board *present.Board
	// Items are plain text.
	Items []string
	Words []present.Entry
}

func (s *Section) isEmpty() bool {
	return s.Text == "" && s.Board == nil && len(s.Items)+len(s.Words) == 0
}

// Title is a week's number and title.
func Title(p present.Presenter, week *plan.Week) string {
	return p.Say("plan.week", locales.Args{Number: week.Number, Title: textfile.OneLine(p.Authored(week.Title))})
}

// TermTitle names a school term.
func TermTitle(p present.Presenter, term int) string {
	return p.Say("plan.term", locales.Args{Number: term})
}

// Sections words a week, and leaves out what it does not have.
func Sections(p present.Presenter, lib *library.Library, week *plan.Week) []Section {
	all := []Section{
		{Kind: AimSection, Heading: p.Text("plan.heading.aim"), Text: p.Authored(week.Aim)},
		{Kind: ShowSection, Heading: p.Text("plan.heading.show"), Text: p.Authored(week.Show.Text), Board: present.Diagram(&week.Show)},
		{Kind: SaySection, Heading: p.Text("plan.heading.say"), Text: p.Authored(week.Say)},
		{Kind: WorkSection, Heading: p.Text("plan.heading.work"), Items: WorkTitles(p, lib, week)},
		{Kind: GameSection, Heading: gameHeading(p, week), Text: p.Authored(week.Game.Text), Board: present.Diagram(&week.Game)},
		{Kind: WordsSection, Heading: p.Text("plan.heading.words"), Words: Words(p, lib, week)},
		{Kind: SocialSection, Heading: p.Text("plan.heading.social"), Text: p.Authored(week.Social)},
		{Kind: HomeworkSection, Heading: p.Text("plan.heading.homework"), Text: p.Authored(week.Homework)},
	}
	return slices.DeleteFunc(all, func(s Section) bool { return s.isEmpty() })
}

// WorkTitles names each piece of a week's work.
func WorkTitles(p present.Presenter, lib *library.Library, week *plan.Week) (titles []string) {
	for _, work := range Work(lib, week) {
		titles = append(titles, textfile.OneLine(p.WorkTitle(&work)))
	}
	return titles
}

func gameHeading(p present.Presenter, week *plan.Week) string {
	heading := p.Text("plan.heading.game")
	if title := textfile.OneLine(p.Authored(week.Game.Title)); title != "" {
		return p.Say("plan.labelled", locales.Args{Name: heading, Value: title})
	}
	return heading
}

// Words gives a word that is not in the glossary with no meaning, and `check` reports it.
func Words(p present.Presenter, lib *library.Library, week *plan.Week) (entries []present.Entry) {
	for _, word := range week.Words {
		entry := present.Entry{Irish: word.Text}
		if term, found := lib.TermNamed(word.Text); found {
			entry = p.Entry(term)
		}
		entries = append(entries, entry)
	}
	return entries
}
