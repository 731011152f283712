package judge

import "ficheall/internal/chess/engine"

// These are in centipawns. The benchmark's tuning rows chose them.
const (
	// leastLoss is the loss from which a move in a level position is poor.
	leastLoss = 120
	// leadShare is the part of a lead, or of a deficit, that is added to that, since scores wander more there.
	leadShare = 12
	// blunderLoss is about a piece for a pawn.
	blunderLoss = 200
	// plainLoss is the loss, beyond the least, that needs no second look.
	plainLoss = 250
	// mateWorth stands for a forced mate, however long.
	mateWorth = 5_000
)

// These are Lichess's measures, in points of winning chance.
const (
	mistakeChance = 10
	blunderChance = 15
)

func loss(best, played engine.Score) int {
	return int(min(max(best, -mateWorth), mateWorth) - min(max(played, -mateWorth), mateWorth))
}

// excess is how far a loss goes beyond what may be put down to the search's own errors.
func excess(best, played engine.Score) int {
	lead := int(max(played, -best, 0))
	return loss(best, played) - leastLoss - min(lead, mateWorth)/leadShare
}

func (h *hearing) isPoor() bool {
	return h.best.Depth > 0 && h.played.Depth > 0 && excess(h.best.Score, h.played.Score) >= 0
}

func (h *hearing) isSuspect() bool { return excess(h.best.Score, h.played.Score) >= -leastLoss/3 }

func (h *hearing) isBeyondDoubt() bool { return excess(h.best.Score, h.played.Score) >= plainLoss }

// isSettled reports whether a game is as good as won or lost with the move or without it.
// There only what a child can see at a glance is worth a word.
func (h *hearing) isSettled() bool {
	return !h.hasModel && h.best.Score.Chance()-h.played.Score.Chance() < mistakeChance
}

// severity calls a move a blunder if it changes the likely result, or throws a piece away however the game stands.
func severity(j *Judgement) Verdict {
	const piece = 3
	changesResult := j.Best.Chance()-j.Score.Chance() >= blunderChance
	switch {
	case j.Gain == nil && (changesResult || j.MateIn == 1):
		return Blunder
	case j.Gain != nil && j.Loss() >= blunderLoss && (changesResult || j.Gain.Net() >= piece):
		return Blunder
	}
	return Mistake
}
