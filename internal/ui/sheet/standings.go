package sheet

import (
	"strconv"
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
	"ficheall/rules"
)

// The widths of the standings' columns of figures.
const rankWidth, pointsWidth, tieBreakWidth = 14.0, 19.0, 25.0

// standings are for the teacher, and begin with the teams, which are few.
func (d *document) standings(t *tournament.Tournament) {
	progress := d.inline(saying("tournament.round-of", locales.Args{Number: len(t.Rounds), Total: t.Planned}))
	note := func(id locales.ID) block {
		return stack(d.stacked(setting{width: textWidth, size: teacherType}, setting.plain, message(id)), gap(3))
	}
	d.begin(eventName(t), progress)
	d.flow(stack(d.title(Standings.Title, rules.NoPiece), d.subtitle(present.Dotted(eventName(t), progress))))
	if t.IsUnderWay() {
		d.flow(note("paper.standings.unfinished"))
	}
	if t.HasTeams() {
		d.list(d.teamTotals(t))
		d.flow(gap(7))
	}
	d.list(d.ranking(t))
	d.flow(gap(3))
	d.together(note("paper.standings.about"))
}

func (v voices) teamTotals(t *tournament.Tournament) *listing {
	l := &listing{size: 10.5, columns: []column{
		{heading: v.inline(message("paper.rank")), width: rankWidth, centred: true},
		{heading: v.inline(message("paper.team")), width: textWidth - rankWidth - 2*tieBreakWidth},
		{heading: v.inline(message("paper.standings.players")), width: tieBreakWidth, centred: true},
		{heading: v.inline(message("paper.points")), width: tieBreakWidth, face: bold, centred: true},
	}}
	for _, total := range t.TeamTotals() {
		l.add(strconv.Itoa(total.Rank), printedName(total.Team), strconv.Itoa(total.Players), total.Points.String())
	}
	return l
}

func (v voices) ranking(t *tournament.Tournament) *listing {
	teamWidth, buchholzWidth := 0.0, 0.0
	if t.HasTeams() {
		teamWidth = 40
	}
	if t.HasBuchholz() {
		buchholzWidth = 21
	}
	l := &listing{size: teacherType, columns: []column{
		{heading: v.inline(message("paper.rank")), width: rankWidth, centred: true},
		{heading: v.inline(message("sheet.name")), width: textWidth - rankWidth - teamWidth - pointsWidth - buchholzWidth - tieBreakWidth},
		{heading: v.inline(message("paper.team")), width: teamWidth},
		{heading: v.inline(message("paper.points")), width: pointsWidth, face: bold, centred: true},
		{heading: tournament.Buchholz, width: buchholzWidth, centred: true},
		{heading: strings.Replace(tournament.SonnebornBerger, "-", "-\n", 1), width: tieBreakWidth, centred: true},
	}}
	for _, s := range t.Standings() {
		l.add(strconv.Itoa(s.Rank), paperName(s.Player), printedName(s.Team), s.Points.String(), s.Buchholz.String(), s.SonnebornBerger.String())
	}
	return l
}
