package tournament

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
	"ficheall/rules"
)

var english = present.Presenter{Catalogue: locales.For(locales.English)}

func must[T any](value T, err error) T {
	if err != nil {
		panic(Explain(english, err))
	}
	return value
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

// room is a director with a store, a clock and the one tournament that a test is about.
type room struct {
	Director
	*testing.T
	db   *sqlite.Store
	time time.Time
	id   scorebook.ID
}

func newRoom(t *testing.T) *room {
	r := &room{T: t, db: sqlite.Open(t.TempDir()), time: time.Date(2026, 3, 17, 12, 0, 0, 0, time.UTC)}
	t.Cleanup(func() { _ = r.db.Close() })
	r.Director = NewDirector(r.db, english, func() time.Time { return r.time })
	return r
}

func visitors(n int) (all []Visitor) {
	for i := range n {
		all = append(all, Visitor{Name: fmt.Sprintf("Child %02d", i+1)})
	}
	return all
}

func (r *room) begin(draft Draft) *room {
	draft.Name = fmt.Sprint("Féile ", r.id+1)
	r.id = must(r.Create(draft)).ID
	return r
}

func (r *room) class(name string, pupils ...string) roster.ClassID {
	return must(r.db.Enrol(name, pupils)).Class.ID
}

func (r *room) look() *Tournament { return must(r.Open(r.id)) }
func (r *room) pair() *Round      { return must(r.Pair(r.id, r.look().Next())).Latest() }

func (r *room) finish() {
	for _, board := range r.look().Latest().Open() {
		must(r.SetResult(r.id, board.Ref(), scorebook.WhiteWon))
	}
}

func (r *room) mark(player *Player, attendance scorebook.Attendance) Change {
	return must(r.Mark(r.id, Marks{player.ID: attendance}))
}

// refuses also checks that nothing changed.
func (r *room) refuses(want string, request func() (Change, error)) {
	r.Helper()
	before := must(r.db.Tournaments())
	_, err := request()
	if err == nil || !strings.Contains(Explain(english, err), want) {
		r.Fatalf("got %v, want a refusal with %q", err, want)
	}
	equal(r.T, must(r.db.Tournaments()), before)
}

func names(players ...*Player) (all []string) {
	for _, player := range players {
		all = append(all, player.Name)
	}
	return all
}

func TestClassesAreTeamsOnlyInCompany(t *testing.T) {
	r := newRoom(t)
	third, fourth := r.class("Rang 3", "Aoife", "Seán", "Seán"), r.class("Rang 4", "Bríd", "Seán")
	equal(t, r.begin(Draft{Classes: []roster.ClassID{third, third}}).look().HasTeams(), false)
	equal(t, names(r.look().Players...), []string{"Aoife", "Seán (1)", "Seán (2)"})
	equal(t, r.begin(Draft{Classes: []roster.ClassID{third, fourth}, ClassTeams: new(false)}).look().HasTeams(), false)

	r.begin(Draft{Classes: []roster.ClassID{third, fourth}})
	equal(t, names(r.look().Players...), []string{"Aoife", "Bríd", "Seán (Rang 3) (1)", "Seán (Rang 3) (2)", "Seán (Rang 4)"})
	equal(t, must(r.look().Find("sean (rang 4)")).Team, "Rang 4")
	_, err := r.look().Find("Seán")
	equal(t, strings.Count(Explain(english, err), `"Seán (`), 3)

	late := must(r.db.AddPupil(fourth, "Oisín"))
	equal(t, must(r.Classmates(r.look()))[0].ID, late.ID)
	must(r.Add(r.id, Newcomer{Pupil: late.ID}))
	equal(t, len(must(r.Add(r.id, Newcomer{Pupil: late.ID})).Players), 6)
	equal(t, must(r.look().Find("Oisín")).Team, "Rang 4")
	equal(t, must(r.Set(r.id, Settings{ClassTeams: new(false)})).HasTeams(), false)
}

func TestBadRequestsChangeNothing(t *testing.T) {
	r := newRoom(t).begin(Draft{Visitors: visitors(4), Rounds: 2})
	create := func(draft Draft) func() (Change, error) {
		return func() (Change, error) { _, err := r.Create(draft); return Change{}, err }
	}
	r.refuses("at least two players", create(Draft{Name: "Solo", Visitors: visitors(1)}))
	r.refuses("has that name", create(Draft{Name: "FEILE 1", Visitors: visitors(2)}))
	r.refuses("too many players", create(Draft{Name: "Huge", Visitors: visitors(MostPlayers + 1)}))
	r.refuses("No round has been paired", func() (Change, error) { return r.SetResult(r.id, BoardRef{Round: 1, Number: 1}, scorebook.Drawn) })
	first := r.pair().Boards[0]
	r.refuses("no board 3 in round 1. Its boards: 1–2", func() (Change, error) { return r.SetResult(r.id, BoardRef{Round: 1, Number: 3}, scorebook.Drawn) })
	r.refuses("no round 2", func() (Change, error) { return r.Count(r.id, BoardRef{Round: 2, Number: 1}, 3, 0) })
	r.refuses("not a result", func() (Change, error) { return r.SetResult(r.id, first.Ref(), "2-0") })
	r.refuses("from 0 to 103", func() (Change, error) { return r.Count(r.id, first.Ref(), -1, 4) })
	r.refuses("not finished", func() (Change, error) { return r.Pair(r.id, 2) })
	r.refuses("left with no game", func() (Change, error) { return r.Put(r.id, Chair{Round: 1}, first.White.ID) })
	r.refuses("not in the tournament", func() (Change, error) { return r.Mark(r.id, Marks{1: scorebook.Absent, 9: scorebook.Absent}) })
	r.refuses("already", func() (Change, error) { return r.Add(r.id, Newcomer{Name: "child 01"}) })
	r.refuses("cannot be changed", func() (Change, error) {
		return r.Set(r.id, Settings{Rounds: new(3), System: new(scorebook.RoundRobin)})
	})
	must(r.Put(r.id, Chair{1, 1, rules.White}, first.Black.ID))
	r.refuses("changed in the meantime", func() (Change, error) { return r.SetResult(r.id, first.Ref(), scorebook.WhiteWon) })
	r.finish()
	r.refuses("has a result already", func() (Change, error) { return r.Put(r.id, Chair{1, 2, rules.White}, first.Black.ID) })
	must(r.Mark(r.id, Marks{1: scorebook.Absent, 2: scorebook.Absent, 3: scorebook.Withdrawn}))
	r.refuses("Here: 1", func() (Change, error) { return r.Pair(r.id, 2) })
	must(r.Mark(r.id, Marks{1: scorebook.Here}))
	r.pair()
	r.finish()
	r.refuses("Every round has been played", func() (Change, error) { return r.Pair(r.id, 3) })
	r.refuses("from 2 to", func() (Change, error) { return r.Set(r.id, Settings{Rounds: new(1)}) })
	r.refuses("only to the latest", func() (Change, error) { return r.Undo(r.id, 1, true) })
	r.refuses("loses the results", func() (Change, error) { return r.Undo(r.id, 2, false) })
}

func TestPressesAtOnceActOnce(t *testing.T) {
	r := newRoom(t).begin(Draft{Visitors: visitors(9)})
	r.pair()
	r.finish()
	other := sqlite.Open(strings.TrimSuffix(r.db.Path(), sqlite.FileName))
	defer func() { _ = other.Close() }()
	atOnce := func(press func(Director) (Change, error)) {
		var presses sync.WaitGroup
		for _, d := range []Director{r.Director, r.Director, NewDirector(other, english, time.Now)} {
			presses.Go(func() { must(press(d)) })
		}
		presses.Wait()
	}
	atOnce(func(d Director) (Change, error) { return d.Pair(r.id, 2) })
	second := r.look().Rounds[1]
	atOnce(func(d Director) (Change, error) { return d.Put(r.id, Chair{Round: 2}, second.Boards[0].White.ID) })
	equal(t, names(r.look().Latest().Byes...), names(second.Boards[0].White))
	atOnce(func(d Director) (Change, error) { return d.Undo(r.id, 2, true) })
	equal(t, len(r.look().Rounds), 1)
	equal(t, r.pair(), second)
}

func TestComingsAndGoingsDuringARound(t *testing.T) {
	r := newRoom(t).begin(Draft{Visitors: visitors(6)})
	boards := r.pair().Boards
	equal(t, must(r.Add(r.id, Newcomer{Name: "Late"})).Notes, []string{"No game this round, but one point: Late."})

	// The absent child's opponent plays the late one, at the same board.
	round := r.mark(boards[0].White, scorebook.Absent).Latest()
	chair, _ := round.ChairOf(must(r.look().Find("Late")).ID)
	equal(t, []int{chair.Board, len(round.Byes)}, []int{1, 0})
	equal(t, round.Boards[1:], boards[1:])
	equal(t, names(r.mark(boards[0].White, scorebook.Here).Latest().Byes...), names(boards[0].White))

	equal(t, r.mark(boards[1].Black, scorebook.Withdrawn).Latest().Boards[1].Result(), scorebook.WhiteWonByForfeit)
	equal(t, r.mark(boards[1].Black, scorebook.Here).Latest().Boards[1], boards[1])

	before := r.look().Latest()
	equal(t, must(r.Add(r.id, Newcomer{Name: "Later", Waits: true})).Latest(), before)
	r.finish()
	equal(t, len(r.pair().Boards), 4)
}

func TestAChangeByHandIsToldItsBreaches(t *testing.T) {
	r := newRoom(t).begin(Draft{Visitors: []Visitor{{"Aoife", "Reds", "Byrne"}, {"Tom", "reds.", "byrne."}, {Name: "Úna"}, {Name: "Pól"}}})
	first := r.pair()
	equal(t, r.look().Breaches(first), nil)
	r.seatTogether(1, 2)
	want := []string{"Aoife and Tom are in the same family.", "Aoife and Tom are on the same team."}
	equal(t, r.look().Breaches(r.look().Latest()), want)
	r.finish()
	r.pair()
	must(r.LetMeet(r.id, 1))
	must(r.SetTeam(r.id, "", 2))
	must(r.KeepApart(r.id, 3, 4))
	must(r.KeepApart(r.id, 4, 2))
	equal(t, names(r.look().Families()[0]...), []string{"Pól", "Tom", "Úna"})
	r.seatTogether(1, 2)
	equal(t, r.look().Breaches(r.look().Latest())[0], "Aoife and Tom have played each other already.")
}

func (r *room) seatTogether(white, black scorebook.EntrantID) {
	round := r.look().Latest().Number
	must(r.Put(r.id, Chair{round, 1, rules.White}, white))
	must(r.Put(r.id, Chair{round, 1, rules.Black}, black))
}

func TestARoundRobinLeavesOutOneWhoNeverCame(t *testing.T) {
	r := newRoom(t).begin(Draft{Visitors: visitors(7), System: scorebook.RoundRobin})
	equal(t, r.look().Planned, 7)
	equal(t, must(r.Mark(r.id, Marks{3: scorebook.Absent})).Planned, 5)
	for !r.look().IsOver() {
		round := r.pair()
		equal(t, r.look().Breaches(round), nil)
		r.finish()
	}
	equal(t, len(r.look().Rounds), 5)
	equal(t, haveAllMet(r.look().book), true)
}

func TestTheTimerGoesByTheTimeOfDay(t *testing.T) {
	r := newRoom(t).begin(Draft{Visitors: visitors(2)})
	after := func(minutes time.Duration) time.Duration {
		r.time = r.time.Add(minutes * time.Minute)
		return r.look().Timer.Left(r.time) / time.Minute
	}
	must(r.StartTimer(r.id))
	equal(t, after(5), 15)
	must(r.StartTimer(r.id))
	equal(t, after(1), 14)
	must(r.PauseTimer(r.id))
	equal(t, after(30), 14)
	must(r.StartTimer(r.id))
	equal(t, after(-60), 14)
	equal(t, after(100), 0)
	r.pair()
	equal(t, after(1), 20)
	must(r.SetTimer(r.id, 7))
	equal(t, after(1), 7)
}

func TestTypedResultsAndCounts(t *testing.T) {
	for want, spellings := range map[scorebook.Result][]string{
		scorebook.WhiteWon: {"1-0", "1 – 0"}, scorebook.Drawn: {"1/2", "½", "½-½", "1/2-1/2", "0.5"}, scorebook.BlackWonByForfeit: {"0-1f"}, scorebook.NoResult: {"glan"},
	} {
		for _, typed := range spellings {
			equal(t, must(ReadResult(typed)), want)
		}
	}
	equal(t, must(ReadCount("BC3", rules.IrishLetters)), 17)
	equal(t, must(ReadCount("b + r + 3", rules.EnglishLetters)), 11)
	for _, typed := range []string{"", "1", "1-1", "0-0", "2-0"} {
		_, err := ReadResult(typed)
		equal(t, errors.As(err, new(*Refusal)), true)
	}
	for _, typed := range []string{"", "2C", "R", "-3", "3.5", "1 2", "QR"} {
		_, err := ReadCount(typed, rules.IrishLetters)
		equal(t, errors.As(err, new(*Refusal)), true)
	}
}

func TestTabletBoardsGoToGamesBetweenPupils(t *testing.T) {
	const tabletBoards = 2
	r := newRoom(t)
	class := r.class("Rang 4", strings.Fields("Aoife Brian Ciara Dara Eoin Fiona Gráinne Hugh Íde Jack")...)
	for range 8 {
		r.begin(Draft{Classes: []roster.ClassID{class}, Visitors: visitors(8), ClassTeams: new(false), Tablets: scorebook.FirstTablets(tabletBoards)})
		round, event := r.pair(), r.look()
		suitable, onTablets := 0, 0
		for _, board := range round.Boards {
			if board.SuitsTablets() {
				suitable++
			}
			if event.IsOnTablets(board) {
				onTablets++
			}
		}
		equal(t, onTablets, min(suitable, tabletBoards))
		equal(t, len(event.Seats(event.Latest())), len(event.Players))
	}
}
