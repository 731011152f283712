package server

import (
	"encoding/csv"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/present"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
	"ficheall/rules"
)

// paperDay is a tournament whose first round is paired, and a teacher who fetches its paper.
type paperDay struct {
	*school
	director tournament.Director
	event    *tournament.Tournament
	browser  *device
	root     string
}

func newPaperDay(t *testing.T, visitors ...tournament.Visitor) *paperDay {
	t.Helper()
	s := newSchool(t)
	d := &paperDay{school: s, browser: s.teacherDevice()}
	d.director = tournament.NewDirector(s.store, present.Presenter{Catalogue: locales.For(locales.Irish)}, time.Now)
	made, err := d.director.Create(tournament.Draft{Name: `Féile "Mhór"`, Visitors: visitors})
	if err != nil {
		t.Fatal(err)
	}
	d.root = "/teacher/tournament/" + idText(made.ID) + "/paper"
	if early := d.browser.get(d.root + "/certificates.pdf"); early.status != http.StatusUnprocessableEntity || !strings.Contains(early.body, `id="problem"`) {
		t.Errorf("certificates before round one: %d", early.status)
	}
	d.after(d.director.Pair(made.ID, 1))
	return d
}

func (d *paperDay) after(change tournament.Change, err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
	d.event = change.Tournament
}

// mateOnTablets has Black win a timed game at a board.
func (d *paperDay) mateOnTablets(board tournament.Board) {
	d.t.Helper()
	played := game.New(game.Match{Start: rules.Start(), Clock: game.TimeControl{Base: 10 * time.Minute, Increment: 5 * time.Second}})
	for _, text := range strings.Fields("f2f3 e7e5 g2g4 d8h4") {
		move, _ := rules.ParseUCI(text)
		if err := played.Do(game.Input{By: played.Turn(), Action: game.Move, Move: move, At: time.Date(2027, time.March, 17, 12, 0, 0, 0, time.Local)}); err != nil {
			d.t.Fatal(err)
		}
	}
	record := played.Record()
	if err := d.store.SaveGame(&record); err != nil {
		d.t.Fatal(err)
	}
	noError(d.t, d.director.Attach(d.event.ID, map[tournament.BoardRef]int64{board.Ref(): record.ID}))
	d.event = d.firstTournament()
}

func (d *paperDay) rows(file string) [][]string {
	d.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(d.browser.get(d.root + file).body)).ReadAll()
	if err != nil {
		d.t.Fatal(err)
	}
	return rows
}

func namedVisitors(names string) (visitors []tournament.Visitor) {
	for name := range strings.FieldsSeq(names) {
		visitors = append(visitors, tournament.Visitor{Name: name})
	}
	return visitors
}

func TestATournamentsPaperCanBeFetched(t *testing.T) {
	d := newPaperDay(t, namedVisitors("Aoife Brian")...)
	page := d.browser.get(d.root).body
	for _, paper := range strings.Fields("tables scoresheets pairings slips standings certificates") {
		address := d.root + "/" + paper + ".pdf"
		if got := d.browser.get(address); !strings.HasPrefix(got.body, "%PDF") || !strings.Contains(page, address) {
			t.Errorf("%s is not offered, or gave status %d", address, got.status)
		}
		if got := d.device().get(address); strings.HasPrefix(got.body, "%PDF") {
			t.Errorf("a pupil got %s", address)
		}
	}
	for address, want := range map[string]int{
		blankPaperPath: http.StatusOK, blankPaperPath + "/tables.pdf?tables=3&language=both": http.StatusOK, blankPaperPath + "/scoresheets.pdf?letters=en": http.StatusOK,
		blankPaperPath + "/slips.pdf": http.StatusNotFound, "/teacher/tournament/99/paper": http.StatusNotFound, "/teacher/tournament/x/paper/games.pgn": http.StatusNotFound,
		d.root + "/tables.pdf?tables=0": http.StatusBadRequest, d.root + "/certificates.pdf?date=soon": http.StatusBadRequest,
		d.root + "/pairings.pdf?round=2": http.StatusUnprocessableEntity,
	} {
		if got := d.browser.get(address).status; got != want {
			t.Errorf("%s gave %d, want %d", address, got, want)
		}
	}
}

func TestABoardOnTabletsHasNoSlipEvenBeforeItsGameIsMade(t *testing.T) {
	s := newSchool(t, inEnglish)
	teacher := s.withRoundOne(onBoards)
	s.succeeds(s.director().Set(1, tournament.Settings{Tablets: new(scorebook.AllTablets)}))
	teacher.get(firstEvent+"/paper/slips.pdf").wants(t, formRefused, `id="problem"`)
}

func TestATournamentsSpreadsheetsHaveNoFormulaAndNoDate(t *testing.T) {
	d := newPaperDay(t, []tournament.Visitor{{Name: "=Aoife", Team: "5/6"}, {Name: "Brian, Óg", Team: "3-4"}, {Name: "Cian", Team: "Rang 2"}}...)
	board, bye := d.event.Latest().Boards[0], d.event.Latest().Byes[0]
	d.after(d.director.Count(d.event.ID, board.Ref(), 20, 18))
	cell := strings.NewReplacer("=", "'=", "5/6", "'5/6", "3-4", "'3-4").Replace
	want := [][]string{
		{"1", "1", cell(board.White.Name), cell(board.Black.Name), "0.5", "0.5", "Cluiche cothrom (comhaireamh)", cell(board.White.Team), cell(board.Black.Team), "20", "18"},
		{"1", "", cell(bye.Name), "", "1", "", "Gan chluiche", cell(bye.Team), "", "", ""},
	}
	if got := d.rows("/results.csv")[1:]; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
	standings := d.rows("/standings.csv")
	if len(standings) != 4 || !slices.Equal(standings[1][:4], []string{"1", cell(bye.Name), cell(bye.Team), "1"}) || standings[3][7] != "0.5" {
		t.Errorf("the standings are %q", standings)
	}
}

func TestPgnExtractReadsATournament(t *testing.T) {
	d := newPaperDay(t, namedVisitors(`Aoife Brian Cian Dara Éabha Fionn Gráinne H\ugh Íde Jack Kate Liam`)...)
	id, boards := d.event.ID, d.event.Latest().Boards
	d.mateOnTablets(boards[0])
	d.mateOnTablets(boards[1])
	d.after(d.director.SetResult(id, boards[1].Ref(), scorebook.Drawn))
	d.after(d.director.Count(id, boards[2].Ref(), 30, 20))
	d.after(d.director.SetResult(id, boards[3].Ref(), scorebook.BlackWonByForfeit))
	d.after(d.director.SetResult(id, boards[4].Ref(), scorebook.WhiteWon))
	d.after(d.director.Erase(id, boards[4].White.ID))

	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte(d.browser.get(d.root+"/games.pgn").body), 0o600); err != nil {
		t.Fatal(err)
	}
	extract := exec.CommandContext(t.Context(), testenv.Program(t, "pgn-extract"), "--quiet", "-s", path)
	var complaints strings.Builder
	extract.Stderr = &complaints
	read, err := extract.Output()
	games := strings.Split(string(read), `[Event "Féile \"Mhór\""]`)[1:]
	if err != nil || complaints.Len() > 0 || len(games) != len(boards) {
		t.Fatalf("%v %s\n%s", err, &complaints, read)
	}
	for i, wanted := range [][]string{
		{`[Round "1"]`, `[Board "1"]`, `[Date "2027.03.17"]`, `[TimeControl "600+5"]`, "2. g4 Qh4# 0-1"},
		{`[Result "1/2-1/2"]`, `[Termination "adjudication"]`},
		{`[Result "1-0"]`, `[Termination "adjudication"]`},
		{`[Result "0-1"]`, `[Termination "abandoned"]`},
		{`[Result "1-0"]`, `[White "?"]`},
		{`[Result "*"]`, `[Termination "unterminated"]`},
	} {
		for _, want := range wanted {
			if !strings.Contains(games[i], want) {
				t.Errorf("%s is not in:%s", want, games[i])
			}
		}
	}
}
