package tournament

import (
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
	"ficheall/rules"
)

// Tournament is a tournament at one moment, with everyone named.
type Tournament struct {
	scorebook.Heading
	// Planned is how many rounds there are to be.
	Planned int
	// Players are in the order of their names. The erased are left out unless they were in a round.
	Players []*Player
	// Rounds are those that have been paired.
	Rounds []*Round

	book  *scorebook.Book
	words present.Presenter
}

// Player is an entrant whose Name is like nobody else's, and is never empty.
type Player struct {
	scorebook.Entrant
	// GivenName has nothing added to tell namesakes apart, as for a certificate.
	GivenName string
	erased    bool
}

// IsErased is true of one who is left only so that others' results stay whole.
func (p *Player) IsErased() bool { return p.erased }

// IsHere is true of one who will be in the next round.
func (p *Player) IsHere() bool { return p.Attendance == scorebook.Here }

// Round is who sits where.
type Round struct {
	Number int
	Boards []Board
	// Byes have a point and no game. There is seldom more than one.
	Byes []*Player
}

// Board is one game. Its Result is the one that counts, whoever entered it.
type Board struct {
	scorebook.Board
	Round        int
	White, Black *Player
}

// Ref names the board as it is now.
func (b Board) Ref() BoardRef { return BoardRef{b.Round, b.Number, b.White.ID, b.Black.ID} }

// Player is the one who has a side.
func (b Board) Player(side rules.Color) *Player {
	if side == rules.White {
		return b.White
	}
	return b.Black
}

// SuitsTablets is true if both players have cards with which to log in.
func (b Board) SuitsTablets() bool { return b.White.HasCard() && b.Black.HasCard() }

// Open lists the boards that have no result yet.
func (r *Round) Open() []Board {
	return slices.DeleteFunc(slices.Clone(r.Boards), func(b Board) bool { return !b.IsOpen() })
}

// IsFinished is true once every board has a result.
func (r *Round) IsFinished() bool { return !slices.ContainsFunc(r.Boards, Board.IsOpen) }

// Board returns the one with a number.
func (r *Round) Board(number int) (Board, bool) {
	at := slices.IndexFunc(r.Boards, func(b Board) bool { return b.Number == number })
	if at < 0 {
		return Board{}, false
	}
	return r.Boards[at], true
}

// ChairOf returns where a player is, unless they are not in the round.
func (r *Round) ChairOf(player scorebook.EntrantID) (Chair, bool) {
	for _, board := range r.Boards {
		if side := slices.Index(board.Players[:], player); side >= 0 {
			return Chair{r.Number, board.Number, rules.Color(side)}, true
		}
	}
	return Chair{Round: r.Number, Board: ByeBoard}, slices.ContainsFunc(r.Byes, func(p *Player) bool { return p.ID == player })
}

// Games lists the boards at which two children sit, which leaves out those that are forfeited.
func (r *Round) Games() []Board {
	return slices.DeleteFunc(slices.Clone(r.Boards), func(b Board) bool { return b.Result().IsForfeit() })
}

// Seat is where one player is in a round. That of a bye, or of a win by forfeit, has no Board and no Opponent.
type Seat struct {
	Player, Opponent *Player
	Board            Board
	Side             rules.Color
}

// Seats leaves out the erased, those who forfeited, and those who have no game and have since left.
// It is in the order of the names, which says nothing of how anyone is doing.
func (t *Tournament) Seats(round *Round) (seats []Seat) {
	for _, player := range t.Players {
		chair, isInRound := round.ChairOf(player.ID)
		board, hasBoard := round.Board(chair.Board)
		switch fate := board.Result().FateOf(chair.Side); {
		case !isInRound, player.IsErased(), fate == scorebook.LostForfeit:
		case hasBoard && fate != scorebook.WonForfeit:
			seats = append(seats, Seat{player, board.Player(chair.Side.Other()), board, chair.Side})
		case player.IsHere() || round != t.Latest():
			seats = append(seats, Seat{Player: player})
		}
	}
	return seats
}

func view(p present.Presenter, book *scorebook.Book) *Tournament {
	t := &Tournament{Heading: book.Heading, Planned: plannedRounds(book), Players: playersOf(p, book), book: book, words: p}
	for i, kept := range book.Rounds {
		round := &Round{Number: i + 1}
		for _, board := range kept.Boards {
			round.Boards = append(round.Boards, Board{board, round.Number, t.Player(board.Players[rules.White]), t.Player(board.Players[rules.Black])})
		}
		for _, bye := range kept.Byes {
			round.Byes = append(round.Byes, t.Player(bye))
		}
		t.Rounds = append(t.Rounds, round)
	}
	return t
}

// Player returns nil if none of Players has the id.
func (t *Tournament) Player(id scorebook.EntrantID) *Player {
	at := slices.IndexFunc(t.Players, func(p *Player) bool { return p.ID == id })
	if at < 0 {
		return nil
	}
	return t.Players[at]
}

// Latest is nil until the first round is paired.
func (t *Tournament) Latest() *Round {
	if len(t.Rounds) == 0 {
		return nil
	}
	return t.Rounds[len(t.Rounds)-1]
}

// Round returns the one with a number, or a refusal that says why not.
func (t *Tournament) Round(number int) (*Round, error) {
	switch {
	case len(t.Rounds) == 0:
		return nil, refusal("tournament.error.not-begun", locales.Args{})
	case number < 1 || number > len(t.Rounds):
		return nil, noRound(number, len(t.Rounds))
	}
	return t.Rounds[number-1], nil
}

// Next is the number of the round that is to be paired next.
func (t *Tournament) Next() int { return len(t.Rounds) + 1 }

// WhyNotPair returns the refusal that pairing the next round would meet, or nil.
func (t *Tournament) WhyNotPair() error { return checkReadyToPair(t.book) }

// IsUnderWay is true while the latest round has a board with no result.
func (t *Tournament) IsUnderWay() bool { return !latest(t.book).IsFinished() }

// IsOver is true once every round is played.
func (t *Tournament) IsOver() bool {
	return len(t.Rounds) >= t.Planned && !slices.ContainsFunc(t.Rounds, func(r *Round) bool { return !r.IsFinished() })
}

// HasTeams is true if anyone is in one.
func (t *Tournament) HasTeams() bool {
	return slices.ContainsFunc(t.Players, func(p *Player) bool { return p.Team != "" })
}

// Families lists each set of two or more siblings.
func (t *Tournament) Families() (families [][]*Player) {
	members := map[int][]*Player{}
	for _, player := range t.Players {
		members[player.Family] = append(members[player.Family], player)
	}
	for _, player := range t.Players {
		if family := members[player.Family]; player.Family != 0 && len(family) > 1 && family[0] == player {
			families = append(families, family)
		}
	}
	return families
}
