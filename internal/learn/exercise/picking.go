package exercise

import (
	"strconv"
	"strings"

	"ficheall/rules"
)

// picking is the squares of one input, for a task that is answered with squares.
type picking struct {
	task           task
	squares        []rules.Square
	stopsWhenWrong bool
}

// judgeEach judges every square in turn, and then sums up.
func (p picking) judgeEach(at *track, judge func(rules.Square) Event) []Event {
	if len(p.squares) == 0 {
		return only(Noted, WantSquare)
	}
	var events []Event
	var right rules.Bitboard
	for _, s := range p.squares {
		switch ev := judge(s); {
		case ev.Code == SquareRight:
			right |= s.Bitboard()
		case ev.Kind == Wrong && p.stopsWhenWrong:
			return append(events, ev)
		default:
			events = append(events, ev)
		}
		if at.now.solved {
			break
		}
	}
	if right != 0 {
		events = append([]Event{NewEvent(Right, SquareRight).withSquares(right)}, events...)
	}
	if at.now.solved {
		return at.finish(append(events, NewEvent(Solved, WellDone))...)
	}
	if right != 0 {
		var state State
		p.task.show(at, &state)
		events = append(events, NewEvent(Noted, SquaresLeft).withCount(state.Wanted))
	}
	return events
}

// squaresIn returns nothing if any part of the input is not understood.
func squaresIn(in Input, numbered []rules.Square, notation rules.Notation) (squares []rules.Square) {
	switch {
	case in.Action == Pick && in.Square < rules.NoSquare:
		return []rules.Square{in.Square}
	case in.Action == Move:
		return []rules.Square{in.Move.To()}
	case in.Action != Type:
		return nil
	}
	words := strings.FieldsFunc(in.Text, func(r rune) bool { return strings.ContainsRune(" \t,;.-!", r) })
	for i := 0; i < len(words); i++ {
		word := words[i]
		if len(word) == 1 && word[0] > '9' && i+1 < len(words) && len(words[i+1]) == 1 {
			i++
			word += words[i] // "e 4"
		}
		found, ok := squaresInWord(word, numbered, notation)
		if !ok {
			return nil
		}
		squares = append(squares, found...)
	}
	return squares
}

func squaresInWord(word string, numbered []rules.Square, notation rules.Notation) (squares []rules.Square, ok bool) {
	if n, err := strconv.Atoi(word); err == nil && n >= 1 && n <= len(numbered) {
		return numbered[n-1 : n], true
	}
	if notation.Words != nil && len(word) > 1 {
		if _, known := notation.Words(word); known {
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
	ev := NewEvent(kind, code).withSquares(s.Bitboard())
	ev.Square = s
	return ev
}
