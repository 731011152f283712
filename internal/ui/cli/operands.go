package cli

import (
	"strings"
	"time"

	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// operands reads what commands are given: positions, lessons, puzzles, dates and files.
type operands struct{ *shell }

func (sh operands) readFEN(fen string) (rules.Position, error) {
	position, err := rules.ParseFEN(textfile.Decode([]byte(fen)))
	if err != nil {
		return position, sh.trouble("error.fen", locales.Args{Cause: sh.Flaws(err)})
	}
	return position, nil
}

// askedLetters is nil without --letters: the language of the screen says nothing of a file's.
func (sh operands) askedLetters() *rules.Letters {
	if sh.letters == "" {
		return nil
	}
	return new(sh.Letters)
}

// findLesson takes an id, or a title in either language such as "rook".
func (sh operands) findLesson(name string) (*lessons.Lesson, error) {
	if lesson := sh.library.Lesson(name); lesson != nil {
		return lesson, nil
	}
	var ids []string
	for _, lesson := range sh.library.Lessons() {
		for _, title := range []string{lesson.Title.GA, lesson.Title.EN} {
			if title, typed := textfile.Fold(title), textfile.Fold(name); typed != "" && (title == typed || strings.TrimPrefix(title, "the ") == typed) {
				return lesson, nil
			}
		}
		ids = append(ids, lesson.ID)
	}
	return nil, sh.unknown("error.lesson", name, ids)
}

// readDate takes no date as today.
func (sh operands) readDate(text string) (time.Time, error) {
	if text == "" {
		return time.Now(), nil
	}
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, sh.badUsage("error.date", locales.Args{Value: textfile.Excerpt(text)})
	}
	// Noon is on the same date in every zone's summer and winter time.
	return time.Date(day.Year(), day.Month(), day.Day(), 12, 0, 0, 0, time.Local), nil
}
