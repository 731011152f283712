package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
)

// honoured are those who came, by team and then by name, so that the pile shows no ranking and is easily shared out.
func honoured(t *tournament.Tournament) []tournament.Standing {
	came := func(o scorebook.Outing) bool { return o.Fate != scorebook.Missed && o.Fate != scorebook.LostForfeit }
	all := slices.DeleteFunc(t.Standings(), func(s tournament.Standing) bool { return s.IsErased() || !slices.ContainsFunc(s.Outings, came) })
	slices.SortFunc(all, func(a, b tournament.Standing) int {
		return cmp.Or(cmp.Compare(a.Team, b.Team), cmp.Compare(slices.Index(t.Players, a.Player), slices.Index(t.Players, b.Player)))
	})
	return all
}

// tournamentCertificates give a rank only if it is final, and the teacher shows the standings.
func (d *document) tournamentCertificates(t *tournament.Tournament, day time.Time) {
	isRanked := t.StandingsShown && t.IsOver()
	for _, standing := range honoured(t) {
		var team, rank string
		if standing.Team != "" {
			team = d.inline(message("paper.team")) + ": " + orBlank(standing.Team)
		}
		if isRanked {
			rank = d.inline(message("paper.rank")) + ": " + strconv.Itoa(standing.Rank)
		}
		d.certify(printedName(standing.GivenName), day, func(s setting) block {
			praise := d.stacked(s, setting.plain, message("paper.certificate.praise"))
			return stack(praise, gap(1), s.in(bold).plain(orBlank(t.Name)), gap(1), s.plain(present.Dotted(team, rank)))
		})
	}
}

// orBlank leaves a line to write on, within a text, for a name that cannot be printed.
func orBlank(name string) string {
	const length = 24
	return cmp.Or(printedName(name), strings.Repeat("_", length))
}
