package pages

import (
	"strings"
	"unicode/utf8"
)

func (v *visit) glossary() (Page, error) {
	lib := v.site.Library
	page := struct {
		Chrome
		Word, Missing string
		Entries       []termView
	}{Chrome: v.chrome, Word: strings.TrimSpace(v.query.Get("word"))}
	if utf8.RuneCountInString(page.Word) > LongestAnswer {
		return Page{}, ErrBadRequest
	}
	terms := lib.Glossary()
	if page.Word != "" {
		if found := lib.LookUp(page.Word); len(found) > 0 {
			terms = found
		} else {
			page.Missing = v.NoEntry(page.Word, lib.NearestTerm(page.Word))
		}
	}
	for _, term := range terms {
		page.Entries = append(page.Entries, termViewOf(v.Presenter, term))
	}
	return v.page("glossary.html", page)
}
