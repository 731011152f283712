package scorebook

import (
	"math"
	"strconv"

	"ficheall/internal/chess/game"
	"ficheall/rules"
)

// Result is how a board ended. Its values are stored, so they never change.
type Result string

// The results. Those of games that were played are written as PGN writes them.
const (
	NoResult          Result = ""
	WhiteWon          Result = "1-0"
	BlackWon          Result = "0-1"
	Drawn             Result = "1/2-1/2"
	WhiteWonByForfeit Result = "1-0F"
	BlackWonByForfeit Result = "0-1F"
	BothForfeited     Result = "0-0F"
)

var fates = map[Result][2]Fate{
	NoResult: {Playing, Playing}, WhiteWon: {Won, Lost}, BlackWon: {Lost, Won}, Drawn: {Drew, Drew},
	WhiteWonByForfeit: {WonForfeit, LostForfeit}, BlackWonByForfeit: {LostForfeit, WonForfeit}, BothForfeited: {LostForfeit, LostForfeit},
}

// ResultOf is NoResult for a game that is unfinished or was abandoned.
func ResultOf(outcome game.Outcome) Result {
	if outcome == game.Unfinished {
		return NoResult
	}
	return Result(outcome)
}

// IsKnown is true of the constants above.
func (r Result) IsKnown() bool { return fates[r][rules.White] != "" }

// IsForfeit is true if the game was not played.
func (r Result) IsForfeit() bool { return r.FateOf(rules.White).IsForfeit() }

// FateOf is what the result means for one side.
func (r Result) FateOf(side rules.Color) Fate { return fates[r][side] }

// Score writes each side's points, as in "½–½". It is empty for NoResult.
func (r Result) Score() string {
	if r == NoResult {
		return ""
	}
	return r.FateOf(rules.White).Points().String() + "–" + r.FateOf(rules.Black).Points().String()
}

// Points are a score or a tie-break. They come in quarters, which a float holds exactly.
type Points float64

// What a game is worth. A bye is worth a win.
const (
	ForWin  Points = 1
	ForDraw Points = 0.5
)

// String writes points as a chess player does: "3½".
func (p Points) String() string {
	whole, part := math.Modf(float64(p))
	fraction := map[float64]string{0.25: "¼", 0.5: "½", 0.75: "¾"}[part]
	if whole == 0 && fraction != "" {
		return fraction
	}
	return strconv.Itoa(int(whole)) + fraction
}
