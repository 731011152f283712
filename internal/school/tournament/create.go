package tournament

import (
	"cmp"
	"slices"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

// The limits that the guide states.
const (
	FewestPlayers = 2
	MostPlayers   = 300
	MostRounds    = 99
)

// Draft is a tournament that is yet to be made. Only its name and some players are needed.
type Draft struct {
	Name    string
	Classes []roster.ClassID
	// ClassTeams makes each class a team. If it is nil they are teams unless one class plays by itself.
	ClassTeams *bool
	Visitors   []Visitor
	// System is Swiss if it is empty, and Rounds is 0 for the usual number.
	System  scorebook.System
	Rounds  int
	Tablets scorebook.Tablets
}

// Create makes a tournament in which everyone is here, and no round is paired.
func (d Director) Create(draft Draft) (*Tournament, error) {
	name, err := profile.CleanName(draft.Name)
	if err != nil {
		return nil, err
	}
	now := d.now()
	book := scorebook.Book{Heading: scorebook.Heading{Name: name, Began: now, Seed: uint64(now.UnixNano()), Timer: scorebook.Timer{Length: UsualTime}}}
	book.Tablets = draft.Tablets
	err = cmp.Or(setSystem(&book, cmp.Or(draft.System, scorebook.Swiss)), setRounds(&book, draft.Rounds),
		d.enterClasses(&book, draft), enterVisitors(&book, draft.Visitors))
	if err != nil {
		return nil, err
	}
	if len(book.Entrants) < FewestPlayers {
		return nil, refusal("tournament.error.too-few", locales.Args{Number: len(book.Entrants)})
	}
	book, err = d.store.AddTournament(book)
	if err != nil {
		return nil, err
	}
	return view(d.words, &book), nil
}

func (d Director) enterClasses(book *scorebook.Book, draft Draft) error {
	all, err := d.store.Classes()
	if err != nil {
		return err
	}
	wanted := slices.Compact(slices.Sorted(slices.Values(draft.Classes)))
	classes := slices.DeleteFunc(all, func(c roster.Class) bool { return !slices.Contains(wanted, c.ID) })
	if len(classes) < len(wanted) {
		return roster.ErrNoClass
	}
	areTeams := len(classes) > 1 || slices.ContainsFunc(draft.Visitors, func(v Visitor) bool { return v.Team != "" })
	if draft.ClassTeams != nil {
		areTeams = *draft.ClassTeams
	}
	for _, class := range classes {
		if err := d.enterClass(book, class, areTeams); err != nil {
			return err
		}
	}
	return nil
}

func (d Director) enterClass(book *scorebook.Book, class roster.Class, isTeam bool) error {
	pupils, err := d.store.Pupils(class.ID)
	for i := 0; i < len(pupils) && err == nil; i++ {
		entrant := scorebook.Entrant{Learner: pupils[i].ID, Name: pupils[i].Name}
		if isTeam {
			entrant.Team = class.Name
		}
		_, err = enter(book, entrant)
	}
	return err
}

func enterVisitors(book *scorebook.Book, visitors []Visitor) error {
	families := map[string]int{"": 0}
	for _, visitor := range visitors {
		name, err := profile.CleanName(visitor.Name)
		if err != nil {
			return err
		}
		family := groupKey(visitor.Family)
		if _, isKnown := families[family]; !isKnown {
			families[family] = len(families)
		}
		if _, err := enter(book, scorebook.Entrant{Name: name, Team: visitor.Team, Family: families[family]}); err != nil {
			return err
		}
	}
	return nil
}

// enter adds a player who is here.
func enter(book *scorebook.Book, entrant scorebook.Entrant) (id scorebook.EntrantID, err error) {
	if len(book.Entrants) >= MostPlayers {
		return 0, refusal("tournament.error.too-many", locales.Args{Total: MostPlayers})
	}
	entrant.ID, entrant.Attendance = scorebook.EntrantID(len(book.Entrants)+1), scorebook.Here
	entrant.Team, err = teamCalled(book, entrant.Team)
	book.Entrants = append(book.Entrants, entrant)
	return entrant.ID, err
}
