// Package line is the front end that prints lines and reads lines, for pipes,
// screen readers and plain terminals.
package line

import (
	"fmt"
	"io"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/term"
	"ficheall/locales"
)

// Console is one learner at a keyboard, or a script in their place.
type Console struct {
	present.Presenter
	Library *library.Library
	Style   term.Style
	In      *Reader
	Out     io.Writer
	// Piped is set when no person is typing, so that input is echoed and need not
	// press Enter between steps.
	Piped bool
	// InWords tells each position instead of drawing it.
	InWords bool
	// Learner is set by [Console.Become]. Given outranks their own settings.
	Learner *study.Learner
	Given   profile.Preferences
	// Classroom starts the classroom, and is nil if there is none to offer. Its error is worded.
	Classroom func(present.Presenter) (directions []string, stop func(), err error)

	// carried is a line that was read at a pause but is meant for the next exercise.
	carried string
	ended   bool
	// warned is the latest warning that work is not being saved.
	warned string
}

// Print writes a block that is already laid out.
func (c *Console) Print(block string) { _, _ = fmt.Fprintln(c.Out, block) }

// Tell writes plain text, wrapped and made safe.
func (c *Console) Tell(text string) { c.Print(c.Style.Wrap(text)) }

// Remarks writes what came of an input.
func (c *Console) Remarks(remarks []present.Remark) {
	for _, remark := range remarks {
		if c.InWords {
			remark = remark.WithoutBoard()
		}
		c.Print(c.Style.Remark(remark))
	}
}

// Board draws a board, or tells it in words.
func (c *Console) Board(board *present.Board, expects exercise.Expectation) {
	if !c.InWords {
		c.Print("\n" + c.Style.Board(c.Presenter, board) + "\n")
		return
	}
	for _, sentence := range c.Describe(board, expects == exercise.AName) {
		c.Tell(sentence)
	}
}

// Ask prompts for a line. It reports false at the end of input.
func (c *Console) Ask() (string, bool) {
	text, ok := c.carried, !c.ended
	_, _ = fmt.Fprint(c.Out, c.Style.Bold("> "))
	c.carried = ""
	if ok && text == "" {
		text, ok = c.In.Line()
		text = textfile.OneLine(text)
	}
	c.ended = !ok
	if c.Piped || c.ended {
		c.Print(textfile.Excerpt(text))
	}
	return text, ok
}

// SwitchLanguage changes the words and leaves the letters alone.
func (c *Console) SwitchLanguage() { c.Catalogue = c.Library.Catalogue(c.Language().Other()) }

// Help lists the commands that work at a prompt.
func (c *Console) Help(commands ...present.Command) {
	for _, command := range commands {
		c.helpLine(c.Word(command), locales.ID("line.help."+string(command)))
	}
}

func (c *Console) helpLine(word string, meaning locales.ID) {
	const column = 12
	c.Print(term.Hang(c.Style.Bold(fmt.Sprintf("  %-*s", column, word)), c.Style.Narrower(column+2).Wrap(c.Text(meaning))))
}
