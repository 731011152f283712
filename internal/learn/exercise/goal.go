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
type goalTask struct {
	goals   []lessons.Goal
	target  rules.Square
	gain    int
	becomes rules.Kind
	// start is where the points that are won are counted from.
	start *rules.Position
}

func newGoalTask(step *lessons.Step) task {
	return moving{&goalTask{step.Goals, step.Target, step.Gain, step.Becomes, step.Game().Position()}}
}

// attemptedMove is a legal move under judgement.
type attemptedMove struct {
	game          *rules.Game
	move          rules.Move
	before, after *rules.Position
	us, them      rules.Color
	// aim is set for a move that has goals to meet, and followsUp if it is not the first.
	aim       *goalTask
	followsUp bool
	// counter is set with aim. Once it has given up, no verdict on the move can be trusted.
	counter *engine.Counter
}

func attempted(game *rules.Game, m rules.Move) attemptedMove {
	before := game.Position()
	after := before.Play(m)
	return attemptedMove{game: game, move: m, before: before, after: &after, us: before.Turn(), them: before.Turn().Other()}
}

func (t *goalTask) attempted(at *track, m rules.Move, counter *engine.Counter) attemptedMove {
	a := attempted(at.now.game, m)
	a.aim, a.followsUp, a.counter = t, at.now.moves > 0, counter
	return a
}

// wrong speaks of the moved piece on its new square.
func (a attemptedMove) wrong(code Code) Event {
	ev := moveEvent(Wrong, code, a.before, a.move)
	ev.Piece = on(a.after, a.move.To())
	return ev
}

// goalTest gives the reason why a move fails a goal, and whether it does.
type goalTest func(a attemptedMove) (why Event, fails bool)

var goalTests = map[lessons.Goal]goalTest{
	lessons.GiveCheck:        attemptedMove.givesNoCheck,
	lessons.MoveKing:         attemptedMove.leavesKing,
	lessons.Block:            attemptedMove.blocksNothing,
	lessons.TakeChecker:      attemptedMove.leavesChecker,
	lessons.Take:             attemptedMove.missesCapture,
	lessons.Attack:           attemptedMove.missesAttack,
	lessons.Defend:           attemptedMove.missesDefence,
	lessons.LoseNothing:      attemptedMove.losesMaterial,
	lessons.WinMaterial:      attemptedMove.winsTooLittle,
	lessons.StopMate:         attemptedMove.allowsMate,
	lessons.Castle:           castles(2, 6),
	lessons.CastleKingside:   castles(6),
	lessons.CastleQueenside:  castles(2),
	lessons.EnPassant:        attemptedMove.missesEnPassant,
	lessons.Promote:          attemptedMove.missesPromotion,
	lessons.Stalemate:        attemptedMove.missesStalemate,
	lessons.NoStalemate:      attemptedMove.stalemates,
	lessons.Draw:             attemptedMove.missesDraw,
	lessons.Fork:             attemptedMove.missesFork,
	lessons.Pin:              attemptedMove.missesPin,
	lessons.Skewer:           attemptedMove.missesSkewer,
	lessons.DiscoveredAttack: attemptedMove.uncoversNothing,
	lessons.DiscoveredCheck:  attemptedMove.uncoversNoCheck,
	lessons.DoubleCheck:      attemptedMove.missesDoubleCheck,
	lessons.Develop:          attemptedMove.developsNothing,
	lessons.Centre:           attemptedMove.missesCentre,
}

// meansToAnEnd are the goals that checkmate beats, so it is right for them too.
var meansToAnEnd = []lessons.Goal{
	lessons.Defend, lessons.LoseNothing, lessons.WinMaterial, lessons.Fork, lessons.Pin, lessons.Skewer,
	lessons.DiscoveredAttack, lessons.Develop, lessons.Centre,
}

func (a attemptedMove) failure() (Event, bool) {
	goals := a.aim.goals
	if a.followsUp {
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

func (t *goalTask) show(at *track, s *State) {
	if at.now.moves == 0 {
		s.Marks |= t.target.Bitboard()
	}
}

// best prefers the move that gains most at once, so that a solution ends, or else
// the move that a good player would make.
func (t *goalTask) best(ctx context.Context, at *track) (rules.Move, error) {
	moves := at.position().Moves()
	counter := engine.NewCounter(ctx, solvingNodes)
	if t.gain > 0 {
		worth := map[rules.Move]int{}
		for _, m := range moves {
			worth[m] = t.attempted(at, m, counter).promise()
		}
		slices.SortStableFunc(moves, func(a, b rules.Move) int { return worth[b] - worth[a] })
	} else if strongest := (engine.Player{}).Move(ctx, at.now.game); slices.Contains(moves, strongest) {
		moves = slices.Insert(moves, 0, strongest)
	}
	for _, m := range moves {
		_, fails := t.attempted(at, m, counter).failure()
		if counter.GaveUp() || deadline.Err(ctx) != nil {
			return rules.NoMove, ErrTooHard
		}
		if !fails {
			return m, nil
		}
	}
	return rules.NoMove, ErrUnsolvable
}

func (t *goalTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	a := t.attempted(at, m, engine.NewCounter(ctx, judgingNodes))
	why, fails := a.failure()
	var inHand int
	var defence []rules.Move
	if !fails && t.gain > 0 {
		inHand = a.inHand()
		if inHand < t.gain {
			_, defence = a.gain(tacticDepth)
		}
	}
	switch {
	case a.counter.GaveUp():
		return only(Noted, Undecided)
	case fails:
		return []Event{why}
	}
	events := []Event{at.play(m)}
	switch {
	case a.after.IsCheckmate():
		return at.finish(append(events, at.checkmated())...)
	case t.gain == 0:
		return at.finish(append(events, NewEvent(Solved, WellDone))...)
	case inHand >= t.gain:
		return at.finish(append(events, NewEvent(Solved, PointsWon).withCount(inHand))...)
	}
	if len(defence) > 0 && at.position().Turn() != at.side {
		events = append(events, at.reply(defence[0]))
	}
	if _, err := t.best(ctx, at); err != nil {
		// The move was judged right; a deeper look must not leave the learner stranded.
		return at.finish(append(events, NewEvent(Solved, WellDone))...)
	}
	return append(events, NewEvent(Right, NowCollect))
}
