package present

import (
	"slices"

	"ficheall/internal/chess/judge"
	"ficheall/locales"
	"ficheall/rules"
)

// missFacts tell what could have been won, and how.
func missFacts(j *judge.Judgement) []fact {
	better, g := moveArgs(&j.Before, j.Better), j.Gain
	becomes := becomesFacts(&j.Before, j.Better)
	switch {
	case j.MateIn == 1:
		return append(said("cause.could-mate", better), becomes...)
	case j.MateIn > 1:
		return append([]fact{{"cause.could-mate-soon", locales.Args{Count: j.MateIn}}, {"cause.first-move", better}}, becomes...)
	case promotesOtherwise(j) && len(g.Line) == 1:
		return said("cause.could-become", better)
	case promotesOtherwise(j):
		return append(said("cause.could-become", better), tollFacts(g, rewards)...)
	case g.Free && j.Better.To() != j.Move.To():
		return append(said("cause.could-take-free", locales.Args{Piece: better.Piece, Other: locales.Placed(g.Prize)}), becomes...)
	case g.Way == judge.ByPromotion:
		promotion := locales.Args{Other: locales.Placed(g.Attacker), Piece: locales.Placed(g.Targets[0])}
		facts := append(couldFacts(j), fact{"cause.would-promote", promotion})
		if g.PromotionIsTaken {
			facts = append(facts, tollFacts(g, rewards)...)
		}
		return facts
	}
	return slices.Concat(retakenFacts(j), couldFacts(j), becomes, wayFacts(g, missed), tollFacts(g, rewards))
}

// promotesOtherwise reports whether the better move is the same promotion, to another piece.
func promotesOtherwise(j *judge.Judgement) bool {
	return j.Better.From() == j.Move.From() && j.Better.To() == j.Move.To()
}

// tookInstead is the piece that the child took, if it is the prize or looks just like it.
func tookInstead(j *judge.Judgement) (locales.Placed, bool) {
	taken := placed(&j.Before, j.Before.Captured(j.Move))
	return taken, taken.Piece != rules.NoPiece && taken.Piece == j.Gain.Prize.Piece
}

// retakenFacts tell a child who took such a piece what that way of taking it costs.
func retakenFacts(j *judge.Judgement) []fact {
	_, took := tookInstead(j)
	if !took || len(j.Line) == 0 || j.After().Captured(j.Line[0]) != j.Move.To() {
		return nil
	}
	return tradeFacts(j)
}

// couldFacts tell the better move. If the child took the same piece, its squares show how it differs.
func couldFacts(j *judge.Judgement) []fact {
	position, m := &j.Before, j.Better
	args := locales.Args{Piece: placed(position, m.From()), Square: m.To(), Other: placed(position, position.Captured(m))}
	switch after := position.Play(m); {
	case args.Other.Piece != rules.NoPiece && m.To() != j.Move.To():
		return said("cause.could-take", args)
	case after.Checkers().Has(m.To()):
		return said("cause.could-check", args)
	}
	return said("cause.could-go", args)
}

func nudgeFacts(j *judge.Judgement) []fact {
	switch {
	case !j.Cause.IsMiss():
		return causeFacts(j)
	case j.MateIn == 1:
		return said("cause.can-mate", locales.Args{})
	case j.MateIn > 1:
		return said("cause.can-mate-soon", locales.Args{Count: j.MateIn})
	}
	return append(retakenFacts(j), chanceFact(j))
}

// chanceFact says what there is to win, and never asks for what the child has just done.
func chanceFact(j *judge.Judgement) fact {
	g, prize := j.Gain, locales.Args{Other: locales.Placed(j.Gain.Prize)}
	taken, took := tookInstead(j)
	switch {
	case promotesOtherwise(j):
		return fact{id: "cause.can-become"}
	case took && taken == prize.Other:
		return fact{"cause.can-take-better", prize}
	case took && g.PrizeTellsAll():
		return fact{"cause.can-win-twin", prize}
	case g.Free:
		return fact{"cause.can-take-free", prize}
	case g.Way == judge.ByPromotion && j.Move.Promotion() == rules.NoKind:
		return fact{id: "cause.can-promote"}
	case g.Way != judge.ByPromotion && g.PrizeTellsAll():
		return fact{"cause.can-win-piece", prize}
	}
	return fact{"cause.can-win-points", locales.Args{Count: g.Net()}}
}
