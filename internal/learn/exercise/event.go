package exercise

import (
	"ficheall/internal/chess/judge"
	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

// Kind is the broad meaning of an event.
type Kind string

// The kinds of event.
const (
	Illegal  Kind = "illegal"  // against the Laws, which costs nothing
	Wrong    Kind = "wrong"    // allowed, but not the answer; it is taken back
	Warned   Kind = "warned"   // the coach doubts a move; it stands if it is made again
	Played   Kind = "played"   // the learner's move stands
	Replied  Kind = "replied"  // the computer has moved
	Right    Kind = "right"    // part of the answer
	Noted    Kind = "noted"    // neither right nor wrong
	Hinted   Kind = "hinted"   // help that was asked for
	Revealed Kind = "revealed" // part of the solution
	Lost     Kind = "lost"     // only undo or reset goes on from here
	Solved   Kind = "solved"
)

// Event is one thing to tell the learner. Its Code says which fields count.
type Event struct {
	Kind Kind
	Code Code
	// Line is played from Before. Its moves are the learner's and the reply.
	Before *rules.Position
	Line   []rules.Move
	// Verdict explains an illegal move in Before.
	Verdict rules.Verdict
	// Judgement explains a PoorMove.
	Judgement *judge.Judgement
	// Piece and Other are the pieces spoken of, and Square the square.
	Piece, Other Placed
	Square       rules.Square
	// Squares are listed, and marked on the board.
	Squares rules.Bitboard
	// Arrows are the lesson's own.
	Arrows []lessons.Arrow
	Count  int
	Theme  puzzles.Theme
	// Status is how a game stands, and Side is who is spoken of.
	Status rules.Status
	Side   rules.Color
	// Option is an answer being pointed out.
	Option *Option
	// Text is the lesson's own words.
	Text lessons.Text
	// Repeated is set when an answer is given twice running. It is told again, and counts once.
	Repeated bool
}

// Placed is a piece on its square.
type Placed = lessons.Placement

func on(p *rules.Position, s rules.Square) Placed { return Placed{Piece: p.At(s), Square: s} }

// NewEvent is an event that speaks of no piece or square.
func NewEvent(kind Kind, code Code) Event {
	return Event{Kind: kind, Code: code, Square: rules.NoSquare}
}

func only(kind Kind, code Code) []Event { return []Event{NewEvent(kind, code)} }

// moveEvent is about a move, and speaks of the piece that makes it.
func moveEvent(kind Kind, code Code, before *rules.Position, m rules.Move) Event {
	return Event{Kind: kind, Code: code, Before: before, Line: []rules.Move{m}, Piece: on(before, m.From()), Square: m.To()}
}

// answeredBy adds the opponent's reply to a moveEvent. Other is then the piece
// that replies, Square is where it goes, and Piece is what it takes, if anything.
func (ev Event) answeredBy(code Code, reply rules.Move) Event {
	after := ev.Before.Play(ev.Line[0])
	ev.Code, ev.Line = code, []rules.Move{ev.Line[0], reply}
	ev.Other, ev.Square, ev.Piece = on(&after, reply.From()), reply.To(), on(&after, ev.Line[0].To())
	if taken := after.Captured(reply); taken != rules.NoSquare {
		ev.Piece = on(&after, taken)
	}
	return ev
}

func (ev Event) withOther(other Placed) Event {
	ev.Other = other
	return ev
}

func (ev Event) withCount(n int) Event {
	ev.Count = n
	return ev
}

func (ev Event) withSquares(squares rules.Bitboard) Event {
	ev.Squares = squares
	return ev
}

// Poor is the event for a move that the judge faults. Its line shows the cause, but not a chance that was missed.
func Poor(kind Kind, j *judge.Judgement) Event {
	ev := moveEvent(kind, PoorMove, &j.Before, j.Move)
	ev.Judgement = j
	if !j.Cause.IsMiss() {
		ev.Line = append(ev.Line, j.Line...)
	}
	return ev
}

// Describe is the event for a move that stands.
func Describe(kind Kind, before *rules.Position, m rules.Move) Event {
	ev := moveEvent(kind, PieceMoves, before, m)
	switch taken := before.Captured(m); {
	case before.IsCastling(m):
		ev.Code = Castles
	case before.IsEnPassant(m):
		ev.Code, ev.Other = TakesEnPassant, on(before, taken)
	case m.Promotion() != rules.NoKind:
		ev.Code, ev.Other = Promotes, Placed{Piece: rules.NewPiece(ev.Piece.Piece.Color(), m.Promotion()), Square: m.To()}
	case taken != rules.NoSquare:
		ev.Code, ev.Other = PieceTakes, on(before, taken)
	}
	return ev
}
