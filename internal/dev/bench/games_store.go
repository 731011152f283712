package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
	"ficheall/rules"
)

const (
	gamesInClass = 15
	// A game that is to end has from shortestMate to longestMate plies, as children's games do.
	shortestMate, longestMate = 50, 110
	// Any other is the longest that there is, and has earlyPlies when the run begins, so that it outlasts the run.
	earlyPlies = longestGame - steadyPlies - int(reviewsTime/pace) - 4
)

// scripts are games between weak players: so many that end in mate, and then long ones.
func scripts(count, ending int) [][]rules.Move {
	var mates, long [][]rules.Move
	for number := 0; len(mates) < ending || len(long) < count-ending; number++ {
		g := beginnersGame(heldOut.gameSeed(number))
		switch moves := g.Moves(); {
		case len(moves) == longestGame && !g.Status().Ends():
			long = append(long, moves)
		case g.Status() == rules.Checkmate && len(moves) >= shortestMate && len(moves) <= longestMate:
			mates = append(mates, moves)
		}
	}
	return slices.Concat(mates[:ending], long[:count-ending])
}

// seatMatches stores classes whose games are under way, with clocks, for a server to take up.
func seatMatches(data string, count, ending int) (matches []*match, err error) {
	s := sqlite.Open(data)
	defer func() { err = errors.Join(err, s.Close()) }()
	var pupils []roster.Pupil
	for i, script := range scripts(count, ending) {
		if len(pupils) == 0 {
			if _, pupils, err = addClass(s, 2*gamesInClass); err != nil {
				return nil, err
			}
		}
		m := &match{script: script, played: earlyPlies, pupils: [2]roster.Pupil(pupils)}
		if i < ending {
			m.played = len(script) - steadyPlies - 1
		}
		if err := m.store(s); err != nil {
			return nil, err
		}
		matches, pupils = append(matches, m), pupils[2:]
	}
	return matches, nil
}

func (m *match) store(s *sqlite.Store) error {
	terms := game.Match{Start: rules.Start(), Clock: game.TimeControl{Base: 15 * time.Minute}, Apart: true}
	for side, pupil := range m.pupils {
		terms.Players[side].Learner = int64(pupil.ID)
	}
	g := game.New(terms)
	for _, move := range m.script[:m.played] {
		if err := g.Do(game.Input{By: g.Turn(), Action: game.Move, Move: move, At: time.Now()}); err != nil {
			return err
		}
	}
	stored := roster.SharedGame{Record: g.Record(), Seated: time.Now()}
	err := s.AddSharedGame(&stored)
	m.id = stored.ID
	return err
}

func checkNoMoveLost(data string, matches []*match) (err error) {
	s := sqlite.Open(data)
	defer func() { err = errors.Join(err, s.Close()) }()
	for _, m := range matches {
		stored, err := s.Game(m.id)
		if err != nil {
			return err
		}
		if saved := game.Replay(stored).Board().Moves(); !slices.Equal(saved, m.script[:m.played]) {
			return fmt.Errorf("game %d had %v acknowledged, and %v is saved", m.id, m.script[:m.played], saved)
		}
	}
	return s.Check()
}
