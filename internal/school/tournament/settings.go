package tournament

import (
	"ficheall/internal/school/scorebook"
)

// Settings are changes to make together. What is left at its zero value stays as it is.
type Settings struct {
	System                     scorebook.System
	Rounds                     int
	ClassTeams, StandingsShown *bool
}

// Set makes all of the changes or none.
func (d Director) Set(id scorebook.ID, settings Settings) (Change, error) {
	return d.change(id, func(book *scorebook.Book) (err error) {
		if settings.System != "" {
			err = setSystem(book, settings.System)
		}
		if settings.Rounds != 0 && err == nil {
			err = setRounds(book, settings.Rounds)
		}
		if settings.ClassTeams != nil && err == nil {
			err = setClassTeams(book, *settings.ClassTeams)
		}
		if settings.StandingsShown != nil {
			book.StandingsShown = *settings.StandingsShown
		}
		return err
	})
}
