package line

import (
	"context"
	"slices"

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
	offers := home.Menus().Front
	if c.Piped {
		offers = forScripts(home.Offers)
	}
	return c.homeTitle(&home), c.homeEntries(ctx, &home, offers)
}

func (c *Console) homeEntries(ctx context.Context, home *study.Home, offers []study.Offer) (entries []entry) {
	choose := func(title locales.ID, behind []study.Offer) {
		c.menu(func() (string, []entry) { return c.Text(title), c.homeEntries(ctx, home, behind) })
	}
	take := func(lesson *lessons.Lesson) { c.Run(ctx, c.Learner.Lesson(lesson, c.Notation())) }
	ways := map[study.Destination]func(){
		study.ToWork:         func() { choose("web.set-work", home.Menus().Work) },
		study.ToMore:         func() { choose("home.more", home.Menus().More) },
		study.ToPracticeMenu: func() { c.choosePractice(ctx) },
		study.ToCourse:       func() { c.chooseLesson(&home.Overview, take) },
		study.ToGame:         func() { c.ChooseGame(ctx) },
		study.ToGlossary:     c.lookUpWords,
		study.ToLanguage:     c.chooseLanguage,
		study.ToProgress: func() {
			// The pause keeps the menu from pushing the report off the screen.
			c.Progress(&home.Overview, home.Collection())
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
	for _, offer := range offers {
		if offer.IsRun() {
			ways[offer.To] = func() { c.take(ctx, offer) }
		}
		if run := ways[offer.To]; run != nil {
			if offer.To != study.ToLanguage && offer.To != study.ToSomeoneElse {
				run = c.peeking(run)
			}
			entries = append(entries, entry{label: offer.Label(c.Presenter), run: run})
		}
	}
	return entries
}

func (c *Console) homeTitle(home *study.Home) string {
	title := c.Text("home.title")
	if name := c.Learner.Who().Name; name != "" {
		title += "\n" + c.Say("progress.learner", locales.Args{Name: name})
	}
	if stars := home.TotalStars(); stars > 0 {
		title += "\n" + c.Say("progress.stars", locales.Args{Number: stars})
	}
	if home.Streak > 0 {
		title += "\n" + c.Say("progress.streak", locales.Args{Number: home.Streak})
	}
	if absent := home.AbsentWork(c.Presenter); absent != "" {
		title += "\n" + absent
	}
	return title
}

// forScripts is one list with the five minutes last, so that the numbers that a script types keep their meaning from release to release.
func forScripts(offers []study.Offer) []study.Offer {
	at := slices.IndexFunc(offers, func(o study.Offer) bool { return o.To == study.ToFiveMinutes })
	if at < 0 {
		return offers
	}
	return slices.Concat(offers[:at], offers[at+1:], offers[at:at+1])
}

// peeking ends any change of language that was made away from home.
func (c *Console) peeking(run func()) func() {
	return func() {
		words := c.Catalogue
		run()
		c.Catalogue = words
	}
}

func (c *Console) take(ctx context.Context, offer study.Offer) {
	c.Run(ctx, c.started(c.Learner.Start(offer, c.Notation())))
}

// choosePractice lets a person choose what to practise. A script gets puzzles, and has commands for the rest.
func (c *Console) choosePractice(ctx context.Context) {
	if c.Piped {
		c.take(ctx, study.Offer{To: study.ToPractice})
		return
	}
	offers := c.Learner.PracticeMenu()
	c.menu(func() (title string, entries []entry) {
		for _, worded := range study.PracticeEntries(c.Presenter, offers) {
			offer := worded.Offer
			e := entry{heading: worded.Heading, label: worded.Label, run: func() { c.take(ctx, offer) }}
			if offer.To == study.ToSkills {
				e.run = func() { c.chooseSkill(ctx) }
			}
			if offer.To == study.ToDaily {
				e.after = c.stars(offer.Daily.Stars)
			}
			entries = append(entries, e)
		}
		return c.Text("home.practice"), entries
	})
}

// chooseLesson lists the course by part, and passes on the lesson that is chosen.
func (c *Console) chooseLesson(o *progress.Overview, take func(*lessons.Lesson)) {
	c.menu(func() (string, []entry) {
		var entries []entry
		for i, part := range o.Parts {
			first := len(entries)
			for _, standing := range part.Standings {
				lesson := standing.Lesson
				entries = append(entries, entry{label: c.Authored(lesson.Title), after: c.result(&standing), run: func() { take(lesson) }})
			}
			entries[first].heading = c.PartOnPath(o, i)
		}
		return c.Text("home.course"), entries
	})
}
