package pages

import (
	"net/url"
	"slices"
	"strconv"
	"unicode/utf8"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

// answer does what the form says, and reports whether it is one that a stage sends. Any input
// for the activity goes to do. The caller has seen that the form quotes the current turn.
func (v *visit) answer(activity study.Activity, do func(exercise.Input)) (understood bool) {
	form := v.request.Form
	if m, isTap := moveOf(form.Get("tap")); isTap {
		v.tap(activity, m, do)
		return true
	}
	if v.playsOn() {
		return true
	}
	in, isInput := inputOf(form, commandsTaken(activity))
	if isInput && !v.holdsBack(activity) {
		do(in)
	}
	return isInput
}

// commandsTaken are those that a form may give. A run says itself why one is of no use.
func commandsTaken(activity study.Activity) []present.Command {
	if _, isRun := activity.(study.Run); isRun {
		return present.Commands
	}
	return activity.Commands()
}

// tap takes two pieces that were tapped in turn.
func (v *visit) tap(activity study.Activity, m rules.Move, do func(exercise.Input)) {
	state := activity.State()
	if state.Expects != exercise.AMove {
		return
	}
	tap := exercise.ReadTap(state.Position, m.From(), m.To())
	if tap.Move == rules.NoMove {
		v.changeOfMind = &tap
	} else {
		do(exercise.Moved(tap.Move))
	}
}

// screen is the activity's own, unless the pupil has only taken up another piece.
func (v *visit) screen(activity study.Activity) present.Screen {
	screen := activity.Screen(v.Presenter)
	if activity.Resumed() {
		screen.Remarks = []present.Remark{{Text: v.Text("progress.resumed")}}
	}
	if v.playsOn() {
		screen.Frames = nil // the last moves have been seen
	}
	if v.changeOfMind == nil {
		return screen
	}
	screen.Frames = nil
	if why := v.changeOfMind.Why; why != nil {
		told := v.Screen(new(activity.State()), why)
		screen.Remarks, screen.Board = told.Remarks, told.Board
		// Only the piece that is now held should look chosen.
		for square := range screen.Board.Marks {
			screen.Board.Marks[square] &^= present.Mover | present.Tried
		}
	}
	return screen
}

// inputOf reads what a pupil did. A form has no way to say what came of it.
func inputOf(form url.Values, commands []present.Command) (exercise.Input, bool) {
	switch {
	case form.Has("move"):
		m, ok := moveOf(form.Get("move"))
		return exercise.Moved(m), ok
	case form.Has("pick"):
		square, ok := rules.ParseSquare(form.Get("pick"))
		return exercise.Picked(square), ok
	case form.Has("choose"):
		option, err := strconv.Atoi(form.Get("choose"))
		return exercise.Chose(option), err == nil && option >= 0
	case form.Has("text"):
		text := form.Get("text")
		return exercise.Typed(text), utf8.ValidString(text) && utf8.RuneCountInString(text) <= LongestAnswer
	}
	command := present.Command(form.Get("do"))
	in, isInput := command.Input()
	return in, isInput && slices.Contains(commands, command)
}

// moveOf takes any two different squares, legal or not.
func moveOf(text string) (rules.Move, bool) {
	m, ok := rules.ParseUCI(text)
	return m, ok && m.From() != m.To()
}
