package tui

import (
	"slices"
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/locales"
)

// available keeps the keys whose commands can be given now.
func (s *sitting) available(keys []commandKey) []commandKey {
	return slices.DeleteFunc(slices.Clone(keys), func(k commandKey) bool { return !slices.Contains(s.now.commands, k.command) })
}

func (s *sitting) buttons() (buttons []button) {
	for _, k := range slices.Insert(s.available(activityKeys), 0, helpKey) {
		if k.command == present.Next && s.now.reading && s.lesson == nil {
			k.label = "screen.key.go-on" // only a lesson has reading to skip
		}
		// What is solved is not skipped. The prompt offers to go on, and the key still does.
		if k.command != present.Next || !s.now.Solved || s.now.reading {
			buttons = append(buttons, button{k.key, s.Text(k.label), func() { s.pressFor(k.command) }})
		}
	}
	if s.lesson != nil {
		buttons = append(buttons, button{notesKey, s.Text("screen.key.notes"), func() { s.openNotes(s.lesson.Lesson()) }})
	}
	buttons = append(buttons, button{glossaryKey, s.Text("glossary.title"), s.openGlossary})
	switch {
	case s.game != nil && s.now.Solved:
		buttons = append(buttons, button{gameMenuKey, s.Text("screen.key.save"), func() { s.pressFor(present.Save) }})
	case s.game != nil:
		buttons = append(buttons, button{gameMenuKey, s.Text("screen.key.game"), s.openGameMenu})
	}
	return buttons
}

// commandOf returns the command of a key, available or not, or else "".
func commandOf(keyName string) present.Command {
	for _, k := range activityKeys {
		if strings.EqualFold(k.key, keyName) {
			return k.command
		}
	}
	return ""
}

// pressFor gives a command by a key or a click. Unlike a typed word, that may be a slip,
// so it asks before it gives up a game.
func (s *sitting) pressFor(command present.Command) {
	if command != present.Help && !slices.Contains(s.now.commands, command) {
		s.say("event.not-here")
		return
	}
	s.confirm(s.activity.Confirm(command), func() { s.obeyCommand(command) }, nil)
}

func (s *sitting) openGameMenu() {
	s.push(s.newMenu(func() listing {
		l := listing{title: s.GameTitle(s.game.Played().Match()), picture: s.parade}
		for _, k := range gameMenu {
			means := func(text string) bool { return s.Command(text) == k.command }
			l.entries = append(l.entries, entry{label: s.Text(k.label), means: means, do: s.backThen(func() { s.pressFor(k.command) })})
		}
		l.entries = append(l.entries, entry{label: s.Text("ask.label.play-on"), do: s.back})
		return l
	}))
}

// openHelp tells the keys, the words that do the same, and every mark on the board.
func (s *sitting) openHelp() {
	s.push(&reader{model: s.model, text: func(width int) (string, []string) {
		const column = 20
		lines := append(s.markdown(s.Text("screen.help"), width), "")
		for _, k := range s.available(slices.Concat(activityKeys, gameMenu)) {
			label := pad(s.face(button{key: k.key, label: s.Word(k.command)}), column-1) + " "
			for _, line := range s.plain(s.Text(locales.ID("line.help."+string(k.command))), width-widthOf(label)) {
				lines, label = append(lines, label+line), pad("", widthOf(label))
			}
		}
		if s.now.Board != nil && !s.showsPictures() {
			lines = append(append(lines, ""), s.boardKey(s.now.Board, s.now.letters)...)
		}
		return s.Text("screen.key.help"), lines
	}})
}
