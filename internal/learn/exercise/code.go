package exercise

// Code says exactly what happened. Each has a message of the same name.
type Code string

// In any exercise.
const (
	Authored       Code = "authored"
	Explained      Code = "explained"
	PoorMove       Code = "poor-move"
	PieceMoves     Code = "moves"
	PieceTakes     Code = "takes"
	TakesEnPassant Code = "takes-en-passant"
	Promotes       Code = "promotes"
	Castles        Code = "castles"
	CanGo          Code = "can-go"
	CannotGo       Code = "cannot-go"
	NowHeld        Code = "now-held"
	Suggested      Code = "suggested"
	Undone         Code = "undone"
	NothingToUndo  Code = "nothing-to-undo"
	Restarted      Code = "restarted"
	AlreadyDone    Code = "already-done"
	Stuck          Code = "stuck"
	Undecided      Code = "undecided"
	NotHere        Code = "not-here"
	WantMove       Code = "want-move"
	WantSquare     Code = "want-square"
	WantOption     Code = "want-option"
	WellDone       Code = "well-done"
	YourTurnNow    Code = "your-turn-now"
)

// Hints and solutions.
const (
	HintTheme   Code = "hint-theme"
	HintPiece   Code = "hint-piece"
	HintMove    Code = "hint-move"
	HintFile    Code = "hint-file"
	HintSquare  Code = "hint-square"
	HintNot     Code = "hint-not"
	HintOption  Code = "hint-option"
	HintWritten Code = "hint-written"
	ShowSquares Code = "show-squares"
)

// Collecting stars and pieces.
const (
	StarsLeft  Code = "stars-left"
	PiecesLeft Code = "pieces-left"
	AtPar      Code = "at-par"
	OverPar    Code = "over-par"
	DeadEnd    Code = "dead-end"
	PawnPast   Code = "pawn-past"
)

// Mates.
const (
	Checkmated      Code = "checkmated"
	MateGoesOn      Code = "mate-goes-on"
	IsStalemate     Code = "is-stalemate"
	TooSlow         Code = "too-slow"
	StillTooSlow    Code = "still-too-slow"
	KingEscapes     Code = "king-escapes"
	CheckerTaken    Code = "checker-taken"
	CheckBlocked    Code = "check-blocked"
	NotEvenCheck    Code = "not-even-check"
	Defended        Code = "defended"
	NoMateAfterThat Code = "no-mate-after-that"
	WouldBeTaken    Code = "would-be-taken"
	WouldBeMated    Code = "would-be-mated"
)

// Tactics.
const (
	NotInLine   Code = "not-in-line"
	NotBest     Code = "not-best"
	WinItNow    Code = "win-it-now"
	JustAsGood  Code = "just-as-good"
	KeepGoing   Code = "keep-going"
	MateStopped Code = "mate-stopped"
	PieceSaved  Code = "piece-saved"
)

// A step's own answers, and holding a draw.
const (
	NoMistake     Code = "no-mistake"
	Held          Code = "held"
	HeldStalemate Code = "held-stalemate"
	HeldNoMate    Code = "held-no-mate"
	HeldRepeated  Code = "held-repeated"
	HeldAllTaken  Code = "held-all-taken"
	NotHeld       Code = "not-held"
)

// Goals of a move.
const (
	NoCheck          Code = "no-check"
	NotKingMove      Code = "not-king-move"
	NotBlock         Code = "not-block"
	CheckerStays     Code = "checker-stays"
	NothingTaken     Code = "nothing-taken"
	WrongPieceTaken  Code = "wrong-piece-taken"
	NoAttack         Code = "no-attack"
	NoGuard          Code = "no-guard"
	AttacksAlready   Code = "attacks-already"
	GuardsAlready    Code = "guards-already"
	MovedNotGuarded  Code = "moved-not-guarded"
	BadTrade         Code = "bad-trade"
	EvenTrade        Code = "even-trade"
	WinsNothing      Code = "wins-nothing"
	WinsLess         Code = "wins-less"
	WinsLessTaken    Code = "wins-less-taken"
	PointsWon        Code = "points-won"
	PointsKept       Code = "points-kept"
	NowCollect       Code = "now-collect"
	NotCastling      Code = "not-castling"
	OtherSide        Code = "other-side"
	NotEnPassant     Code = "not-en-passant"
	NoPromotion      Code = "no-promotion"
	OtherPromotion   Code = "other-promotion"
	CanStillMove     Code = "can-still-move"
	CheckNoStalemate Code = "check-no-stalemate"
	NoDraw           Code = "no-draw"
	CountRestarts    Code = "count-restarts"
	NotThirdTime     Code = "not-third-time"
	ForksOne         Code = "forks-one"
	AttacksNothing   Code = "attacks-nothing"
	NoPin            Code = "no-pin"
	NoSkewer         Code = "no-skewer"
	NothingUncovered Code = "nothing-uncovered"
	NoCheckUncovered Code = "no-check-uncovered"
	SingleCheck      Code = "single-check"
	NotDeveloping    Code = "not-developing"
	NotCentre        Code = "not-centre"
)

// Squares.
const (
	SquareRight   Code = "square-right"
	SquaresLeft   Code = "squares-left"
	FoundAlready  Code = "found-already"
	StartsHere    Code = "starts-here"
	OtherSquare   Code = "other-square"
	NoStarThere   Code = "no-star-there"
	IsLight       Code = "is-light"
	IsDark        Code = "is-dark"
	NotMarked     Code = "not-marked"
	OtherFile     Code = "other-file"
	OtherRank     Code = "other-rank"
	OtherDiagonal Code = "other-diagonal"
	NobodyThere   Code = "nobody-there"
	SomeoneElse   Code = "someone-else"
	NotAttacking  Code = "not-attacking"
	NotGuarding   Code = "not-guarding"
	NotAttacked   Code = "not-attacked"
	NotOwnPiece   Code = "not-own-piece"
	NotTheirPiece Code = "not-their-piece"
	KingNotPrey   Code = "king-not-prey"
	HasGuard      Code = "has-guard"
	NotPinned     Code = "not-pinned"
	KingNotPinned Code = "king-not-pinned"
	SquareTaken   Code = "square-taken"
	OthersHome    Code = "others-home"
	QueensColour  Code = "queens-colour"
	NotItsSquare  Code = "not-its-square"
	PiecePlaced   Code = "piece-placed"
)

// Questions.
const (
	ItIsCheckmate Code = "it-is-checkmate"
	ItIsStalemate Code = "it-is-stalemate"
	ItIsCheck     Code = "it-is-check"
	ItIsNeither   Code = "it-is-neither"
	MayMove       Code = "may-move"
	MayCastle     Code = "may-castle"
	MayEnPassant  Code = "may-en-passant"
	ButWhy        Code = "but-why"
)

// Notation.
const (
	OtherMove    Code = "other-move"
	ShowIt       Code = "show-it"
	WriteIt      Code = "write-it"
	UseLetter    Code = "use-letter"
	PawnNoName   Code = "pawn-no-name"
	WriteCastle  Code = "write-castle"
	HowToWrite   Code = "how-to-write"
	AddPromotion Code = "add-promotion"
	AddOrigin    Code = "add-origin"
	WroteOther   Code = "wrote-other"
)

// Games against the computer.
const (
	RaceWon    Code = "race-won"
	AllTaken   Code = "all-taken"
	RaceLost   Code = "race-lost"
	AllLost    Code = "all-lost"
	NobodyCan  Code = "nobody-can"
	MustPass   Code = "must-pass"
	OutOfMoves Code = "out-of-moves"
	GameDrawn  Code = "game-drawn"
	GameLost   Code = "game-lost"
)

// Mini-games with rules of their own.
const (
	StarWon            Code = "star-won"
	StarLost           Code = "star-lost"
	StarRaceWon        Code = "star-race-won"
	StarRaceLost       Code = "star-race-lost"
	StarRaceTied       Code = "star-race-tied"
	NoCaptureInPassing Code = "no-capture-in-passing"
)

// Whole games.
const (
	GameStands       Code = "game-stands"
	MissedMate       Code = "missed-mate"
	ThinkAgain       Code = "think-again"
	Resigned         Code = "resigned"
	ResignedDrawn    Code = "resigned-drawn"
	DrawTooEarly     Code = "draw-too-early"
	DrawOffered      Code = "draw-offered"
	DrawAgreed       Code = "draw-agreed"
	DrawDeclined     Code = "draw-declined"
	DrawClaimed      Code = "draw-claimed"
	ComputerClaims   Code = "computer-claims"
	ComputerDeclines Code = "computer-declines"
	TimeUp           Code = "time-up"
	StarCollected    Code = "star-collected"
	SidePasses       Code = "side-passes"
)
