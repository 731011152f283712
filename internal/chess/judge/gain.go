package judge

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Way is how material is won.
type Way uint8

// The ways, with what each puts in [Gain.Targets].
const (
	ByForce     Way = iota // none of the others
	ByCapture              // the first move takes the prize
	ByFork                 // the two pieces that are attacked
	ByPin                  // the pinned piece, and the one behind it
	ByPinnedHit            // as ByPin, but the move attacks a piece that another pins
	BySkewer               // the piece in front, and the one behind it
	ByDiscovery            // the piece that is attacked by the uncovered one
	ByTrap                 // the piece that has nowhere to go
	ByPromotion            // the new piece; the Attacker is the pawn
)

// Gain is how one side wins material along a line that starts with its own move.
type Gain struct {
	Way Way
	// From has the winner to move.
	From rules.Position
	Line []rules.Move
	// Attacker and Targets stand as they do after the line's first move. A pawn that
	// promotes stands as it does before it.
	Attacker Placed
	Targets  [2]Placed
	// Prize is the piece that is won, as it stands in From. It is empty if none is taken.
	Prize Placed
	// Unsaved is a piece that the judged move left under attack. It is set only for a loss ByForce.
	Unsaved Placed
	// Won and Paid are the points that the winner gets and gives, the judged move included.
	Won, Paid int
	// Free is set for a capture that costs nothing and cannot be taken back.
	Free bool
	// PromotionIsTaken is set if the new piece is taken, by the prize.
	PromotionIsTaken bool

	// declined is the points that the loser could take back at the line's end, by retake, and does not.
	declined int
	retake   rules.Move
}

// Net is the points that the winner ends up ahead by.
func (g *Gain) Net() int { return g.Won - g.Paid }

// evident is the net points as a child would count them, who always takes back.
func (g *Gain) evident() int { return max(g.Net()-g.declined, 0) }

// Mover is the piece that makes the first move, where it stands before it.
func (g *Gain) Mover() Placed { return on(&g.From, g.Line[0].From()) }

// PrizeTellsAll reports whether naming the prize shows the gain, with no need to add up points.
func (g *Gain) PrizeTellsAll() bool {
	prize := engine.Value(g.Prize.Piece.Kind())
	return prize > g.Paid && 2*prize > g.Won && (g.Won-prize <= slack || g.Paid == 0)
}

// TakesPrizeAtOnce reports whether the line's first move takes the prize.
func (g *Gain) TakesPrizeAtOnce() bool {
	return g.Prize.Piece != rules.NoPiece && g.From.Captured(g.Line[0]) == g.Prize.Square
}

// IsDrawnOut reports whether the gain takes more moves than its way leads one to expect.
func (g *Gain) IsDrawnOut() bool {
	return g.isLong() || (g.Way == ByForce || g.Way == ByCapture) && len(g.Line) > 2
}

func (g *Gain) isDoubleAttack() bool {
	return g.Way == ByFork || g.Way == BySkewer || g.Way == ByDiscovery
}

func (g *Gain) isLong() bool {
	const plainPlies = 4
	return len(g.Line) > plainPlies
}

// squares are those of the pieces concerned, as they stand in From.
func (g *Gain) squares() rules.Bitboard {
	squares := g.Line[0].From().Bitboard()
	for _, placed := range []Placed{g.Attacker, g.Targets[0], g.Targets[1], g.Prize, g.Unsaved} {
		if placed.Piece != rules.NoPiece && g.From.At(placed.Square) == placed.Piece {
			squares |= placed.Square.Bitboard()
		}
	}
	return squares
}

const (
	// longestShown is the most plies in a line. Most are far shorter.
	longestShown = 15
	// slack is the points by which a search's later moves may differ from what is shown.
	slack = 1
	// trifle is how many times smaller than a gain an even trade must be, to be left off its end.
	trifle = 4
	// worthShowing is the points from which a gain need not be the whole of what a line wins.
	worthShowing = 2
)

// gainAlong finds the shortest start of a course in which the side that moves at ply
// `first` wins at least some points, and keeps them.
func gainAlong(c course, first, least int) *Gain {
	if first >= len(c.moves) {
		return nil
	}
	winner := c.positions[first].Turn()
	whole := c.net(winner, len(c.moves))
	least = max(least, min(whole, worthShowing), whole/3)
	for plies := first + 1; plies <= min(len(c.moves), first+longestShown); plies++ {
		net, kept := c.net(winner, plies), c.kept(winner, plies)
		unfinished := c.retakes(plies) && (kept < net || engine.Spoils(&c.positions[plies], c.moves[plies])*trifle > net)
		if c.changesMaterial(plies-1) && !unfinished && min(net, kept) >= least && kept >= net-slack {
			return describeGain(c.upTo(plies), first)
		}
	}
	return nil
}

func describeGain(whole course, first int) *Gain {
	c := whole.from(first)
	winner := c.positions[0].Turn()
	g := &Gain{From: c.positions[0], Line: c.moves, Won: whole.pointsOf(winner), Paid: whole.pointsOf(winner.Other())}
	g.declined, g.retake = c.retakable()
	if prize, taken := c.dearestLoss(winner.Other()); taken {
		g.Prize = prize.start
	}
	for _, fits := range []func(*Gain, course) bool{
		(*Gain).fitsCapture, (*Gain).fitsPromotion, (*Gain).fitsDiscovery, (*Gain).fitsFork,
		(*Gain).fitsSkewer, (*Gain).fitsPin, (*Gain).fitsTrap,
	} {
		if fits(g, c) {
			break
		}
	}
	return g
}
