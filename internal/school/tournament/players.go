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

// Amendment is changes to make together to one player. What is nil stays as it is.
type Amendment struct {
	// Name is only for a visitor. A pupil's is changed in their class.
	Name, Team   *string
	Attendance   *scorebook.Attendance
	LeavesFamily bool
}

// Amend makes all of the changes or none.
func (d Director) Amend(id scorebook.ID, player scorebook.EntrantID, changes Amendment) (Change, error) {
	return d.changeEach(id, []scorebook.EntrantID{player}, func(book *scorebook.Book, entrant *scorebook.Entrant) (err error) {
		if changes.LeavesFamily {
			entrant.Family = 0
		}
		if changes.Name != nil {
			err = renameVisitor(entrant, *changes.Name)
		}
		if changes.Team != nil && err == nil {
			entrant.Team, err = teamCalled(book, *changes.Team)
		}
		if changes.Attendance != nil && err == nil {
			err = mark(book, Marks{player: *changes.Attendance})
		}
		return err
	})
}

func renameVisitor(entrant *scorebook.Entrant, name string) (err error) {
	if entrant.Learner != 0 {
		return refusal("tournament.error.is-pupil", locales.Args{Name: entrant.Name})
	}
	entrant.Name, err = profile.CleanName(name)
	return err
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
