package present

import (
	"slices"
	"strings"
	"unicode"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

// Command is a word that may be typed at any prompt.
type Command string

// The commands. The first four go to the exercise.
const (
	Hint           Command = "hint"
	Again          Command = "again"
	Undo           Command = "undo"
	Solution       Command = "solution"
	Next           Command = "next"
	Back           Command = "back"
	ShowBoard      Command = "board"
	Meaning        Command = "meaning"
	SwitchLanguage Command = "language"
	Help           Command = "help"
	Quit           Command = "quit"
)

// Commands in a game. The first two go to the exercise.
const (
	Resign Command = "resign"
	Draw   Command = "draw"
	Save   Command = "save"
	// Review looks back at a game that has ended.
	Review Command = "review"
)

// GameCommands lists the commands that help shows in a game.
var GameCommands = []Command{Hint, Undo, Draw, Resign, Save, Review, Again, ShowBoard, Meaning, SwitchLanguage, Help, Quit}

// Commands lists the commands in the order in which help shows them.
var Commands = []Command{Hint, Again, Undo, Solution, Next, Back, ShowBoard, Meaning, SwitchLanguage, Help, Quit}

var actions = map[Command]exercise.Action{
	Hint: exercise.Hint, Again: exercise.Reset, Undo: exercise.Undo, Solution: exercise.Reveal,
	Resign: exercise.Resign, Draw: exercise.OfferDraw,
}

// Input returns what a command gives to the exercise, or false if it is for the front end.
func (c Command) Input() (exercise.Input, bool) {
	action, ok := actions[c]
	return exercise.Input{Action: action}, ok
}

func (c Command) words() locales.ID { return locales.ID("word.command." + string(c)) }

// Word returns the usual word for a command.
func (p Presenter) Word(c Command) string {
	word, _, _ := strings.Cut(p.Source(c.words()), ",")
	return word
}

var withoutEmphasis = strings.NewReplacer("*", "", "`", "").Replace

// plainAnswer is the form in which typed words and options are compared.
func plainAnswer(text string) string {
	folded := textfile.Fold(withoutEmphasis(text))
	if trimmed := strings.Trim(folded, ` .!?)"'`); trimmed != "" {
		return trimmed
	}
	return folded
}

// Command returns the command that was typed, or "".
func (p Presenter) Command(text string) Command {
	if p.wordAskedAbout(text) != "" {
		return Meaning
	}
	typed := plainAnswer(text)
	for _, c := range slices.Concat(Commands, GameCommands) {
		if slices.Contains(p.Words(c.words()), typed) {
			return c
		}
	}
	return ""
}

// nearestCommand returns the command word that a text is probably a slip for, or "".
func (p Presenter) nearestCommand(text string) string {
	words := make([]string, len(Commands))
	for i, c := range Commands {
		words[i] = p.Word(c)
	}
	return textfile.Nearest(text, words)
}

// TipFor offers the command that may have been meant, or else the way to get help,
// if a typed line's events say that it was not understood. Otherwise it is "".
func (p Presenter) TipFor(text string, events []exercise.Event) string {
	first := &events[0]
	if text == "" || first.Verdict.Reason != rules.Unreadable && first.Code != exercise.WantOption && first.Code != exercise.WantSquare {
		return ""
	}
	if word := p.nearestCommand(text); word != "" {
		return p.Say("line.did-you-mean", locales.Args{Want: word})
	}
	return p.CommandsTip()
}

// CommandsTip names the commands that someone who is lost needs.
func (p Presenter) CommandsTip() string {
	return p.Say("line.commands", locales.Args{Name: p.Word(Hint), Value: p.Word(Help), Want: p.Word(Quit)})
}

// Understand turns a typed line into an input for the exercise, or else into a
// command for the front end.
func (p Presenter) Understand(state exercise.State, text string) (exercise.Input, Command) {
	p.Letters = state.Letters
	if i := p.optionMeant(state, text); i >= 0 {
		return exercise.Chose(i), ""
	}
	command := p.Command(text)
	if in, ok := command.Input(); ok {
		return in, ""
	}
	return exercise.Typed(text), command
}

// optionMeant takes an option's key, its words in either language, or their ending.
func (p Presenter) optionMeant(state exercise.State, text string) int {
	typed := plainAnswer(text)
	other := Presenter{Catalogue: locales.For(p.Language().Other()), Letters: p.Letters}
	for _, speaker := range []Presenter{p, other} {
		// Exact case first: "b" is a file and "B" a piece.
		options := speaker.options(&state)
		if i := slices.IndexFunc(options, func(o Option) bool { return o.Text == strings.TrimSpace(text) }); i >= 0 {
			return i
		}
		if i := slices.IndexFunc(options, func(o Option) bool { return plainAnswer(o.Text) == typed }); i >= 0 {
			return i
		}
	}
	for i, option := range p.options(&state) {
		label := state.Options[i].Label
		if option.Key == typed || label != "" && slices.Contains(p.Words(locales.ID("word.answer."+string(label))), typed) {
			return i
		}
	}
	if p.Command(text) != "" {
		return -1
	}
	return optionEnding(p.options(&state), typed)
}

// optionEnding takes the end of an option, such as "7" for "Rank 7", provided that
// no other option has those words anywhere.
func optionEnding(options []Option, typed string) int {
	found, ending := -1, " "+strings.Join(wordsOf(typed), " ")+" "
	for i, option := range options {
		switch words := " " + strings.Join(wordsOf(option.Text), " ") + " "; {
		case !strings.Contains(words, ending):
		case found >= 0 || !strings.HasSuffix(words, ending):
			return -1
		default:
			found = i
		}
	}
	return found
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(plainAnswer(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
