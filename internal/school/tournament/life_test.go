package tournament

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"ficheall/internal/school/scorebook"
	"ficheall/rules"
)

// oneBook is a store in memory, so that thousands of operations are quick.
type oneBook struct {
	Store
	book scorebook.Book
}

func (s *oneBook) Tournament(scorebook.ID) (scorebook.Book, error) { return s.book.Clone(), nil }

func (s *oneBook) ChangeTournament(_ scorebook.ID, change func(*scorebook.Book) error) (scorebook.Book, error) {
	changed := s.book.Clone()
	err := change(&changed)
	if err == nil {
		s.book = changed
	}
	return s.book.Clone(), err
}

func pick[T any](lots *rand.Rand, from ...T) T { return from[lots.IntN(len(from))] }

// mishap draws something that may happen in a tournament, or be asked by mistake.
func mishap(d Director, t *Tournament, lots *rand.Rand) func() (Change, error) {
	player, other := pick(lots, t.Players...).ID, pick(lots, t.Players...).ID
	latest, board := len(t.Rounds), 1+lots.IntN(len(t.Players)/2+1)
	attendance := func() scorebook.Attendance {
		return pick(lots, scorebook.Here, scorebook.Here, scorebook.Here, scorebook.Absent, scorebook.Withdrawn)
	}
	marks, side := Marks{player: attendance()}, pick(lots, rules.White, rules.Black)
	marks[other] = attendance()
	result := pick(lots, scorebook.WhiteWon, scorebook.BlackWon, scorebook.Drawn)
	if t.IsUnderWay() && lots.IntN(2) == 0 {
		open := pick(lots, t.Latest().Open()...).Ref()
		return func() (Change, error) { return d.SetResult(t.ID, open, result) }
	}
	pair := func() (Change, error) { return d.Pair(t.ID, t.Next()) }
	mark := func() (Change, error) { return d.Mark(t.ID, marks) }
	earlier := BoardRef{Round: 1 + lots.IntN(latest+1), Number: board}
	return pick(lots, pair, pair, pair, mark, mark, mark,
		func() (Change, error) { return d.Add(t.ID, Newcomer{Name: fmt.Sprint("Late ", len(t.Players))}) },
		func() (Change, error) { return d.Put(t.ID, Chair{latest, board, side}, player) },
		func() (Change, error) { return d.Put(t.ID, Chair{Round: latest}, player) },
		func() (Change, error) { return d.SetResult(t.ID, earlier, result) },
		func() (Change, error) { return d.Undo(t.ID, latest, side == rules.White) },
	)
}

func TestRealLifeLeavesEveryoneSeatedAndThePointsWhole(t *testing.T) {
	rounds := 0
	for seed := range uint64(40) {
		lots := rand.New(rand.NewPCG(seed, 15))
		store := &oneBook{book: scorebook.Book{Heading: scorebook.Heading{System: pick(lots, scorebook.Systems...), RoundsWanted: 9, Seed: seed}}}
		entrants := visitors(2 + lots.IntN(9))
		for i := range entrants {
			entrants[i].Team, entrants[i].Family = pick(lots, "", "A", "B"), pick(lots, "", "", "", "X")
		}
		equal(t, enterVisitors(&store.book, entrants), nil)
		d := NewDirector(store, english, time.Now)
		for step := range 80 {
			before := must(d.Open(0))
			request := mishap(d, before, lots)
			change, err := request()
			if _, refused := errors.AsType[*Refusal](err); refused {
				continue
			}
			if fault := faultIn(before, must(change, err).Tournament); fault != "" {
				t.Fatalf("seed %d, step %d: %s\n%+v\n%+v", seed, step, fault, before.book, change.book)
			}
			_, _ = request() // the second press may be refused
			equal(t, store.book, change.book.Clone())
			rounds += max(len(change.Rounds)-len(before.Rounds), 0)
		}
	}
	if rounds < 120 {
		t.Errorf("only %d rounds were paired", rounds)
	}
}

func faultIn(before, t *Tournament) string {
	var given, held scorebook.Points
	for _, round := range t.Rounds {
		var seated []scorebook.EntrantID
		for i, board := range round.Boards {
			if i > 0 && board.Number <= round.Boards[i-1].Number {
				return "the boards are out of order"
			}
			if board.IsOpen() && (!board.White.IsHere() || !board.Black.IsHere()) {
				return "a child waits for someone who is not here"
			}
			if !board.IsOpen() && board.Result() != scorebook.BothForfeited {
				given++
			}
			seated = append(seated, board.Players[:]...)
		}
		for _, bye := range round.Byes {
			seated, given = append(seated, bye.ID), given+1
		}
		if len(slices.Compact(slices.Sorted(slices.Values(seated)))) != len(seated) {
			return "someone has two places"
		}
		t.Breaches(round)
	}
	for _, standing := range t.Standings() {
		held += standing.Points
	}
	if held != given {
		return fmt.Sprint("the players hold ", held, " of ", given)
	}
	return faultInSeating(before, t)
}

// faultInSeating follows those who were seated, or came, in a round that was under way or has just been paired.
func faultInSeating(before, t *Tournament) string {
	isNew := len(t.Rounds) > len(before.Rounds)
	if !isNew && (len(t.Rounds) < len(before.Rounds) || !before.IsUnderWay()) {
		return ""
	}
	for _, player := range t.Players {
		_, isSeated := t.Latest().ChairOf(player.ID)
		was := before.Player(player.ID)
		if player.IsHere() && !isSeated && (isNew || was == nil || !was.IsHere() || isIn(before.Latest(), player)) {
			return player.Name + " has no place"
		}
	}
	idle := slices.DeleteFunc(slices.Clone(t.Latest().Byes), func(p *Player) bool { return !p.IsHere() })
	if len(idle) > 1 && (isNew || len(t.Latest().Byes) > len(before.Latest().Byes)) {
		return "two children who could play each other have byes"
	}
	return ""
}

func isIn(round *Round, player *Player) bool {
	_, isSeated := round.ChairOf(player.ID)
	return isSeated
}
