package sheet

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
	"ficheall/rules"
)

// Paper is one kind of page for a tournament. Its values are in flags and addresses, so they never change.
type Paper string

// The kinds of paper.
const (
	TableNumbers Paper = "tables"
	Scoresheets  Paper = "scoresheets"
	Pairings     Paper = "pairings"
	Slips        Paper = "slips"
	Standings    Paper = "standings"
	Certificates Paper = "certificates"
)

// Papers lists the kinds, in the order in which the day needs them.
var Papers = []Paper{TableNumbers, Scoresheets, Pairings, Slips, Standings, Certificates}

// Title names the kind.
func (p Paper) Title(speaker present.Presenter) string {
	return speaker.Text(locales.ID("paper.title." + string(p)))
}

// IsBlank is true of paper that has no names on it, and so needs no tournament.
func (p Paper) IsBlank() bool { return p == TableNumbers || p == Scoresheets }

// IsOfRound is true of paper that is made anew for each round.
func (p Paper) IsOfRound() bool { return p == Pairings || p == Slips }

// How many table numbers or scoresheets can be had.
const (
	// UsualTables seat a class.
	UsualTables = 16
	MostBlanks  = MostPupils
)

// Why there is nothing to print.
var (
	ErrAllOnTablets = errors.New("no game of the round is on a real board")
	ErrNobodyCame   = errors.New("nobody took part")
)

// TournamentOrder is what to print for a tournament. It must ask for at least one kind of paper.
type TournamentOrder struct {
	Language locales.Language
	// Both adds the other language.
	Both    bool
	Letters rules.Letters
	Papers  []Paper
	// Tournament may be nil if the order does not need one.
	Tournament *tournament.Tournament
	// Round is 0 for the latest.
	Round int
	// Count is of table numbers and of scoresheets. With 0 there is a number for every table, and one scoresheet.
	Count int
	// Date goes on certificates.
	Date time.Time
}

// NeedsTournament is false if all the papers are blank.
func (o *TournamentOrder) NeedsTournament() bool {
	return slices.ContainsFunc(o.Papers, func(p Paper) bool { return !p.IsBlank() })
}

// TournamentJob is an order that can be met.
type TournamentJob struct {
	order TournamentOrder
	voices
	// round is nil if all the papers are blank.
	round *tournament.Round
}

// PrepareTournament checks that there is something to put on each kind of paper.
func PrepareTournament(lib *library.Library, order TournamentOrder) (job *TournamentJob, err error) {
	job = &TournamentJob{order: order, voices: voicesOf(lib, order.Language, order.Both, order.Letters)}
	if !order.NeedsTournament() {
		return job, nil
	}
	job.round, err = order.Tournament.Round(cmp.Or(order.Round, len(order.Tournament.Rounds)))
	switch {
	case err != nil:
		return nil, err
	case job.lacksSlips() && len(order.Papers) == 1:
		return nil, ErrAllOnTablets
	case job.has(Certificates) && len(honoured(order.Tournament)) == 0:
		return nil, ErrNobodyCame
	}
	return job, nil
}

// TournamentRefusal words an error of PrepareTournament.
func TournamentRefusal(p present.Presenter, err error) string {
	switch {
	case errors.Is(err, ErrAllOnTablets):
		return p.Text("paper.all-on-tablets")
	case errors.Is(err, ErrNobodyCame):
		return p.Text("paper.nobody-came")
	}
	return tournament.Explain(p, err)
}

func (j *TournamentJob) has(paper Paper) bool { return slices.Contains(j.order.Papers, paper) }

func (j *TournamentJob) lacksSlips() bool {
	return j.has(Slips) && len(onRealBoards(j.order.Tournament, j.round)) == 0
}

// Warnings tell of what the paper leaves out: names that cannot be printed, slips, and ranks that are not final.
func (j *TournamentJob) Warnings(p present.Presenter) []string {
	if j.round == nil {
		return nil
	}
	t := j.order.Tournament
	sentences := TournamentNameWarnings(p, t)
	if j.lacksSlips() {
		sentences = append(sentences, p.Text("paper.all-on-tablets"))
	}
	if j.has(Certificates) && t.StandingsShown && !t.IsOver() {
		sentences = append(sentences, p.Text("paper.no-ranks-yet"))
	}
	return sentences
}

// TournamentNameWarnings tells of each name of a player, a team or the tournament that the font cannot print.
func TournamentNameWarnings(p present.Presenter, t *tournament.Tournament) []string {
	names := []string{t.Name}
	for _, player := range t.Players {
		names = append(names, player.GivenName, player.Team)
	}
	slices.Sort(names)
	return unprintable(p, slices.Compact(names))
}

// PDF has each kind of paper that was ordered.
func (j *TournamentJob) PDF(ctx context.Context) ([]byte, error) {
	t := j.order.Tournament
	d := newDocument(j.voices, j.inline(j.order.Papers[0].Title))
	for _, paper := range j.order.Papers {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		switch paper {
		case TableNumbers:
			d.tableNumbers(cmp.Or(j.order.Count, TablesFor(t)))
		case Scoresheets:
			d.scoresheets(max(j.order.Count, 1), eventName(t))
		case Pairings:
			d.pairings(t, j.round)
		case Slips:
			d.slips(eventName(t), onRealBoards(t, j.round))
		case Standings:
			d.standings(t)
		case Certificates:
			d.tournamentCertificates(t, j.order.Date)
		}
	}
	return d.bytes()
}

// TablesFor is how many tables seat everyone who may play. The tournament may be nil.
func TablesFor(t *tournament.Tournament) int {
	if t == nil {
		return UsualTables
	}
	players := 0
	for _, player := range t.Players {
		if player.Attendance != scorebook.Withdrawn {
			players++
		}
	}
	tables := max(players/2, 1)
	if round := t.Latest(); round != nil {
		for _, board := range round.Boards {
			tables = max(tables, board.Number)
		}
	}
	return tables
}

func eventName(t *tournament.Tournament) string {
	if t == nil {
		return ""
	}
	return printedName(t.Name)
}

// paperName leaves out a team or class that was added to a name, if only that cannot be printed.
func paperName(player *tournament.Player) string {
	return cmp.Or(printedName(player.Name), printedName(player.GivenName))
}
