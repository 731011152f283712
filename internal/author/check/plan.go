package check

import (
	"strconv"
	"strings"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/drill"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/plan"
	"ficheall/internal/tomlfile"
	"ficheall/puzzles"
)

// Faults of a plan that names what is neither built in nor in its own pack.
const (
	UnknownLesson tomlfile.Code = "unknown-lesson"
	UnknownDrill  tomlfile.Code = "unknown-drill"
	UnknownTheme  tomlfile.Code = "unknown-theme"
	UnknownPuzzle tomlfile.Code = "unknown-puzzle"
	UnknownWord   tomlfile.Code = "unknown-word"
	NoSuchMates   tomlfile.Code = "no-such-mates"
)

// reference is one kind of thing that a week may name.
type reference struct {
	key    string
	code   tomlfile.Code
	named  func(*plan.Week) []tomlfile.Item
	exists func(name string) bool
	// choices are offered where no command lists them.
	choices string
}

func planFaults(pack *library.Pack) (faults []tomlfile.Fault) {
	if len(pack.Plan) == 0 {
		return nil
	}
	lib := library.New(pack)
	kinds := references(lib)
	for _, week := range pack.Plan {
		for _, kind := range kinds {
			faults = append(faults, kind.unknownIn(week)...)
		}
		if mate := week.Work.Mate; mate > 0 && len(lib.Puzzles(library.Filter{Kind: puzzlekind.MateIn(mate)})) == 0 {
			faults = append(faults, tomlfile.Fault{File: week.File, Line: week.FileLine, Code: NoSuchMates, Key: "mate", Value: strconv.Itoa(mate)})
		}
	}
	return faults
}

func (r *reference) unknownIn(week *plan.Week) (faults []tomlfile.Fault) {
	for _, item := range r.named(week) {
		if !r.exists(item.Text) {
			faults = append(faults, tomlfile.Fault{
				File: week.File, Line: item.Line, Code: r.code, Key: r.key, Value: item.Text, Want: r.choices,
			})
		}
	}
	return faults
}

func references(lib *library.Library) []reference {
	var themes []string
	for _, theme := range tactic.Themes() {
		themes = append(themes, string(theme))
	}
	isLesson := func(id string) bool { return lib.Lesson(id) != nil }
	isDrill := func(id string) bool { return isLesson(id) && drill.For(lib.Lesson(id).ID) != nil }
	isPuzzle := func(id string) bool { return lib.Puzzle(id) != nil }
	isTheme := func(id string) bool {
		return id != "" && len(lib.Puzzles(library.Filter{Kind: puzzlekind.Tactic, Theme: puzzles.Theme(id)})) > 0
	}
	isWord := func(word string) bool {
		_, found := lib.TermNamed(word)
		return found
	}
	return []reference{
		{"lessons", UnknownLesson, func(w *plan.Week) []tomlfile.Item { return w.Work.Lessons }, isLesson, ""},
		{"drills", UnknownDrill, func(w *plan.Week) []tomlfile.Item { return w.Work.Drills }, isDrill, ""},
		{"themes", UnknownTheme, func(w *plan.Week) []tomlfile.Item { return w.Work.Themes }, isTheme, strings.Join(themes, ", ")},
		{"puzzles", UnknownPuzzle, func(w *plan.Week) []tomlfile.Item { return w.Work.Puzzles }, isPuzzle, ""},
		{"words", UnknownWord, func(w *plan.Week) []tomlfile.Item { return w.Words }, isWord, ""},
	}
}
