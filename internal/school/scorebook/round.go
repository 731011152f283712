package scorebook

import (
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/rules"
)

// Round is who sat where. A player who is in neither list missed it.
type Round struct {
	// Boards are in the order of their numbers, which may have gaps.
	Boards []Board
	// Byes are those who got a point without a game. There is seldom more than one.
	Byes []EntrantID
}

// Board is one game of a round.
type Board struct {
	Number int
	// Players are indexed by [rules.Color].
	Players [2]EntrantID
	// Entered is the teacher's word, which outranks the Game's.
	Entered Result
	Count   Count
	Game    TabletGame
}

// Count is the points' worth of each side's pieces at the bell. It is zero unless the result came from it.
type Count struct {
	IsMade bool
	Points [2]int
}

// TabletGame is the stored game that is played at a board. It is zero for a real board.
type TabletGame struct {
	// ID is 0 again once the game has gone with its players, but its Result stays.
	ID     int64
	Result game.Result
}

// IsUnderWay is true of a game that has begun and not ended.
func (g TabletGame) IsUnderWay() bool { return g.ID != 0 && !g.Result.IsOver() }

// Result is the one that counts.
func (b Board) Result() Result {
	if b.Entered == NoResult && b.Game.Result.IsOver() {
		return ResultOf(b.Game.Result.Outcome)
	}
	return b.Entered
}

// IsOpen is true while there is no result.
func (b Board) IsOpen() bool { return b.Result() == NoResult }

// IsPlaying is true while the board waits for its game on tablets to end.
func (b Board) IsPlaying() bool { return b.IsOpen() && b.Game.IsUnderWay() }

// IsFinished is true once every board has a result.
func (r *Round) IsFinished() bool { return !slices.ContainsFunc(r.Boards, Board.IsOpen) }

// Board returns nil if none has the number.
func (r *Round) Board(number int) *Board {
	at := slices.IndexFunc(r.Boards, func(b Board) bool { return b.Number == number })
	if at < 0 {
		return nil
	}
	return &r.Boards[at]
}

// BoardOf returns nil for a player who has no game.
func (r *Round) BoardOf(player EntrantID) (*Board, rules.Color) {
	for i := range r.Boards {
		if side := slices.Index(r.Boards[i].Players[:], player); side >= 0 {
			return &r.Boards[i], rules.Color(side)
		}
	}
	return nil, rules.White
}

// Fate is what came of a round for one player. Its values are in exports, so they never change.
type Fate string

// The fates.
const (
	Won         Fate = "win"
	Drew        Fate = "draw"
	Lost        Fate = "loss"
	WonForfeit  Fate = "forfeit-win"
	LostForfeit Fate = "forfeit-loss"
	HadBye      Fate = "bye"
	Missed      Fate = "absent"
	Playing     Fate = "playing"
)

// IsPlayed is true of a game that was played to a result.
func (f Fate) IsPlayed() bool { return f == Won || f == Drew || f == Lost }

// IsForfeit is true for either player of a game that one or both did not play.
func (f Fate) IsForfeit() bool { return f == WonForfeit || f == LostForfeit }

// Points is what the fate is worth.
func (f Fate) Points() Points {
	switch f {
	case Won, WonForfeit, HadBye:
		return ForWin
	case Drew:
		return ForDraw
	default:
		return 0
	}
}

// Outing is one player's part in one round. Only its Fate is set if they had no board.
type Outing struct {
	Fate     Fate
	Board    int
	Side     rules.Color
	Opponent EntrantID
}

// Outings gives a player's part in each round.
func (b *Book) Outings(player EntrantID) []Outing {
	outings := make([]Outing, len(b.Rounds))
	for i := range b.Rounds {
		board, side := b.Rounds[i].BoardOf(player)
		switch {
		case board != nil:
			outings[i] = Outing{board.Result().FateOf(side), board.Number, side, board.Players[side.Other()]}
		case slices.Contains(b.Rounds[i].Byes, player):
			outings[i].Fate = HadBye
		default:
			outings[i].Fate = Missed
		}
	}
	return outings
}
