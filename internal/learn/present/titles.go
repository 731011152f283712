package present

import (
	"strconv"
	"strings"

	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
)

// MateIn names the task of a puzzle of that length; 0 is a tactics puzzle.
func (p Presenter) MateIn(moves int) string {
	if moves > puzzles.MaxMate {
		return p.Say("puzzle.long-mate", locales.Args{Count: moves})
	}
	return p.Text(locales.ID("puzzle.mate." + strconv.Itoa(moves)))
}

// ThemeName names a theme. One that came from a pack is shown as it is.
func (p Presenter) ThemeName(theme puzzles.Theme) string {
	if id := locales.ID("theme.name." + string(theme)); p.Source(id) != "" {
		return p.Text(id)
	}
	return string(theme)
}

// PuzzleText is the Markdown that sets a puzzle.
func (p Presenter) PuzzleText(puzzle *puzzles.Puzzle) string {
	text := p.Say("puzzle.task", locales.Args{Title: p.MateIn(puzzle.Mate), Side: puzzle.Position.Turn()})
	if own := p.Authored(puzzle.Text); own != "" {
		text += "\n\n" + own
	}
	return text
}

// UnitTitle names a part of the course. A pack's lessons may be in none.
func (p Presenter) UnitTitle(unit int) string {
	if id := locales.ID("lesson.unit." + strconv.Itoa(unit)); p.Source(id) != "" {
		return p.Text(id)
	}
	return p.Text("lesson.extra")
}

// Notes is the Markdown of a lesson's notes for the teacher.
func (p Presenter) Notes(lesson *lessons.Lesson) string {
	parts := []string{"# " + p.Authored(lesson.Title)}
	for _, note := range []struct {
		id   locales.ID
		text string
	}{
		{"lesson.notes.aim", p.Authored(lesson.Notes.Aim)},
		{"lesson.notes.words", strings.Join(lesson.Notes.Words, ", ")},
		{"lesson.notes.activity", p.Authored(lesson.Notes.Activity)},
	} {
		if note.text != "" {
			parts = append(parts, p.Say(note.id, locales.Args{Value: note.text}))
		}
	}
	if len(parts) == 1 {
		parts = append(parts, p.Text("lesson.notes.none"))
	}
	return strings.Join(parts, "\n\n")
}
