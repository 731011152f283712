package exercise

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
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
	// wantsSafety is set if the move must lose nothing.
	wantsSafety bool
	// answers remembers what best has found for each FEN, since every verdict needs it.
	answers map[string]rules.Move
}

func newGoalTask(step *lessons.Step) task {
	return moving{&goalTask{
		goals: step.Goals, target: step.Target, gain: step.Gain, becomes: step.Becomes, start: step.Game().Position(),
		wantsSafety: hasGoal(step, lessons.LoseNothing), answers: map[string]rules.Move{},
	}}
}

// weighs reports whether the step asks what a move is worth, and not only what it does.
func (t *goalTask) weighs() bool { return t.wantsSafety || t.gain > 0 }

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
	lessons.Defend, lessons.Fork, lessons.Pin, lessons.Skewer, lessons.DiscoveredAttack, lessons.Develop, lessons.Centre,
}

// failure tests what the first move does. What a move is worth is for [goalTask.rule].
func (a attemptedMove) failure() (Event, bool) {
	if a.followsUp {
		return Event{}, false
	}
	mates := a.after.IsCheckmate()
	for _, goal := range a.aim.goals {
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

func (t *goalTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	a := t.attempted(at, m, engine.NewCounter(ctx, judgingNodes))
	ruled, err := t.rule(ctx, at, a)
	if err == nil && t.dawdles(ctx, at, a, &ruled) {
		ruled = refusal(moveEvent(Noted, WinItNow, a.before, m))
	}
	var inHand int
	if !ruled.refused && t.gain > 0 {
		inHand = a.inHand()
		if inHand < t.gain && ruled.defence == nil {
			_, ruled.defence = a.net(tacticDepth)
		}
	}
	switch {
	case err != nil || a.counter.GaveUp():
		return only(Noted, Undecided)
	case ruled.refused:
		return []Event{ruled.why}
	}
	events := []Event{at.play(m)}
	switch {
	case a.after.IsCheckmate():
		return at.finish(append(events, at.checkmated())...)
	case t.gain == 0:
		return at.finish(append(events, NewEvent(Solved, WellDone))...)
	case inHand >= t.gain && inHand < a.wonBy(a.after):
		return at.finish(append(events, NewEvent(Solved, PointsKept).withCount(inHand))...)
	case inHand >= t.gain:
		return at.finish(append(events, NewEvent(Solved, PointsWon).withCount(inHand))...)
	}
	if a.isReply(ruled.defence) {
		events = append(events, at.reply(ruled.defence[0]))
	}
	return append(events, t.prompt(ctx, at))
}

// prompt asks for the next move, and speaks of a capture only if that is what comes next.
func (t *goalTask) prompt(ctx context.Context, at *track) Event {
	next, err := t.best(ctx, at)
	switch {
	case err != nil:
		// The move was judged right; a deeper look must not leave the learner stranded.
		at.now.solved = true
		return NewEvent(Solved, WellDone)
	case at.position().Captured(next) == rules.NoSquare:
		return NewEvent(Right, KeepGoing)
	}
	return NewEvent(Right, NowCollect)
}
