package exercise

import (
	"context"
	"slices"

	"ficheall/lessons"
	"ficheall/rules"
)

// squareTask is finding one, or all, of the squares that meet a goal.
type squareTask struct {
	step    *lessons.Step
	game    *rules.Game
	test    squareTest
	answers rules.Bitboard
	all     bool
	// origin is the square that the question starts from, which is no answer.
	origin rules.Square
}

func newReachTask(step *lessons.Step) task {
	return (&squareTask{step: step, test: reachTest, all: true, origin: step.Piece}).withAnswers()
}

func newSquareTask(step *lessons.Step) task {
	goal := step.Goals[0]
	t := &squareTask{step: step, test: squareTests[goal], origin: step.Target}
	t.all = step.All || goal == lessons.Named || goal == lessons.Starred
	if goal == lessons.SamePiece {
		t.origin = rules.NoSquare
	}
	return t.withAnswers()
}

func (t *squareTask) withAnswers() *squareTask {
	t.game = t.step.Game()
	for s := range rules.NoSquare {
		if _, fails := t.test(t, s); !fails && s != t.origin {
			t.answers |= s.Bitboard()
		}
	}
	return t
}

func hasGoal(step *lessons.Step, goal lessons.Goal) bool { return slices.Contains(step.Goals, goal) }

func (t *squareTask) show(at *track, s *State) {
	s.Expects, s.Marks, s.Stars = ASquare, s.Marks|t.origin.Bitboard(), s.Stars&^at.now.found
	s.Wanted = 1
	if t.all {
		s.Wanted = (t.answers &^ at.now.found).Count()
	}
	if hasGoal(t.step, lessons.Starred) {
		s.Expects = AName
	}
	s.Numbered = t.numbered()
}

// numbered are the squares that can be picked by number, since typing a name would only copy it.
func (t *squareTask) numbered() []rules.Square {
	if !hasGoal(t.step, lessons.Named) {
		return nil
	}
	return lookalikes(t.answers)
}

// lookalikes mixes the answers with the squares that children take for them.
func lookalikes(answers rules.Bitboard) []rules.Square {
	set, most := answers, max(min(answers.Count()+3, 9), answers.Count())
	for s := range answers.All() {
		file, rank := s.File(), s.Rank()
		for _, mistaken := range [][2]int{{rank, file}, {7 - file, rank}, {file, 7 - rank}, {7 - file, 7 - rank}} {
			if set.Count() < most {
				set |= rules.SquareAt(mistaken[0], mistaken[1]).Bitboard()
			}
		}
	}
	if set.Count() > 9 {
		return nil
	}
	return slices.Collect(set.All())
}

func (t *squareTask) next(_ context.Context, at *track) (Input, error) {
	if left := t.answers &^ at.now.found; left != 0 {
		return Picked(left.First()), nil
	}
	return Input{}, ErrUnsolvable
}

func (t *squareTask) answer(_ context.Context, at *track, in Input) []Event {
	squares := squaresIn(in, t.numbered(), at.entry.Notation)
	// "a1a5" and "a1 a5" are a move to a5 when the question is where a1 can go.
	if len(squares) > 1 {
		squares = slices.DeleteFunc(squares, func(s rules.Square) bool { return s == t.step.Piece })
	}
	return picking{squares: squares, task: t}.judgeEach(at, func(s rules.Square) Event {
		switch {
		case s == t.origin:
			return squareEvent(Noted, StartsHere, s)
		case at.now.found.Has(s):
			return squareEvent(Noted, FoundAlready, s)
		case !t.answers.Has(s):
			why, _ := t.test(t, s)
			return why
		}
		at.advance()
		at.now.found |= s.Bitboard()
		at.now.solved = !t.all || at.now.found == t.answers
		return squareEvent(Right, SquareRight, s)
	})
}
