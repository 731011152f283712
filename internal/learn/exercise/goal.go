package exercise

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/deadline"
	"ficheall/lessons"
	"ficheall/rules"
)

// goalTask is making a move that meets all of a step's goals. Winning material
// goes on, against the best defence, until the points are in hand.
type goalTask struct{}

// attempt is a legal move under judgement.
type attempt struct {
	e             *Exercise
	move          rules.Move
	before, after *rules.Position
	us, them      rules.Color
}

func (e *Exercise) attempt(m rules.Move) attempt {
	before := e.position()
	after := before.Play(m)
	return attempt{e, m, before, &after, before.Turn(), before.Turn().Other()}
}

// wrong speaks of the moved piece on its new square.
func (a attempt) wrong(code Code) Event {
	ev := moveEvent(Wrong, code, a.before, a.move)
	ev.Piece = on(a.after, a.move.To())
	return ev
}

// goalTest gives the reason why a move fails a goal, and whether it does.
type goalTest func(a attempt) (why Event, fails bool)

var goalTests = map[lessons.Goal]goalTest{
	lessons.GiveCheck:        attempt.givesNoCheck,
	lessons.MoveKing:         attempt.leavesKing,
	lessons.Block:            attempt.blocksNothing,
	lessons.TakeChecker:      attempt.leavesChecker,
	lessons.Take:             attempt.missesCapture,
	lessons.Attack:           attempt.missesAttack,
	lessons.Defend:           attempt.missesDefence,
	lessons.LoseNothing:      attempt.losesMaterial,
	lessons.WinMaterial:      attempt.winsTooLittle,
	lessons.StopMate:         attempt.allowsMate,
	lessons.Castle:           castles(2, 6),
	lessons.CastleKingside:   castles(6),
	lessons.CastleQueenside:  castles(2),
	lessons.EnPassant:        attempt.missesEnPassant,
	lessons.Promote:          attempt.missesPromotion,
	lessons.Stalemate:        attempt.missesStalemate,
	lessons.NoStalemate:      attempt.stalemates,
	lessons.Draw:             attempt.missesDraw,
	lessons.Fork:             attempt.missesFork,
	lessons.Pin:              attempt.missesPin,
	lessons.Skewer:           attempt.missesSkewer,
	lessons.DiscoveredAttack: attempt.uncoversNothing,
	lessons.DiscoveredCheck:  attempt.uncoversNoCheck,
	lessons.DoubleCheck:      attempt.missesDoubleCheck,
	lessons.Develop:          attempt.developsNothing,
	lessons.Centre:           attempt.missesCentre,
}

// meansToAnEnd are the goals that checkmate beats, so it is right for them too.
var meansToAnEnd = []lessons.Goal{
	lessons.Defend, lessons.LoseNothing, lessons.WinMaterial, lessons.Fork, lessons.Pin, lessons.Skewer,
	lessons.DiscoveredAttack, lessons.Develop, lessons.Centre,
}

func (a attempt) failure() (Event, bool) {
	goals := a.e.step.Goals
	if a.e.now.moves > 0 {
		goals = []lessons.Goal{lessons.WinMaterial}
	}
	mates := a.after.IsCheckmate()
	for _, goal := range goals {
		// Any legal move meets a goal that has no test.
		if test := goalTests[goal]; test != nil && (!mates || !slices.Contains(meansToAnEnd, goal)) {
			if why, fails := test(a); fails {
				return why, true
			}
		}
	}
	return Event{}, false
}

func (goalTask) show(e *Exercise, s *State) {
	if e.now.moves == 0 {
		s.Marks |= e.step.Target.Bitboard()
	}
}

// best prefers the move that gains most at once, so that a solution ends, or else
// the move that a good player would make.
func (goalTask) best(ctx context.Context, e *Exercise) (rules.Move, error) {
	moves := e.position().Moves()
	if e.step.Gain > 0 {
		worth := map[rules.Move]int{}
		for _, m := range moves {
			worth[m] = e.attempt(m).promise()
		}
		slices.SortStableFunc(moves, func(a, b rules.Move) int { return worth[b] - worth[a] })
	} else if strongest := (engine.Player{}).Move(ctx, e.now.game); slices.Contains(moves, strongest) {
		moves = slices.Insert(moves, 0, strongest)
	}
	for _, m := range moves {
		if deadline.Err(ctx) != nil {
			return rules.NoMove, ErrTooHard
		}
		if _, fails := e.attempt(m).failure(); !fails {
			return m, nil
		}
	}
	return rules.NoMove, ErrUnsolvable
}

func (t goalTask) judge(ctx context.Context, e *Exercise, m rules.Move) []Event {
	a := e.attempt(m)
	if why, fails := a.failure(); fails {
		return []Event{why}
	}
	events := []Event{e.play(m)}
	switch {
	case a.after.IsCheckmate():
		return e.finish(append(events, e.checkmated())...)
	case e.step.Gain == 0:
		return e.finish(append(events, event(Solved, WellDone))...)
	}
	if gain := a.inHand(); gain >= e.step.Gain {
		return e.finish(append(events, event(Solved, PointsWon).withCount(gain))...)
	}
	if _, line := a.gain(tacticDepth); len(line) > 0 && e.position().Turn() != e.side {
		events = append(events, e.reply(line[0]))
	}
	if _, err := t.best(ctx, e); err != nil {
		// The move was judged right; a deeper look must not leave the learner stranded.
		return e.finish(append(events, event(Solved, WellDone))...)
	}
	return append(events, event(Right, NowCollect))
}
