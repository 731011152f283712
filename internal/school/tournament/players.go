package tournament

import (
	"cmp"
	"maps"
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

// Marks are the attendance of some players. The others stay as they are.
type Marks map[scorebook.EntrantID]scorebook.Attendance

// Mark says who is here, absent or withdrawn from now on. It also reaches into a round that is under way: see [reseat].
func (d Director) Mark(id scorebook.ID, marks Marks) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error { return mark(book, marks) })
}

// MarkForNextRound is Mark, but leaves a round that is under way as it is.
func (d Director) MarkForNextRound(id scorebook.ID, marks Marks) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		_, _, err := setAttendance(book, marks)
		return err
	})
}

func mark(book *scorebook.Book, marks Marks) error {
	leaving, arriving, err := setAttendance(book, marks)
	if err == nil {
		reseat(book, leaving, arriving)
	}
	return err
}

func setAttendance(book *scorebook.Book, marks Marks) (leaving, arriving []scorebook.EntrantID, err error) {
	for _, player := range slices.Sorted(maps.Keys(marks)) {
		entrant, err := entrantIn(book, player)
		if err != nil {
			return nil, nil, err
		}
		switch marks[player] {
		case entrant.Attendance:
		case scorebook.Here:
			arriving = append(arriving, player)
		case scorebook.Absent, scorebook.Withdrawn:
			leaving = append(leaving, player)
		default:
			return nil, nil, refusal("tournament.error.stale", locales.Args{})
		}
		entrant.Attendance = marks[player]
	}
	return leaving, arriving, nil
}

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
