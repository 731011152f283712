package pages

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

// table is the game that a pupil is playing at one tablet. It can be made again from the store and the page's address.
type table struct {
	*study.Game
	letters rules.Letters
	// latest is the mark of the learner's latest game, as this table last knew it.
	latest string
	// asides counts the inputs since the game last changed: hints, illegal moves, and moves that the coach spoke against.
	asides int
	// isUsed is set once it has taken an input.
	isUsed bool
	// interruptions is the hall's count of them when the game was last asked for.
	interruptions int
}

// markOf tells apart any two games, and any two states of one. It leaves times out, so that
// a game that has not been saved has the same mark when it is made again.
func markOf(played game.Record) string {
	sum := fnv.New64a()
	_, _ = fmt.Fprint(sum, played.Seed, played.Players[rules.White].Computer, played.Players[rules.Black].Computer, played.Mini.Name) // a hash takes everything
	for _, in := range played.Inputs {
		_, _ = fmt.Fprint(sum, " ", in.By, in.Action, in.Move)
	}
	return strconv.FormatUint(sum.Sum64(), seedBase)
}

// sitAtTable returns the game that the request's address names, or nil if another has taken its place.
func (v *visit) sitAtTable() *table {
	seed, err := strconv.ParseUint(v.query.Get("id"), seedBase, 64)
	if err != nil {
		return nil
	}
	v.forgiveInterruption()
	latest, hasPlayed := v.learner().LatestGame()
	mark := markOf(latest.Record())
	if t := v.table; t != nil && t.Played().Match().Seed == seed && t.latest == mark && t.letters == v.Letters {
		return t
	}
	t := &table{letters: v.Letters, latest: mark, interruptions: v.site.interruptions()}
	setup, isOffered := setupOf(v.query)
	setup.Seed = seed
	switch {
	case hasPlayed && latest.Record().Seed == seed:
		v.search(func(ctx context.Context) { t.Game = v.learner().TakeUp(ctx, latest, v.Notation()) })
	case isOffered && v.query.Get("after") == mark:
		v.search(func(ctx context.Context) { t.Game = v.learner().Play(ctx, setup, v.Notation()) })
	default:
		return nil
	}
	v.table = t
	return t
}

// forgiveInterruption has a game go on from its last move, as after a restart, if its clock
// has run while the pupil could not play.
func (s *Seat) forgiveInterruption() {
	count := s.site.interruptions()
	if s.table == nil || s.table.interruptions == count {
		return
	}
	s.table.interruptions = count
	if _, isTicking := s.table.UntilFlag(); isTicking {
		s.table = nil
	}
}

func (s *Site) interruptions() int {
	if s.Hall == nil {
		return 0
	}
	return s.Hall.Interruptions()
}

// leaveTable stops the clock of a game that the pupil has walked away from. If its time ran
// out with nobody there to see, the game goes on from its last move, as after a restart.
func (s *Seat) leaveTable() {
	s.forgiveInterruption()
	if s.table == nil {
		return
	}
	s.table.Pause()
	if left, _ := s.table.UntilFlag(); left == 0 && s.table.Played().Match().Clock.IsSet() {
		s.table = nil
	}
}

// tick ends the game if a flag has fallen.
func (t *table) tick() {
	t.Resume()
	if t.Tick() {
		t.noteSaved()
	}
}

func (t *table) noteSaved() {
	if t.IsBegun() {
		t.latest = markOf(t.Played().Record())
	}
}

// give passes on an input. The wait for a turn to search is not on the child's clock.
func (v *visit) give(t *table, in exercise.Input) {
	before := markOf(t.Played().Record())
	if t.maySearch(in) {
		t.Pause()
		v.search(func(ctx context.Context) { t.do(ctx, in) })
	} else {
		t.do(v.ctx, in)
	}
	t.isUsed = true
	t.asides++
	if markOf(t.Played().Record()) != before {
		t.asides = 0
	}
	t.noteSaved()
}

// do gives a game that is started again a seed of its own, and so an address of its own.
func (t *table) do(ctx context.Context, in exercise.Input) {
	if in.Action == exercise.Reset {
		t.StartAgain(ctx, rand.Uint64())
	} else {
		t.Do(ctx, in)
	}
}

func (t *table) maySearch(in exercise.Input) bool {
	match := t.Played().Match()
	_, hasComputer := match.Computer()
	return hasComputer || match.Coach || in.Action == exercise.Hint
}

// turnAtTable is the token that an answer must quote. All but its last part comes out the same after a restart.
func (v *visit) turnAtTable(t *table) string { return v.lastingTurn(t) + strconv.Itoa(t.asides) }

func (v *visit) lastingTurn(t *table) string {
	return turnPrefix(v.chrome.Pupil) + markOf(t.Played().Record()) + "/"
}

// takesTurn reports whether a token is current. A table that has just been made again cannot
// know how many asides there were, and takes the page's word.
func (v *visit) takesTurn(t *table, turn string) bool {
	count, isSameGame := strings.CutPrefix(turn, v.lastingTurn(t))
	asides, err := strconv.Atoi(count)
	if !isSameGame || err != nil {
		return false
	}
	if !t.isUsed {
		t.asides = asides
	}
	return asides == t.asides
}
