package tournament

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/export"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/rules"
)

func classRoom(t *testing.T) *room {
	r := newRoom(t)
	return r.begin(Draft{Classes: []roster.ClassID{r.class("Rang 4", "Aoife", "Bríd", "Colm", "Dara", "Éabha", "Fionn")}})
}

func (r *room) onTablets(board Board) *game.Record {
	match := game.Match{Start: rules.Start(), Apart: true, Players: [2]game.Player{{Learner: int64(board.White.Learner)}, {Learner: int64(board.Black.Learner)}}}
	record := game.New(match).Record()
	equal(r.T, r.db.SaveGame(&record), nil)
	equal(r.T, r.Attach(r.id, map[BoardRef]int64{board.Ref(): record.ID}), nil)
	return &record
}

func (r *room) end(record *game.Record, outcome game.Outcome, reason game.Reason) {
	record.Result = game.Result{Outcome: outcome, Reason: reason}
	equal(r.T, r.db.SaveGame(record), nil)
}

func (r *room) results() (results []scorebook.Result) {
	for _, board := range r.look().Latest().Boards {
		results = append(results, board.Result())
	}
	return results
}

func TestATabletGameEntersItsOwnResult(t *testing.T) {
	r := classRoom(t)
	boards := r.pair().Boards
	games := []*game.Record{r.onTablets(boards[0]), r.onTablets(boards[1]), r.onTablets(boards[2])}
	equal(t, r.Attach(r.id, map[BoardRef]int64{boards[0].Ref(): games[1].ID, {Round: 1, Number: 9}: games[2].ID}), nil)
	equal(t, r.look().Latest().Boards[0].Game.ID, games[0].ID)
	must(r.Count(r.id, boards[1].Ref(), 12, 10))
	r.end(games[0], game.BlackWon, game.Resignation)
	r.end(games[1], game.WhiteWon, game.Resignation)
	r.end(games[2], game.Unfinished, game.Abandoned)
	want := []scorebook.Result{scorebook.BlackWon, scorebook.Drawn, scorebook.NoResult}
	equal(t, r.results(), want)

	equal(t, r.db.Erase(boards[0].White.Learner, boards[0].Black.Learner), nil)
	equal(t, r.look().Latest().Boards[0].Game.ID, 0)
	equal(t, len(must(r.db.TournamentsUnderWay())), 1)
	equal(t, r.results(), want)

	r.end(r.onTablets(boards[2]), game.Drawn, game.Agreement)
	equal(t, r.results()[2], scorebook.Drawn)
	equal(t, len(must(r.db.TournamentsUnderWay())), 0)
	equal(t, must(r.SetResult(r.id, boards[2].Ref(), scorebook.NoResult)).Latest().Boards[2].Game, scorebook.TabletGame{})
}

func TestAnOldGameNeverReportsIntoANewBoard(t *testing.T) {
	r := classRoom(t)
	boards := r.pair().Boards
	swapped, undone := r.onTablets(boards[0]), r.onTablets(boards[2])
	must(r.Put(r.id, Chair{1, 1, rules.White}, boards[1].White.ID))
	r.end(swapped, game.WhiteWon, game.Resignation)
	equal(t, r.results(), make([]scorebook.Result, 3))
	r.refuses("these boards: 3", func() (Change, error) { return r.Undo(r.id, 1, false) })
	must(r.Undo(r.id, 1, true))
	r.pair()
	r.end(undone, game.WhiteWon, game.Resignation)
	equal(t, r.results(), make([]scorebook.Result, 3))
}

// scores leaves out the names, and so the order of those who are level.
func (r *room) scores() map[scorebook.EntrantID][3]scorebook.Points {
	all := map[scorebook.EntrantID][3]scorebook.Points{}
	for _, s := range r.look().Standings() {
		all[s.ID] = [3]scorebook.Points{s.Points, s.Buchholz, s.SonnebornBerger}
	}
	return all
}

func (r *room) wantNoTrace(name string) {
	r.Helper()
	for _, file := range must(filepath.Glob(r.db.Path() + "*")) {
		if filepath.Ext(file) != ".db-shm" && bytes.Contains(must(os.ReadFile(file)), []byte(name)) {
			r.Errorf("%s still has %s", file, name)
		}
	}
}

func TestErasingLeavesOthersWhole(t *testing.T) {
	r := classRoom(t)
	must(r.Add(r.id, Newcomer{Name: "Zebedee"}))
	must(r.Add(r.id, Newcomer{Name: "Quentin"}))
	for range 2 {
		r.pair()
		r.finish()
	}
	before, pupil := r.scores(), must(r.look().Find("Fionn"))
	equal(t, r.db.Rename(pupil.Learner, "Fionnbharr"), nil)
	equal(t, r.look().Player(pupil.ID).Name, "Fionnbharr")
	equal(t, r.db.Erase(pupil.Learner), nil)
	must(r.Erase(r.id, must(r.look().Find("Zebedee")).ID))
	equal(t, r.scores(), before)
	equal(t, r.look().Player(pupil.ID).Entrant, scorebook.Entrant{ID: pupil.ID, Name: "No name (1)", Attendance: scorebook.Withdrawn})
	r.wantNoTrace("Fionn")
	r.wantNoTrace("Zebedee")

	boards := r.pair().Boards
	at := slices.IndexFunc(boards, func(b Board) bool { return b.White.Learner != 0 })
	equal(t, r.db.Erase(boards[at].White.Learner), nil)
	equal(t, r.results()[at], scorebook.BlackWonByForfeit)
	equal(t, r.Delete(r.id), nil)
	r.wantNoTrace("Quentin")
}

func TestATournamentGoesWithItsLastPlayer(t *testing.T) {
	r := classRoom(t)
	r.onTablets(r.pair().Boards[0])
	equal(t, r.db.EraseClass(1), nil)
	equal(t, len(must(r.List())), 0)
}

func TestABackupAndAnExportHoldTheTournament(t *testing.T) {
	r := classRoom(t)
	board := r.pair().Boards[1]
	must(r.Count(r.id, board.Ref(), 4, 7))
	must(r.StartTimer(r.id))
	clock := game.TimeControls[2]
	equal(t, must(r.Set(r.id, Settings{StandingsShown: new(true), Clock: &clock})).Clock, clock)
	backup, other := filepath.Join(t.TempDir(), "backup.db"), newRoom(t)
	equal(t, r.db.Backup(backup), nil)
	must(other.db.Restore(backup, r.time))
	equal(t, must(other.db.Tournaments()), must(r.db.Tournaments()))
	equal(t, must(other.db.Export(board.Black.Learner)).Tournaments, []export.Tournament{{
		Name: "Féile 1", Attendance: "here", Points: 1, Rounds: []export.TournamentRound{{Round: 1, Board: 2, Side: "black", Result: "win", Points: 1}},
	}})
}
