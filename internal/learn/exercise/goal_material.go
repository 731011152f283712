package exercise

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// This file counts the points that a move wins or loses. The count is exact but short-sighted,
// so goal_verdict.go asks the judge as well.

// tacticDepth covers the defence, the blow that a fork or pin threatened, and the
// answer to that. Captures are then followed to their end.
const tacticDepth = 3

// The positions that may be counted to judge one move, and to find a right one.
const (
	judgingNodes = 3_000_000
	solvingNodes = 6_000_000
)

// net is the points that the move wins from the position as it stands, once the opponent
// has done their best for some plies, and the line in which they do.
func (a attemptedMove) net(plies int) (int, []rules.Move) {
	theirs, line := a.counter.Material(a.after, plies)
	return engine.Spoils(a.before, a.move) - theirs, line
}

// points is what will have been won since the exercise began, after some plies.
func (a attemptedMove) points(plies int) int {
	return a.wonBy(a.after) - a.counter.Gain(a.after, plies)
}

// wonBy is the change in points on the board between the exercise's start and a position.
func (a attemptedMove) wonBy(p *rules.Position) int {
	return engine.Balance(p, a.us) - engine.Balance(a.aim.start, a.us)
}

// inHand is the points that have been taken and will not be lost again. A piece
// that a checking fork is sure to win is not in hand yet.
func (a attemptedMove) inHand() int { return min(a.points(0), a.wonBy(a.after)) }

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

// addsUp reports whether, by the count, the move is as safe and wins as much as the step asks.
func (a attemptedMove) addsUp() bool {
	if _, mated := a.allowsMate(); mated {
		return false
	}
	if a.aim.wantsSafety && !a.followsUp && a.points(0) < 0 {
		return false
	}
	// A spite check may only have pushed the gain out of sight.
	return a.aim.gain == 0 || a.points(tacticDepth) >= a.aim.gain || a.points(tacticDepth+1) >= a.aim.gain
}

// plainShortfall gives the reason why a move does not add up, if the next few captures show it.
func (a attemptedMove) plainShortfall() (Event, bool) {
	if why, mated := a.allowsMate(); mated {
		return why, true
	}
	if a.after.IsStalemate() {
		return stalemated(a.before, a.move), true
	}
	atOnce, captures := a.net(0)
	later, _ := a.net(tacticDepth)
	isAnswered := a.isCapture(captures)
	isRetaken := isAnswered && captures[0].To() == a.move.To() && a.before.Captured(a.move) != rules.NoSquare
	winsAtOnce := engine.Spoils(a.before, a.move) > 0 && atOnce > 0 && atOnce == later
	switch {
	case atOnce < 0 && isRetaken && atOnce > -engine.MateGain/2:
		return a.wrong("").answeredBy(BadTrade, captures[0]).withCount(-atOnce), true
	case atOnce < 0 && isAnswered:
		return a.wrong("").answeredBy(WouldBeTaken, captures[0]), true
	case atOnce < 0 && a.isReply(captures):
		return a.wrong("").answeredBy(Defended, captures[0]), true
	case winsAtOnce && isAnswered:
		return a.wrong("").answeredBy(WinsLessTaken, captures[0]).withCount(atOnce), true
	case winsAtOnce:
		return a.wrong(WinsLess).withCount(atOnce), true
	case atOnce == 0 && later == 0 && isRetaken:
		return a.wrong("").answeredBy(EvenTrade, captures[0]), true
	}
	return Event{}, false
}

// isReply reports whether a line starts with a move of the opponent's, who on a teaching board may have none.
func (a attemptedMove) isReply(line []rules.Move) bool {
	return len(line) > 0 && line[0] != rules.NoMove && a.after.At(line[0].From()).Color() == a.them
}

func (a attemptedMove) isCapture(line []rules.Move) bool {
	return a.isReply(line) && a.after.Captured(line[0]) != rules.NoSquare
}
