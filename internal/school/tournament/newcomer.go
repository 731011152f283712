package tournament

import (
	"cmp"
	"slices"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

// Newcomer is a player who joins a tournament that has been made.
type Newcomer struct {
	// Pupil is 0 for a visitor, who needs a Name.
	Pupil profile.ID
	Name  string
	// Team may be empty. A pupil then joins their class's team, if it is one.
	Team string
	// IsNamesake insists that a visitor is not the player who has the name already.
	IsNamesake bool
	// Waits keeps them out of a round that is under way.
	Waits bool
}

// Add enters a late arrival, who is seated at once if a round is under way. A pupil who is in
// the tournament already is marked as here. A name that is in it fails with [ErrNamesake].
func (d Director) Add(id scorebook.ID, newcomer Newcomer) (Change, error) {
	entrant, err := d.entrantFor(newcomer)
	if err != nil {
		return Change{}, err
	}
	return d.change(id, func(book *scorebook.Book) error {
		player, err := admit(book, entrant, newcomer.IsNamesake)
		if err != nil {
			return err
		}
		book.Entrant(player).Attendance = scorebook.Here
		if !newcomer.Waits {
			reseat(book, nil, []scorebook.EntrantID{player})
		}
		return nil
	})
}

// Classmates lists the pupils who are not in a tournament, though others in their class are.
func (d Director) Classmates(t *Tournament) (classmates []roster.Pupil, err error) {
	classes, err := d.store.Classes()
	for _, class := range classes {
		if !slices.ContainsFunc(t.Players, func(p *Player) bool { return p.Class == class.Name }) {
			continue
		}
		pupils, err := d.store.Pupils(class.ID)
		if err != nil {
			return nil, err
		}
		classmates = append(classmates, pupils...)
	}
	isIn := func(pupil roster.Pupil) bool {
		return slices.ContainsFunc(t.Players, func(p *Player) bool { return p.Learner == pupil.ID })
	}
	return slices.DeleteFunc(classmates, isIn), err
}

func (d Director) entrantFor(newcomer Newcomer) (scorebook.Entrant, error) {
	if newcomer.Pupil == 0 {
		name, err := profile.CleanName(newcomer.Name)
		return scorebook.Entrant{Name: name, Team: newcomer.Team}, err
	}
	pupil, err := d.store.Pupil(newcomer.Pupil)
	if err != nil {
		return scorebook.Entrant{}, err
	}
	entrant := scorebook.Entrant{Learner: pupil.ID, Name: pupil.Name, Team: newcomer.Team}
	classes, err := d.store.Classes()
	if at := slices.IndexFunc(classes, func(c roster.Class) bool { return c.ID == pupil.Class }); at >= 0 {
		entrant.Class = classes[at].Name
	}
	return entrant, err
}

func admit(book *scorebook.Book, entrant scorebook.Entrant, isNamesake bool) (scorebook.EntrantID, error) {
	for _, other := range book.Entrants {
		switch {
		case entrant.Learner != 0 && other.Learner == entrant.Learner:
			return other.ID, nil
		case entrant.Learner == 0 && !isNamesake && roster.NameKey(other.Name) == roster.NameKey(entrant.Name):
			return 0, doubt(ErrNamesake, "tournament.error.namesake", locales.Args{Name: other.Name})
		}
	}
	entrant.Team = cmp.Or(entrant.Team, teamOfClass(book, entrant.Class))
	return enter(book, entrant)
}

// teamOfClass is the team that all of a class's players are on, or "". It outlasts a change of the class's name.
func teamOfClass(book *scorebook.Book, class string) string {
	var teams []string
	for _, entrant := range book.Entrants {
		if class != "" && entrant.Class == class && !slices.Contains(teams, entrant.Team) {
			teams = append(teams, entrant.Team)
		}
	}
	if len(teams) != 1 {
		return ""
	}
	return teams[0]
}
