package drill

import "ficheall/rules"

// formsBySkill has the sorts of question in each drill, by the id of its skill. One that is listed twice comes twice as often.
var formsBySkill = map[string][]form{
	"caiseal":      pieceForms(rules.Rook),
	"easpag":       pieceForms(rules.Bishop),
	"banrion":      pieceForms(rules.Queen),
	"ri":           {kingRoute, kingReach},
	"ridire":       pieceForms(rules.Knight),
	"ceithearnach": {pawnRoute, pawnReach, pawnCaptures},

	"gabhail":     {onlyCapture, onlyCapture, findCapturers},
	"ionsai":      {attackSafely, findAttacked},
	"cosaint":     {defend, defend, findDefenders, findUndefended},
	"luach":       append(comparing(whoHasMore), takeDearest, takeDearest, takeDearest),
	"slan":        {flee, flee, safeRoute},
	"malartu":     append(comparing(whatTrade), goodTrade, goodTrade, goodTrade),
	"comhaireamh": append(comparing(whichAreMore), outnumber, outnumber),

	"cearnoga":    {findSquares, nameSquares},
	"nodaireacht": {follow(withoutCapture), follow(withoutCapture), follow(withCapture)},

	"sainn":            {giveCheck, giveCheck, findChecker},
	"as-sainn":         {byMovingKing.escape, byBlocking.escape, byCapturing.escape, escapeSafely},
	"marbhshainn":      {mateOnTheEdge, mateOnTheEdge, mateBehindPawns},
	"leamhshainn":      {mateNotStalemate, mateNotStalemate, whichStatus(rules.Stalemate), whichStatus(rules.Ongoing)},
	"idirdhealu":       {whichStatus(rules.Check), whichStatus(rules.Checkmate), whichStatus(rules.Stalemate), whichStatus(rules.Ongoing)},
	"stop-marbhshainn": {stopBackRankMate, stopQueensMate, stopQueensMate},

	"caisliu": {castleOnTheClearSide, castleOnTheNamedSide, isTheWayClear(isLegal), isTheWayClear(rules.CastleBlocked)},
	"rialacha-caislithe": {
		castleOnTheSafeSide, mayCastle(isLegal), mayCastle(isLegal), mayCastle(isLegal),
		mayCastle(rules.CastleInCheck), mayCastle(rules.CastleThroughCheck), mayCastle(rules.CastleIntoCheck),
	},
	"ardu":       {promoteTheSafePawn, promoteTheSafePawn, promoteByCapturing, mateByPromoting},
	"en-passant": {takeEnPassant, takeEnPassant, mayTakeEnPassant, mayTakeEnPassant, enPassantAfterOneStep, enPassantTooLate},

	"bagairt":         {meetThreat},
	"gabhal":          {fork(rules.Knight), fork(rules.Knight), fork(rules.Pawn), fork(rules.Queen), fork(rules.Rook), fork(rules.Bishop)},
	"teannta":         {findPinned, pin(rules.Bishop, rules.Rook), pin(rules.Bishop, rules.Queen), pin(rules.Rook, rules.Queen), pin(rules.Rook, rules.Knight)},
	"sa":              {skewer(rules.Bishop, rules.Rook), skewer(rules.Bishop, rules.Queen), skewer(rules.Rook, rules.Queen), skewer(rules.Rook, rules.Rook)},
	"ionsai-nochta":   {discover(rules.King, rules.Queen), discover(rules.King, rules.Rook), discover(rules.Rook, rules.King), discover(rules.Knight, rules.King)},
	"sainn-dhubailte": {doubleCheck},
}
