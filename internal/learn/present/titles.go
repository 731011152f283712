package present

import (
	"cmp"
	"strconv"
	"strings"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
)

// KindName names what a kind of puzzle asks for.
func (p Presenter) KindName(kind puzzlekind.Kind) string {
	if kind == puzzlekind.Capture {
		return p.Text("puzzle.capture")
	}
	if kind.Number() > puzzles.MaxMate {
		return p.Say("puzzle.long-mate", locales.Args{Count: kind.Number()})
	}
	return p.Text(locales.ID("puzzle.mate." + strconv.Itoa(kind.Number())))
}

// MateIn names a mate of some length.
func (p Presenter) MateIn(moves int) string { return p.KindName(puzzlekind.MateIn(moves)) }

// PuzzleTitle is a puzzle's own title, or else its id.
func (p Presenter) PuzzleTitle(puzzle *puzzles.Puzzle) string {
	if puzzle.ID == "" {
		return p.Text("puzzle.unnamed")
	}
	return cmp.Or(p.Authored(puzzle.Title), p.Say("puzzle.heading", locales.Args{Name: puzzle.ID}))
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
	text := p.Say("puzzle.task", locales.Args{Title: p.PuzzleGoal(puzzle), Side: puzzle.Position.Turn()})
	if puzzlekind.Of(puzzle) == puzzlekind.Capture {
		text += " " + p.Text("puzzle.one-capture")
	}
	if own := p.Authored(puzzle.Text); own != "" {
		text += "\n\n" + own
	}
	return text
}

// Notes is the Markdown of a lesson's notes for the teacher.
func (p Presenter) Notes(lesson *lessons.Lesson) string {
	return p.keyed(func(p Presenter) string { return p.notes(lesson) })
}

func (p Presenter) notes(lesson *lessons.Lesson) string {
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
