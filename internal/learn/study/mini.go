package study

import (
	"slices"
	"strings"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/rules"
)

// MiniGame is one of the course's mini-games, as a whole game. The zero MiniGame is chess.
type MiniGame struct {
	Start rules.Position
	Rules game.Mini
}

// MiniGames are those on offer. The lessons lay their stars out so that a beginner beats the
// computer. These are laid out afresh, so that neither side has the better of it.
var MiniGames = []MiniGame{
	newMiniGame("pawns", game.ReachFarSide, "8/pppppppp/8/8/8/8/PPPPPPPP/8", ""),
	newMiniGame("queen", game.ReachFarSide, "8/pppppppp/8/8/8/8/8/3Q4", ""),
	newMiniGame("rooks", game.CollectStars, "7r/8/8/8/8/8/8/R7", "b3 c5 d2 e7 f4 g6 e3"),
	newMiniGame("bishops", game.CollectStars, "2b2b2/8/8/8/8/8/8/2B2B2", "b5 e7 f2 f4 f5 g2 g7"),
	newMiniGame("knights", game.CollectStars, "6n1/8/8/8/8/8/8/1N6", "b4 b5 c2 d2 d3 d7 h6"),
}

func newMiniGame(name string, goal game.Goal, pieces, stars string) MiniGame {
	start, _ := rules.ParseFEN(pieces + " w - - 0 1") // a test plays each to its end
	mini := MiniGame{Start: start, Rules: game.Mini{Name: name, Goal: goal}}
	for name := range strings.FieldsSeq(stars) {
		star, _ := rules.ParseSquare(name)
		mini.Rules.Stars |= star.Bitboard()
	}
	return mini
}

// MiniGameNamed finds one of [MiniGames] by its Name, or chess by "".
func MiniGameNamed(name string) (mini MiniGame, isOffered bool) {
	i := slices.IndexFunc(MiniGames, func(m MiniGame) bool { return m.Name() == name })
	if i < 0 {
		return MiniGame{}, name == ""
	}
	return MiniGames[i], true
}

// Name is for forms and addresses. It is "" for chess.
func (m MiniGame) Name() string { return m.Rules.Name }

// Title is what a learner knows it as.
func (m MiniGame) Title(p present.Presenter) string { return p.MiniTitle(m.Rules) }

// Rule says in one sentence how it is won.
func (m MiniGame) Rule(p present.Presenter) string { return p.MiniRule(m.Rules, m.Start) }

// In returns a match that is played by these rules. For the zero MiniGame that is the match as it was.
func (m MiniGame) In(match game.Match) game.Match {
	if m.Rules.IsSet() {
		match.Start, match.Mini = m.Start, m.Rules
	}
	return match
}
