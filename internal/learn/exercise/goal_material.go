package exercise

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// tacticDepth covers the defence, the blow that a fork or pin threatened, and the
// answer to that. Captures are then followed to their end.
const tacticDepth = 3

// The positions that may be searched to judge one move, and to find a right one.
const (
	judgingNodes = 3_000_000
	solvingNodes = 6_000_000
)

// gain is the points won since the exercise began, once the opponent has done
// their best for some plies, and the line in which they do.
func (a attemptedMove) gain(plies int) (int, []rules.Move) {
	theirs, line := a.counter.Material(a.after, plies)
	return a.taken() - theirs, line
}

// points is gain without the line, which costs a search of its own.
func (a attemptedMove) points(plies int) int { return a.taken() - a.counter.Gain(a.after, plies) }

// taken is the change in points on the board since the exercise began.
func (a attemptedMove) taken() int {
	return engine.Balance(a.after, a.us) - engine.Balance(a.aim.start, a.us)
}

// inHand is the points that have been taken and will not be lost again. A piece
// that a checking fork is sure to win is not in hand yet.
func (a attemptedMove) inHand() int { return min(a.points(0), a.taken()) }

// promise orders moves by how soon they win the points, then by how many.
func (a attemptedMove) promise() int {
	if a.after.IsCheckmate() {
		return 2 * engine.MateGain
	}
	now := a.inHand()
	if now >= a.aim.gain {
		return engine.MateGain + now
	}
	return min(a.points(2), a.aim.gain)*20 + now
}

func (a attemptedMove) losesMaterial() (Event, bool) {
	if why, mated := a.allowsMate(); mated {
		return why, true
	}
	gain, line := a.gain(0)
	if gain >= 0 {
		return Event{}, false
	}
	return a.loss(gain, line), true
}

// loss says how the points go.
func (a attemptedMove) loss(gain int, line []rules.Move) Event {
	switch {
	case a.after.IsStalemate():
		return stalemated(a.before, a.move)
	case len(line) == 0 || a.after.At(line[0].From()).Color() != a.them:
		return a.wrong(WinsNothing)
	case a.after.Captured(line[0]) == rules.NoSquare:
		return a.wrong("").answeredBy(Defended, line[0])
	case a.before.Captured(a.move) != rules.NoSquare && line[0].To() == a.move.To() && gain > -engine.MateGain/2:
		return a.wrong("").answeredBy(BadTrade, line[0]).withCount(-gain)
	}
	return a.wrong("").answeredBy(WouldBeTaken, line[0])
}

func (a attemptedMove) winsTooLittle() (Event, bool) {
	want := a.aim.gain
	gain, line := a.gain(tacticDepth)
	if gain >= want {
		return Event{}, false
	}
	// A spite check may only have pushed the gain out of sight.
	if a.points(tacticDepth+1) >= want {
		return Event{}, false
	}
	if why, mated := a.allowsMate(); mated {
		return why, true
	}
	atOnce, captures := a.gain(0)
	retaken := len(captures) > 0 && captures[0].To() == a.move.To() && a.before.Captured(a.move) != rules.NoSquare
	switch {
	case atOnce < 0:
		return a.loss(atOnce, captures), true
	case gain > 0 && gain == atOnce && len(captures) > 0 && a.after.Captured(captures[0]) != rules.NoSquare:
		return a.wrong("").answeredBy(WinsLessTaken, captures[0]).withCount(gain), true
	case gain > 0:
		return a.wrong(WinsLess).withCount(gain), true
	case atOnce == 0 && retaken:
		return a.wrong("").answeredBy(EvenTrade, captures[0]), true
	case atOnce > 0 || a.followsUp || len(a.aim.goals) > 1:
		// It looks like a win, so the defence is worth showing.
		return a.loss(gain, line), true
	}
	return a.wrong(WinsNothing), true
}
