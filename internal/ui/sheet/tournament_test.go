package sheet

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
	"ficheall/rules"
)

const longName = "Caoilfhionn Ní Mhuircheartaigh-Fitzgerald Uí Shúilleabháin"

var english = present.Presenter{Catalogue: locales.For(locales.English)}

// feile is a tournament of two rounds, whose first is paired.
type feile struct {
	t *testing.T
	tournament.Director
	*tournament.Tournament
}

func newFeile(t *testing.T, visitors ...tournament.Visitor) *feile {
	t.Helper()
	store := sqlite.Open(t.TempDir())
	t.Cleanup(func() { _ = store.Close() })
	f := &feile{t: t, Director: tournament.NewDirector(store, english, time.Now)}
	made, err := f.Create(tournament.Draft{Name: "Féile an Earraigh", Visitors: visitors, Rounds: 2})
	if err != nil {
		t.Fatal(err)
	}
	f.after(f.Pair(made.ID, 1))
	return f
}

func (f *feile) after(change tournament.Change, err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
	f.Tournament = change.Tournament
}

func (f *feile) finishRound() {
	f.t.Helper()
	for _, board := range f.Latest().Open() {
		f.after(f.SetResult(f.ID, board.Ref(), scorebook.WhiteWon))
	}
}

func (f *feile) print(paper Paper) []string {
	f.t.Helper()
	return printed(f.t, TournamentOrder{Language: locales.English, Papers: []Paper{paper}, Tournament: f.Tournament})
}

func printed(t *testing.T, order TournamentOrder) []string {
	t.Helper()
	job, err := PrepareTournament(library.New(), order)
	if err != nil {
		t.Fatal(err)
	}
	return pages(t, job.PDF)
}

func visitors(count int) (all []tournament.Visitor) {
	for i := range count {
		all = append(all, tournament.Visitor{Name: fmt.Sprintf("Órla-%03d", i), Team: fmt.Sprintf("Scoil-%c", 'A'+i/8)})
	}
	return all
}

func TestEveryoneAtAFeileFindsTheirTable(t *testing.T) {
	f := newFeile(t, visitors(141)...)
	pairings, slips := strings.Join(f.print(Pairings), " "), f.print(Slips)
	for i, board := range f.Latest().Boards {
		number, white, black := strconv.Itoa(board.Number), board.White.Name, board.Black.Name
		mustHave(t, pairings, white+number+"○ White"+black, black+number+"● Black"+white, number+white+black)
		_, slip, _ := strings.Cut(slips[i/6], "Board "+number+" · Round 1")
		slip, _, _ = strings.Cut(slip, "Board")
		mustHave(t, slip, white+black+"½ Draw", "9 5 3 3 1 Total", "3 points or more ahead wins")
	}
	bye := f.Latest().Byes[0].Name
	mustHave(t, pairings, bye+"– You have no game", "No game: "+bye)
	if cards := f.print(TableNumbers); len(slips) != 12 || len(cards) != 35 || strings.Contains(pairings, "Points") {
		t.Errorf("%d pages of slips and %d of cards, or the pairings have points", len(slips), len(cards))
	}
}

func TestAwkwardNamesStayOnEveryKindOfPaper(t *testing.T) {
	f := newFeile(t, []tournament.Visitor{
		{Name: longName, Team: "Gaelscoil Naomh Pádraig, Baile Bhrigín Thuaidh"}, {Name: strings.Repeat("W", 40)}, {Name: "李伟", Team: "北京"},
		{Name: "Олена Żółć", Team: "5/6"},
	}...)
	for _, language := range []locales.Language{locales.Irish, locales.English} {
		order := TournamentOrder{Language: language, Both: language == locales.Irish, Papers: Papers, Tournament: f.Tournament}
		all := strings.Join(printed(t, order), " ")
		// Twice by name, and once by table, on a slip, in the standings and on a certificate.
		for _, name := range []string{longName, strings.Repeat("W", 40), "Олена Żółć"} {
			if n := strings.Count(letters(all), letters(name)); n != 6 {
				t.Errorf("%s is whole %d times in %s", name, n, language)
			}
		}
		if strings.ContainsAny(all, "□李北") {
			t.Errorf("a name is printed in part: %s", all)
		}
	}
	mustHave(t, strings.Join(TournamentNameWarnings(english, f.Tournament), " "), "李伟", "北京")
}

func TestCertificatesAreForThoseWhoCame(t *testing.T) {
	f := newFeile(t, visitors(6)...)
	first, second := f.Latest().Boards[0], f.Latest().Boards[1]
	f.after(f.SetResult(f.ID, first.Ref(), scorebook.WhiteWonByForfeit))
	f.after(f.Mark(f.ID, tournament.Marks{first.Black.ID: scorebook.Absent}))
	f.finishRound()
	f.after(f.Erase(f.ID, second.White.ID))
	f.after(f.Set(f.ID, tournament.Settings{StandingsShown: new(true)}))
	certificates := f.print(Certificates)
	if all := strings.Join(certificates, " "); len(certificates) != 4 || strings.Contains(all, first.Black.Name) || strings.Contains(all, "Place") {
		t.Errorf("four came and stayed, and no rank is final: %q", certificates)
	}
	mustHave(t, strings.Join(certificates, " "), first.White.Name+"You took part in the chess tournament. Féile an Earraigh Team: Scoil-A")

	f.after(f.Pair(f.ID, 2))
	f.finishRound()
	winner := f.Standings()[0]
	mustHave(t, strings.Join(f.print(Certificates), " "), winner.Name+"You took part in the chess tournament. Féile an Earraigh Team: Scoil-A · Place: 1")
	mustHave(t, f.print(Standings)[0], "1 Scoil-A", "1"+winner.Name+"Scoil-A"+winner.Points.String()+winner.Buchholz.String()+winner.SonnebornBerger.String())
	f.after(f.Set(f.ID, tournament.Settings{StandingsShown: new(false)}))
	if all := strings.Join(f.print(Certificates), " "); strings.Contains(all, "Place") {
		t.Errorf("the standings are the teacher's: %s", all)
	}
}

func TestPaperThatWouldBeEmptyIsRefused(t *testing.T) {
	f := newFeile(t, visitors(2)...)
	refusal := func(paper Paper, round int) error {
		_, err := PrepareTournament(library.New(), TournamentOrder{Language: locales.English, Papers: []Paper{paper}, Tournament: f.Tournament, Round: round})
		return err
	}
	mustHave(t, TournamentRefusal(english, refusal(Pairings, 2)), "round 2")
	f.after(f.SetResult(f.ID, f.Latest().Boards[0].Ref(), scorebook.BothForfeited))
	if err := refusal(Certificates, 0); !errors.Is(err, ErrNobodyCame) {
		t.Errorf("certificates for nobody: %v", err)
	}
}

func TestBlankPaperNeedsNoTournament(t *testing.T) {
	for set, want := range map[rules.Letters]string{rules.IrishLetters: "R Rí B Banríon C Caiseal E Easpag D Ridire", rules.EnglishLetters: "K Rí Q Banríon R Caiseal B Easpag N Ridire"} {
		all := printed(t, TournamentOrder{Language: locales.Irish, Letters: set, Papers: []Paper{TableNumbers, Scoresheets}})
		if len(all) != UsualTables/2+1 {
			t.Fatalf("%d pages", len(all))
		}
		mustHave(t, all[UsualTables/2], want, set.Of(rules.Knight)+"f3", "39 40")
	}
}

func TestAForfeitedBoardIsOnNoPaper(t *testing.T) {
	f := newFeile(t, visitors(4)...)
	board := f.Latest().Boards[0]
	f.after(f.Mark(f.ID, tournament.Marks{board.White.ID: scorebook.Withdrawn}))
	pairings, slips := strings.Join(f.print(Pairings), " "), strings.Join(f.print(Slips), " ")
	mustHave(t, pairings, board.Black.Name+"– You have no game", "No game: "+board.Black.Name)
	if strings.Contains(pairings+slips, board.White.Name) || strings.Contains(slips, board.Black.Name) {
		t.Errorf("the board is in %s %s", pairings, slips)
	}
}
