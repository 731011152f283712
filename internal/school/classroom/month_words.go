package classroom

import (
	"strings"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/weekplan"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
)

// Account is a month's record, worded for a screen or for paper.
type Account struct {
	Title string
	// Summary says whose it is, and what its counts mean.
	Summary []string
	Parts   []AccountPart
}

// AccountPart is a week of the plan, or the work that is in none.
type AccountPart struct {
	Heading string
	// Facts and Unconfirmed are Markdown. The program cannot know whether what is
	// Unconfirmed was done, so it is for the teacher to tick.
	Facts, Unconfirmed []string
	Counts             []AccountCount
}

// AccountCount is a piece of work, and how many did it.
type AccountCount struct{ Work, Done string }

// MonthName is a month and its year.
func MonthName(p present.Presenter, day time.Time) string {
	name := p.Text(locales.ID("date.month." + strings.ToLower(day.Month().String())))
	return p.Say("plan.month.name", locales.Args{Name: name, Number: day.Year()})
}

// AccountOf words a class's month.
func AccountOf(p present.Presenter, lib *library.Library, class string, month *Month) Account {
	account := Account{
		Title: p.Say("plan.month.title", locales.Args{Title: MonthName(p, month.First.Time())}),
		Summary: []string{
			p.Say("plan.month.class", locales.Args{Name: class, Number: month.Active, Total: month.Pupils}),
			p.Say("plan.month.counted", locales.Args{Date: month.Counted.Time()}),
		},
	}
	if month.IsEmpty() {
		account.Summary[1] = p.Text("plan.month.empty")
	}
	for i := range month.Weeks {
		account.Parts = append(account.Parts, weekPart(p, lib, &month.Weeks[i]))
	}
	if len(month.Other) > 0 {
		account.Parts = append(account.Parts, AccountPart{Heading: p.Text("plan.month.outside"), Counts: countsOf(p, month.Other)})
	}
	if len(month.Unasked) > 0 {
		part := AccountPart{Heading: p.Text("plan.month.unasked")}
		for _, tally := range month.Unasked {
			done := p.Say("plan.month.done", locales.Args{Number: tally.Done, Total: month.Pupils})
			part.Counts = append(part.Counts, AccountCount{textfile.OneLine(p.Authored(tally.Lesson.Title)), done})
		}
		account.Parts = append(account.Parts, part)
	}
	return account
}

func weekPart(p present.Presenter, lib *library.Library, week *MonthWeek) AccountPart {
	var words []string
	for _, entry := range weekplan.Words(p, lib, week.Week) {
		words = append(words, entry.Irish)
	}
	add := func(lines []string, label locales.ID, text lessons.Text) []string {
		if value := textfile.OneLine(p.Authored(text)); value != "" {
			return append(lines, p.Say("plan.labelled", locales.Args{Name: p.Text(label), Value: value}))
		}
		return lines
	}
	part := AccountPart{Heading: weekplan.Title(p, week.Week), Counts: countsOf(p, week.Work)}
	part.Facts = []string{p.Say("plan.month.set", locales.Args{Date: week.Work[0].Set})}
	part.Facts = add(part.Facts, "plan.heading.aim", week.Aim)
	part.Unconfirmed = add(part.Unconfirmed, "plan.heading.words", lessons.Text{GA: strings.Join(words, ", ")})
	part.Unconfirmed = add(part.Unconfirmed, "plan.heading.game", week.Game.Title)
	part.Unconfirmed = add(part.Unconfirmed, "plan.heading.social", week.Social)
	part.Unconfirmed = add(part.Unconfirmed, "plan.heading.homework", week.Homework)
	return part
}

func countsOf(p present.Presenter, tallies []WorkTally) (counts []AccountCount) {
	for i := range tallies {
		counts = append(counts, AccountCount{textfile.OneLine(p.WorkTitle(&tallies[i].Work)), tallies[i].say(p)})
	}
	return counts
}

func (t *WorkTally) say(p present.Presenter) string {
	switch {
	case !t.Available():
		return p.Text("plan.month.unknown")
	case t.Kind == assignment.Daily:
		return p.Say("plan.month.daily", locales.Args{Number: t.Done, Total: t.Of})
	}
	return p.Say("plan.month.done", locales.Args{Number: t.Done, Total: t.Of})
}
