package exercise

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"ficheall/lessons"
	"ficheall/rules"
)

// squareTask is finding one, or all, of the squares that meet a goal.
type squareTask struct {
	test    squareTest
	answers rules.Bitboard
	all     bool
	// origin is the square that the question starts from, which is no answer.
	origin rules.Square
}

func newSquareTask(e *Exercise) *squareTask {
	t := &squareTask{test: reachTest, all: true, origin: e.step.Piece}
	if e.step.Kind == lessons.Square {
		goal := e.step.Goals[0]
		t.test, t.all = squareTests[goal], e.step.All || goal == lessons.Named || goal == lessons.Starred
		t.origin = e.step.Target
		if goal == lessons.SamePiece {
			t.origin = rules.NoSquare
		}
	}
	for s := range rules.NoSquare {
		if _, fails := t.test(e, s); !fails && s != t.origin {
			t.answers |= s.Bitboard()
		}
	}
	return t
}

func (e *Exercise) hasGoal(goal lessons.Goal) bool { return slices.Contains(e.step.Goals, goal) }

func (t *squareTask) show(e *Exercise, s *State) {
	s.Expects, s.Marks, s.Stars = ASquare, s.Marks|t.origin.Bitboard(), s.Stars&^e.now.found
	s.Wanted = 1
	if t.all {
		s.Wanted = (t.answers &^ e.now.found).Count()
	}
	if e.hasGoal(lessons.Starred) {
		s.Expects = AName
	}
	if e.hasGoal(lessons.Named) {
		s.Numbered = lookalikes(t.answers)
	}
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

func (t *squareTask) next(_ context.Context, e *Exercise) (Input, error) {
	if left := t.answers &^ e.now.found; left != 0 {
		return Picked(left.First()), nil
	}
	return Input{}, ErrUnsolvable
}

func (t *squareTask) answer(_ context.Context, e *Exercise, in Input) []Event {
	return e.pickEach(in, func(s rules.Square) Event {
		switch {
		case s == t.origin:
			return squareEvent(Noted, StartsHere, s)
		case e.now.found.Has(s):
			return squareEvent(Noted, FoundAlready, s)
		case !t.answers.Has(s):
			why, _ := t.test(e, s)
			return why
		}
		e.advance()
		e.now.found |= s.Bitboard()
		e.now.solved = !t.all || e.now.found == t.answers
		return squareEvent(Right, SquareRight, s)
	})
}

// pickEach judges every square of an input in turn, and then sums up.
func (e *Exercise) pickEach(in Input, judge func(rules.Square) Event) []Event {
	squares := e.squaresIn(in)
	if len(squares) == 0 {
		return only(Noted, WantSquare)
	}
	var events []Event
	var right rules.Bitboard
	for _, s := range squares {
		switch ev := judge(s); {
		case ev.Code == SquareRight:
			right |= s.Bitboard()
		case ev.Kind == Wrong && e.step.Kind == lessons.SetUp:
			// The rest were meant for later pieces.
			return append(events, ev)
		default:
			events = append(events, ev)
		}
		if e.now.solved {
			break
		}
	}
	if right != 0 {
		events = append([]Event{event(Right, SquareRight).withSquares(right)}, events...)
	}
	if e.now.solved {
		return e.finish(append(events, event(Solved, WellDone))...)
	}
	if right != 0 {
		events = append(events, event(Noted, SquaresLeft).withCount(e.State().Wanted))
	}
	return events
}

// squaresIn returns nothing if any part of the input is not understood.
func (e *Exercise) squaresIn(in Input) (squares []rules.Square) {
	switch {
	case in.Action == Pick && in.Square < rules.NoSquare:
		return []rules.Square{in.Square}
	case in.Action == Move:
		return []rules.Square{in.Move.To()}
	case in.Action != Type:
		return nil
	}
	numbered := e.State().Numbered
	words := strings.FieldsFunc(in.Text, func(r rune) bool { return strings.ContainsRune(" \t,;.-!", r) })
	for i := 0; i < len(words); i++ {
		word := words[i]
		if len(word) == 1 && word[0] > '9' && i+1 < len(words) && len(words[i+1]) == 1 {
			i++
			word += words[i] // "e 4"
		}
		found, ok := e.squaresInWord(word, numbered)
		if !ok {
			return nil
		}
		squares = append(squares, found...)
	}
	// "a1a5" and "a1 a5" are a move to a5 when the question is where a1 can go.
	if len(squares) > 1 && e.step.Kind == lessons.Reach {
		squares = slices.DeleteFunc(squares, func(s rules.Square) bool { return s == e.step.Piece })
	}
	return squares
}

func (e *Exercise) squaresInWord(word string, numbered []rules.Square) (squares []rules.Square, ok bool) {
	if n, err := strconv.Atoi(word); err == nil && n >= 1 && n <= len(numbered) {
		return numbered[n-1 : n], true
	}
	if e.notation.Words != nil && len(word) > 1 {
		if _, known := e.notation.Words(word); known {
			return nil, true
		}
	}
	if len(word) == 3 && strings.ContainsAny(word[:1], "KQRBNCEDkqrbnced") {
		word = word[1:] // a piece's letter
	}
	for ; len(word) >= 2; word = word[2:] {
		s, ok := rules.ParseSquare(word[:2])
		if !ok {
			return nil, false
		}
		squares = append(squares, s)
	}
	return squares, word == ""
}

func squareEvent(kind Kind, code Code, s rules.Square) Event {
	ev := event(kind, code).withSquares(s.Bitboard())
	ev.Square = s
	return ev
}
