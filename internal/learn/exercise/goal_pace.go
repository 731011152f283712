package exercise

import "context"

// This file keeps a learner from putting off a capture for ever. Each waiting move may give
// up too little to be faulted, and yet a few of them throw the win away.

// leisurelyMoves is how many of a step's moves may win its points as slowly as they like.
const leisurelyMoves = 2

// pace is how soon a move has the step's points in hand.
type pace int

const (
	winsNow pace = iota
	winsNext
	winsLater
)

func (a attemptedMove) pace() pace {
	const replyAndCapture = 2
	switch {
	case a.after.IsCheckmate() || a.inHand() >= a.aim.gain:
		return winsNow
	case a.points(replyAndCapture) >= a.aim.gain:
		return winsNext
	}
	return winsLater
}

// dawdles reports whether a late move has nothing against it but that it is slower than the
// step's answer, or that no search shows it winning the points.
func (t *goalTask) dawdles(ctx context.Context, at *track, a attemptedMove, ruled *ruling) bool {
	if at.now.moves < leisurelyMoves {
		return false
	}
	if ruled.refused {
		return ruled.why.Code == NotBest
	}
	model, err := t.best(ctx, at)
	if err != nil || a.move == model {
		return false
	}
	// Slow moves could follow one another without end, even where the answer is slow too.
	its := a.pace()
	return its == winsLater || its > t.attempted(at, model, a.counter).pace()
}
