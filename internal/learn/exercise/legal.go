package exercise

import (
	"slices"

	"ficheall/lessons"
	"ficheall/rules"
)

// Answers to "why is this move illegal?".
const (
	LabelShape        Label = "shape"
	LabelBlocked      Label = "blocked"
	LabelOwnPiece     Label = "own-piece"
	LabelKingInCheck  Label = "king-in-check"
	LabelOutOfCheck   Label = "out-of-check"
	LabelThroughCheck Label = "through-check"
	LabelHasMoved     Label = "has-moved"
	LabelTooLate      Label = "too-late"
	LabelNoCapture    Label = "no-capture"
	LabelNotYours     Label = "not-yours"
	LabelTakesKing    Label = "takes-king"
	LabelPromotion    Label = "promotion"
	LabelGameOver     Label = "game-over"
)

var labelReasons = map[Label][]rules.Reason{
	LabelShape: {
		rules.WrongShape, rules.SameSquare, rules.PawnBackward, rules.PawnSideways, rules.PawnTooFar, rules.PawnDoubleStep,
	},
	LabelBlocked:  {rules.Blocked, rules.PawnBlocked, rules.CastleBlocked},
	LabelOwnPiece: {rules.OwnPiece},
	LabelKingInCheck: {
		rules.KingNextToKing, rules.KingTakesGuarded, rules.KingIntoCheck, rules.DoubleCheck, rules.StillInCheck,
		rules.EnPassantExposesKing, rules.Pinned, rules.CastleIntoCheck,
	},
	LabelOutOfCheck:   {rules.CastleInCheck},
	LabelThroughCheck: {rules.CastleThroughCheck},
	LabelHasMoved:     {rules.CastleKingMoved, rules.CastleNoRook, rules.CastleRookMoved, rules.CastleNoRight},
	LabelTooLate:      {rules.EnPassantUnavailable},
	LabelNoCapture:    {rules.PawnNothingToCapture},
	LabelNotYours:     {rules.NotYourPiece, rules.EmptySquare},
	LabelTakesKing:    {rules.CaptureKing},
	LabelPromotion:    {rules.PromotionNeeded, rules.PromotionPiece, rules.PromotionEarly},
	LabelGameOver:     {rules.GameOver},
}

// newLegalTask asks whether a move is legal and, if it is not, why.
func newLegalTask(step *lessons.Step) task {
	game, m := step.Game(), step.Move
	p, verdict := game.Position(), game.Explain(m)
	legal := verdict.Legal() || verdict.Reason == rules.PromotionNeeded
	why := Explain(Noted, p, verdict)
	if legal {
		why = moveEvent(Noted, MayMove, p, m)
		switch {
		case p.IsCastling(verdict.Move):
			why.Code, why.Line = MayCastle, []rules.Move{verdict.Move}
		case p.IsEnPassant(m):
			why.Code = MayEnPassant
		}
	}
	rounds := []round{{IsItLegal, []choice{
		{Option{Label: LabelYes}, legal, []Event{why}},
		{Option{Label: LabelNo}, !legal, []Event{why}},
	}}}
	if legal {
		return legalTask{choiceTask{rounds, m}}
	}
	asked := round{question: WhyIllegal}
	for label, reasons := range labelReasons {
		if slices.Contains(reasons, verdict.Reason) {
			asked.choices = []choice{{Option{Label: label}, true, []Event{why}}}
		}
	}
	for _, label := range untrueLabels(p, m, verdict.Reason) {
		if len(asked.choices) < 3 && label != asked.choices[0].Label {
			asked.choices = append(asked.choices, choice{Option{Label: label}, false, []Event{why}})
		}
	}
	// The right answer's place varies with the position, but is the same each time.
	place := (p.Occupied().Count() + int(m.From()) + int(m.To())) % len(asked.choices)
	asked.choices[0], asked.choices[place] = asked.choices[place], asked.choices[0]
	return legalTask{choiceTask{append(rounds, asked), m}}
}

// untrueLabels lists the most tempting answers that are certainly false. A move
// may break several rules, and a child who names any of them must not be wrong.
func untrueLabels(p *rules.Position, m rules.Move, reason rules.Reason) (labels []Label) {
	offer := func(label Label, untrue bool) {
		if untrue {
			labels = append(labels, label)
		}
	}
	from, to, piece := m.From(), m.To(), p.At(m.From())
	us, order := p.Turn(), rules.Reasons()
	passed := func(r rules.Reason) bool { return slices.Index(order, reason) > slices.Index(order, r) }
	switch {
	case passed(rules.WrongPiece) && !passed(rules.CastleIntoCheck):
		crossed := rules.Between(from, to)
		offer(LabelThroughCheck, crossed.Count() == 1 && p.Attackers(us.Other(), crossed.First()) == 0)
		offer(LabelHasMoved, passed(rules.CastleNoRight))
		offer(LabelOutOfCheck, !p.InCheck())
		offer(LabelBlocked, passed(rules.CastleBlocked))
	case passed(rules.WrongPiece):
		// A child may fairly say that the other king is in the way.
		isClear := rules.Between(from, to)&p.Occupied() == 0 && reason != rules.KingNextToKing
		offer(LabelBlocked, isClear && (p.At(to) == rules.NoPiece || passed(rules.OwnPiece)))
		offer(LabelShape, passed(rules.PawnNothingToCapture) || reason == rules.PawnBlocked && p.At(to) == rules.NoPiece)
		after := p.Play(m)
		offer(LabelKingInCheck, p.King(us) != rules.NoSquare && !p.InCheck() && after.Attackers(us.Other(), after.King(us)) == 0)
	}
	offer(LabelOwnPiece, !p.Side(us).Has(to))
	offer(LabelNotYours, piece != rules.NoPiece && piece.Color() == us)
	offer(LabelTakesKing, p.At(to).Kind() != rules.King)
	return labels
}
