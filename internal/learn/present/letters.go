package present

import (
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/locales"
)

// R and B are other pieces in Irish than in English. So wherever moves are written in
// the letters of the language that is not being spoken, the text says so.

func (p Presenter) hasForeignLetters() bool { return p.Letters != p.Language().Letters() }

func (p Presenter) withOwnLetters() Presenter {
	p.Letters = p.Language().Letters()
	return p
}

func (p Presenter) lettersMessage(kind string) locales.ID {
	return locales.ID("board.letters." + kind + "-" + string(p.Language().Other()))
}

// keyed writes some Markdown, with a key to the pieces' letters if it needs one.
func (p Presenter) keyed(write func(Presenter) string) string {
	text := write(p)
	if p.hasForeignLetters() && text != write(p.withOwnLetters()) {
		text += "\n\n" + p.Text(p.lettersMessage("key"))
	}
	return text
}

// ScreenWith is [Presenter.Screen] for a learner, who may change language at any
// moment. The text is the Markdown that sets the task.
func (p Presenter) ScreenWith(state *exercise.State, events []exercise.Event, text func(Presenter) string) Screen {
	p.Letters = state.Letters
	screen := p.screenOf(text(p), state, events)
	// A step that teaches the other letters says so itself, and a key would be its answer.
	if !p.hasForeignLetters() || state.TeachesLetters {
		return screen
	}
	own := p.withOwnLetters()
	if screen.Text != text(own) || !slices.Equal(screen.Options, own.options(state)) {
		screen.Text += "\n\n" + p.Text(p.lettersMessage("key"))
	}
	for i, inOwnLetters := range own.Tell(events...) {
		if remark := &screen.Remarks[i]; remark.Text != inOwnLetters.Text {
			remark.Text += " " + p.Text(p.lettersMessage("note"))
		}
	}
	return screen
}
