package study

import (
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

// Setting is an entry of the settings menu: a set of letters, or a style of board.
type Setting struct {
	Label  string
	Prefer profile.Preferences
}

// SettingsMenu lists the settings, and says in their labels which are in use.
func SettingsMenu(p present.Presenter, boardStyle profile.BoardStyle) (menu []Setting) {
	add := func(id locales.ID, inUse bool, prefer profile.Preferences) {
		label := p.Text(id)
		if inUse {
			label = p.Say("progress.menu.chosen", locales.Args{Title: label})
		}
		menu = append(menu, Setting{label, prefer})
	}
	add("progress.menu.irish-letters", p.Letters == rules.IrishLetters, profile.Preferences{Letters: string(locales.Irish)})
	add("progress.menu.english-letters", p.Letters == rules.EnglishLetters, profile.Preferences{Letters: string(locales.English)})
	add("progress.menu.symbols", boardStyle == profile.BoardSymbols, profile.Preferences{BoardStyle: profile.BoardSymbols})
	add("progress.menu.ascii", boardStyle == profile.BoardASCII, profile.Preferences{BoardStyle: profile.BoardASCII})
	add("progress.menu.words", boardStyle == profile.BoardInWords, profile.Preferences{BoardStyle: profile.BoardInWords})
	return menu
}

// Namesakes returns those whom a newcomer may really be, having missed their name in a list.
func Namesakes(everyone []profile.Profile, name string) []profile.Profile {
	return slices.DeleteFunc(slices.Clone(everyone), func(who profile.Profile) bool { return textfile.Fold(who.Name) != textfile.Fold(name) })
}

// NamingTip tells the first learner, who was never asked for a name, how to take one.
func NamingTip(p present.Presenter, everyone []profile.Profile) []string {
	if slices.ContainsFunc(everyone, func(who profile.Profile) bool { return who.Name == "" }) {
		return []string{p.Text("progress.menu.naming")}
	}
	return nil
}
