package present

import (
	"slices"
	"strconv"
	"unicode"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/locales"
	"ficheall/rules"
)

// Screen is an exercise as the learner sees it.
type Screen struct {
	Title string
	// Text is Markdown.
	Text string
	// Terms are those that Text and Remarks have in bold, whose meaning a learner may ask for.
	Terms []library.MarkedTerm
	// Board is the position as it stands, marked for the remarks, or nil.
	Board *Board
	// Frames play out the moves, replies or refutation that the remarks tell of,
	// and are shown in turn before Board.
	Frames  []Board
	Remarks []Remark
	// Facts are short sentences on whose move it is and what is left to do.
	Facts    []string
	Question string
	Options  []Option
	Expects  exercise.Expectation
	Solved   bool
	// Stars is 1 to 3 for a solved exercise, and 0 for a reading step.
	Stars int
	// Cheer is for the input that has just solved an exercise or ended a game.
	Cheer Cheer
	// Seats are the players of a whole game, indexed by [rules.Color], and are otherwise nil.
	Seats []Seat
}

// Option is an answer on offer, with the key that chooses it. Its text is Markdown.
type Option struct {
	Key, Text string
}

// Screen shows an exercise or a game after the events of its latest input.
func (p Presenter) Screen(state *exercise.State, events []exercise.Event) Screen {
	p.Letters = state.Letters
	return p.screenOf(p.Authored(state.Text), state, events)
}

func (p Presenter) screenOf(text string, state *exercise.State, events []exercise.Event) Screen {
	screen := Screen{
		Text: text, Remarks: p.Tell(events...), Facts: p.facts(state),
		Options: p.options(state), Expects: state.Expects, Solved: state.Solved, Stars: state.Earned,
	}
	if state.Question != "" {
		args := locales.Args{Piece: locales.Placed{Piece: state.Next}}
		screen.Question = p.Say(locales.ID("ask.question."+string(state.Question)), args)
	}
	if state.Position != nil {
		screen.Board, screen.Frames = boardOfState(state), frames(events, state.View, state.Stars)
		screen.Board.Mark(events...)
		if state.Shown != rules.NoMove && !refusesShownMove(state, events) {
			screen.Board.Refused = 0
		}
	}
	return screen
}

// refusesShownMove is false where only the answer was wrong, and not the move that it was about.
func refusesShownMove(state *exercise.State, events []exercise.Event) bool {
	isExplained := slices.ContainsFunc(events, func(ev exercise.Event) bool { return ev.Code == exercise.Explained })
	return isExplained && state.Expects != exercise.Writing
}

func boardOfState(state *exercise.State) *Board {
	b := &Board{Pieces: state.Board, View: state.View, Numbered: state.Numbered}
	b.mark(Star, state.Stars)
	b.mark(Marked, state.Marks)
	b.mark(Found, state.Found)
	b.mark(Reach, state.Reach)
	b.markLast(state.Last)
	b.drawArrows(state.Arrows)
	if state.Shown != rules.NoMove {
		b.markMove(state.Shown.From(), state.Shown.To())
	}
	// A question may be about the check itself.
	if state.Expects == exercise.AMove || state.Solved {
		b.markCheck(state.Position)
	}
	return b
}

func (p Presenter) facts(state *exercise.State) (facts []string) {
	if state.Solved || state.Position == nil {
		return nil
	}
	position := state.Position
	// En passant and castling depend on what was played before the exercise began.
	if last := state.Last; last != rules.NoMove && state.Moves == 0 && state.Expects != exercise.Writing {
		piece := locales.Placed{Piece: position.At(last.To()), Square: last.From()}
		facts = append(facts, p.Say("ask.last-move", locales.Args{Piece: piece, Square: last.To()}))
	}
	bothSides := position.Side(rules.White) != 0 && position.Side(rules.Black) != 0
	if bothSides && (state.Expects == exercise.AMove || state.Question == exercise.WhichStatus || state.Question == exercise.IsItLegal) {
		facts = append(facts, p.Status(rules.Ongoing, position.Turn()))
	}
	if tally := state.Tally; tally.ToWin > 0 {
		facts = append(facts, p.Say("ask.tally", locales.Args{Number: tally.Yours, Total: tally.Theirs}))
	}
	switch m := state.Shown; {
	case m != rules.NoMove && m.Promotion() != rules.NoKind:
		facts = append(facts, p.Say("ask.shown-promotes", moveArgs(position, m)))
	case m != rules.NoMove:
		facts = append(facts, p.Say("ask.shown", moveArgs(position, m)))
	case state.Par > 0:
		facts = append(facts, p.Say("ask.par", locales.Args{Number: state.Moves, Total: state.Par}))
	case state.Limit > 1:
		facts = append(facts, p.Say("ask.limit", locales.Args{Number: state.Limit - state.Moves}))
	case state.Wanted > 1 && state.Next == rules.NoPiece:
		facts = append(facts, p.Say("ask.wanted", locales.Args{Number: state.Wanted}))
	}
	return facts
}

// options are keyed by number, or by letter when a number might be meant as an answer.
func (p Presenter) options(state *exercise.State) []Option {
	options := make([]Option, len(state.Options))
	for i, option := range state.Options {
		options[i] = Option{Key: strconv.Itoa(i + 1), Text: p.optionText(state.Position, option)}
	}
	if slices.ContainsFunc(options, Option.hasNumber) {
		for i := range options {
			options[i].Key = string(rune('a' + i))
		}
	}
	return options
}

// hasNumber is true of "9" and "Rank 2", but not of "Pawn on e4".
func (o Option) hasNumber() bool {
	return slices.ContainsFunc(wordsOf(o.Text), func(word string) bool { return unicode.IsDigit(rune(word[0])) })
}

func (p Presenter) optionText(position *rules.Position, option exercise.Option) string {
	switch m := option.Move; {
	case option.Label != "":
		return p.Text(locales.ID("ask.label." + string(option.Label)))
	case m == rules.NoMove:
		return p.Authored(option.Text)
	case m.Promotion() != rules.NoKind:
		return p.Say("ask.becomes", locales.Args{Piece: moveArgs(position, m).Other})
	case position.IsCastling(m) && m.To() > m.From():
		return p.Text("ask.kingside")
	case position.IsCastling(m):
		return p.Text("ask.queenside")
	default:
		return p.Say("ask.from", moveArgs(position, m))
	}
}
