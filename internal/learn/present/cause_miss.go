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
	return slices.Concat(couldFacts(j), becomes, wayFacts(g, missed), tollFacts(g, rewards))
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
	switch g := j.Gain; {
	case !j.Cause.IsMiss():
		return causeFacts(j)
	case j.MateIn == 1:
		return said("cause.can-mate", locales.Args{})
	case j.MateIn > 1:
		return said("cause.can-mate-soon", locales.Args{Count: j.MateIn})
	case g.Free:
		return said("cause.can-take-free", locales.Args{Other: locales.Placed(g.Prize)})
	case g.Way == judge.ByPromotion:
		return said("cause.can-promote", locales.Args{})
	case g.PrizeTellsAll():
		return said("cause.can-win-piece", locales.Args{Other: locales.Placed(g.Prize)})
	}
	return said("cause.can-win-points", locales.Args{Count: j.Gain.Net()})
}
