package line

import (
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// Replay is a game of a file.
type Replay struct {
	Game   *pgn.Game
	Number int
	// Fault words what is wrong with the game. It is nil for a sound one.
	Fault func(present.Presenter) string
}

// The commands that only a Viewer has. Their words are in replay.toml.
const (
	toEnd     = "end"
	nextGame  = "game"
	flipBoard = "flip"
)

var viewerCommands = []present.Command{toEnd, nextGame, flipBoard}

// Viewer steps through games on a console.
type Viewer struct {
	*Console
	Replay
	positions []rules.Position
	played    int
	view      rules.Color
	taught    bool
}

// NewViewer returns a viewer with no game yet.
func NewViewer(c *Console) *Viewer { return &Viewer{Console: c} }

// Show steps through one game, and reports whether the learner wants the next.
func (v *Viewer) Show(r Replay) (wantsNext bool) {
	v.Replay, v.positions, v.played, v.view = r, r.Game.Positions(), 0, r.Game.Start.Turn()
	v.showHeading()
	if r.Fault != nil && len(r.Game.Moves) == 0 {
		return true
	}
	v.showStep()
	if !v.taught {
		v.teach()
	}
	for {
		text, ok := v.Ask()
		switch command := v.command(text); {
		case !ok, command == present.Quit:
			return false
		case command == nextGame, command == present.Next && v.atEnd():
			return true
		case command == "":
			v.goToNumber(text)
		default:
			v.obey(command)
		}
	}
}

func (v *Viewer) atEnd() bool { return v.played == len(v.Game.Moves) }

func ownWords(c present.Command) locales.ID { return locales.ID("replay.word." + string(c)) }

func (v *Viewer) command(text string) present.Command {
	for _, c := range viewerCommands {
		if slices.Contains(v.Words(ownWords(c)), strings.Trim(textfile.Fold(text), `.!"`)) {
			return c
		}
	}
	if text == "" {
		return present.Next
	}
	return v.Command(text)
}

func (v *Viewer) obey(command present.Command) {
	switch command {
	case present.Next:
		v.played++
	case present.Back, present.Undo:
		if v.played == 0 {
			v.Tell(v.Text("replay.at-start"))
			return
		}
		v.played--
	case present.Again:
		v.played = 0
	case toEnd:
		v.played = len(v.Game.Moves)
	case flipBoard:
		v.view = v.view.Other()
	case present.SwitchLanguage:
		v.SwitchLanguage()
		v.showHeading()
	case present.ShowBoard:
	default:
		v.help(viewerCommands...)
		return
	}
	v.showStep()
}

func (v *Viewer) goToNumber(text string) {
	number, err := strconv.Atoi(strings.TrimRight(text, "."))
	if err != nil {
		v.teach()
		return
	}
	i := slices.IndexFunc(v.positions[:len(v.Game.Moves)], func(p rules.Position) bool { return p.MoveNumber() == number })
	if i < 0 {
		v.Tell(v.Say("replay.no-such-move", locales.Args{Number: number}))
		return
	}
	v.played = i + 1
	v.showStep()
}

func (v *Viewer) teach() {
	v.taught = true
	v.Tell(v.Say("replay.how", locales.Args{Name: v.Word(present.Back), Value: v.Word(present.Help), Want: v.Word(present.Quit)}))
}

// help takes those of the viewer's own commands that work.
func (v *Viewer) help(own ...present.Command) {
	for _, c := range slices.Concat([]present.Command{present.Next, present.Back, present.Again}, own, []present.Command{present.ShowBoard}) {
		word := v.Word(c)
		if slices.Contains(viewerCommands, c) {
			word, _, _ = strings.Cut(v.Text(ownWords(c)), ",")
		}
		v.helpLine(word, locales.ID("replay.help."+string(c)))
	}
	v.Help(present.SwitchLanguage, present.Help, present.Quit)
	v.Tell(v.Text("replay.help.number"))
}

// tag is "" where the file has only question marks.
func (v *Viewer) tag(name string) string {
	return textfile.Excerpt(strings.TrimRight(v.Game.Tag(name), "?. "))
}

func (v *Viewer) showHeading() {
	parts := slices.DeleteFunc([]string{v.Say("replay.heading", locales.Args{Number: v.Number}), v.tag("Event"), v.tag("Date")},
		func(part string) bool { return part == "" })
	v.Print("\n" + v.Style.Bold(v.Style.Wrap(strings.Join(parts, ", "))))
	if white, black := v.tag("White"), v.tag("Black"); white != "" && black != "" {
		v.Tell(v.Say("replay.players", locales.Args{Name: white, Value: black}))
	}
	v.showFault()
}

func (v *Viewer) showFault() {
	if v.Fault != nil {
		v.Remarks([]present.Remark{{Tone: exercise.Illegal, Text: v.Fault(v.Presenter)}})
	}
}
