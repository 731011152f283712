package exercise

import (
	"ficheall/lessons"
	"ficheall/rules"
)

// Expectation is the kind of answer that an exercise is waiting for.
type Expectation string

// The expectations.
const (
	Nothing  Expectation = "nothing"
	AMove    Expectation = "move"
	ASquare  Expectation = "square"
	AName    Expectation = "name" // a square, but typed: pointing would prove nothing
	AnOption Expectation = "option"
	Writing  Expectation = "writing"
)

// Question is something that the exercise asks in its own right.
type Question string

// The questions.
const (
	WhichPiece     Question = "which-piece"
	WhichPromotion Question = "which-promotion"
	WhichStatus    Question = "which-status"
	IsItLegal      Question = "is-it-legal"
	WhyIllegal     Question = "why-illegal"
	WherePiece     Question = "where-piece"
	AcceptDraw     Question = "accept-draw"
	ClaimDraw      Question = "claim-draw"
)

// Option is one answer on offer: the lesson's own Text, a Label, or a Move.
type Option struct {
	Text  lessons.Text
	Label Label
	Move  rules.Move
}

// State is all that a front end draws.
type State struct {
	// Position is nil for a step without a board. Board is what to draw: while
	// pieces are being set up it is ahead of Position.
	Position *rules.Position
	Board    rules.Board
	View     rules.Color
	Last     rules.Move
	// Shown is a move that is being asked about and has not been played.
	Shown                      rules.Move
	Stars, Marks, Found, Reach rules.Bitboard
	// Numbered are squares that can be picked by number, where there is no pointer.
	Numbered []rules.Square

	Expects  Expectation
	Question Question
	Options  []Option
	// Next is the piece to be placed.
	Next rules.Piece
	// Moves is how many the learner has made, of a Par or Limit that is 0 if there is none.
	Moves, Par, Limit int
	// Wanted is how many squares are still to be found.
	Wanted int
	Solved bool
}

// State returns what there is to draw now.
func (e *Exercise) State() State {
	s := State{
		View: e.step.View, Last: e.now.last, Marks: e.step.Marks, Stars: e.step.Stars, Found: e.now.found,
		Moves: e.now.moves, Solved: e.now.solved,
	}
	if e.now.game != nil {
		s.Position = e.position()
		s.Board = s.Position.Board()
	}
	e.task.show(e, &s)
	if e.pending.question != "" {
		s.Question = e.pending.question
		for _, m := range e.pending.moves {
			s.Options = append(s.Options, Option{Move: m})
		}
	}
	if e.now.solved || e.now.lost {
		s.Expects, s.Question, s.Options, s.Numbered = Nothing, "", nil, nil
	}
	return s
}

// Score is how an exercise has gone so far.
type Score struct {
	Mistakes, Hints int
	Revealed        bool
	// Stars is 1 to 3 once it is solved. A game earns none.
	Stars int
}

// Score returns how the exercise has gone. Illegal moves cost nothing, since
// trying them is how the rules are learnt.
func (e *Exercise) Score() Score {
	score := e.score
	if !e.now.solved || e.isGame() {
		return score
	}
	slips := score.Mistakes + score.Hints + e.now.overPar
	switch {
	case score.Revealed || slips > 2:
		score.Stars = 1
	case slips > 0:
		score.Stars = 2
	default:
		score.Stars = 3
	}
	return score
}
