package server

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/skill"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
	"ficheall/puzzles"
)

// sheetFields reads the worksheets form, and notes any field that it could not have sent.
type sheetFields struct {
	*http.Request
	bad bool
}

func (f *sheetFields) number(name string, least, most, usual int) int {
	if f.FormValue(name) == "" {
		return usual
	}
	n, err := strconv.Atoi(f.FormValue(name))
	if err != nil || n < least || n > most {
		f.bad = true
		return usual
	}
	return n
}

func (f *sheetFields) puzzleKind(name string) puzzlekind.Kind {
	if f.FormValue(name) == "" {
		return puzzlekind.Any
	}
	return puzzlekind.Numbered(f.number(name, 0, puzzles.MaxMate, 0))
}

func (f *sheetFields) oneOf(name string, values ...string) string {
	f.bad = f.bad || f.FormValue(name) != "" && !slices.Contains(values, f.FormValue(name))
	return f.FormValue(name)
}

func (f *sheetFields) text(name string) string {
	f.bad = f.bad || utf8.RuneCountInString(f.FormValue(name)) > longestSheetText
	return textfile.OneLine(f.FormValue(name))
}

// day is zero for an empty field.
func (f *sheetFields) day(name string) time.Time {
	day, err := time.Parse(time.DateOnly, f.FormValue(name))
	f.bad = f.bad || err != nil && f.FormValue(name) != ""
	return day
}

// language puts Irish first if both are wanted.
func (f *sheetFields) language(usual locales.Language) (first locales.Language, both bool) {
	chosen := f.oneOf("language", "ga", "en", "both")
	language, isOne := locales.Match(chosen)
	switch {
	case chosen == "both":
		return locales.Irish, true
	case isOne:
		return language, false
	}
	return usual, false
}

// sheetOrder also names the file, after what it holds.
func (s *Server) sheetOrder(f *sheetFields) (order sheet.Order, name locales.ID, detail string) {
	order.Language, order.Both = f.language(locales.Irish)
	order.Letters = cmp.Or(locales.Language(f.oneOf("letters", "ga", "en")), order.Language).Letters()
	switch f.FormValue("make") {
	case "lesson":
		order.Lesson = s.library.Lesson(f.FormValue("lesson"))
		if order.Lesson != nil {
			return order, "sheet.file.lesson", order.Lesson.ID
		}
	case "drill":
		if drilled, hasDrill := skill.DrilledIn(s.library.Lesson(f.FormValue("drill"))); hasDrill {
			seed := f.number("drill-seed", 0, mostSheetSeed, 1)
			order.Drill = &sheet.Drill{Skill: drilled, Count: f.number("drill-count", 1, mostSheetPuzzles, sheet.UsualDrills), Seed: uint64(seed)}
			return order, "drill.sheet.file", drilled.ID() + " " + strconv.Itoa(seed)
		}
	case "puzzles":
		order.Others = make([]string, f.number("pupils", 1, mostSheetPupils, 1))
		order.Puzzles = &sheet.Selection{
			Filter:     library.Filter{Kind: f.puzzleKind("mate"), Theme: puzzles.Theme(f.text("theme"))},
			Difficulty: sheet.Difficulty(f.oneOf("difficulty", string(sheet.Easy), string(sheet.Medium), string(sheet.Hard))),
			FromPacks:  f.oneOf("source", "packs", "bank") == "packs",
			Count:      f.number("count", 1, mostSheetPuzzles, sheet.PerPage),
			Seed:       uint64(f.number("seed", 0, mostSheetSeed, 1)),
		}
		// The form starts at mate in one, and a teacher who picks forks need not change that too.
		if !order.Puzzles.FromPacks && puzzlekind.IsOnlyOfTactics(order.Puzzles.Theme) {
			order.Puzzles.Kind = puzzlekind.Tactic
		}
		return order, "sheet.file.puzzles", strconv.FormatUint(order.Puzzles.Seed, 10)
	case "week":
		order.Week = &sheet.Week{Day: cmp.Or(f.day("week"), sheet.SchoolDay(s.now())), Level: f.number("level", library.CaptureLevel, library.DailyLevels, 1)}
		return order, "sheet.file.week", order.Week.Day.Format(time.DateOnly)
	case "certificates":
		order.Certificate = &sheet.Certificate{Reason: f.text("reason"), Date: f.day("date")}
		return order, "sheet.file.certificates", ""
	case "poster":
		order.Poster = true
		return order, "sheet.file.poster", ""
	}
	f.bad = true
	return order, "", ""
}
