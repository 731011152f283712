package present

import (
	"slices"

	"ficheall/internal/chess/judge"
	"ficheall/locales"
	"ficheall/rules"
)

// lossFacts tell how the opponent wins material.
func lossFacts(j *judge.Judgement) []fact {
	g := j.Gain
	switch g.Way {
	case judge.ByCapture:
		return captureFacts(j)
	case judge.ByPromotion:
		return promotionFacts(g)
	}
	return slices.Concat(unsavedFacts(g), replyFacts(&g.From, g.Line[0]), wayFacts(g, suffered), tollFacts(g, costs))
}

func unsavedFacts(g *judge.Gain) []fact {
	if g.Unsaved.Piece == rules.NoPiece {
		return nil
	}
	return said("cause.was-attacked", locales.Args{Piece: locales.Placed(g.Unsaved)})
}

var guardings = map[judge.Guard]locales.ID{
	judge.GuardLeft: "cause.was-guarding", judge.ShieldLeft: "cause.opens-way", judge.GuardBlocked: "cause.blocks-guard",
}

func captureFacts(j *judge.Judgement) []fact {
	g := j.Gain
	moved := locales.Args{Piece: locales.Placed(g.Prize), Other: placed(&j.Before, j.Move.From())}
	taking := locales.Args{Piece: locales.Placed(g.Prize), Other: locales.Placed(g.Mover())}
	var why locales.ID
	switch {
	case j.Cause == judge.BadTrade:
		return slices.Concat(tradeFacts(j), lastCaptureFacts(j), tollFacts(g, costs))
	case j.Cause == judge.IgnoresThreat:
		why = "cause.was-attacked"
	case j.Guard == judge.GuardLeft && moved.Piece.Piece == moved.Other.Piece:
		why = "cause.twin-was-guarding"
	case j.Cause == judge.RemovesGuard:
		why = guardings[j.Guard]
	default:
		why = "cause.not-safe"
	}
	if g.Free {
		return []fact{{why, moved}, {"cause.takes-free", taking}}
	}
	return append([]fact{{why, moved}, {"cause.takes", taking}}, tollFacts(g, costs)...)
}

// tradeFacts tell of a capture, and of the reply that takes back.
func tradeFacts(j *judge.Judgement) []fact {
	after := j.After()
	taken := locales.Args{Other: placed(&j.Before, j.Before.Captured(j.Move))}
	retaking := locales.Args{Piece: placed(after, j.Move.To()), Other: placed(after, j.Line[0].From())}
	return []fact{{"cause.you-take", taken}, {"cause.takes-back", retaking}}
}

// lastCaptureFacts tell of the learner's second capture, where that ends a trade. Its points are counted, so it must be seen.
func lastCaptureFacts(j *judge.Judgement) []fact {
	const replyAndCapture = 2
	square := j.Move.To()
	if len(j.Line) != replyAndCapture || j.Line[0].To() != square || j.Line[1].To() != square {
		return nil
	}
	retaken := j.After().Play(j.Line[0])
	return said("cause.you-retake", locales.Args{Other: placed(&retaken, square)})
}

// tolls are the messages for what a gain comes to.
type tolls struct{ later, piece, points, inReturn locales.ID }

var (
	costs   = tolls{"cause.few-more", "cause.lose-piece", "cause.lose-points", "cause.win-only"}
	rewards = tolls{"cause.would-take-more", "cause.would-win-piece", "cause.would-win-points", "cause.would-lose-only"}
)

// tollFacts name the prize, unless it has just been named or only a count of points shows the gain.
func tollFacts(g *judge.Gain, words tolls) (facts []fact) {
	if g.IsDrawnOut() {
		facts = said(words.later, locales.Args{})
	}
	if g.PrizeTellsAll() && !g.TakesPrizeAtOnce() {
		facts = append(facts, fact{words.piece, locales.Args{Piece: locales.Placed(g.Prize)}})
	} else {
		facts = append(facts, fact{words.points, locales.Args{Count: g.Won}})
	}
	if g.Paid > 0 {
		facts = append(facts, fact{words.inReturn, locales.Args{Count: g.Paid}})
	}
	return facts
}

func promotionFacts(g *judge.Gain) []fact {
	facts := said("cause.promotion", locales.Args{Other: locales.Placed(g.Attacker), Piece: locales.Placed(g.Targets[0])})
	if g.PromotionIsTaken {
		facts = append(facts, fact{"cause.costs-piece", locales.Args{Piece: locales.Placed(g.Prize)}})
	}
	return facts
}

// tactics are the messages for the shapes of a tactic.
type tactics struct{ fork, forkOfTwins, pin, skewer, discovery, trap locales.ID }

var (
	suffered = tactics{"cause.fork", "cause.fork-twins", "cause.pin", "cause.skewer", "cause.discovery", "cause.trap"}
	missed   = tactics{
		"cause.would-fork", "cause.would-fork-twins", "cause.would-pin", "cause.would-skewer", "cause.would-discover", "cause.would-trap",
	}
)

// wayFacts tell what the first move of a gain does.
func wayFacts(g *judge.Gain, words tactics) []fact {
	args := locales.Args{Piece: locales.Placed(g.Targets[0]), Other: locales.Placed(g.Targets[1])}
	switch g.Way {
	case judge.ByFork:
		if args.Piece.Piece == args.Other.Piece {
			return said(words.forkOfTwins, args)
		}
		return said(words.fork, args)
	case judge.ByPin, judge.ByPinnedHit:
		return said(words.pin, args)
	case judge.BySkewer:
		return said(words.skewer, args)
	case judge.ByDiscovery:
		args.Other = locales.Placed(g.Attacker)
		return said(words.discovery, args)
	case judge.ByTrap:
		return said(words.trap, args)
	}
	return nil
}

// MarkCause shows a poor move and the reply to it, on the board as it stood before the move.
// It does not give away a chance that was missed.
func (b *Board) MarkCause(j *judge.Judgement) {
	b.markMove(j.Move.From(), j.Move.To())
	if j.Cause.IsMiss() {
		return
	}
	b.mark(Marked, j.Squares&^j.Move.To().Bitboard())
	if len(j.Line) > 0 {
		b.Marks[j.Line[0].From()] &^= Marked
		b.markAttack(j.Line[0].From(), j.Line[0].To())
	}
}

// MarkBetter shows the better move, and for a miss the pieces that it would have won.
func (b *Board) MarkBetter(j *judge.Judgement) {
	if j.Better == rules.NoMove {
		return
	}
	if j.Cause.IsMiss() {
		b.mark(Marked, j.Squares&^j.Better.From().Bitboard()&^j.Better.To().Bitboard())
	}
	b.markMove(j.Better.From(), j.Better.To())
}
