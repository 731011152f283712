package tournament

import (
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

func entrantIn(book *scorebook.Book, player scorebook.EntrantID) (*scorebook.Entrant, error) {
	entrant := book.Entrant(player)
	if entrant == nil || entrant.IsErased() {
		return nil, refusal("tournament.error.no-player", locales.Args{})
	}
	return entrant, nil
}

func (d Director) changeEach(id scorebook.ID, players []scorebook.EntrantID, change func(*scorebook.Book, *scorebook.Entrant) error) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		if len(players) == 0 {
			return roster.ErrNobodyChosen
		}
		for _, player := range players {
			entrant, err := entrantIn(book, player)
			if err == nil {
				err = change(book, entrant)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// RenameVisitor corrects a visitor's name. A pupil's is changed in their class.
func (d Director) RenameVisitor(id scorebook.ID, player scorebook.EntrantID, name string) (Change, error) {
	return d.changeEach(id, []scorebook.EntrantID{player}, func(_ *scorebook.Book, entrant *scorebook.Entrant) (err error) {
		if entrant.Learner != 0 {
			return refusal("tournament.error.is-pupil", locales.Args{Name: entrant.Name})
		}
		entrant.Name, err = profile.CleanName(name)
		return err
	})
}

// Erase withdraws a player and takes their name out of this tournament. Others' results stay whole, and a pupil stays in their class.
func (d Director) Erase(id scorebook.ID, player scorebook.EntrantID) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		entrant := book.Entrant(player)
		if entrant != nil && entrant.IsErased() {
			return nil
		}
		if err := mark(book, Marks{player: scorebook.Withdrawn}); err != nil {
			return err
		}
		*entrant = scorebook.Entrant{ID: player, Team: entrant.Team, Attendance: scorebook.Withdrawn}
		return nil
	})
}
