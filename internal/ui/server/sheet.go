package server

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/skill"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
	"ficheall/puzzles"
)

// The limits of the worksheets form, which keep a download to seconds.
const (
	mostSheetPupils  = 120
	mostSheetPuzzles = 24
	mostSheetSeed    = 999_999
	longestSheetText = 300
)

func (s *Server) sheetRoutes() {
	s.teacher("GET /teacher/sheets", func(v *visit) { s.sheetsPage(v, nil) })
	s.teacher("GET /teacher/sheets/together", func(v *visit) { s.sendSheets(v, together) })
	s.teacher("GET /teacher/sheets/pages", func(v *visit) { s.sendSheets(v, pagesAlone) })
	s.teacher("GET /teacher/sheets/key", func(v *visit) { s.sendSheets(v, keyAlone) })
}

// sheetMenu is a drop-down list of the worksheets form.
type sheetMenu struct {
	Name, Label, Chosen string
	Options             []sheetOption
}

type sheetOption struct{ Value, Text string }

func (m *sheetMenu) add(value, text string) { m.Options = append(m.Options, sheetOption{value, text}) }

type sheetsForm struct {
	Menus    map[string]*sheetMenu
	Warnings []string
	Hitch    *sheetHitch
	// Typed is what the fields that are not menus hold.
	Typed                             url.Values
	MostPupils, MostSeed, LongestText int
}

// HitchIn gives the hitch to the part of the form that led to it.
func (f sheetsForm) HitchIn(kind string) *sheetHitch {
	if f.Hitch == nil || f.Hitch.Make != kind {
		return nil
	}
	return f.Hitch
}

// sheetsPage keeps the choices that the address has, so that none is lost to a hitch.
func (s *Server) sheetsPage(v *visit, hitch *sheetHitch) {
	sent := v.r.URL.Query()
	typed := url.Values{
		"pupils": {"1"}, "seed": {strconv.Itoa(s.now().YearDay())}, "week": {sheet.SchoolDay(s.now()).Format(time.DateOnly)},
	}
	typed["drill-seed"] = typed["seed"]
	maps.Copy(typed, sent)
	form := sheetsForm{
		Menus: map[string]*sheetMenu{}, Hitch: hitch, Typed: typed,
		MostPupils: mostSheetPupils, MostSeed: mostSheetSeed, LongestText: longestSheetText,
	}
	menu := func(name string, label locales.ID, chosen string) *sheetMenu {
		form.Menus[name] = v.sheetMenu(sent, name, label, chosen)
		return form.Menus[name]
	}
	classMenu := menu("class", "sheet.page.class", v.cookie(classCookie))
	classMenu.add("", v.Text("sheet.page.no-names"))
	classes, err := s.store.Classes()
	for i := 0; i < len(classes) && err == nil; i++ {
		var pupils []roster.Pupil
		pupils, err = s.store.Pupils(classes[i].ID)
		classMenu.add(idText(classes[i].ID), classes[i].Name)
		form.Warnings = append(form.Warnings, sheet.NameWarnings(v.Presenter, pupils)...)
	}
	if err != nil { // sheets without names need no store
		form.Warnings = append(form.Warnings, study.Explain(v.Presenter, err))
	}

	form.Menus["language"], form.Menus["letters"] = v.languageMenus(sent)
	lessons := menu("lesson", "sheet.page.which-lesson", "")
	for _, lesson := range s.library.Lessons() {
		lessons.add(lesson.ID, v.Authored(lesson.Title))
	}
	s.drillMenus(v, menu)
	s.puzzleMenus(v, menu)
	status := http.StatusOK
	if hitch != nil {
		hitch.Make, status = sent.Get("make"), http.StatusUnprocessableEntity
	}
	v.pageWithStatus(status, "sheets.html", form)
}

// sheetMenu has no options yet. What was sent outranks the usual choice.
func (v *visit) sheetMenu(sent url.Values, name string, label locales.ID, usual string) *sheetMenu {
	menu := &sheetMenu{Name: name, Label: v.Text(label), Chosen: usual}
	if sent.Has(name) {
		menu.Chosen = sent.Get(name)
	}
	return menu
}

func (v *visit) languageMenus(sent url.Values) (languages, letters *sheetMenu) {
	languages = v.sheetMenu(sent, "language", "sheet.page.language", string(v.server.options.Language))
	letters = v.sheetMenu(sent, "letters", "sheet.page.letters", string(v.server.options.Letters))
	letters.add("", v.Text("sheet.page.same-letters"))
	for _, language := range []locales.Language{locales.Irish, locales.English} {
		languages.add(string(language), v.server.library.Catalogue(language.Other()).Text("home.language"))
		letters.add(string(language), sheet.LetterKey(language.Letters()))
	}
	languages.add("both", v.Text("sheet.page.both"))
	return languages, letters
}

func (s *Server) drillMenus(v *visit, menu func(name string, label locales.ID, chosen string) *sheetMenu) {
	drills, counts := menu("drill", "drill.sheet.skill", ""), menu("drill-count", "drill.sheet.count", strconv.Itoa(sheet.UsualDrills))
	for _, drilled := range skill.Drilled(s.library.Lessons()) {
		drills.add(drilled.ID(), v.Authored(drilled.Lesson.Title))
	}
	for n := sheet.DrillsOnFirstPage; n <= mostSheetPuzzles; n += sheet.DrillsPerPage {
		counts.add(strconv.Itoa(n), strconv.Itoa(n))
	}
}

func (s *Server) puzzleMenus(v *visit, menu func(name string, label locales.ID, chosen string) *sheetMenu) {
	own, anything := s.library.PackPuzzles(library.Filter{}), v.Text("sheet.page.any")
	known := map[puzzles.Theme]bool{}
	for _, theme := range tactic.AllThemes() {
		known[theme] = true
	}
	anyKind := v.Text("tactic.any-mate") // the bank's tactics are dealt only when they are asked for
	longest, usual := 4, "1"             // the bank has no mate in five
	if len(own) > 0 {
		usualSource := "bank"
		if sheet.PacksServe(s.library, library.Filter{}, sheet.PerPage) {
			usualSource, usual = "packs", ""
		}
		source := menu("source", "sheet.page.source", usualSource)
		source.add("packs", v.Text("sheet.page.packs"))
		source.add("bank", v.Text("sheet.page.bank"))
		longest, anyKind = puzzles.MaxMate, anything
	}
	for _, puzzle := range own {
		for _, theme := range puzzle.Themes {
			known[theme] = true
		}
	}
	mates, levels := menu("mate", "sheet.page.kind", usual), menu("level", "sheet.page.kind", "1")
	mates.add("", anyKind)
	for n := 1; n <= longest; n++ {
		mates.add(strconv.Itoa(n), v.MateIn(n))
	}
	for level := library.CaptureLevel; level <= library.DailyLevels; level++ {
		levels.add(strconv.Itoa(level), v.KindName(library.KindOfLevel(level)))
	}
	mates.add(strconv.Itoa(puzzlekind.Tactic.Number()), v.Text("tactic.title"))
	themes, difficulties := menu("theme", "sheet.page.theme", ""), menu("difficulty", "sheet.page.difficulty", "")
	themes.add("", anything)
	byName := func(a, b puzzles.Theme) int {
		return cmp.Or(cmp.Compare(textfile.Fold(v.ThemeName(a)), textfile.Fold(v.ThemeName(b))), cmp.Compare(a, b))
	}
	for _, theme := range slices.SortedFunc(maps.Keys(known), byName) {
		themes.add(string(theme), v.ThemeName(theme))
	}
	difficulties.add("", anything)
	for _, difficulty := range sheet.Difficulties() {
		difficulties.add(string(difficulty), difficulty.Name(v.Presenter))
	}
	counts := menu("count", "sheet.page.count", "")
	for n := sheet.PerPage; n <= mostSheetPuzzles; n += sheet.PerPage {
		counts.add(strconv.Itoa(n), strconv.Itoa(n))
	}
}
