package progress

import (
	"cmp"
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

const (
	// slipsForAdvice of one sort, within adviceMemory, suggest a lesson.
	slipsForAdvice = 3
	adviceMemory   = 30 * 24 * time.Hour
)

// MateLesson is the id of the lesson that teaches checkmate.
const MateLesson = "marbhshainn"

var pieceLessons = map[rules.Kind]string{
	rules.King: "ri", rules.Queen: "banrion", rules.Rook: "caiseal",
	rules.Bishop: "easpag", rules.Knight: "ridire", rules.Pawn: "ceithearnach",
}

// remedies lists the faults that each lesson helps with.
var remedies = []struct {
	lesson  string
	reasons []rules.Reason
	codes   []exercise.Code
}{
	{"cearnoga", []rules.Reason{rules.OffBoard}, []exercise.Code{
		exercise.OtherSquare, exercise.NoStarThere, exercise.IsLight, exercise.IsDark,
		exercise.OtherFile, exercise.OtherRank, exercise.OtherDiagonal,
	}},
	{"ceithearnach", []rules.Reason{
		rules.PawnBackward, rules.PawnSideways, rules.PawnTooFar, rules.PawnDoubleStep, rules.PawnBlocked, rules.PawnNothingToCapture,
	}, []exercise.Code{exercise.PawnPast}},
	{"ri", []rules.Reason{rules.KingNextToKing}, nil},
	{"gabhail", []rules.Reason{rules.OwnPiece}, []exercise.Code{
		exercise.NothingTaken, exercise.WrongPieceTaken, exercise.NoAttack, exercise.NotAttacking, exercise.NotAttacked,
	}},
	{"slan", nil, []exercise.Code{
		exercise.WouldBeTaken, exercise.NoGuard, exercise.MovedNotGuarded, exercise.NotGuarding, exercise.HasGuard,
	}},
	{"malartu", nil, []exercise.Code{exercise.BadTrade, exercise.EvenTrade, exercise.WinsNothing, exercise.WinsLess}},
	{"sainn", []rules.Reason{rules.CaptureKing, rules.KingIntoCheck, rules.KingTakesGuarded}, []exercise.Code{
		exercise.NoCheck, exercise.KingNotPrey, exercise.ItIsNeither,
	}},
	{"as-sainn", []rules.Reason{rules.StillInCheck, rules.DoubleCheck}, []exercise.Code{
		exercise.NotKingMove, exercise.NotBlock, exercise.CheckerStays, exercise.ItIsCheck,
	}},
	{MateLesson, nil, []exercise.Code{
		exercise.KingEscapes, exercise.CheckerTaken, exercise.CheckBlocked, exercise.NotEvenCheck, exercise.ItIsCheckmate,
	}},
	{"leamhshainn", nil, []exercise.Code{
		exercise.IsStalemate, exercise.ItIsStalemate, exercise.CanStillMove, exercise.CheckNoStalemate,
	}},
	{"caisliu", []rules.Reason{
		rules.CastleKingMoved, rules.CastleNoRook, rules.CastleRookMoved, rules.CastleNoRight, rules.CastleBlocked,
		rules.CastleInCheck, rules.CastleThroughCheck, rules.CastleIntoCheck,
	}, []exercise.Code{exercise.NotCastling, exercise.OtherSide, exercise.MayCastle}},
	{"en-passant", []rules.Reason{rules.EnPassantUnavailable, rules.EnPassantExposesKing}, []exercise.Code{
		exercise.NotEnPassant, exercise.MayEnPassant,
	}},
	{"ardu", []rules.Reason{rules.PromotionNeeded, rules.PromotionPiece, rules.PromotionEarly}, []exercise.Code{
		exercise.NoPromotion, exercise.OtherPromotion,
	}},
	{"nodaireacht", []rules.Reason{rules.WrongPiece, rules.NoSuchPiece, rules.Ambiguous}, []exercise.Code{
		exercise.OtherMove, exercise.UseLetter, exercise.WroteOther,
	}},
	{"teannta", []rules.Reason{rules.Pinned}, []exercise.Code{exercise.NoPin, exercise.NotPinned}},
}

// Lesson returns the id of the built-in lesson that helps with a fault, or "" if
// the fault shows no gap, as a slip of the finger does not.
func (f Fault) Lesson() string {
	if f.Reason == rules.WrongShape || f.Reason == rules.Blocked || f.Code == exercise.MayMove {
		return pieceLessons[f.Piece]
	}
	for _, remedy := range remedies {
		if slices.Contains(remedy.reasons, f.Reason) || slices.Contains(remedy.codes, f.Code) {
			return remedy.lesson
		}
	}
	return ""
}

// Advice is a lesson worth taking, and the number of slips that say so.
type Advice struct {
	Lesson string
	Slips  int
}

// Advice returns the lessons that recent slips point to, the most needed first.
// Reaching the end of a lesson wipes its slate.
func (r *Record) Advice(now time.Time) []Advice {
	counts := map[string]int{}
	for _, slip := range r.Slips {
		if now.Sub(slip.At) > adviceMemory {
			continue
		}
		if lesson := slip.Lesson(); lesson != "" && slip.At.After(r.Place(lesson).Ended) {
			counts[lesson]++
		}
	}
	var advice []Advice
	for lesson, slips := range counts {
		if slips >= slipsForAdvice {
			advice = append(advice, Advice{lesson, slips})
		}
	}
	slices.SortFunc(advice, func(a, b Advice) int { return cmp.Or(b.Slips-a.Slips, cmp.Compare(a.Lesson, b.Lesson)) })
	return advice
}
