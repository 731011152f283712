package line

import (
	"context"

	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/lessons"
	"ficheall/locales"
)

// Home is the first menu. It returns when the learner leaves.
func (c *Console) Home(ctx context.Context) {
	for c.menu(func() (string, []entry) { return c.homeMenu(ctx) }) && !c.ended {
		continue
	}
	c.WarnIfUnsaved(c.Learner)
	c.Tell(c.Text("home.goodbye"))
}

func (c *Console) homeMenu(ctx context.Context) (title string, entries []entry) {
	home := c.Learner.Home()
	c.WarnIfUnsaved(c.Learner)
	take := func(lesson *lessons.Lesson) { c.Run(ctx, c.Learner.Lesson(lesson, c.Notation())) }
	ways := map[study.Destination]func(){
		study.ToDailyLevels: func() { c.daily(ctx, &home) },
		study.ToCourse:      func() { c.chooseLesson(home.Parts, take) },
		study.ToSkills:      func() { c.chooseSkill(ctx) },
		study.ToGame:        func() { c.ChooseGame(ctx) },
		study.ToGlossary:    c.lookUpWords,
		study.ToLanguage:    c.chooseLanguage,
		study.ToProgress: func() {
			// The pause keeps the menu from pushing the report off the screen.
			c.Progress(&home.Overview)
			if !c.Piped {
				c.Tell("\n" + c.Text("line.go-on"))
				c.Ask()
			}
		},
		study.ToSettings:    c.settings,
		study.ToSomeoneElse: func() { c.ChooseLearner() },
	}
	if c.Classroom != nil {
		ways[study.ToClassroom] = c.serveClassroom
	}
	for _, offer := range home.Offers {
		if offer.IsRun() {
			ways[offer.To] = func() { c.Run(ctx, c.started(c.Learner.Start(offer, c.Notation()))) }
		}
		if run := ways[offer.To]; run != nil {
			if offer.To != study.ToLanguage && offer.To != study.ToSomeoneElse {
				run = c.peeking(run)
			}
			entries = append(entries, entry{label: offer.Label(c.Presenter), run: run})
		}
	}
	title = c.Text("home.title")
	if name := c.Learner.Who().Name; name != "" {
		title += "\n" + c.Say("progress.learner", locales.Args{Name: name})
	}
	if home.Streak > 0 {
		title += "\n" + c.Say("progress.streak", locales.Args{Number: home.Streak})
	}
	if absent := home.AbsentWork(c.Presenter); absent != "" {
		title += "\n" + absent
	}
	return title, entries
}

// peeking ends any change of language that was made away from home.
func (c *Console) peeking(run func()) func() {
	return func() {
		words := c.Catalogue
		run()
		c.Catalogue = words
	}
}

// daily lets a person choose the level.
func (c *Console) daily(ctx context.Context, home *study.Home) {
	today := c.Learner.Now()
	start := func(level int) { c.Run(ctx, c.started(c.Learner.Daily(level, today, c.Notation()))) }
	levels := home.DailyPuzzles()
	c.menu(func() (title string, entries []entry) {
		for _, d := range levels {
			entries = append(entries, entry{label: d.Label(c.Presenter), after: c.stars(d.Stars), run: func() { start(d.Level) }})
		}
		return c.Say("puzzle.daily", locales.Args{Date: today}), entries
	})
}

// chooseLesson lists the course by part, and passes on the lesson that is chosen.
func (c *Console) chooseLesson(parts []progress.PartStanding, take func(*lessons.Lesson)) {
	c.menu(func() (string, []entry) {
		var entries []entry
		for _, part := range parts {
			first := len(entries)
			for _, standing := range part.Standings {
				lesson := standing.Lesson
				entries = append(entries, entry{label: c.Authored(lesson.Title), after: c.result(&standing), run: func() { take(lesson) }})
			}
			entries[first].heading = c.Text(part.Title)
		}
		return c.Text("home.course"), entries
	})
}
