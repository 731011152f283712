package classroom

import (
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
	"ficheall/rules"
)

// Gap is the point that a slip shows was missed. The zero Gap is a slip that shows none.
type Gap struct{ id locales.ID }

// Say states the point as the teacher might put it to the class.
func (g Gap) Say(p present.Presenter) string {
	if g.id == "" {
		return ""
	}
	return p.Text(g.id)
}

// wrongAnswer is the gap of a slip about which no more is known.
var wrongAnswer = Gap{"class.gap.wrong-answer"}

// gapOf gives the very rule that was broken if the lesson teaches several, and
// otherwise the lesson's main point.
func gapOf(f progress.Fault) Gap {
	lesson := f.Lesson()
	if lesson == "" {
		return Gap{}
	}
	switch f.Reason {
	case rules.Blocked:
		return Gap{"class.gap.blocked"}
	case rules.PawnBackward, rules.PawnSideways:
		return Gap{"class.gap.pawn-forwards"}
	case rules.PawnTooFar, rules.PawnDoubleStep:
		return Gap{"class.gap.pawn-steps"}
	case rules.KingNextToKing:
		return Gap{"class.gap.kings-apart"}
	case rules.OwnPiece:
		return Gap{"class.gap.own-piece"}
	case rules.CaptureKing:
		return Gap{"class.gap.capture-king"}
	case rules.KingIntoCheck, rules.KingTakesGuarded:
		return Gap{"class.gap.into-check"}
	case rules.StillInCheck, rules.DoubleCheck:
		return Gap{"class.gap.still-in-check"}
	case rules.CastleKingMoved, rules.CastleRookMoved, rules.CastleNoRight, rules.CastleNoRook:
		return Gap{"class.gap.castle-moved"}
	case rules.CastleBlocked:
		return Gap{"class.gap.castle-blocked"}
	case rules.CastleInCheck, rules.CastleThroughCheck, rules.CastleIntoCheck:
		return Gap{"class.gap.castle-check"}
	}
	return Gap{locales.ID("class.gap.lesson." + lesson)}
}
