package skill

import (
	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/exercise"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

type (
	reasons = []rules.Reason
	codes   = []exercise.Code
	causes  = []judge.Cause
	misses  = []miss
	themes  = []puzzles.Theme
	alsoIn  = []string
	sooner  = []string
)

var (
	// Checkmate is knowing when a king has no way out.
	Checkmate = &Gap{
		Lesson: "marbhshainn", Point: "class.gap.lesson.marbhshainn", causes: causes{judge.MissesMate}, alsoIn: alsoIn{"rang-cuil"},
		codes: codes{exercise.KingEscapes, exercise.CheckerTaken, exercise.CheckBlocked, exercise.NotEvenCheck, exercise.ItIsCheckmate, exercise.MissedMate},
	}
	// MateInTwo is planning a mate.
	MateInTwo = &Gap{Lesson: "dha-bheart", Point: "skill.plan-mate"}
	// AsAsked is whatever a step asks, where its wrong answers say no more than that.
	// A report quotes the step in place of a point.
	AsAsked = &Gap{
		Point: "class.gap.wrong-answer",
		codes: codes{
			exercise.Authored, exercise.NobodyThere, exercise.SomeoneElse, exercise.NotOwnPiece, exercise.NotTheirPiece, exercise.DeadEnd,
			exercise.RaceLost, exercise.AllLost, exercise.NobodyCan, exercise.OutOfMoves, exercise.GameDrawn, exercise.GameLost,
			exercise.StarRaceLost, exercise.StarRaceTied,
			exercise.NotHeld,
		},
	}
	// trading also stands for a tactics puzzle whose themes name no other skill.
	trading = &Gap{
		Lesson: "malartu", Point: "class.gap.lesson.malartu",
		codes:  codes{exercise.BadTrade, exercise.EvenTrade, exercise.WinsNothing, exercise.WinsLessTaken},
		causes: causes{judge.BadTrade, judge.LosesMaterial},
	}
)

// moving is knowing the shape of a piece's move.
func moving(piece rules.Kind, lesson string, point locales.ID) *Gap {
	return &Gap{Lesson: lesson, Point: point, piece: piece, reasons: reasons{rules.WrongShape}, codes: codes{exercise.MayMove}}
}

// notJumping is knowing that a piece stops at another.
func notJumping(piece rules.Kind, lesson string) *Gap {
	return &Gap{Lesson: lesson, Point: "class.gap.blocked", piece: piece, reasons: reasons{rules.Blocked}}
}

// gaps are the one table: every lesson that it names teaches a [Skill]. They are tried in
// order, so of a puzzle's themes the one that comes first here counts.
var gaps = []*Gap{
	{
		Lesson: "gabhal", Point: "class.gap.lesson.gabhal", themes: themes{"fork"}, alsoIn: alsoIn{"gabhal-ridire", "gabhal-banriona", "gabhal-eile"},
		codes: codes{exercise.ForksOne, exercise.AttacksNothing}, misses: misses{missesFork}, sooner: sooner{"malartu"},
	},
	{Lesson: "stop-gabhal", Point: "skill.see-fork", causes: causes{judge.AllowsFork}, sooner: sooner{"gabhal", "slan"}},
	{
		Lesson: "teannta", Point: "class.gap.lesson.teannta",
		reasons: reasons{rules.Pinned}, codes: codes{exercise.NoPin, exercise.NotPinned, exercise.KingNotPinned},
		themes: themes{"pin"}, sooner: sooner{"sainn"},
	},
	{Lesson: "teannta", Point: "skill.see-pin", alsoIn: alsoIn{"ionsai-teannta"}, misses: misses{missesPin}, sooner: sooner{"malartu"}},
	{Lesson: "stop-teannta", Point: "skill.see-pin", causes: causes{judge.AllowsPin}, sooner: sooner{"teannta", "slan"}},
	{
		Lesson: "sa", Point: "class.gap.lesson.sa", themes: themes{"skewer", "xRayAttack"},
		codes: codes{exercise.NoSkewer}, misses: misses{missesSkewer}, causes: causes{judge.AllowsSkewer}, sooner: sooner{"slan"},
	},
	{Lesson: "sainn-dhubailte", Point: "class.gap.lesson.sainn-dhubailte", codes: codes{exercise.SingleCheck}, themes: themes{"doubleCheck"}},
	{
		Lesson: "ionsai-nochta", Point: "class.gap.lesson.ionsai-nochta", causes: causes{judge.AllowsDiscovery},
		codes: codes{exercise.NothingUncovered, exercise.NoCheckUncovered}, misses: misses{missesDiscovery},
		themes: themes{"discoveredAttack", "discoveredCheck"}, sooner: sooner{"slan"},
	},

	{
		Lesson: "cearnoga", Point: "class.gap.lesson.cearnoga", reasons: reasons{rules.OffBoard},
		codes: codes{exercise.OtherSquare, exercise.NoStarThere, exercise.IsLight, exercise.IsDark, exercise.OtherFile, exercise.OtherRank, exercise.OtherDiagonal},
	},
	{
		Lesson: "leagan-amach", Point: "class.gap.lesson.leagan-amach",
		codes: codes{exercise.SquareTaken, exercise.OthersHome, exercise.QueensColour, exercise.NotItsSquare},
	},

	moving(rules.Rook, "caiseal", "class.gap.lesson.caiseal"),
	moving(rules.Bishop, "easpag", "class.gap.lesson.easpag"),
	moving(rules.Queen, "banrion", "class.gap.lesson.banrion"),
	moving(rules.King, "ri", "class.gap.lesson.ri"),
	moving(rules.Knight, "ridire", "class.gap.lesson.ridire"),
	moving(rules.Pawn, "ceithearnach", "class.gap.lesson.ceithearnach"),
	notJumping(rules.Bishop, "easpag"),
	notJumping(rules.Queen, "banrion"),
	notJumping(rules.NoKind, "caiseal"), // the rook's lesson is the first to teach it
	{Lesson: "ri", Point: "class.gap.kings-apart", reasons: reasons{rules.KingNextToKing}},
	{Lesson: "ceithearnach", Point: "class.gap.pawn-forwards", reasons: reasons{rules.PawnBackward, rules.PawnSideways}},
	{Lesson: "ceithearnach", Point: "class.gap.pawn-steps", reasons: reasons{rules.PawnTooFar, rules.PawnDoubleStep}},
	{
		Lesson: "ceithearnach", Point: "class.gap.lesson.ceithearnach",
		reasons: reasons{rules.PawnBlocked, rules.PawnNothingToCapture}, codes: codes{exercise.PawnPast, exercise.NoCaptureInPassing},
	},

	{Lesson: "gabhail", Point: "class.gap.own-piece", reasons: reasons{rules.OwnPiece}},
	{
		Lesson: "gabhail", Point: "class.gap.lesson.gabhail", themes: themes{"hangingPiece"},
		codes: codes{exercise.NothingTaken, exercise.WrongPieceTaken},
	},
	{Lesson: "ionsai", Point: "class.gap.lesson.gabhail", codes: codes{exercise.NoAttack, exercise.AttacksAlready, exercise.NotAttacking, exercise.NotAttacked}},
	{Lesson: "stop-marbhshainn", Point: "skill.see-mate", causes: causes{judge.AllowsMate}, themes: themes{"stopMate"}, sooner: sooner{"marbhshainn"}},
	{
		Lesson: "cosaint", Point: "class.gap.lesson.cosaint",
		codes:  codes{exercise.NoGuard, exercise.GuardsAlready, exercise.MovedNotGuarded, exercise.NotGuarding, exercise.HasGuard},
		themes: themes{"defensiveMove", "savePiece"},
	},
	{Lesson: "slan", Point: "class.gap.lesson.slan", codes: codes{exercise.WouldBeTaken}, causes: causes{judge.LeavesHanging}},
	{Lesson: "bagairt", Point: "skill.see-threat", causes: causes{judge.IgnoresThreat}, sooner: sooner{"slan"}},
	{Lesson: "gaiste", Point: "skill.leave-way-out", causes: causes{judge.GetsTrapped}, themes: themes{"trappedPiece"}, sooner: sooner{"slan"}},
	{Lesson: "cosantoir", Point: "skill.take-guard", themes: themes{"capturingDefender"}},
	{Lesson: "idirbheart", Point: "skill.in-between", themes: themes{"intermezzo"}},
	{Lesson: "cosaint", Point: "skill.keep-guard", causes: causes{judge.RemovesGuard}},
	{Lesson: "gabhail", Point: "skill.see-capture", causes: causes{judge.MissesCapture}},
	{Lesson: "malartu", Point: "skill.see-tactic", codes: codes{exercise.NotBest, exercise.NotInLine}, causes: causes{judge.MissesTactic}},
	{Lesson: "rith-an-ri", Point: "skill.stop-pawn", causes: causes{judge.AllowsPromotion}, sooner: sooner{"ceithearnach-saor", "ardu"}},
	{
		Lesson: "aghaidh-ar-aghaidh", Point: "skill.careful-ending",
		causes: causes{judge.SpoilsEnding}, sooner: sooner{"rith-an-ri", "ceithearnach-saor", "ardu"},
	},
	trading,
	{Lesson: "luach", Point: "skill.count-points", codes: codes{exercise.WinsLess}},
	{Point: "class.gap.best-reply", codes: codes{exercise.Defended, exercise.WouldBeMated}},

	{Lesson: "sainn", Point: "class.gap.capture-king", reasons: reasons{rules.CaptureKing}},
	{Lesson: "sainn", Point: "class.gap.into-check", reasons: reasons{rules.KingIntoCheck, rules.KingTakesGuarded}},
	{Lesson: "sainn", Point: "class.gap.lesson.sainn", codes: codes{exercise.NoCheck, exercise.KingNotPrey}},
	{Lesson: "idirdhealu", Point: "skill.tell-apart", codes: codes{exercise.ItIsNeither}},
	{Lesson: "as-sainn", Point: "class.gap.still-in-check", reasons: reasons{rules.StillInCheck, rules.DoubleCheck}},
	{
		Lesson: "as-sainn", Point: "class.gap.lesson.as-sainn",
		codes: codes{exercise.NotKingMove, exercise.NotBlock, exercise.CheckerStays, exercise.ItIsCheck},
	},
	Checkmate,
	{
		Lesson: "leamhshainn", Point: "class.gap.lesson.leamhshainn", causes: causes{judge.Stalemates},
		codes: codes{exercise.IsStalemate, exercise.ItIsStalemate, exercise.CanStillMove, exercise.CheckNoStalemate},
	},

	{
		Lesson: "caisliu", Point: "class.gap.castle-moved",
		reasons: reasons{rules.CastleKingMoved, rules.CastleRookMoved, rules.CastleNoRight, rules.CastleNoRook},
	},
	{Lesson: "caisliu", Point: "class.gap.castle-blocked", reasons: reasons{rules.CastleBlocked}},
	{Lesson: "caisliu", Point: "class.gap.castle-check", reasons: reasons{rules.CastleInCheck, rules.CastleThroughCheck, rules.CastleIntoCheck}},
	{
		Lesson: "caisliu", Point: "class.gap.lesson.caisliu",
		codes: codes{exercise.NotCastling, exercise.OtherSide}, themes: themes{"castling"},
	},
	{Lesson: "rialacha-caislithe", Point: "skill.may-castle", codes: codes{exercise.MayCastle}},
	{
		Lesson: "en-passant", Point: "class.gap.lesson.en-passant", themes: themes{"enPassant"},
		reasons: reasons{rules.EnPassantUnavailable, rules.EnPassantExposesKing}, codes: codes{exercise.NotEnPassant, exercise.MayEnPassant},
	},
	{
		Lesson: "ardu", Point: "class.gap.lesson.ardu", themes: themes{"promotion", "underPromotion", "advancedPawn"},
		reasons: reasons{rules.PromotionNeeded, rules.PromotionPiece, rules.PromotionEarly}, codes: codes{exercise.NoPromotion, exercise.OtherPromotion},
		misses: misses{missesPromotion},
	},
	{Lesson: "cothrom", Point: "class.gap.lesson.cothrom", codes: codes{exercise.NoDraw}},
	{Lesson: "athshuiomh", Point: "class.gap.lesson.athshuiomh", codes: codes{exercise.NotThirdTime, exercise.CountRestarts}},
	{
		Lesson: "nodaireacht", Point: "class.gap.lesson.nodaireacht",
		reasons: reasons{rules.WrongPiece, rules.NoSuchPiece, rules.Ambiguous}, codes: codes{exercise.OtherMove, exercise.UseLetter, exercise.WroteOther},
	},
	{Lesson: "oscailt", Point: "class.gap.lesson.oscailt", codes: codes{exercise.NotDeveloping, exercise.NotCentre}},
	AsAsked,

	// No fault shows these by itself, so they are known only by their own exercises.
	MateInTwo,
	{Lesson: "comhaireamh", Point: "skill.count-attackers"},
	{Lesson: "ceithearnach-saor", Point: "skill.passed-pawn"},
	{Lesson: "eochairchearnoga", Point: "skill.key-squares"},
}
