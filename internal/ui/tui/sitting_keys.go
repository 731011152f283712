package tui

import (
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/locales"
)

// commandKey is the key of a command. Letters are for typing, so none is a letter.
type commandKey struct {
	key     string
	command present.Command
	label   locales.ID
}

var (
	helpKey = commandKey{"F1", present.Help, "screen.key.help"}
	// A game and a run have no two commands that share a key.
	activityKeys = []commandKey{
		{"F2", present.Hint, "screen.key.hint"},
		{"F3", present.Undo, "screen.key.undo"},
		{"F4", present.Again, "screen.key.again"},
		{"F5", present.Solution, "screen.key.solution"},
		{"F6", present.Back, "screen.key.previous"},
		{"F7", present.Next, "screen.key.skip"},
		{"F5", present.Draw, "screen.key.draw"},
		{"F6", present.Resign, "screen.key.resign"},
		{"F7", present.Save, "screen.key.save"},
	}
)

// commandKeys are those of the commands that are available.
func (s *sitting) commandKeys() (keys []commandKey) {
	for _, k := range activityKeys {
		isEnter := k.command == present.Next && s.now.Solved // the prompt offers it
		if slices.Contains(s.now.commands, k.command) && !isEnter {
			keys = append(keys, k)
		}
	}
	return keys
}

func (s *sitting) buttons() (buttons []button) {
	for _, k := range slices.Insert(s.commandKeys(), 0, helpKey) {
		buttons = append(buttons, button{k.key, s.Text(k.label), func() { s.obeyCommand(k.command) }})
	}
	if s.lesson != nil {
		buttons = append(buttons, button{"F8", s.Text("screen.key.notes"), func() { s.openNotes(s.lesson.Lesson()) }})
	}
	return append(buttons, button{"F9", s.Text("glossary.title"), s.openGlossary})
}

// openHelp tells the keys, the words that do the same, and every mark on the board.
func (s *sitting) openHelp() {
	s.push(&reader{model: s.model, text: func(width int) (string, []string) {
		const column = 20
		lines := append(s.markdown(s.Text("screen.help"), width), "")
		for _, k := range s.commandKeys() {
			label := pad(s.face(button{key: k.key, label: s.Word(k.command)}), column-1) + " "
			for _, line := range s.plain(s.Text(locales.ID("line.help."+string(k.command))), width-widthOf(label)) {
				lines, label = append(lines, label+line), pad("", widthOf(label))
			}
		}
		if s.now.Board != nil {
			lines = append(append(lines, ""), s.boardKey(s.now.Board, s.now.letters)...)
		}
		return s.Text("screen.key.help"), lines
	}})
}
