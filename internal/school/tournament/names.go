package tournament

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// playersOf tells namesakes apart by their teams or classes, and failing that by a number.
func playersOf(p present.Presenter, book *scorebook.Book) []*Player {
	groups := groupsByName(book)
	var named []roster.Pupil
	for _, entrant := range book.Entrants {
		if entrant.IsErased() && !hasTakenPart(book, entrant.ID) {
			continue
		}
		name := givenName(p, entrant)
		if group := groupOf(entrant); group != "" && len(groups[strings.ToLower(entrant.Name)]) > 1 {
			name += " (" + group + ")"
		}
		named = append(named, roster.Pupil{Profile: profile.Profile{ID: profile.ID(entrant.ID), Name: name}})
	}
	labelled := make([]profile.Profile, len(named))
	for i, label := range roster.Labels(named) {
		labelled[i] = profile.Profile{ID: named[i].ID, Name: label}
	}
	profile.SortByName(labelled)
	players := make([]*Player, len(labelled))
	for i, label := range labelled {
		entrant := *book.Entrant(scorebook.EntrantID(label.ID))
		players[i] = &Player{entrant, givenName(p, entrant), entrant.IsErased()}
		players[i].Name = label.Name
	}
	return players
}

func givenName(p present.Presenter, entrant scorebook.Entrant) string {
	if textfile.Visible(entrant.Name) == "" {
		return p.Text("progress.unnamed")
	}
	return entrant.Name
}

func groupOf(entrant scorebook.Entrant) string { return cmp.Or(entrant.Team, entrant.Class) }

// groupsByName gives the different teams or classes in which each name is found.
func groupsByName(book *scorebook.Book) map[string][]string {
	groups := map[string][]string{}
	for _, entrant := range book.Entrants {
		name := strings.ToLower(entrant.Name)
		if name != "" && !slices.Contains(groups[name], groupOf(entrant)) {
			groups[name] = append(groups[name], groupOf(entrant))
		}
	}
	return groups
}

// Find returns the player with a name, as [profile.Find] matches one. A namesake needs their whole Name.
func (t *Tournament) Find(who string) (*Player, error) {
	var labels, given []profile.Profile
	var names []string
	for _, player := range t.Players {
		if !player.IsErased() && !profile.IsID(who) {
			labels = append(labels, profile.Profile{ID: profile.ID(player.ID), Name: player.Name})
			given = append(given, profile.Profile{ID: profile.ID(player.ID), Name: player.GivenName})
			names = append(names, player.Name)
		}
	}
	found, err := profile.Find(labels, who)
	if errors.Is(err, profile.ErrNoLearner) {
		found, err = profile.Find(given, who)
	}
	if shared, isShared := errors.AsType[*profile.AmbiguousError](err); isShared {
		var ways []string
		for _, namesake := range shared.Learners {
			ways = append(ways, `"`+t.Player(scorebook.EntrantID(namesake.ID)).Name+`"`)
		}
		return nil, refusal("tournament.error.ambiguous", locales.Args{Name: shared.Name, List: strings.Join(ways, ", ")})
	}
	if err != nil {
		return nil, t.unknownPlayer(who, names)
	}
	return t.Player(scorebook.EntrantID(found.ID)), nil
}

func (t *Tournament) unknownPlayer(who string, names []string) error {
	if nearest := textfile.Nearest(who, names); nearest != "" {
		return refusal("tournament.error.misspelt-player", locales.Args{Value: excerpt(who), Want: nearest})
	}
	return refusal("tournament.error.unknown-player", locales.Args{Value: excerpt(who)})
}
