package exercise

import (
	"cmp"
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/lessons"
	"ficheall/rules"
)

// The positions searched for a move. The adviser sees further than the opponent,
// so that following the hints wins.
const (
	opponentNodes = 40_000
	adviserNodes  = 400_000
)

// defaultMateLimit is what the fifty-move rule would allow.
const defaultMateLimit = 50

// playTask is playing a position out against the computer, to mate or to promotion.
type playTask struct{}

func (e *Exercise) isRace() bool { return e.hasGoal(lessons.Promote) }

func (e *Exercise) moveLimit() int {
	if e.isRace() {
		return e.step.Moves
	}
	return cmp.Or(e.step.Moves, defaultMateLimit)
}

func (playTask) show(e *Exercise, s *State) { s.Limit = e.moveLimit() }

func (e *Exercise) think(ctx context.Context, player engine.Player) rules.Move {
	if e.isRace() {
		player.Aim = engine.ToPromote
	}
	return player.Move(ctx, e.now.game)
}

func (playTask) best(ctx context.Context, e *Exercise) (rules.Move, error) {
	if m := e.think(ctx, engine.Player{Nodes: adviserNodes}); m != rules.NoMove {
		return m, nil
	}
	return rules.NoMove, ErrUnsolvable
}

func (t playTask) judge(ctx context.Context, e *Exercise, m rules.Move) []Event {
	if why, spoils := t.spoilsWin(e.attempt(m)); spoils {
		return []Event{why}
	}
	opponent := engine.Player{Nodes: opponentNodes}
	if e.step.Level > 0 {
		opponent = engine.Level(e.step.Level, uint64(e.step.Level))
	}
	events := []Event{e.play(m)}
	end, over := t.ending(e)
	if limit := e.moveLimit(); !over && limit > 0 && e.now.moves >= limit {
		end, over = event(Lost, OutOfMoves).withCount(limit), true
	}
	if !over && e.position().Turn() == e.side {
		return append(events, event(Noted, MustPass))
	}
	// On a teaching board the computer moves again if the learner cannot.
	for replies := 0; !over && e.position().Turn() != e.side; replies++ {
		events = append(events, e.reply(e.think(ctx, opponent)))
		end, over = t.ending(e)
		if !over && replies >= longestSolution {
			end, over = event(Lost, GameDrawn), true
		}
	}
	switch {
	case !over:
		return events
	case end.Kind == Solved:
		return e.finish(append(events, end)...)
	}
	e.now.lost = true
	return append(events, end)
}

// spoilsWin catches the two ways to throw away a basic mate, so that they can be
// explained and taken back.
func (playTask) spoilsWin(a attempt) (Event, bool) {
	if a.after.IsStalemate() {
		return stalemated(a.before, a.move), true
	}
	if moves, covered := engine.MateIn(a.after); covered && moves < 0 && !a.e.isRace() {
		if reply, ok := engine.TableMove(a.after); ok && a.after.Captured(reply) != rules.NoSquare {
			return a.wrong("").answeredBy(WouldBeTaken, reply), true
		}
	}
	return Event{}, false
}

func (playTask) ending(e *Exercise) (Event, bool) {
	p, last := e.position(), e.now.last
	ours := p.At(last.To()).Color() == e.side
	either := func(won, lost Code) (Event, bool) {
		if ours {
			return event(Solved, won), true
		}
		return event(Lost, lost), true
	}
	switch {
	case p.IsCheckmate() && ours:
		return e.checkmated(), true
	case p.IsCheckmate():
		return event(Lost, GameLost), true
	case e.isRace() && last.Promotion() != rules.NoKind:
		return either(RaceWon, RaceLost)
	case p.Side(e.side) == 0 || e.isRace() && p.Side(e.side.Other()) == 0:
		return either(AllTaken, AllLost)
	case e.now.game.Status().Ends():
		return event(Lost, GameDrawn), true
	}
	return event(Lost, NobodyCan), !p.HasMove()
}
