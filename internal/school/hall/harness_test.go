package hall

import (
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
	"ficheall/rules"
)

var (
	course      = sync.OnceValue(func() *library.Library { return library.New() })
	fiveMinutes = game.TimeControl{Base: 5 * time.Minute}
)

// fillable is a store whose disk can be filled.
type fillable struct {
	*sqlite.Store
	isFull atomic.Bool
}

func (f *fillable) ExtendGame(g *game.Record) error {
	if f.isFull.Load() {
		return &storage.Error{Problem: storage.Full, Path: f.Path()}
	}
	return f.Store.ExtendGame(g)
}

// room is a hall with one class in it, and a clock that moves only when it is told to.
type room struct {
	*Hall
	t       *testing.T
	store   *fillable
	class   roster.ClassID
	elapsed atomic.Int64
}

// newRoom returns the pupils in the order of their names. All are watching.
func newRoom(t *testing.T, names ...string) (*room, []profile.ID) {
	t.Helper()
	r := &room{t: t, store: &fillable{Store: sqlite.Open(t.TempDir())}}
	t.Cleanup(func() { r.must(r.store.Close()) })
	r.restart()
	var ids []profile.ID
	r.class, ids = r.enrol("Rang 3", names...)
	for _, id := range ids {
		r.Watch(id)
	}
	return r, ids
}

func (r *room) enrol(class string, names ...string) (roster.ClassID, []profile.ID) {
	r.t.Helper()
	enrolment, err := r.store.Enrol(class, names)
	r.must(err)
	pupils, err := r.store.Pupils(enrolment.Class.ID)
	r.must(err)
	var ids []profile.ID
	for _, pupil := range pupils {
		ids = append(ids, pupil.ID)
	}
	return enrolment.Class.ID, ids
}

// restart leaves the old hall without a word, as a kill does.
func (r *room) restart() { r.Hall = New(r.store, course, r.clock) }

func (r *room) clock() time.Time {
	return time.Date(2026, time.March, 2, 10, 0, 0, 0, time.UTC).Add(time.Duration(r.elapsed.Load()))
}

// sleep moves the clock with no ticks.
func (r *room) sleep(d time.Duration) { r.elapsed.Add(int64(d)) }

func (r *room) wait(d time.Duration) {
	for ; d > 0; d -= longestGap {
		r.sleep(min(d, longestGap))
		r.Tick()
	}
}

func (r *room) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *room) refuses(err, want error) {
	r.t.Helper()
	if !errors.Is(err, want) {
		r.t.Fatalf("got %v, want %v", err, want)
	}
}

func (r *room) lobby(pupil profile.ID) Lobby {
	r.t.Helper()
	lobby, err := r.Lobby(pupil)
	r.must(err)
	return lobby
}

func (r *room) view(id GameID) View {
	r.t.Helper()
	view, err := r.View(id)
	r.must(err)
	return view
}

func (r *room) wantLeft(id GameID, side rules.Color, want time.Duration) {
	r.t.Helper()
	view := r.view(id)
	if left := view.Game.TimeLeft(side, view.Running); left != want {
		r.t.Fatalf("%v has %v left, want %v", side, left, want)
	}
}

func (r *room) wantResult(id GameID, outcome game.Outcome, reason game.Reason) {
	r.t.Helper()
	stored, err := r.store.Game(id)
	r.must(err)
	want := game.Result{Outcome: outcome, Reason: reason}
	if shown := r.view(id).Game.Result(); stored.Result != want || shown != want {
		r.t.Fatalf("the result is %v in the store and %v in the hall, want %v", stored.Result, shown, want)
	}
}

// player is a pupil at their own tablet.
type player struct {
	*study.SharedGame
	room *room
}

func (r *room) join(pupil profile.ID, id GameID) player {
	r.t.Helper()
	shared, err := r.Join(study.NewLearner(r.store, profile.Profile{ID: pupil}, course(), r.clock), id, rules.Notation{Letters: locales.English.Letters()})
	r.must(err)
	return player{shared, r}
}

// begin seats two pupils, who make some moves in turn.
func (r *room) begin(white, black profile.ID, terms Terms, moves string) (GameID, player, player) {
	r.t.Helper()
	id, err := r.Seat(white, black, terms)
	r.must(err)
	players := [2]player{r.join(white, id), r.join(black, id)}
	for i, m := range strings.Fields(moves) {
		players[i%2].move(m)
	}
	return id, players[0], players[1]
}

func (p player) do(in exercise.Input) {
	p.room.t.Helper()
	p.room.must(p.Follow())
	p.Do(p.room.t.Context(), in)
}

func (p player) move(uci string) {
	p.room.t.Helper()
	m, _ := rules.ParseUCI(uci)
	p.do(exercise.Moved(m))
}

func (p player) screen() present.Screen {
	return p.Screen(present.Presenter{Catalogue: course().Catalogue(locales.English), Letters: locales.English.Letters()})
}

// words are all that the pupil can read now.
func (p player) words() string {
	p.room.t.Helper()
	p.room.must(p.Follow())
	screen := p.screen()
	words := append([]string{screen.Title, screen.Text, screen.Question}, screen.Facts...)
	for _, remark := range screen.Remarks {
		words = append(words, remark.Text)
	}
	return strings.Join(append(words, screen.Cheer.News...), "\n")
}

func (p player) reads(want string) {
	p.room.t.Helper()
	if words := p.words(); !strings.Contains(words, want) {
		p.room.t.Fatalf("%q is not in:\n%s", want, words)
	}
}

func (r *room) wantMoves(id GameID, want int) {
	r.t.Helper()
	stored, err := r.store.Game(id)
	r.must(err)
	saved, shown := len(game.Replay(stored).Board().Moves()), len(r.view(id).Game.Board().Moves())
	if saved != want || shown != want {
		r.t.Fatalf("%d moves are saved and %d are shown, want %d", saved, shown, want)
	}
}

// signalled takes the signal, if there is one.
func signalled(changed <-chan struct{}) bool {
	select {
	case <-changed:
		return true
	default:
		return false
	}
}

func isClosed(changed <-chan struct{}) bool {
	signalled(changed)
	return signalled(changed)
}
