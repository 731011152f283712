package tournament

import (
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

// Settings are changes to make together. What is nil stays as it is.
type Settings struct {
	Name *string
	// Minutes also stops the room's timer.
	Minutes *int
	// System can be changed only until the first round is paired.
	System *scorebook.System
	// Rounds is 0 for the usual number. It may give a tournament that is over another round.
	Rounds                     *int
	ClassTeams, StandingsShown *bool
	// Tablets reaches into the round under way, and Clock only the games that begin afterwards.
	Tablets *scorebook.Tablets
	Clock   *game.TimeControl
}

// Set makes all of the changes or none.
func (d Director) Set(id scorebook.ID, settings Settings) (Change, error) {
	return d.change(id, func(book *scorebook.Book) (err error) {
		if settings.StandingsShown != nil {
			book.StandingsShown = *settings.StandingsShown
		}
		if settings.Clock != nil {
			book.Clock = *settings.Clock
		}
		if settings.Tablets != nil {
			setTablets(book, *settings.Tablets)
		}
		if settings.Name != nil {
			book.Name, err = profile.CleanName(*settings.Name)
		}
		if settings.Minutes != nil && err == nil {
			err = setTimer(book, *settings.Minutes)
		}
		if settings.System != nil && err == nil {
			err = setSystem(book, *settings.System)
		}
		if settings.Rounds != nil && err == nil {
			err = setRounds(book, *settings.Rounds)
		}
		if settings.ClassTeams != nil && err == nil {
			err = setClassTeams(book, *settings.ClassTeams)
		}
		return err
	})
}

func setSystem(book *scorebook.Book, system scorebook.System) error {
	switch {
	case !slices.Contains(scorebook.Systems, system):
		return refusal("tournament.error.system", locales.Args{Value: excerpt(system)})
	case system != book.System && len(book.Rounds) > 0:
		return refusal("tournament.error.system-fixed", locales.Args{})
	}
	book.System = system
	return nil
}

func setRounds(book *scorebook.Book, rounds int) error {
	least := max(len(book.Rounds), 1)
	if rounds != 0 && (rounds < least || rounds > MostRounds) {
		return refusal("tournament.error.rounds", locales.Args{Number: least, Total: MostRounds})
	}
	book.RoundsWanted = rounds
	return nil
}

// Rename fails with [scorebook.ErrNameTaken] if another tournament has the name.
func (d Director) Rename(id scorebook.ID, name string) (Change, error) {
	return d.Set(id, Settings{Name: &name})
}
