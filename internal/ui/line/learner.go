package line

import (
	"slices"
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Become hands the console to a learner, with their language, letters and board.
func (c *Console) Become(learner *study.Learner) {
	var board profile.BoardStyle
	c.Learner, c.warned = learner, ""
	c.Presenter, board = learner.Settings(c.Given)
	c.drawAs(board)
}

func (c *Console) drawAs(board profile.BoardStyle) {
	// Words say nothing about the other symbols, so --ascii still holds beside --describe.
	c.InWords = board == profile.BoardInWords
	if !c.InWords {
		c.Style.ASCII = board == profile.BoardASCII
	}
}

// WarnIfUnsaved speaks when saving starts to fail, rather than after every move.
func (c *Console) WarnIfUnsaved(learner *study.Learner) {
	warning := learner.Warning(c.Presenter)
	if warning != "" && warning != c.warned {
		c.Print(c.Style.Bold(c.Style.Wrap("! " + warning)))
	}
	c.warned = warning
}

// ChooseLearner asks who is there, and reports whether anyone said.
func (c *Console) ChooseLearner() (chosen bool) {
	everyone := c.Learner.Everyone()
	for !chosen && c.menu(func() (string, []entry) {
		var entries []entry
		for _, who := range everyone {
			entries = append(entries, entry{label: study.Label(c.Presenter, who, everyone), run: func() {
				c.Become(c.Learner.Other(who))
				chosen = true
			}})
		}
		return strings.Join(append([]string{c.Text("progress.menu.who")}, study.NamingTip(c.Presenter, everyone)...), "\n"), append(entries, entry{label: c.Text("progress.menu.new-name"), run: func() { chosen = c.join(everyone) }})
	}) {
		continue
	}
	return chosen
}

// join adds a learner, but first makes sure that they have not just missed their name.
func (c *Console) join(everyone []profile.Profile) (joined bool) {
	name, ok := c.askName()
	if !ok {
		return false
	}
	become := func(learner *study.Learner) {
		c.Become(learner)
		joined = true
	}
	add := func() {
		added, _ := c.Learner.Add(name, c.Language()) // askName has cleaned it
		become(added)
	}
	namesakes := study.Namesakes(everyone, name)
	if len(namesakes) == 0 {
		add()
		return true
	}
	c.menu(func() (string, []entry) {
		var entries []entry
		for _, who := range namesakes {
			label := c.Say("progress.menu.that-is-me", locales.Args{Name: study.Label(c.Presenter, who, everyone)})
			entries = append(entries, entry{label: label, run: func() { become(c.Learner.Other(who)) }})
		}
		return c.Text("progress.menu.name-taken"), append(entries, entry{label: c.Text("progress.menu.namesake"), run: add})
	})
	return joined
}

// askName reports false if the learner thinks better of it.
func (c *Console) askName() (string, bool) {
	c.Tell(c.Text("progress.menu.ask-name"))
	for {
		text, ok := c.Ask()
		if command := c.Command(text); !ok || text == "" || command == present.Quit || command == present.Back {
			return "", false
		}
		name, err := profile.CleanName(text)
		if err == nil {
			return name, true
		}
		c.Tell(study.Explain(c.Presenter, err))
	}
}

func (c *Console) rename() {
	if name, ok := c.askName(); ok {
		if err := c.Learner.Rename(name); err != nil {
			c.Tell(study.Explain(c.Presenter, err))
		}
	}
}

func (c *Console) chooseLanguage() {
	c.Presenter = c.Learner.ChooseLanguage(c.Language().Other(), c.Given)
}

func (c *Console) boardStyle() profile.BoardStyle {
	switch {
	case c.InWords:
		return profile.BoardInWords
	case c.Style.ASCII:
		return profile.BoardASCII
	}
	return profile.BoardSymbols
}

func (c *Console) settings() {
	c.menu(func() (string, []entry) {
		entries := []entry{{label: c.Text("progress.menu.rename"), run: c.rename}}
		for _, setting := range study.SettingsMenu(c.Presenter, c.boardStyle()) {
			entries = append(entries, entry{label: setting.Label, run: func() {
				c.Learner.Prefer(setting.Prefer)
				if setting.Prefer.Letters != "" {
					c.Letters = locales.Language(setting.Prefer.Letters).Letters()
				} else {
					c.drawAs(setting.Prefer.BoardStyle)
				}
			}})
		}
		return c.Text("progress.menu.settings"), entries
	})
}

// Confirm asks a question that only a plain yes answers.
func (c *Console) Confirm() bool {
	c.Tell(c.Text("progress.keep.confirm"))
	text, _ := c.Ask()
	return slices.Contains(c.Words("word.answer.yes"), textfile.Fold(text))
}
