package study

import (
	"math/rand/v2"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/store/sqlite"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

// Setting is an entry of the settings menu: a set of letters, or a style of board.
type Setting struct {
	Label  string
	Prefer sqlite.Preferences
}

// SettingsMenu lists the settings, and says in their labels which are in use.
func SettingsMenu(p present.Presenter, boardStyle sqlite.BoardStyle) (menu []Setting) {
	add := func(id locales.ID, inUse bool, prefer sqlite.Preferences) {
		label := p.Text(id)
		if inUse {
			label = p.Say("progress.menu.chosen", locales.Args{Title: label})
		}
		menu = append(menu, Setting{label, prefer})
	}
	add("progress.menu.irish-letters", p.Letters == rules.IrishLetters, sqlite.Preferences{Letters: string(locales.Irish)})
	add("progress.menu.english-letters", p.Letters == rules.EnglishLetters, sqlite.Preferences{Letters: string(locales.English)})
	add("progress.menu.symbols", boardStyle == sqlite.BoardSymbols, sqlite.Preferences{BoardStyle: sqlite.BoardSymbols})
	add("progress.menu.ascii", boardStyle == sqlite.BoardASCII, sqlite.Preferences{BoardStyle: sqlite.BoardASCII})
	add("progress.menu.words", boardStyle == sqlite.BoardInWords, sqlite.Preferences{BoardStyle: sqlite.BoardInWords})
	return menu
}

// Namesakes returns those whom a newcomer may really be, having missed their name in a list.
func Namesakes(everyone []sqlite.Learner, name string) []sqlite.Learner {
	return slices.DeleteFunc(slices.Clone(everyone), func(who sqlite.Learner) bool { return textfile.Fold(who.Name) != textfile.Fold(name) })
}

// NamingTip tells the first learner, who was never asked for a name, how to take one.
func NamingTip(p present.Presenter, everyone []sqlite.Learner) []string {
	if slices.ContainsFunc(everyone, func(who sqlite.Learner) bool { return who.Name == "" }) {
		return []string{p.Text("progress.menu.naming")}
	}
	return nil
}

// UsualMatch is a game as it is first offered: White, with the coach.
func UsualMatch() exercise.Match {
	return exercise.Match{Start: rules.Start(), Coach: true, Seed: rand.Uint64()}
}

// Opponents returns a match against each of the computer's levels, and then with a friend.
func Opponents(match exercise.Match) (matches []exercise.Match) {
	for match.Level = 1; match.Level <= exercise.MaxLevel; match.Level++ {
		matches = append(matches, match)
	}
	return append(matches, exercise.Match{Start: match.Start, TwoPlayers: true, Coach: match.Coach})
}
