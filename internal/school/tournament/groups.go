package tournament

import (
	"slices"
	"strings"
	"unicode"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// SetTeam puts players in a team, or in none for "".
func (d Director) SetTeam(id scorebook.ID, team string, players ...scorebook.EntrantID) (Change, error) {
	return d.changeEach(id, players, func(book *scorebook.Book, entrant *scorebook.Entrant) (err error) {
		entrant.Team, err = teamCalled(book, team)
		return err
	})
}

func setClassTeams(book *scorebook.Book, areTeams bool) (err error) {
	for i := 0; i < len(book.Entrants) && err == nil; i++ {
		switch entrant := &book.Entrants[i]; {
		case entrant.Learner == 0:
		case areTeams:
			entrant.Team, err = teamCalled(book, entrant.Class)
		default:
			entrant.Team = ""
		}
	}
	return err
}

// KeepApart makes siblings of two or more players, and of the siblings that they have already.
func (d Director) KeepApart(id scorebook.ID, players ...scorebook.EntrantID) (Change, error) {
	if len(slices.Compact(slices.Sorted(slices.Values(players)))) < FewestPlayers {
		return Change{}, refusal("tournament.error.two-needed", locales.Args{})
	}
	family := 0
	return d.changeEach(id, players, func(book *scorebook.Book, entrant *scorebook.Entrant) error {
		if family == 0 {
			family = unusedFamily(book)
		}
		former := entrant.Family
		entrant.Family = family
		for i := range book.Entrants {
			if former != 0 && book.Entrants[i].Family == former {
				book.Entrants[i].Family = family
			}
		}
		return nil
	})
}

func unusedFamily(book *scorebook.Book) (family int) {
	for _, entrant := range book.Entrants {
		family = max(family, entrant.Family)
	}
	return family + 1
}

// LetMeet takes players out of their families.
func (d Director) LetMeet(id scorebook.ID, players ...scorebook.EntrantID) (Change, error) {
	return d.changeEach(id, players, func(_ *scorebook.Book, entrant *scorebook.Entrant) error {
		entrant.Family = 0
		return nil
	})
}

// teamCalled spells a team as its other players do, so that "scoil bhride" is no second team.
func teamCalled(book *scorebook.Book, typed string) (string, error) {
	if textfile.OneLine(typed) == "" {
		return "", nil
	}
	team, err := profile.CleanName(typed)
	key := groupKey(team)
	for _, entrant := range book.Entrants {
		if entrant.Team != "" && groupKey(entrant.Team) == key {
			return entrant.Team, err
		}
	}
	return team, err
}

// groupKey is the same for "St. Mary's" and "st marys".
func groupKey(name string) string {
	isFiller := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
	return strings.Join(strings.FieldsFunc(textfile.Fold(name), isFiller), "")
}
