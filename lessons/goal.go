package lessons

// Goal is something that an answer must achieve.
type Goal string

// Goals of a Move step.
const (
	AnyMove          Goal = "legal"
	GiveCheck        Goal = "check"
	Escape           Goal = "escape"
	MoveKing         Goal = "move-king"
	Block            Goal = "block"
	TakeChecker      Goal = "take-checker"
	Take             Goal = "capture"
	Attack           Goal = "attack"
	Defend           Goal = "defend"
	LoseNothing      Goal = "safe"
	WinMaterial      Goal = "win-material"
	StopMate         Goal = "stop-mate"
	Castle           Goal = "castle"
	CastleKingside   Goal = "castle-kingside"
	CastleQueenside  Goal = "castle-queenside"
	EnPassant        Goal = "en-passant"
	Promote          Goal = "promote"
	Stalemate        Goal = "stalemate"
	NoStalemate      Goal = "no-stalemate"
	Draw             Goal = "draw"
	Fork             Goal = "fork"
	Pin              Goal = "pin"
	Skewer           Goal = "skewer"
	DiscoveredAttack Goal = "discovered-attack"
	DiscoveredCheck  Goal = "discovered-check"
	DoubleCheck      Goal = "double-check"
	Develop          Goal = "develop"
	Centre           Goal = "centre"
)

// Goals of a Move step that cannot be joined with others. A Play step also takes HoldDraw.
const (
	Best     Goal = "best"
	HoldDraw Goal = "hold-draw"
)

// Goals of a Square step.
const (
	Named      Goal = "named"
	Starred    Goal = "star"
	Light      Goal = "light"
	Dark       Goal = "dark"
	OnFile     Goal = "file"
	OnRank     Goal = "rank"
	OnDiagonal Goal = "diagonal"
	SamePiece  Goal = "piece"
	Attacker   Goal = "attacker"
	Defender   Goal = "defender"
	Checker    Goal = "checker"
	Attacked   Goal = "attacked"
	Undefended Goal = "undefended"
	Pinned     Goal = "pinned"
)

// Goals of a Play step, which also takes Promote, and of a Choice step.
const (
	Checkmate Goal = "mate"
	StarRace  Goal = "star-race"
	Status    Goal = "status"
)

var (
	moveGoals = []Goal{
		AnyMove, GiveCheck, Escape, MoveKing, Block, TakeChecker, Take, Attack, Defend, LoseNothing, WinMaterial, StopMate,
		Castle, CastleKingside, CastleQueenside, EnPassant, Promote, Stalemate, NoStalemate, Draw,
		Fork, Pin, Skewer, DiscoveredAttack, DiscoveredCheck, DoubleCheck, Develop, Centre, Best, HoldDraw,
	}
	squareGoals = []Goal{
		Named, Starred, Light, Dark, OnFile, OnRank, OnDiagonal, SamePiece, Attacker, Defender, Checker, Attacked, Undefended, Pinned,
	}
)
