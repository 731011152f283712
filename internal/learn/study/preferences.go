package study

import (
	"cmp"

	"ficheall/internal/learn/present"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
)

// Prefer remembers the preferences that are set in p.
func (l *Learner) Prefer(p sqlite.Preferences) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.adopt(p) {
		l.save()
	}
}

// ChooseLanguage remembers a language chosen at home, and returns how to speak from
// now on. The letters follow it, unless they were chosen or given.
func (l *Learner) ChooseLanguage(language locales.Language, given sqlite.Preferences) present.Presenter {
	given.Language = string(language)
	l.Prefer(sqlite.Preferences{Language: given.Language})
	p, _ := l.Settings(given)
	return p
}

// Assume is Prefer for what a command line says, which is not worth making a
// database for: a newcomer's is saved along with their first work.
func (l *Learner) Assume(p sqlite.Preferences) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.adopt(p) && l.who.ID != 0 {
		l.save()
	}
}

func (l *Learner) adopt(p sqlite.Preferences) (changed bool) {
	before := l.who.Preferences
	l.who.Preferences = overlay(p, before)
	if l.who.Preferences == before {
		return false
	}
	l.preferences = overlay(p, l.preferences)
	return true
}

func overlay(p, under sqlite.Preferences) sqlite.Preferences {
	return sqlite.Preferences{
		Language: cmp.Or(p.Language, under.Language), Letters: cmp.Or(p.Letters, under.Letters), BoardStyle: cmp.Or(p.BoardStyle, under.BoardStyle),
	}
}

// Settings returns how to speak to the learner and draw their board. What is set
// in given outranks what they chose. Irish is the default, and the letters are the
// language's own unless others were chosen.
func (l *Learner) Settings(given sqlite.Preferences) (p present.Presenter, boardStyle sqlite.BoardStyle) {
	chosen := overlay(given, l.Who().Preferences)
	language, _ := locales.Match(chosen.Language)
	letters, _ := locales.Match(cmp.Or(chosen.Letters, chosen.Language))
	return present.Presenter{Catalogue: l.library.Catalogue(language), Letters: letters.Letters()}, cmp.Or(chosen.BoardStyle, sqlite.BoardSymbols)
}
