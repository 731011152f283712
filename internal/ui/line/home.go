package line

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/term"
	"ficheall/lessons"
	"ficheall/locales"
)

// entry is one line of a menu.
type entry struct {
	label string
	// after follows the label, and may hold colour.
	after string
	// heading is printed before the entry, if it is set.
	heading string
	run     func()
}

// menu shows numbered entries until the learner picks one, and reports whether they
// did. It is built afresh each time, so that it follows a change of language.
func (c *Console) menu(build func() (title string, entries []entry)) bool {
	for show := true; ; {
		title, entries := build()
		if show {
			c.showMenu(title, entries)
		}
		text, ok := c.Ask()
		command := c.Command(text)
		if !ok || command == present.Quit || command == present.Back {
			return false
		}
		if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= len(entries) {
			entries[n-1].run()
			return true
		}
		if i := entryNamed(entries, text); i >= 0 {
			entries[i].run()
			return true
		}
		show = command == present.SwitchLanguage
		if show {
			c.SwitchLanguage()
		} else {
			c.tellHowToChoose(len(entries))
		}
	}
}

// entryNamed returns the only entry whose label starts with some words, or else -1.
func entryNamed(entries []entry, words string) int {
	starts := func(e entry) bool {
		rest, ok := strings.CutPrefix(textfile.Fold(e.label), textfile.Fold(words))
		return ok && (rest == "" || rest[0] == ' ' || rest[0] == ':')
	}
	if i := slices.IndexFunc(entries, starts); i >= 0 && !slices.ContainsFunc(entries[i+1:], starts) {
		return i
	}
	return -1
}

func (c *Console) showMenu(title string, entries []entry) {
	c.Print("\n" + c.Style.Bold(c.Style.Wrap(title)) + "\n")
	for i, e := range entries {
		if e.heading != "" {
			c.Print(c.Style.Bold(c.Style.Wrap(e.heading)))
		}
		c.Print(term.Hang(c.Style.Bold(fmt.Sprintf("%3d) ", i+1)), c.Style.Narrower(5).Wrap(e.label)+e.after))
	}
	c.Print("")
	c.tellHowToChoose(len(entries))
}

func (c *Console) tellHowToChoose(entries int) {
	c.Tell(c.Say("line.choose", locales.Args{Total: entries, Want: c.Word(present.Quit)}))
}

// Home is the first menu. It returns when the learner leaves.
func (c *Console) Home(ctx context.Context, now func() time.Time) {
	for c.menu(func() (string, []entry) { return c.homeMenu(ctx, now) }) && !c.ended {
		continue
	}
	c.WarnIfUnsaved(c.Learner)
	c.Tell(c.Text("home.goodbye"))
}

func (c *Console) homeMenu(ctx context.Context, now func() time.Time) (title string, entries []entry) {
	home := c.Learner.Home()
	c.WarnIfUnsaved(c.Learner)
	take := func(lesson *lessons.Lesson) { c.Run(ctx, c.Learner.Lesson(lesson, c.Notation())) }
	ways := map[present.Destination]func(){
		present.ToDaily:    func() { c.daily(ctx, now()) },
		present.ToCourse:   func() { c.chooseLesson(home.Course, take) },
		present.ToPractice: func() { c.Run(ctx, c.Learner.Practice(library.Filter{Mate: library.AnyMate}, c.Notation())) },
		present.ToGame:     func() { c.ChooseGame(ctx) },
		present.ToGlossary: c.lookUpWords,
		present.ToLanguage: c.chooseLanguage,
		present.ToProgress: func() {
			// The pause keeps the menu from pushing the report off the screen.
			c.Progress(&home)
			if !c.Piped {
				c.Tell("\n" + c.Text("line.go-on"))
				c.Ask()
			}
		},
		present.ToSettings:    c.settings,
		present.ToSomeoneElse: func() { c.ChooseLearner() },
	}
	if c.Classroom != nil {
		ways[present.ToClassroom] = c.serveClassroom
	}
	for _, offer := range c.HomeMenu(&home) {
		ways[present.ToLesson] = func() { take(offer.Lesson) }
		if run := ways[offer.To]; run != nil {
			if offer.To != present.ToLanguage && offer.To != present.ToSomeoneElse {
				run = c.peeking(run)
			}
			entries = append(entries, entry{label: offer.Label, run: run})
		}
	}
	title = c.Text("home.title")
	if name := c.Learner.Who().Name; name != "" {
		title += "\n" + c.Say("progress.learner", locales.Args{Name: name})
	}
	if home.Streak > 0 {
		title += "\n" + c.Say("progress.streak", locales.Args{Number: home.Streak})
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

func (c *Console) daily(ctx context.Context, day time.Time) {
	run, err := c.Learner.Daily(1, day, c.Notation())
	if err != nil {
		c.Tell(c.FileError(err))
		return
	}
	c.Run(ctx, run)
}

// chooseLesson lists the course by unit, and passes on the lesson that is chosen.
func (c *Console) chooseLesson(course []progress.Standing, take func(*lessons.Lesson)) {
	c.menu(func() (string, []entry) {
		var entries []entry
		unit := -1
		for _, standing := range course {
			lesson := standing.Lesson
			e := entry{label: c.Authored(lesson.Title), after: c.result(&standing), run: func() { take(lesson) }}
			if lesson.Unit != unit {
				unit, e.heading = lesson.Unit, c.UnitTitle(lesson.Unit)
			}
			entries = append(entries, e)
		}
		return c.Text("home.course"), entries
	})
}
