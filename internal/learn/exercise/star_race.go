package exercise

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/chess/starrace"
	"ficheall/lessons"
	"ficheall/rules"
)

// Tally is the score of a star race. ToWin is 0 in any other exercise.
type Tally struct{ Yours, Theirs, ToWin int }

// starRaceTask is collecting more stars than the computer does.
type starRaceTask struct {
	stars rules.Bitboard
	// limit is the learner's moves, or 0 for any number.
	limit    int
	opponent starrace.Player
}

func newStarRaceTask(step *lessons.Step) task {
	t := starRaceTask{stars: step.Stars, limit: step.Moves, opponent: starrace.Best}
	if step.Level > 0 {
		t.opponent = starrace.AtStrength(engine.Strength(step.Level))
	}
	return moving{t}
}

func (t starRaceTask) race(at *track) *starrace.Race {
	r := &starrace.Race{Position: *at.position(), Left: t.stars &^ at.now.found &^ at.now.conceded}
	r.Collected[at.side], r.Collected[at.side.Other()] = at.now.found.Count(), at.now.conceded.Count()
	return r
}

func (t starRaceTask) show(at *track, s *State) {
	r := t.race(at)
	s.Stars, s.Found, s.Limit = r.Left, 0, t.limit
	s.Tally = Tally{Yours: r.Collected[at.side], Theirs: r.Collected[at.side.Other()], ToWin: r.ToWin()}
}

func (t starRaceTask) best(_ context.Context, at *track) (rules.Move, error) {
	m := starrace.Adviser.Move(t.race(at))
	if m == rules.NoMove {
		return m, ErrUnsolvable
	}
	return m, nil
}

func (t starRaceTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	isOnStar := t.race(at).Left.Has(m.To())
	events := []Event{at.play(m)}
	if isOnStar {
		at.now.found |= m.To().Bitboard()
		events = append(events, NewEvent(Right, StarWon))
	}
	return playOn(ctx, at, t, t.limit, events...)
}

func (t starRaceTask) reply(_ context.Context, at *track) []Event {
	r := t.race(at)
	m := t.opponent.Move(r)
	events := []Event{at.reply(m)}
	if r.Left.Has(m.To()) {
		at.now.conceded |= m.To().Bitboard()
		events = append(events, NewEvent(Noted, StarLost))
	}
	return events
}

func (t starRaceTask) ending(at *track) (Event, bool) {
	return at.ended(game.StarsResult(t.race(at)))
}
