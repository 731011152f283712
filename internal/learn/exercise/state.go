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
	MakeIt         Question = "make-it"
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
	// Text is the step's own words, and Letters the set in which its moves are read and written.
	Text    lessons.Text
	Letters rules.Letters
	// TeachesLetters is set if the step chose its Letters, whatever the learner's are.
	TeachesLetters bool
	// Position is nil for a step without a board. Board is what to draw: while
	// pieces are being set up it is ahead of Position.
	Position *rules.Position
	Board    rules.Board
	View     rules.Color
	Last     rules.Move
	// Shown is a move that is being asked about and has not been played.
	Shown                      rules.Move
	Stars, Marks, Found, Reach rules.Bitboard
	// Arrows are the lesson's own.
	Arrows []lessons.Arrow
	// Numbered are squares that can be picked by number, where there is no pointer.
	Numbered []rules.Square

	Expects  Expectation
	Question Question
	Options  []Option
	// Next is the piece to be placed.
	Next rules.Piece
	// Moves is how many the learner has made, of a Par or Limit that is 0 if there is none.
	Moves, Par, Limit int
	Tally             Tally
	// Wanted is how many squares are still to be found.
	Wanted int
	// Reading is set for a step that asks nothing, and so is Solved from the start.
	Solved, Reading bool
	// Earned is 1 to 3 stars for a solved exercise, and otherwise 0.
	Earned int
}

// IsLost reports whether only undoing or starting again can go on from here.
func (s *State) IsLost() bool { return s.Expects == Nothing && !s.Solved }

// State returns what there is to draw now.
func (e *Exercise) State() State {
	now := &e.track.now
	s := State{
		Text: e.step.Text, View: e.step.View, Last: now.last, Marks: e.step.Marks, Stars: e.step.Stars, Found: now.found,
		Moves: now.moves, Solved: now.solved, Reading: e.IsReading(), TeachesLetters: e.step.Letters != nil,
	}
	if !s.Reading {
		s.Earned = e.Score().Stars
	}
	if now.moves == 0 || e.traits.Roams {
		s.Arrows = e.step.Arrows
	}
	if now.game != nil {
		s.Position = now.game.Position()
		s.Board = s.Position.Board()
	}
	e.task.show(&e.track, &s)
	e.track.entry.Show(&s)
	if now.solved || now.lost {
		s.Expects, s.Question, s.Options, s.Numbered = Nothing, "", nil, nil
	}
	return s
}

// MostForTwoStars is how many mistakes, hints and moves over par cost only one star.
const MostForTwoStars = 2

// Score is how an exercise has gone so far.
type Score struct {
	Mistakes, Hints int
	Revealed        bool
	// Stars is 1 to 3 once it is solved.
	Stars int
}

// Score returns how the exercise has gone. Illegal moves cost nothing, since
// trying them is how the rules are learnt.
func (e *Exercise) Score() Score {
	score := e.score
	if !e.track.now.solved {
		return score
	}
	costs := score.Mistakes + score.Hints + e.track.now.overPar
	switch {
	case score.Revealed || costs > MostForTwoStars:
		score.Stars = 1
	case costs > 0:
		score.Stars = 2
	default:
		score.Stars = 3
	}
	return score
}
