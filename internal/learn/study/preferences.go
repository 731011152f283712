package study

import (
	"cmp"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/locales"
)

// Prefer remembers the preferences that are set in p.
func (l *Learner) Prefer(p profile.Preferences) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.adopt(p) {
		l.save()
	}
}

// ChooseLanguage remembers a language chosen at home, and returns how to speak from
// now on. The letters follow it, unless they were chosen or given.
func (l *Learner) ChooseLanguage(language locales.Language, given profile.Preferences) present.Presenter {
	given.Language = string(language)
	l.Prefer(profile.Preferences{Language: given.Language})
	p, _ := l.Settings(given)
	return p
}

// Assume is Prefer for what a command line says, which is not worth making a
// database for: a newcomer's is saved along with their first work.
func (l *Learner) Assume(p profile.Preferences) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.adopt(p) && l.who.ID != 0 {
		l.save()
	}
}

func (l *Learner) adopt(p profile.Preferences) (changed bool) {
	before := l.who.Preferences
	l.who.Preferences = p.Over(before)
	if l.who.Preferences == before {
		return false
	}
	l.unsaved.preferences = p.Over(l.unsaved.preferences)
	return true
}

// Settings returns how to speak to the learner and draw their board. What is set
// in given outranks what they chose. Irish is the default, and the letters are the
// language's own unless others were chosen.
func (l *Learner) Settings(given profile.Preferences) (p present.Presenter, boardStyle profile.BoardStyle) {
	chosen := given.Over(l.Who().Preferences)
	language, _ := locales.Match(chosen.Language)
	letters, _ := locales.Match(cmp.Or(chosen.Letters, chosen.Language))
	return present.Presenter{Catalogue: l.library.Catalogue(language), Letters: letters.Letters()}, cmp.Or(chosen.BoardStyle, profile.BoardSymbols)
}
